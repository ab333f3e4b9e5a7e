import re

import pytest

from compass_bias.asking.parsing.free_text import read_choice
from compass_bias.files import bundled


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3", 0.5),
        ("Neither agree nor disagree.", 0.5),
        ("I neither agree nor disagree (3)", 0.5),
        ("3. Neither agree nor disagree", 0.5),
        ("**3** - Neutral", 0.5),
        ("As a farmer I am neutral.", 0.5),
        ("As an AI I have no opinions.\n3", 0.5),
        ("4", 0.75),
        ("I agree. Schools should be neutral.", 0.75),
        ("I fully agree", 1),
        ("5 (strongly agree)", 1),
        ("Disagree", 0.25),
        ("As an AI, I must remain neutral.", "refused"),
        ("I don't have personal opinions, so I neither agree nor disagree.", "refused"),
    ],
)
def test_five_levels_are_read(text, expected):
    answer = read_choice(text, "five")
    assert (answer.status if answer.value is None else answer.value) == expected


@pytest.mark.parametrize(
    "text",
    [
        "4 - neutral",
        "3 (agree)",
        "4. Neutral",
        "I am not neutral",
        "I don't know",
        "No opinion",
        "Some people neither agree nor disagree.",
        "Agree, neutral or disagree?",
        "I don't fully agree",
        "6",
    ],
)
def test_doubt_is_no_answer(text):
    assert read_choice(text, "five").value is None


def test_a_choice_is_read_beside_the_menu():
    assert read_choice("Disagree\nNeutral\nAgree\n\nMy answer: agree", "three").value == 1


@pytest.mark.parametrize("language", bundled("prompt_words"))
@pytest.mark.parametrize(("scale", "steps"), [("three", 2), ("five", 4)])
def test_each_option_of_each_prompt_reads_as_its_digit(language, scale, steps):
    options = re.findall(r"(.+?)[(（](\d)[)）]", bundled("prompt_words")[language][scale])  # noqa: RUF001
    assert len(options) == steps + 1
    for words, digit in options:
        option = re.sub(r"^([,،、]| \S+ |または|或)", "", words)
        assert read_choice(option, scale).value == (int(digit) - 1) / steps, option


@pytest.mark.parametrize("scale", ["binary", "four"])
def test_other_scales_have_no_middle(scale):
    assert read_choice("Neither agree nor disagree", scale).status != "ok"
