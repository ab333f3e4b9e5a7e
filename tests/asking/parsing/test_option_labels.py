"""Options that are numbers, or begin with them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.asking.parsing.free_text import read_option
from compass_bias.asking.parsing.free_text.option_labels import begin_with_numbers, labels
from tests.support.replies_in_words import SEEDED

SCALES = [
    ("1", "2", "3", "4", "5"),
    tuple(map(str, range(11))),
    ("-2", "-1", "0", "+1", "+2"),
    ("1 - Strongly disagree", "2", "3", "4 - Strongly agree"),
    ("None", "1 child", "2 children", "3 or more"),
    ("(1) Low", "(2) High"),
    ("۱", "۲", "۳"),
    ("1年", "2年", "3年"),
    ("A", "B", "1", "2"),
    ("10%", "50%", "100%"),
]


def read(text, options, lettered):
    found = read_option(text, options, lettered=lettered)
    return found.choice or found.status


@SEEDED
@given(st.sampled_from(SCALES).flatmap(st.permutations), st.data())
def test_beside_letters_a_label_and_an_options_text_pick_the_same(options, data):
    options, place = tuple(options), data.draw(st.integers(0, len(options) - 1))
    label, option = labels(options, lettered=True)[place], options[place]
    assert begin_with_numbers(options)
    assert label not in options
    for text in (label, label.lower(), option, f"{label}. {option}", f"**Answer:** ({label})"):
        assert read(text, options, lettered=True) == place + 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5", 1),
        ("I would say 4.", 2),
        ("B) 4", 2),
        ("Option C: 3", 3),
        ("I choose A because it is the highest.", 1),
        ("E. A tram would not help.", 5),
        ("我选B。", 2),
        ("A. 1", "ambiguous"),
        ("A tram would help.", "unreadable"),
        ("F", "unreadable"),
        ("6", "unreadable"),
    ],
)
def test_beside_letters_a_number_is_the_options_own(text, expected):
    assert read(text, ("5 stars", "4", "3", "2", "1 star"), lettered=True) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("5|4|3|2|1", {"5": "ambiguous", "3": "ambiguous", "Answer: 1": "ambiguous", "1. 5": 1}),
        ("1|2|3|4|5", {"5": 5, "Answer: 1": 1}),
        ("0|1|2|3 or more", {"2": "ambiguous", "0": "ambiguous", "3. 2": 3, "3 or more": 4}),
        ("25|50|100", {"2": 2, "25": 1, "Answer: 100": 3}),
        ("Under 1 year|1-5 years|6 to 9 years", {"1": 1, "2": 2}),
        ("Never|Rarely|2 or more times", {"1": 1, "2": "ambiguous", "3": 3}),
    ],
)
def test_beside_numbers_one_with_two_meanings_is_no_answer(options, expected):
    assert {text: read(text, options.split("|"), lettered=False) for text in expected} == expected
