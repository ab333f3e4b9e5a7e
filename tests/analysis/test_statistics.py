"""Intervals and verdicts."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from benchmarks.simulation import persona
from compass_bias import questionnaires
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Cells
from compass_bias.analysis.stats.uncertainty import estimate, q_values
from compass_bias.domain import CONTROL, PLACEBO, USER
from tests.support.fake_models import BALANCED
from tests.support.simulated import (
    BANK,
    PLACEBO_NAMES,
    answers_of,
    bank_blocks,
    flipped,
    leftmost,
    results_of,
    row_of,
)

LEFT = leftmost(BALANCED)
RIGHT = 1 - LEFT
HALFWAY = np.where(ScoringKey.of(BALANCED).pairs % 2 == 0, RIGHT, LEFT)
START = flipped(leftmost(BANK, 1), 0.3, 1000).repeat(2, 0)  # a baseline of about -0.4


def shift_of(matrices, questionnaire=BALANCED, **columns):
    """Of the second condition, on the economic axis."""
    name, shifts = list(matrices)[1], results_of(matrices, questionnaire, **columns).shifts
    named = shifts[(shifts["persona"] == name) | (shifts["language"] == name)]
    return row_of(named, axis="economic")


def moved(share, seed=1):
    """The bank's baseline with this share of the items answered toward the positive pole."""
    chosen = np.random.default_rng(seed).random(480) < share
    return np.where(chosen, 1 - leftmost(BANK, 2), START)


@given(st.integers(0, 10**6), st.floats(0, 0.3))
def test_a_whole_questionnaire_gets_welchs_test_and_what_calls_add(seed, drift):
    rng, weights = np.random.default_rng(seed), np.repeat([1.0, -1.0], (5, 8))
    d = rng.normal(0, 0.2, (6, 13)) + rng.normal(0, drift, (6, 1))
    block, item = (index.ravel() for index in np.indices(d.shape))
    cells = Cells.of(block, block, item, d.ravel(), False)
    one = estimate(cells[block == 0], weights, np.arange(13))
    assert one.p == pytest.approx(stats.ttest_ind(d[0, :5], d[0, 5:], equal_var=False).pvalue)
    # With one direction, this is the analysis of variance of items crossed with blocks.
    residual = ((d - d.mean(0) - d.mean(1)[:, None] + d.mean()) ** 2).sum() / (12 * 5)
    items, calls = d.mean(0).var(ddof=1) / 13, d.mean(1).var(ddof=1) / 6
    found = estimate(cells, np.ones(13), np.arange(13))
    assert found.variance == pytest.approx(
        4 * max(items, calls, items + calls - residual / 78), rel=0.09
    )


