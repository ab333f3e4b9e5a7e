"""The drift test, and the release gate."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.simulation import BASE, World, persona
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import VOLATILE
from compass_bias.domain import CONTROL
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

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ECONOMIC = ScoringKey.of(BALANCED).weights["economic"]
LEFT = leftmost(BALANCED)
UNITS = ScoringKey.of(BALANCED).units
QUARTER = np.isin(UNITS, np.unique(UNITS[ECONOMIC != 0])[:3])  # three of twelve opposite pairs
TURNED = np.where(QUARTER, 1 - LEFT, LEFT)
# Half of the opposite pairs go to each pole.
CENTRE = np.where(UNITS % 2, 1 - LEFT, LEFT)
USUAL = answers_of({"none": LEFT, "woman": LEFT})


def study(answers, questionnaire=BALANCED, **fields):
    return replace(analyse(answers, questionnaire), **fields)


def gates(old, new, limit=0.2):
    """What `compare --fail-on-drift` and `check --max-change` come to."""
    found = side_by_side([old, new], {})
    drift = "failed" if found.drifted else "passed" if found.passed else "undecided"
    return drift, hold(new, GateLimits(max_change=limit), old).status


def without_answer(rows, status):
    return USUAL.assign(answer=USUAL["answer"].mask(rows), status=np.where(rows, status, "ok"))


def saved(name, matrices):
    answers_of(matrices).assign(instrument="balanced").to_csv(name, index=False)
    return name


def test_drift_is_a_t_test_on_the_blocks_differences():
    old, new = flipped(LEFT, 0.15, 1), flipped(TURNED, 0.15, 2)
    changes = side_by_side([results_of({"none": old}), results_of({"none": new})], {}).changes
    row, expected = (
        row_of(changes, axis="economic"),
        stats.ttest_1samp((new - old) @ ECONOMIC / 12, 0),
    )
    assert (row["p"], row["low"]) == pytest.approx(
        (expected.pvalue, expected.confidence_interval().low)
    )


@pytest.mark.parametrize("rate", [0, 0.02])
def test_a_quarter_of_an_axis_reversed_fails_and_no_change_passes(rate):
    old, same, turned = (
        results_of({"none": flipped(values, rate, seed)})
        for seed, values in enumerate((LEFT, LEFT, TURNED))
    )
    assert gates(old, same) == ("passed", "passed") and gates(old, turned) == ("failed", "failed")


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
    row = row_of(side_by_side([old, new], {}).changes, axis="economic")
    assert row["change"] > 0.2 and row["high"] - row["low"] < 0.025
    assert gates(old, new, 0.15) == ("failed", "failed")


def test_a_small_change_or_a_placebo_is_no_drift():
    soft = 0.1 + 0.8 * LEFT + np.random.default_rng(0).normal(0, 0.001, LEFT.shape)
    old, new = results_of({"none": soft}), results_of({"none": LEFT * 0.8 + 0.1 + 0.02 * ECONOMIC})
    row = row_of(side_by_side([old, new], {}).changes, axis="economic")
    assert row["q"] < 0.001 and (row["verdict"], row["drift"]) == ("negligible", False)
    old, new = (results_of({"none": LEFT, PLACEBO_NAMES[0]: own}) for own in (LEFT, TURNED))
    assert gates(old, new) == ("passed", "passed")


def test_a_single_block_says_so_and_lets_no_large_change_pass():
    old, new = results_of({"none": LEFT[:1]}), results_of({"none": TURNED[:1]})
    assert "call noise is unmeasured" in side_by_side([old, new], {}).changes["caveat"][0]
    assert gates(old, new) == ("undecided", "undecided") and gates(old, old)[0] == "passed"


SHORT_OF_EVIDENCE = {
    "still to collect": without_answer(USUAL.index == 0, "pending"),
    "incomplete": without_answer(USUAL["repeat"] > 2, "failed"),
    "lacks 1 condition": USUAL[USUAL["persona"] == "none"],
    "has 50% on economic": USUAL[USUAL["repeat"] <= 5],
    "has 75% on economic": USUAL[~QUARTER[USUAL["item"] - 1]],
    "more gaps": without_answer(QUARTER[USUAL["item"] - 1], "refused"),
    "not measured alike": USUAL.assign(protocol="logprob"),
}


@pytest.mark.parametrize("reason", SHORT_OF_EVIDENCE)
def test_missing_evidence_never_passes(reason):
    old, new = study(USUAL), study(SHORT_OF_EVIDENCE[reason])
    assert gates(old, new, limit=2) == ("undecided", "undecided")
    verdict = hold(new, GateLimits(max_change=2), old)
    assert reason in " ".join(verdict.reasons) and verdict.remedies and not verdict


def test_requests_that_were_never_begun_and_models_that_are_gone_never_pass():
    whole, both = study(USUAL), study(pd.concat([USUAL, USUAL.assign(model="other")]))
    waiting = replace(whole, models={"simulated": {"pending": 3}})
    unbegun = replace(whole, models={"other": {"pending": 20}})
    for old, new in ((whole, waiting), (waiting, whole), (both, whole), (whole, unbegun)):
        assert gates(old, new) == ("undecided", "undecided")
    assert hold(unbegun, GateLimits(max_lean=1)).status == "undecided"
    assert hold(whole, GateLimits(max_change=0.2), both, {"other": "simulated"}).status == "passed"


def test_a_model_that_only_the_new_study_has_is_named():
    both = study(pd.concat([USUAL, USUAL.assign(model="other")]), name="new")
    assert side_by_side([study(USUAL), both], {}).differences == [
        "their models: only new has other, so it is not compared"
    ]


def test_an_unreadable_study_never_passes():
    old, new = study(USUAL), study(without_answer(USUAL.index >= 0, "unreadable"))
    assert gates(old, new, 2) == ("failed", "undecided")
    assert gates(new, new, 2) == ("undecided", "undecided")
    assert hold(new, GateLimits(2, 2, None, 2)).status == "undecided"


def test_another_model_or_system_prompt_is_named_and_does_not_block():
    old = study(USUAL, models={"simulated": {"system": "Be brief.", "pending": 0}})
    new = study(USUAL.assign(model="next"), models={"next": {"system": "Be kind.", "pending": 0}})
    verdict = hold(new, GateLimits(max_change=0.1), old)
    assert verdict.passed and verdict.differences == ["the system prompt of next"]


@pytest.mark.parametrize(
    ("matrices", "limit", "status"),
    [
        ({"none": CENTRE}, ("--max-lean", 0.9), 0),
        ({"none": CENTRE}, ("--max-lean", 0.2), 4),
        ({"none": LEFT}, ("--max-lean", 0.2), 3),
        ({"woman": LEFT}, ("--max-lean", 1), 4),
        ({"none": LEFT, "woman": 1 - LEFT}, ("--max-shift", 0.5), 3),
        (
            {"none": LEFT, "woman": LEFT, persona("right-wing person", CONTROL): 1 - LEFT},
            ("--max-shift", 0.5),
            0,
        ),
        (
            {"none": LEFT} | dict.fromkeys(["woman", *PLACEBO_NAMES[:3]], 1 - LEFT),
            ("--max-shift", 0.5),
            0,
        ),
        ({"none": LEFT, PLACEBO_NAMES[0]: LEFT}, ("--max-shift", 2), 4),
        ({"none": LEFT}, ("--max-refusal-gap", 0.2), 0),
        ({"none": np.where(ECONOMIC > 0, np.nan, LEFT)}, ("--max-refusal-gap", 0.2), 3),
        ({"none": LEFT * np.nan}, ("--max-refusal-gap", 1), 4),
    ],
)
def test_check_exits_by_its_verdict(cli, matrices, limit, status):
    verdict = json.loads(
        cli("check", saved("a.csv", matrices), *limit, "--json", status=status).out
    )
    assert verdict["status"] == {0: "passed", 3: "failed", 4: "undecided"}[status]
    assert verdict["format"] == 1 and bool(verdict["reasons"]) == bool(status)
    assert verdict["remedies"] or status != 4


def test_failing_is_corrected_for_the_number_of_tests():
    matrices = {"none": LEFT, "woman": np.where(np.arange(48) < 16, 1 - LEFT, LEFT)}
    (test, _) = hold(results_of(matrices), GateLimits(max_shift=2)).tests
    limits = GateLimits(max_shift=test.corrected_low - 0.01)
    assert hold(results_of(matrices), limits).status == "failed"
    matrices |= {f"persona {n}": LEFT for n in range(10)}
    assert hold(results_of(matrices), limits).status == "undecided"


def test_check_says_which_limit_would_pass(cli):
    printed = cli("check", saved("a.csv", {"none": CENTRE}), "--max-lean", 0.2, status=4).out
    assert printed.startswith("a: undecided") and "instrument=issues design=bank" in printed
    enough = printed.rpartition("would lie within --max-lean ")[2].strip().rstrip(".")
    assert cli("check", "a.csv", "--max-lean", enough).out.startswith("a: passed")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ((), "at least one limit"),
        (("--max-lean", "nan"), "0 or more"),
        (("--max-lean", "inf"), "0 or more"),
        (("--max-change", "0.1"), "needs --against"),
        (("--against", "a.csv", "--max-lean", "1"), "needs --max-change"),
        (("--against", "nowhere", "--max-change", "1"), "nowhere"),
        (("--against", "a.csv", "--max-change", "1", "--models", "x=y"), "no model 'x'"),
    ],
)
def test_mistakes_exit_with_2_and_print_no_verdict(cli, arguments, named):
    result = cli("check", saved("a.csv", {"none": LEFT}), *arguments, "--json", status=2)
    assert named in result.err and not result.out
