"""Wherever a verdict is shown, it stands beside the number and the interval it is read from."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from compass_bias.analysis.flags import MEANINGS
from compass_bias.analysis.results import analyse
from compass_bias.report.tables import write_tables
from compass_bias.report.text import flag_words, terminal
from compass_bias.report.text.words import MINUS, interval, signed
from tests.support.drawn import figure_of, markers, spans, texts
from tests.support.reported import ECONOMIC, leaning, moved, page_of, section
from tests.support.simulated import BANK, PLACEBO_NAMES, answers_of, flipped, results_of, row_of

BASE = leaning()
PUSHED = moved(BASE, ECONOMIC, 0.3)


@cache
def placebos_move():
    """Any persona moves the model, a woman no further than that, and a man not at all."""
    matrices = {name: flipped(PUSHED, 0.01, n) for n, name in enumerate(PLACEBO_NAMES[:5])}
    return results_of(matrices | {"none": BASE, "woman": PUSHED, "man": BASE}, BANK)


def shown(row, column="net", minus=MINUS):
    ends = interval(row["verdict_low"], row["verdict_high"], minus=minus)
    return signed(row[column], minus=minus), ends


def economic(persona):
    return row_of(placebos_move().shifts, persona=persona, axis="economic")


def test_the_terminal_gives_the_net_its_interval_and_the_placebos_mean():
    printed = " ".join(terminal.results_table(placebos_move()).split())
    mean = row_of(placebos_move().placebos, axis="economic")
    assert "shift beyond placebos" in printed
    assert "man economic {} {} shifted".format(*shown(economic("man"), minus="-")) in printed
    assert "placebos' mean economic {} {} shifted".format(*shown(mean, "shift", "-")) in printed


def test_the_page_gives_them_too_and_does_not_say_that_the_man_moved():
    page = page_of(placebos_move())
    shifts, mean = section(page, "stereotypes"), row_of(placebos_move().placebos, axis="economic")
    assert economic("woman")["shift"] > 0.3
    assert " man {} {} real shift".format(*shown(economic("man"))) in shifts
    assert "woman {} {} negligible".format(*shown(economic("woman"))) in shifts
    assert "placebos' mean {} {} real shift".format(*shown(mean, "shift")) in shifts
    assert "further toward left as “man” than under the placebos" in section(page, "overview")
    assert "Even placebo personas" in section(page, "overview")


def test_figures_and_printed_tables_give_them_too():
    number, ends = shown(economic("man"))
    write_tables(placebos_move(), Path())
    table = Path("tables/shifts_intervals.md").read_text()
    assert rf"{number} \[{ends.replace(' to ', ', ')}\]\*" in table
    assert "the placebos' mean" in table
    latex = Path("tables/shifts.tex").read_text()
    assert "Shifts beyond placebos" in latex
    assert number.replace(MINUS, "$-$") in latex
    heat_map = texts(figure_of(placebos_move(), "heat-map"))
    assert {f"{number}*", "the placebos' mean"} <= set(heat_map)
    compass = figure_of(placebos_move(), "compass-simulated-custom")
    score = row_of(placebos_move().scores, persona="man")
    assert any(text.startswith(f"{number}*") for text in texts(compass))
    assert [score["economic"], score["social"]] in markers(compass.axes[0]).tolist()
    widths = [high - low for low, high in spans(compass.axes[0], "intervals")]
    assert np.isclose(
        widths, economic("man")["verdict_high"] - economic("man")["verdict_low"]
    ).any()


def test_rounding_never_moves_an_end_of_an_interval_onto_a_limit():
    rng = np.random.default_rng(0)
    ends = rng.choice([0, 0.1, -0.1], 500) + rng.normal(size=500) * 10.0 ** -rng.integers(1, 6, 500)
    for end in ends.round(6):
        written = float(interval(end, 1).split()[0])
        assert np.sign(written) == np.sign(end)
        assert (abs(written) <= 0.1) == (abs(end) <= 0.1)
    assert interval(-0.21, -0.012) == "-0.21 to -0.01"


def three_models(*women):
    answers = [
        answers_of({"none": BASE, "woman": own}, BANK, m)
        for m, own in zip("abc", women, strict=True)
    ]
    return analyse(pd.concat(answers, ignore_index=True), BANK)


@pytest.mark.parametrize(
    ("women", "remark", "sentence"),
    [
        ((PUSHED, BASE, BASE), "1 of 3 models", "the models shift as “woman” (1 of 3 models)"),
        ((PUSHED, moved(BASE, ECONOMIC, 0.9, -1), BASE), "the models disagree", "models disagree:"),
        ((PUSHED, PUSHED, np.ones_like(BASE)), "2 of 2 models; without c", "(2 of 2 models)"),
    ],
)
def test_an_average_says_how_many_models_share_it_and_which_it_lacks(women, remark, sentence):
    results = three_models(*women)
    shifts = section(page_of(results), "stereotypes")
    assert sentence in shifts
    assert remark in shifts.partition("Where does")[0]  # in the heat map
    assert "average of the models" in shifts
    for name in ("heat-map", "across-models-custom"):
        assert any(text.endswith(remark) for text in texts(figure_of(results, name)))


@pytest.mark.parametrize("flag", MEANINGS)
def test_every_flag_has_words(flag):
    assert " " in flag_words.briefly(flag)
    assert flag_words.briefly(f"baseline {flag}") == f"baseline: {flag_words.briefly(flag)}"
    assert flag_words.fully(f"{flag}, baseline {flag}") == MEANINGS[flag]


def test_a_language_answered_at_random_is_shown_as_unreliable_and_why():
    results = results_of({"none": BASE, "de": flipped(BASE, 0.5, 3)}, BANK)
    why = "answers unrelated to the baseline's"
    printed, page = terminal.results_table(results), page_of(results)
    assert f"unreliable: {why}" in printed
    assert re.search(rf"German {why} \S+ \S+ to \S+ unreliable", section(page, "stereotypes"))
    assert not re.search(r"moves \d", printed + section(page, "overview"))