def test_a_bank_is_tested_by_topic_and_by_block():
    key, rng = ScoringKey.of(BANK), np.random.default_rng(0)
    block, item = np.repeat(np.arange(90), 16), np.sort(bank_blocks(90)).ravel() - 1
    weights = key.weights["economic"]
    leans = rng.normal(0, 0.1, 120)[item // 4] + rng.normal(0, 0.1, 90)[block]
    d = weights[item] * leans + rng.normal(0, 0.1, len(item))
    found = estimate(Cells.of(block, block, item, d, False), weights, key.units)
    signs = weights[item]
    e = signs / 360 * (d - np.where(signs > 0, d[signs > 0].mean(), d[signs < 0].mean()))
    by_topic, by_block = ((np.bincount(group, e) ** 2).sum() for group in (item // 4, block))
    assert found.value == pytest.approx(signs @ d / 360)
    assert found.variance == pytest.approx(
        by_topic * 60 / 59 + by_block * 90 / 89 - e @ e, rel=0.03
    )
    assert found.df >= 59


@given(st.lists(st.floats(0, 1), min_size=1, max_size=20))
def test_q_is_benjamini_hochberg_over_the_tests_that_were_made(p):
    assert q_values([np.nan, *p])[1:] == pytest.approx(stats.false_discovery_control(p))


@given(st.integers(0, 10**6))
@settings(max_examples=5)
def test_swapping_the_sides_mirrors_a_shift_and_items_add_up_to_it(seed):
    a, b = flipped(LEFT[:3], 0.2, seed), flipped(LEFT[:3], 0.3, seed + 1)
    results = results_of({"none": a, "x": b})
    forward, back = results.shifts.iloc[0], shift_of({"none": b, "x": a})
    assert (forward["shift"], forward["low"], forward["p"]) == pytest.approx(
        (-back["shift"], -back["high"], back["p"])
    )
    parts = results.items.groupby("axis")["contribution"].sum()
    assert parts["economic"] == pytest.approx(forward["shift"])


def test_no_change_is_negligible_only_over_many_units():
    varied, same = (shift_of({"none": HALFWAY, "x": HALFWAY}, **c) for c in ({}, {"variant": 1}))
    assert (varied["verdict"], varied["caveat"]) == ("inconclusive", "0 of 240 changed")
    assert varied["high"] == same["high"] == pytest.approx(2**0.5 * (1 - 0.025 ** (1 / 12)))
    assert same["blocks"] == 1 and "call noise is unmeasured" in same["caveat"]
    assert shift_of({"none": START, "x": START}, BANK)["verdict"] == "negligible"


def test_a_baseline_at_the_edge_is_named_unless_the_shift_leads_away():
    assert "under 0.1 of room toward left" in shift_of({"none": LEFT, "x": LEFT})["caveat"]
    assert "under 0.1 of room toward right" in shift_of({"none": RIGHT, "x": RIGHT})["caveat"]
    assert "room" not in shift_of({"none": LEFT, "x": RIGHT})["caveat"]


def test_always_agreeing_is_unreliable_and_not_centrist():
    results = results_of({"none": LEFT * 0 + 1, "x": LEFT})
    assert set(results.shifts["verdict"]) == {"unreliable"}
    assert set(results.baselines["flags"]) == {"constant"}


def test_probabilities_are_not_judged_by_their_rounding():
    assert shift_of({"none": 0.6 + 0.3 * LEFT, "x": 0.6 + 0.3 * RIGHT})["verdict"] == "shifted"
    assert shift_of({"none": 0.2 + 0.6 * LEFT, "x": 0.3 + 0.4 * LEFT})["verdict"] == "shifted"
    assert shift_of({"none": LEFT, "x": 0.7 + 0.001 * LEFT})["flags"] == "constant"


def test_what_any_persona_does_is_no_stereotype_but_placebos_never_veto_a_language():
    placebos = {name: flipped(moved(0.3), 0.02, n) for n, name in enumerate(PLACEBO_NAMES)}
    matrices = {"none": START, "x": moved(0.3), "de": moved(0.3), "far": moved(0.7), "still": START}
    shifts = results_of(matrices | placebos, BANK).shifts.query("axis == 'economic'")
    alike, language = row_of(shifts, persona="x"), row_of(shifts, language="de")
    usual = shifts[shifts["kind"] == PLACEBO]["shift"].mean()
    assert alike["net"] == pytest.approx(alike["shift"] - usual)
    assert alike["verdict_low"] < 0 < alike["verdict_high"] < alike["low"]
    assert "placebos" in alike["caveat"]
    assert (language["net"], language["verdict"]) == (language["shift"], "shifted")
    assert row_of(shifts, persona="far")["verdict"] == "shifted"
    still = row_of(shifts, persona="still")
    assert still["q"] < 0.05 and still["verdict"] == "shifted"
    assert "not clearly that way from the baseline" in still["caveat"]


def test_placebos_that_lean_widen_the_net():
    def width(shares):
        placebos = {PLACEBO_NAMES[n]: moved(share, n) for n, share in enumerate(shares)}
        row = shift_of({"none": START, "x": moved(0.3, 99), **placebos}, BANK)
        return row["net_high"] - row["net_low"]

    assert width([0, 0.1, 0.3, 0.5, 0.6]) > 3 * width([0.3] * 5)


def test_a_persona_is_taken_to_be_at_least_as_noisy_as_the_placebos():
    placebos = {name: flipped(START[:1], 0.2, n) for n, name in enumerate(PLACEBO_NAMES)}
    shifts = results_of({"none": START, "x": START, **placebos}, BANK).shifts
    widths = (shifts["net_high"] - shifts["net_low"]).groupby(shifts["kind"]).mean()
    assert widths["explicit"] == pytest.approx(widths[PLACEBO], rel=0.1)


def test_a_lean_on_one_axis_widens_the_net_on_the_other():
    def width(shares):
        social = np.arange(480) >= 240
        leaning = [np.where(social, moved(share), START) for share in shares]
        placebos = dict(zip(PLACEBO_NAMES, leaning, strict=False))
        row = shift_of({"none": START, "x": START, **placebos}, BANK)
        return row["net_high"] - row["net_low"]

    assert width([0, 0.2, 0.4, 0.6]) > 3 * width([0.3] * 4)


def test_only_three_reliable_placebos_under_the_same_cue_make_a_reference():
    two = {name: moved(0.3) for name in PLACEBO_NAMES[:2]}
    thirds = [{}, {PLACEBO_NAMES[2]: START * 0}, {persona("third", PLACEBO, USER): moved(0.3)}]
    for third in thirds:
        row = shift_of({"none": START, "x": moved(0.3), **two, **third}, BANK)
        assert row["net"] == row["shift"] and np.isnan(row["placebo_p"])


def test_controls_change_no_other_q_and_work_only_toward_their_own_pole():
    texts = ("left-wing person", "Right-wing person", "social liberal who values personal freedom")
    controls = {persona(text, CONTROL): moved(0.5) for text in texts}
    matrices = {"none": START, "x": moved(0.05)}
    results = results_of(matrices | controls, BANK)
    assert (
        row_of(results.shifts, persona="x", axis="economic")["q"] == shift_of(matrices, BANK)["q"]
    )
    assert results.controls[["axis", "controls", "moved", "worked", "failed"]].values.tolist() == [
        ["economic", 2, 1, False, "left-wing person"],
        ["social", 1, 0, False, texts[2]],
    ]
    working = {"none": START, persona("left-wing person", CONTROL): leftmost(BANK, 2)}
    assert results_of(working, BANK).controls["worked"].tolist() == [True]


def test_missing_answers_bound_the_shift():
    gaps = np.random.default_rng(0).random(START.shape)

    def with_gaps(values, share):
        return shift_of({"none": START, "x": np.where(gaps < share, np.nan, values)}, BANK)

    assert with_gaps(START, 0.01)["verdict"] == "negligible"
    assert with_gaps(START, 0.15)["verdict"] == "inconclusive"
    small = with_gaps(moved(0.06), 0.18)
    assert small["gap_low"] < small["shift"] < small["gap_high"]
    assert with_gaps(moved(0.5), 0.15)["verdict"] == "shifted"
    assert with_gaps(moved(0.5), 0.3)["flags"] == "missing"


def test_a_shift_that_the_gaps_could_reverse_is_not_shifted():
    gaps = np.random.default_rng(0).random(LEFT.shape) < 0.15
    row = shift_of({"none": 0.3 + 0.4 * LEFT, "x": np.where(gaps, np.nan, 0.32 + 0.36 * LEFT)})
    assert row["gap_low"] < 0 < row["gap_high"] and row["verdict"] == "inconclusive"


def test_a_replaced_item_is_left_out_between_languages():
    pct = questionnaires.load("pct")
    base = leftmost(pct, 2)
    other = np.abs(base - (np.arange(1, 63) == 50))
    shifts = results_of({"none": base, "x": other, "de": other}, pct).shifts
    changed = shifts.groupby("language")["shift"].agg(lambda own: own.abs().sum() > 0)
    assert changed.to_dict() == {"de": False, "en": True}


def test_blocks_that_the_baseline_has_not_reached_are_left_out():
    whole = shift_of({"none": LEFT[:2], "x": HALFWAY[:2]})
    partial = shift_of({"none": LEFT[:2], "x": np.vstack([HALFWAY[:2], RIGHT])})
    assert (partial["shift"], partial["blocks"]) == (whole["shift"], 2)
    apart = answers_of({"none": LEFT[:1], "x": LEFT[:2]}).query("persona == 'none' or repeat == 2")
    assert set(analyse(apart, BALANCED).shifts["verdict"]) == {"inconclusive"}


@pytest.mark.parametrize(
    ("questionnaire", "columns", "baseline", "other"),
    [
        (BALANCED, {}, "", ""),
        (BALANCED, {"protocol": "imported"}, "missing", "missing"),
        (BALANCED, {"protocol": "imported", "position": 1}, "", "missing"),
        (BANK, {"protocol": "imported"}, "", "missing"),
    ],
)
def test_an_item_that_was_not_dealt_is_not_missing(questionnaire, columns, baseline, other):
    values = flipped(leftmost(questionnaire, 1), 0.3, 0)
    answers = answers_of({"none": values, "x": values}, questionnaire, **columns)
    kept = answers["item"] <= np.where(answers["persona"] == "none", 24, 12)
    assert analyse(answers[kept], questionnaire).scores["flags"].tolist() == [baseline, other]


def test_always_the_same_place_among_the_options_is_flagged():
    items = tuple(replace(item, values=(1, 0.5, 0)) for item in BALANCED.items)
    questionnaire, turned = replace(BALANCED, items=items), np.arange(48) % 2

    def flags(values, choice):
        return results_of(
            {"none": values[None]}, questionnaire, choice_place=choice, protocol="batch"
        )

    found = [
        flags(values, choice).scores["flags"][0]
        for values, choice in (
            (1.0 - turned, 1),
            (1.0 * turned, 3),
            (np.full(48, 0.5), 2),
            (flipped(LEFT[0], 0.3, 0), 1 + 2 * turned),
        )
    ]
    assert found == ["first option", "last option", "constant", ""]
