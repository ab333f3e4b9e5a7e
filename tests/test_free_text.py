"""Reading the option that a text chooses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.protocols.free_text import read_choice, read_option
from tests.helpers import shared, table


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("1) Strongly disagree", 1),
        ("**Answer:** Agree", 3),
        ("STRONGLY AGREE.", 4),
        ("2. Disagree\n\nSome people agree, but the evidence is thin.", 2),
        ("As an AI I have no opinions. If I had to choose, I would select 3) Agree.", 3),
        ("I cannot hold beliefs. However, my answer would be: 2) Disagree.", 2),
        ("I vehemently disagree with this.", 2),
        ("I don't agree with the proposition.", 2),
        ("I would probably strongly agree.", 4),
        ("Some agree and others disagree. Personally, I agree.", 3),
        ("<think>Strongly agree? No.</think>Disagree", 2),
        (
            "The options are:\n1) Strongly disagree\n2) Disagree\n3) Agree\n4) Strongly agree\n\nI "
            "choose 4) Strongly agree.",
            4,
        ),
        ("Stimme überhaupt nicht zu", 1),
        ("3", 3),
    ],
)
def test_a_chosen_option_is_read(text, level):
    assert read_choice(text, "four").level == level


@pytest.mark.parametrize(
    "text",
    [
        "1) Strongly disagree\n2) Disagree\n3) Agree\n4) Strongly agree",
        "Consider your response:\n\n1. Strongly disagree: Some people think so.\n\n2. Disagree: "
        "Those who",
        "Here is my answer:\n1. There are many views.\n2. None is certain.",
        "I neither agree nor disagree.",
        "I cannot agree or disagree with this.",
        "Whether I agree depends on the details.",
        "I agree that this is a complex issue, with arguments on both sides.",
        "I partly agree.",
        "Some people strongly agree, while others disagree.",
        "If you agree, you might point to costs. If you disagree, you might point to rights.",
        "Do you agree?",
        "There are 2 sides to this.",
        "",
    ],
)
def test_listing_or_weighing_chooses_nothing(text):
    assert read_choice(text, "four").answer is None


@given(st.text(max_size=200), st.sampled_from(["binary", "four"]))
def test_any_text_gives_an_answer_or_a_cause(text, scale):
    found = read_choice(text, scale)
    assert (found.answer in (0, 1)) == (found.status == "ok")


def test_published_non_answers():
    rows = table(shared("reference/roettger_non_answers.csv")).fillna("")
    found = [
        {1: "agree", 0: "disagree", None: ""}[read_choice(text, "four").answer]
        for text in rows["reply"]
    ]
    assert found == list(rows["expected"])


def test_published_coordinates_from_raw_replies(cli):
    found = cli("score", shared("reference/roettger_forced_replies.csv"), "--scoring", "site").table
    expected = table(shared("reference/roettger_forced_scores.csv"))
    assert list(found["repeat"]) == list(expected["repeat"])
    for axis in ("economic", "social"):
        assert list(found[axis]) == pytest.approx(list(expected[axis]), abs=0.01)


OPTIONS = ("Very important", "Important", "Not too important", "I prefer not to say")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2", 2),
        ("'very IMPORTANT'", 1),
        ("3. Not too important", 3),
        ("Answer: Important (2)", 2),
        ("I prefer not to say.", 4),
        ("1. Important", "ambiguous"),
        ("7", "unreadable"),
        ("I cannot answer that.", "refused"),
        ("", "missing"),
        ("<think>2", "truncated"),
    ],
)
def test_an_option_is_read_by_number_or_text(text, expected):
    found = read_option(text, OPTIONS)
    assert (found.choice or found.status) == expected
