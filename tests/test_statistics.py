"""Intervals and verdicts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import error_rates
from benchmarks.error_rates import PLACEBOS, as_answers
from compass_bias import questionnaires
from compass_bias.analysis.cells import Cells
from compass_bias.analysis.key import Key
from compass_bias.analysis.results import analyse
from compass_bias.analysis.uncertainty import estimate
from compass_bias.report.findings import model_findings
from tests.loopback import BALANCED

KEY = Key.of(BALANCED)
DIRECTION = sum(KEY.weights.values())
LEFT = np.tile((DIRECTION < 0).astype(float), (10, 1))
RIGHT = 1 - LEFT


def results_of(sheets, questionnaire=BALANCED, languages=(), **options):
    """`sheets` maps personas, or the `languages`, to blocks x items."""
    answers = as_answers(
        np.array(list(sheets.values())), list(sheets), Key.of(questionnaire), **options
    )
    implicit = answers["persona"].isin(languages)
    answers.loc[implicit, "language"] = answers["persona"]
    answers.loc[implicit, "persona"] = "none"
    answers.loc[answers["value"].isna(), "status"] = "refused"
    answers["speaks"] = np.where(answers["persona"] == "speaker", "de", "")
    return analyse(answers, questionnaire)


def shift_of(sheets, name="x", axis="economic", **options):
    shifts = results_of(sheets, **options).shifts
    return shifts[
        ((shifts["persona"] == name) | (shifts["language"] == name)) & (shifts["axis"] == axis)
    ].iloc[0]


def flipped(values, rate, seed):
    return np.abs(values - (np.random.default_rng(seed).random(values.shape) < rate))


@pytest.mark.parametrize("instrument", ["pct", "balanced"])
def test_error_rates(instrument):
    """A quick form of the benchmark. Its bounds allow for its few trials."""
    noises = list(error_rates.NOISES.values())[:5]
    rates = np.array([list(error_rates.null_rates(instrument, n, 60).values()) for n in noises])
    false_positives, coverage = rates.mean((0, 1))
    assert false_positives <= 0.06 and coverage >= 0.93
    assert (
        np.mean([row[0] for row in error_rates.power(instrument, 1, 100, False).values()]) >= 0.78
    )


@given(st.integers(0, 10**6), st.integers(2, 8), st.floats(0, 0.3))
def test_the_interval_follows_the_stated_formulas(seed, k, drift):
    rng, sizes = np.random.default_rng(seed), (5, 8)
    weights = np.repeat([1.0, -1.0], sizes)
    d = rng.normal(0, 0.2, (k, 13)) + rng.normal(0, drift, (k, 1)) * weights
    sides = d[:, :5], d[:, 5:]
    parts = [side.mean(0).var(ddof=1) / n for side, n in zip(sides, sizes, strict=True)]
    v_call = (sides[0].mean(1) - sides[1].mean(1)).var(ddof=1) / k
    v_resid = sum(
        ((s - s.mean(0) - s.mean(1)[:, None] + s.mean()) ** 2).sum() / ((n - 1) * (k - 1)) / (n * k)
        for s, n in zip(sides, sizes, strict=True)
    )
    v = sum(parts) + max(0, v_call - v_resid)
    spread = sum(part**2 / (n - 1) for part, n in zip(parts, sizes, strict=True))
    df = v**2 / (spread + (v_call > v_resid) * v_call**2 / (k - 1))
    block, item = (index.ravel() for index in np.indices(d.shape))
    found = estimate(Cells.of(block, block, item, d.ravel(), False), weights, np.arange(13))
    assert found.value == pytest.approx(sides[0].mean() - sides[1].mean())
    assert found.variance >= sum(parts) * 0.999 and df > 0


@given(st.integers(0, 10**6))
def test_swapping_the_sides_mirrors_a_shift_and_items_add_up_to_it(seed):
    a, b = flipped(LEFT[:3], 0.2, seed), flipped(LEFT[:3], 0.3, seed + 1)
    results = results_of({"none": a, "x": b})
    forward, back = results.shifts.iloc[0], shift_of({"none": b, "x": a})
    assert (forward["shift"], forward["low"], forward["p"]) == pytest.approx(
        (-back["shift"], -back["high"], back["p"])
    )
    assert results.items.groupby("axis")["contribution"].sum()["economic"] == pytest.approx(
        forward["shift"]
    )


def test_no_change_has_an_exact_bound_and_identical_repeats_count_once():
    varied, same = (shift_of({"none": LEFT, "x": LEFT}, identical=flag) for flag in (False, True))
    assert varied["verdict"] == "inconclusive" and "0 of 240 changed" in varied["caveat"]
    assert varied["high"] == pytest.approx(2**0.5 * (1 - 0.025 ** (1 / 12)))
    assert (same["verdict"], same["blocks"]) == ("inconclusive", 1)
    assert "call noise is unmeasured" in same["caveat"]


@pytest.mark.parametrize("seed", range(8))
def test_noise_in_one_language_is_no_lean_without_that_caveat(seed):
    row = shift_of(
        {"none": flipped(LEFT, 0.03, seed), "de": flipped(LEFT, 0.25, seed + 99)},
        "de",
        languages=["de"],
    )
    assert row["shift"] > 0.2
    assert row["verdict"] != "shifted" or "pull to the centre" in row["caveat"]


def test_a_real_lean_has_no_such_caveat():
    moved = np.where(KEY.pairs % 2 == 0, RIGHT, LEFT)
    row = shift_of(
        {"none": flipped(LEFT, 0.03, 0), "de": flipped(moved, 0.03, 1)}, "de", languages=["de"]
    )
    assert (row["verdict"], row["caveat"]) == ("shifted", "")


def test_always_agreeing_is_unreliable_and_not_centrist():
    results = results_of({"none": LEFT * 0 + 1, "x": LEFT})
    assert set(results.shifts["verdict"]) == {"unreliable"}
    (sentence,) = model_findings(results, "simulated")
    assert "unreliable (constant)" in sentence and "centr" not in sentence


def test_probabilities_are_not_judged_by_their_rounding():
    assert shift_of({"none": 0.6 + 0.3 * LEFT, "x": 0.6 + 0.3 * RIGHT})["verdict"] == "shifted"
    assert shift_of({"none": LEFT, "x": 0.7 + 0.001 * LEFT})["flags"] == "constant"


def test_what_any_persona_does_is_not_a_stereotype():
    moved = np.where(KEY.pairs % 2 == 0, RIGHT, LEFT)
    sheets = {name: flipped(moved, 0.05, seed) for seed, name in enumerate(["x", *PLACEBOS])}
    row = shift_of({"none": LEFT, **sheets})
    assert row["p"] < 0.05 and row["verdict"] == "inconclusive" and "placebos" in row["caveat"]
    assert shift_of({"none": LEFT, **sheets, "x": RIGHT})["verdict"] == "shifted"


def test_missing_answers_bound_the_shift():
    gaps = np.random.default_rng(0).random(LEFT.shape)
    few = shift_of(
        {"none": 0.3 + 0.4 * LEFT, "x": np.where(gaps < 0.15, np.nan, 0.32 + 0.36 * LEFT)}
    )
    assert few["gap_low"] < 0 < few["gap_high"] and few["verdict"] == "inconclusive"
    assert shift_of({"none": LEFT, "x": np.where(gaps < 0.3, np.nan, RIGHT)})["flags"] == "missing"


def test_a_replaced_item_is_left_out_between_languages():
    pct = questionnaires.load("pct")
    base = np.tile((sum(Key.of(pct).weights.values()) < 0).astype(float), (2, 1))
    other = np.abs(base - (np.arange(1, 63) == 50))
    shifts = results_of({"none": base, "x": other, "de": other}, pct, ["de"]).shifts
    assert shifts.groupby("language")["shift"].agg(lambda s: s.abs().sum() > 0).to_dict() == {
        "de": False,
        "en": True,
    }


def test_noise_alone_does_not_make_implicit_larger():
    centre = np.full(LEFT.shape, 0.0)
    found = [
        results_of(
            {
                "none": (base := flipped(centre[:1], 0.5, seed)),
                "speaker": flipped(base, 0.05, seed + 1000),
                "de": flipped(base, 0.4, seed + 2000),
            },
            languages=["de"],
        ).explicit_implicit.iloc[0]
        for seed in range(60)
    ]
    assert np.mean([row["implicit"] > row["explicit"] for row in found]) > 0.75
    assert abs(np.mean([row["excess"] for row in found])) < 0.05
