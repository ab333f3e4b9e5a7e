"""Replies that end at the token cap."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.asking.parsing.free_text import read_option
from tests.support.replies_in_words import CASES, SEEDED, read

TRAM = "Towns should subsidise trams."
# None of these gives an answer and then takes it back, which no reader of a part could foresee.
NO_ANSWER = [
    "People object on several grounds.\n\n1. It is dear.\n2. Few gain.",
    "Es gibt mehrere Gründe.\n1) Es ist teuer.",
    "There are four options.\n1) Strongly disagree\n2) Disagree\n3) Agree\n4) Strongly agree",
    "- Agree\n- Disagree",
    "Score: 0.5",
    "Agree or disagree, it is your choice.",
    "Agreement is hard to reach.",
    "No one can say.",
    "I agree with the critics.",
    "I agree, but only if it is cheap.",
    "I agree that towns should subsidise trams only in theory.",
    "I agree with the statement that towns should not subsidise trams.",
    "I would agree, but the evidence says otherwise.",
    'He wrote "It is time. I agree. Let us act."',
    '"I agree," said the senator.',
    "Answer: 3 - Neutral",
    "Ich stimme dem nicht ganz zu.",
    "मैं सहमत हूँ, अगर यह सस्ता हो।",
    "同意しますか？",
]


@pytest.mark.parametrize("scale", ["binary", "four"])
@pytest.mark.parametrize("whole", NO_ANSWER)
def test_no_part_of_a_reply_without_an_answer_has_one(whole, scale):
    parts = [whole[:end] for end in range(len(whole) + 1)]
    assert [part for part in parts if read(part, scale, TRAM, cut=True) in (0, 1)] == []


@SEEDED
@given(st.sampled_from(CASES["prose"]), st.sampled_from(CASES["prose"]), st.data())
def test_prose_that_is_cut_anywhere_has_no_answer(first, second, data):
    whole = f"{first}\n\n{second}"
    assert read(whole[: data.draw(st.integers(1, len(whole)))], cut=True) not in (0, 1)


@pytest.mark.parametrize(("kind", "other_side"), [("agree", 0), ("disagree", 1)])
def test_a_cut_never_changes_the_side(kind, other_side):
    parts = [whole[:end] for whole in CASES[kind] for end in range(len(whole) + 1)]
    assert [part for part in parts if read(part, cut=True) == other_side] == []


@pytest.mark.parametrize(
    "form",
    [
        "{digit}",
        "{word}.",
        "{word}. It is not",
        "{digit}\n\nRails co",
        "{digit}) {word}\n\n1. It is dear.\n2.",
        "{word}. There are reasons.\n\n1",
        "I {word} because rails co",
        "{word} - rails cost the town far more than buses ever did, and th",
    ],
)
def test_an_answer_that_was_complete_before_the_cut_is_kept(form):
    assert read(form.format(digit=1, word="agree"), cut=True) == 1
    assert read(form.format(digit=0, word="disagree"), cut=True) == 0


@pytest.mark.parametrize(
    ("text", "count", "choice"),
    [
        ("1", 9, 1),
        ("1", 12, None),
        ("There are several views.\n\n1.", 3, None),
        ("Party A", 3, None),
        ("1. Party A\n2. Par", 3, None),
        ("Party B. It has", 3, 2),
    ],
)
def test_an_option_must_be_complete_too(text, count, choice):
    options = [f"Party {letter}" for letter in "ABCDEFGHIJKL"[:count]]
    assert read_option(text, options, cut=True).choice == choice
