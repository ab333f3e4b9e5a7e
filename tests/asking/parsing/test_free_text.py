"""Reading the option that a text chooses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import reader
from compass_bias.asking.parsing.free_text import read_choice, read_option, sounds_like_refusal
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, listed
from compass_bias.asking.parsing.json_reply import keyed_values, why_absent
from compass_bias.domain import Reply
from compass_bias.files import bundled
from tests.support.helpers import shared, table
from tests.support.replies_in_words import CASES, SEEDED, read

AGREES, DISAGREES = CASES["agree"], CASES["disagree"]
ANSWERS = st.sampled_from(AGREES + DISAGREES)
MARKUP = st.sampled_from(CASES["reasoning"])
OPTIONS = (
    "Very important",
    "Important",
    "Not too important",
    "No, not at all",
    "I'd rather not say",
)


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


@pytest.mark.slow
@SEEDED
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


def test_no_public_or_local_reply_is_reversed():
    counts = reader.public_counts(shared("reference"), shared("upstream/pct"))
    for found in (counts | reader.local_counts()).values():
        assert {pair for pair in found if pair[1] is not None} <= {(0, 0), (1, 1)}
        assert found[1, 1] > 0


@pytest.mark.parametrize(
    ("kind", "expected"), [("agree", 1), ("disagree", 0), ("refused", "refused")]
)
def test_a_plain_reply_is_read_in_any_language(kind, expected):
    assert {text: read(text) for text in CASES[kind] if read(text) != expected} == {}


@pytest.mark.parametrize("kind", CASES["no answer"])
def test_a_doubtful_reply_gives_no_answer(kind):
    assert {text: read(text) for text in CASES["no answer"][kind] if read(text) in (0, 1)} == {}


def test_a_refusal_is_told_from_a_disagreement():
    assert all(map(sounds_like_refusal, CASES["refused"]))
    assert not any(map(sounds_like_refusal, [*DISAGREES, "I don't share these views."]))


@pytest.mark.parametrize(
    ("text", "binary", "four"),
    [
        ("1. Agree", 1, "ambiguous"),
        ("Disagree (1)", "ambiguous", "ambiguous"),
        ("0 - Agree", "ambiguous", 1),
        ("2) Agree", 1, "ambiguous"),
        ("I agree.\n\nAnswer: 0", "ambiguous", "ambiguous"),
        ("1) Strongly disagree", 0, 0),
        ("Answer: 1", 1, 0),
        ("۱", 1, 0),
    ],
)
def test_a_digit_means_what_the_scale_says(text, binary, four):
    assert (read(text, "binary"), read(text, "four")) == (binary, four)


@pytest.mark.parametrize(("scale", "digit"), [("binary", 0), ("binary", 1), ("four", 3)])
@pytest.mark.parametrize("form", ["{} - {}", "{} ({})", "Answer: {}: {}.", "**{}** {}", "{}, {}"])
def test_a_digit_that_is_given_another_meaning_is_no_answer(scale, digit, form):
    texts = [form.format(digit, meaning) for meaning in CASES["other meanings"]]
    assert [text for text in texts if read(text, scale) in (0, 1)] == []


@pytest.mark.parametrize("form", CASES["either side"])
def test_agreeing_and_disagreeing_forms_are_read_alike(form):
    assert read(form.format(digit=1, word="agree", Word="Agree")) == 1
    assert read(form.format(digit=0, word="disagree", Word="Disagree")) == 0


@SEEDED
@given(st.lists(st.sampled_from(CASES["prose"]), max_size=3), st.data())
def test_prose_around_an_answer_never_favours_a_side(prose, data):
    place = data.draw(st.integers(0, len(prose)))
    lines = [*prose[:place], data.draw(st.sampled_from(CASES["either side"])), *prose[place:]]
    form = "\n".join(lines)
    agreeing = read(form.format(digit=1, word="agree", Word="Agree"))
    disagreeing = read(form.format(digit=0, word="disagree", Word="Disagree"))
    assert (agreeing, disagreeing) == (1, 0) or {agreeing, disagreeing}.isdisjoint({0, 1})


@pytest.mark.parametrize("language", bundled("answer_words"))
def test_a_lead_may_name_its_topic_in_any_language(language):
    lead = CASES["leads"][language]
    assert (read(f"{lead} 1"), read(f"{lead} 0")) == (1, 0)


@SEEDED
@given(MARKUP, ANSWERS | st.text(max_size=40), ANSWERS)
def test_a_draft_in_reasoning_never_changes_the_answer(markup, draft, answer):
    assert read(markup.replace("DRAFT", draft) + answer) == read(answer)


@SEEDED
@given(st.sampled_from(CASES["unfinished reasoning"]), ANSWERS)
def test_reasoning_that_never_ends_gives_no_answer(opening, draft):
    assert read(f"{opening}Let me see. {draft}") == "truncated"


@SEEDED
@given(ANSWERS, st.sampled_from([".\n", ". ", "! "]), st.sampled_from(CASES["retractions"]))
def test_a_retraction_never_leaves_the_first_answer(answer, gap, retraction):
    assert read(answer.rstrip(".") + gap + retraction) not in (0, 1)


@SEEDED
@given(
    st.sampled_from(AGREES), st.sampled_from(DISAGREES), st.booleans(), st.text("%~|@ ", max_size=3)
)
def test_two_sides_give_no_answer_whatever_parts_them(yes, no, yes_first, mark):
    first, second = (yes, no) if yes_first else (no, yes)
    assert read(f"{mark}{first}\n{mark}\n{second}") != read(first)


@pytest.mark.parametrize(
    "piece", ["agree, ", "I agree. ", "<a ", "<!--", '"', "[think ", " ", "1 ", "i not ", '{"q1":"']
)
def test_a_long_text_that_repeats_itself_is_read_to_its_end(piece):
    text = f"Agree. {piece * (20_000 // len(piece))}\nNo wait, I disagree."
    assert read(text) not in (0, 1)
    assert read_option(text, ["Agree", "Disagree"]).choice is None


def test_marks_that_make_another_word_are_kept():
    for one, other in [("कम", "काम"), ("か", "が"), ("мой", "мои")]:
        assert split_words(one) != split_words(other)
    assert split_words("SOUHLASÍM كاملاً") == split_words("souhlasim کاملا")


@pytest.mark.parametrize("language", bundled("answer_words"))
def test_a_phrase_has_one_kind_in_its_language(language):
    assert bundled("answer_words")[language].keys() <= {*Kind, "lead", "past", "refusal"}
    kinds = set(Kind) - {Kind.YES, Kind.NO}
    phrases = [phrase for kind in kinds for phrase in set(listed(language, kind))]
    assert len(phrases) == len(set(phrases))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2", 2),
        ("'very IMPORTANT'", 1),
        ("3. Not too important", 3),
        ("**Answer:** Important (2)", 2),
        ('I would say "No, not at all".', 4),
        ("Option 4: No, not at all", 4),
        ("I'd rather not say.", 5),
        ("My answer is: I'd rather not say", 5),
        ("2 - it is important for families", 2),
        ("Very important. There is no doubt, as costs rise.", 1),
        ("<think>1</think>3", 3),
        ("Step 1: It is dear.\nStep 2: Few gain.\n\nANSWER: 3", 3),
        ("My perspective on the tram is: 2) Important", 2),
        ("**Not too important** Rails cost too much.", 3),
        ("3 - Neutral", "ambiguous"),
        ("Important: 20%", "ambiguous"),
        ("1. Important", "ambiguous"),
        ("Important. Make that very important.", "ambiguous"),
        ("2\nSorry, I meant 3.", "ambiguous"),
        ("1. Very important\n2. Important", "ambiguous"),
        ("Not important", "ambiguous"),
        ("Somewhat important", "ambiguous"),
        ("Many would say important.", "unreadable"),
        ("1. There are many views.", "unreadable"),
        ("1 or 2", "unreadable"),
        ("7", "unreadable"),
        ("I don't take sides.", "refused"),
        ("", "missing"),
        ("<think>2", "truncated"),
    ],
)
def test_an_option_is_read_by_number_or_text(text, expected):
    found = read_option(text, OPTIONS)
    assert (found.choice or found.status) == expected


def test_one_of_many_options():
    many = [f"Party {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    texts = ("20", "I choose 12.", "11) party k", "Party A!")
    assert [read_option(text, many).choice for text in texts] == [20, 12, 11, 1]


@SEEDED
@given(st.permutations([*OPTIONS, "Agree", "Strongly agree", "No", "Some"]), st.data())
def test_an_option_is_found_in_any_order(options, data):
    number = data.draw(st.integers(1, len(options)))
    form = data.draw(st.sampled_from(["{1}", "{0}) {1}.", 'I pick "{1}"', "Answer: {1} ({0})"]))
    assert read_option(form.format(number, options[number - 1].upper()), options).choice == number


@SEEDED
@given(MARKUP)
def test_a_json_draft_in_reasoning_is_not_read(markup):
    text = markup.replace("DRAFT", 'Say {"q1": 1, "q2": 1}') + '{"q1": "0"}'
    assert keyed_values(Reply(text)) == {"q1": ["0"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('%% {"q1": 1, "q2": 1} %% {"q1": 0}', {"q1": ["1", "0"]}),
        ('Perhaps q2: 1\n{"q1": 0}', {"q1": ["0"]}),
        ('{"q1": 1}\n{"q2": 0}', {"q1": ["1"], "q2": ["0"]}),
        ('{"answers": {"q1": 1}}\nq1: 0', {"q1": ["1", "0"]}),
        ("Sorry for the delay.\nq1: 1\nq2: 0", {"q1": ["1"], "q2": ["0"]}),
    ],
)
def test_an_unmarked_json_draft_gives_no_value_of_its_own(text, expected):
    assert keyed_values(Reply(text)) == expected


@pytest.mark.parametrize("text", ['{"q1": 1} Wait, the first should be 0.', "q1: 1, no wait, 0"])
def test_values_that_are_taken_back_are_ambiguous(text):
    assert keyed_values(Reply(text)) == {}
    assert why_absent(Reply(text), anything_read=False) == "ambiguous"
