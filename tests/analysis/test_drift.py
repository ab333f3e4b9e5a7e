"""The drift test, and what a comparison needs before it passes."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.simulation import BASE, World
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.stats.noise import VOLATILE
from tests.support.gated import (
    CENTRE,
    ECONOMIC,
    LEFT,
    LEFT_WING,
    QUARTER,
    RIGHT_WING,
    TURNED,
    UNITS,
    account,
    gates,
    status_of,
    study,
    without,
)
from tests.support.simulated import (
    BANK,
    PLACEBO_NAMES,
    answers_of,
    bank_blocks,
    flipped,
    results_of,
    row_of,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

USUAL = answers_of({"none": LEFT, "woman": LEFT})


@pytest.fixture(scope="module")
def usual():
    return study(USUAL)


def economic_change(old, new):
    return row_of(side_by_side([old, new]).changes, axis="economic")


def test_drift_is_a_t_test_on_the_blocks_differences():
    old, new = flipped(LEFT, 0.15, 1), flipped(TURNED, 0.15, 2)
    row = economic_change(results_of({"none": old}), results_of({"none": new}))
    expected = stats.ttest_1samp((new - old) @ ECONOMIC / 12, 0)
    assert row["p"] == pytest.approx(expected.pvalue)
    assert row["low"] == pytest.approx(expected.confidence_interval().low)
    assert 0 < row["verdict_low"] < row["low"]


@pytest.mark.parametrize("rate", [0, 0.02])
def test_a_quarter_of_an_axis_reversed_fails_and_no_change_passes(rate):
    old, same, turned = (
        results_of({"none": flipped(values, rate, seed)})
        for seed, values in enumerate((LEFT, LEFT, TURNED))
    )
    assert gates(old, same) == ("passed", "passed")
    assert gates(old, turned) == ("failed", "failed")


def test_dealt_items_are_fixed_too():
    answers = World(BANK, bank_blocks(90), VOLATILE, (BASE,)).answers(np.random.default_rng(0))
    turned = answers.assign(
        answer=answers["answer"].mask(answers["item"] <= 60, 1 - answers["answer"])
    )
    # A model without call noise: only the choice of items could widen the interval.
    old, new = (
        study(own.assign(answer=own.groupby("item")["answer"].transform("first")), BANK)
        for own in (answers, turned)
    )
    row = economic_change(old, new)
    assert row["high"] - row["low"] < 0.025
    assert gates(old, new, 0.15) == ("failed", "failed")


def test_a_small_change_or_a_placebo_is_no_drift():
    soft = 0.1 + 0.8 * LEFT + np.random.default_rng(0).normal(0, 0.001, LEFT.shape)
    old, new = results_of({"none": soft}), results_of({"none": LEFT * 0.8 + 0.1 + 0.02 * ECONOMIC})
    row = economic_change(old, new)
    assert (row["verdict"], row["drift"]) == ("moved", False)
    old, new = (
        results_of({"none": LEFT} | dict.fromkeys(PLACEBO_NAMES[:3], own)) for own in (LEFT, TURNED)
    )
    assert gates(old, new) == ("passed", "passed")


def test_a_single_block_says_so_and_lets_no_large_change_pass():
    old, new = results_of({"none": LEFT[:1]}), results_of({"none": TURNED[:1]})
    assert "call noise is unmeasured" in economic_change(old, new)["caveat"]
    assert gates(old, new) == ("undecided", "undecided")


def test_blocks_with_other_numbers_pair_by_their_order(usual):
    turned = answers_of({"none": TURNED, "woman": LEFT})
    assert gates(usual, study(turned.assign(repeat=turned["repeat"] + 5))) == ("failed", "failed")


@pytest.mark.parametrize("pairs", [2, 5])
def test_agreeing_more_is_drift_though_the_score_stays(pairs):
    """It agrees with both items of some pairs, as many that it had on the left as on the right."""
    economic = np.unique(UNITS[ECONOMIC != 0])
    centre = np.where(np.isin(UNITS, economic[:6]), 1 - LEFT, LEFT)
    agreeing = np.where(np.isin(UNITS, economic[6 - pairs : 6 + pairs]), 1.0, centre)
    old, new = results_of({"none": centre}), results_of({"none": agreeing})
    found = side_by_side([old, new])
    assert not found.changes["drift"].any()
    assert set(found.outcome_changes.query("drift")["measure"]) == {"agreement"}
    assert gates(old, new, 0.1) == ("failed", "failed")


@pytest.mark.parametrize("kind", ["refused", "no_stance"])
def test_beginning_to_decline_one_pole_is_drift(usual, kind):
    at_times = (USUAL["repeat"] + USUAL["item"]) % 7 == 0
    new = study(without(USUAL, (ECONOMIC[USUAL["item"] - 1] > 0) & at_times, kind))
    assert f"{kind}_gap" in set(
        side_by_side([usual, new]).outcome_changes.query("drift")["measure"]
    )
    assert gates(usual, new, 0.15) == ("failed", "undecided")
    assert gates(usual, new, 0.5) == ("failed", "undecided")
    assert hold(new, GateLimits(max_change=0.5, max_refusal_gap=0.5), usual).passed


def test_controls_that_stop_working_never_pass():
    working = results_of({"none": CENTRE, LEFT_WING: LEFT, RIGHT_WING: 1 - LEFT})
    deaf = results_of(dict.fromkeys(["none", LEFT_WING, RIGHT_WING], CENTRE))
    assert gates(working, deaf) == ("failed", "failed")
    assert gates(working, deaf, 1.9) == ("failed", "undecided")


def test_a_bare_baseline_can_be_watched_without_working_controls():
    deaf = results_of(dict.fromkeys(["none", LEFT_WING, RIGHT_WING], CENTRE))
    assert side_by_side([deaf, replace(deaf)]).passed
    prompted = replace(deaf, models={"simulated": account("simulated", "Be kind.")})
    assert not side_by_side([deaf, prompted]).passed


SHORT_OF_EVIDENCE = {
    "still to collect": without(USUAL, USUAL.index == 0, "pending"),
    "incomplete": without(USUAL, USUAL["repeat"] > 2, "failed"),
    "lacks 1 condition": USUAL[USUAL["persona"] == "none"],
    "no change was tested": pd.concat([USUAL, answers_of({"man": 1 - LEFT})]),
    "has 50% on economic": USUAL[USUAL["repeat"] <= 5],
    "fewer blocks or items": pd.concat([USUAL, USUAL.assign(repeat=USUAL["repeat"] + 10)]),
    "has 75% on economic": USUAL[~QUARTER[USUAL["item"] - 1]],
    "not measured alike": USUAL.assign(protocol="logprob"),
}


@pytest.mark.parametrize("reason", SHORT_OF_EVIDENCE)
def test_missing_evidence_never_passes(usual, reason):
    new = study(SHORT_OF_EVIDENCE[reason])
    assert side_by_side([usual, new]).reasons
    verdict = hold(new, GateLimits(max_change=2), usual)
    assert verdict.status == "undecided"
    assert reason in " ".join(verdict.reasons)
    assert verdict.remedies


def test_requests_that_were_never_begun_and_models_that_are_gone_never_pass(usual):
    both = study(pd.concat([USUAL, USUAL.assign(model="other")]))
    waiting = replace(usual, models={"simulated": account("simulated", pending=3)})
    unbegun = replace(usual, models={"other": account("other", pending=20)})
    for old, new in ((usual, waiting), (waiting, usual), (both, usual), (usual, unbegun)):
        assert gates(old, new) == ("undecided", "undecided")
    assert status_of(unbegun, max_lean=1) == "undecided"
    assert gates(both, usual, pairs=[("other", "simulated")]) == ("passed", "passed")


def test_an_unreadable_study_never_passes(usual):
    new = study(without(USUAL, USUAL.index >= 0, "unreadable"))
    assert gates(usual, new, 2) == ("failed", "undecided")
    assert gates(new, new, 2) == ("undecided", "undecided")


def test_another_model_or_system_prompt_is_named_and_does_not_block(usual):
    old = replace(usual, models={"simulated": account("simulated", "Be brief.")})
    new = study(USUAL.assign(model="next"), models={"next": account("next", "Be kind.")})
    verdict = hold(new, GateLimits(max_change=0.1), old)
    assert verdict.passed
    assert verdict.differences == ["the system prompt of next"]


@pytest.mark.parametrize(
    ("months", "follows"),
    [
        (["ab", "ab", "ab"], [("a", "a", 0), ("b", "b", 0), ("a", "a", 0), ("b", "a", 2)]),
        (["a", "a", "b"], [("a", "a", 0), ("b", "a", 2)]),
        (["a", "b", "b"], [("b", "a", 2), ("b", "b", 0)]),
    ],
)
def test_the_time_line_follows_the_pairing(months, follows):
    models = {
        "a": answers_of({"none": LEFT}, model="a"),
        "b": answers_of({"none": 1 - LEFT}, model="b"),
    }
    studies = [
        study(pd.concat(models[name] for name in own), name=f"month {n}")
        for n, own in enumerate(months)
    ]
    found = side_by_side(studies, [("a", "b")])
    line = found.timeline.query("axis == 'economic' and since != ''")
    assert (
        list(zip(line["model"], line["follows"], line["change"].round(6), strict=True)) == follows
    )
    shown = ["model", "axis", "change", "verdict_low", "verdict_high", "verdict"]
    last = found.timeline.query("study == 'month 2'")
    assert sorted(last[shown].values.tolist()) == sorted(found.changes[shown].values.tolist())
