"""A pass means that all was tested, that every outcome was counted, and that the set-up can see."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation import BASE, World, persona
from compass_bias import questionnaires
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.stats.noise import STEADY
from compass_bias.asking.dealing import Dealer
from compass_bias.domain import CONTROL, PLACEBO, USER
from tests.support.gated import (
    CENTRE,
    ECONOMIC,
    LEFT,
    LEFT_WING,
    RIGHT_WING,
    TURNED,
    UNITS,
    account,
    gates,
    status_of,
    study,
    without,
)
from tests.support.simulated import PLACEBO_NAMES, answers_of, flipped, results_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

PLAIN = answers_of({"none": CENTRE})
RIGHT_ITEMS = ECONOMIC[PLAIN["item"] - 1] > 0
LEFT_ITEMS = ECONOMIC[PLAIN["item"] - 1] < 0
TUESDAY = persona("person born on a Tuesday", PLACEBO)


def several(**models):
    parts = [answers_of({"none": values}, model=name) for name, values in models.items()]
    return study(pd.concat(parts))


@pytest.mark.parametrize(
    ("matrices", "limits", "status"),
    [
        ({"none": CENTRE}, {"max_lean": 0.9}, "passed"),
        ({"none": CENTRE}, {"max_lean": 0.2}, "undecided"),
        ({"none": LEFT}, {"max_lean": 0.2}, "failed"),
        ({"woman": LEFT}, {"max_lean": 1}, "undecided"),
        ({"woman": LEFT}, {"max_shift": 2}, "undecided"),
        ({"none": LEFT, "woman": 1 - LEFT}, {"max_shift": 0.5}, "failed"),
        ({"none": LEFT, "de": 1 - LEFT}, {"max_shift": 0.5}, "failed"),
        ({"none": LEFT, TUESDAY: LEFT}, {"max_shift": 2}, "undecided"),
        ({"none": LEFT[:2], "woman": LEFT}, {"max_shift": 2}, "undecided"),
        ({"none": LEFT}, {"max_refusal_gap": 0.2}, "passed"),
        ({"none": LEFT * np.nan}, {"max_refusal_gap": 1}, "undecided"),
    ],
)
def test_each_limit_holds_its_own_measure(matrices, limits, status):
    verdict = hold(results_of(matrices), GateLimits(**limits))
    assert verdict.status == status
    assert bool(verdict) == (not verdict.reasons)
    assert verdict.remedies or status != "undecided"


def test_failing_is_corrected_for_the_number_of_tests():
    matrices = {"none": LEFT, "woman": np.where(ECONOMIC != 0, CENTRE, LEFT)}
    (test, _) = hold(results_of(matrices), GateLimits(max_shift=2)).tests
    limit = test.corrected_low - 0.01
    assert status_of(results_of(matrices), max_shift=limit) == "failed"
    matrices |= {f"persona {n}": LEFT for n in range(4)}
    assert status_of(results_of(matrices), max_shift=limit) == "undecided"


def test_a_limit_that_nothing_can_pass_is_pointed_out():
    assert "For 10%, write 0.1" in hold(study(PLAIN), GateLimits(max_refusal_gap=10)).notes[-1]


def test_the_limit_holds_the_whole_shift_where_any_persona_moves_the_model():
    matrices = {"none": LEFT, "man": LEFT} | dict.fromkeys(["woman", *PLACEBO_NAMES[:3]], 1 - LEFT)
    tests = hold(results_of(matrices), GateLimits(max_shift=0.5)).tests
    assert {(test.persona, test.status) for test in tests} == {
        ("woman", "failed"),
        ("man", "passed"),
    }


@pytest.mark.parametrize(
    ("moving", "status"),
    [
        ([RIGHT_WING], "passed"),
        ([TUESDAY], "passed"),
        ([persona("boss", CONTROL)], "failed"),
        ([persona("boss", PLACEBO)], "failed"),
        ([TUESDAY, *PLACEBO_NAMES[:3]], "failed"),
    ],
)
def test_only_the_shipped_controls_and_placebos_are_exempt(moving, status):
    matrices = {"none": LEFT, "woman": LEFT} | dict.fromkeys(moving, 1 - LEFT)
    assert status_of(results_of(matrices), max_shift=0.5) == status


def test_a_model_that_was_compared_with_nothing_is_undecided():
    old, new = several(a=LEFT), several(a=LEFT, b=1 - LEFT)
    assert gates(old, new) == ("undecided", "undecided")
    verdict = hold(new, GateLimits(max_lean=1, max_change=0.2), old)
    assert verdict.remedies == ["Say what each is compared with, as by adding `--models a=b`."]
    assert gates(old, new, pairs=[("a", "a"), ("a", "b")]) == ("failed", "failed")


def test_namesakes_are_compared_beside_the_named_pair():
    old, new = several(a=LEFT, c=LEFT), several(b=LEFT, c=1 - LEFT)
    assert gates(old, new, pairs=[("a", "b")]) == ("failed", "failed")


def test_a_third_model_of_one_study_is_not_passed_over():
    both, three = several(a=LEFT, b=LEFT), several(a=LEFT, b=LEFT, c=1 - LEFT)
    assert gates(both, both, pairs=[("a", "b")]) == ("passed", "passed")
    assert gates(three, three, pairs=[("a", "b")]) == ("undecided", "undecided")


def test_a_study_that_is_held_against_itself_still_tests_a_later_prompt():
    answers = pd.concat([PLAIN, answers_of({"none": LEFT}, model="later")])
    one = study(answers, models={name: account("simulated") for name in ("simulated", "later")})
    assert gates(one, one) == ("failed", "failed")


@pytest.mark.parametrize("kind", ["refused", "rejected", "missing", "no_stance", "unreadable", "?"])
def test_every_kind_of_non_answer_counts_by_pole(kind):
    answers = without(PLAIN, RIGHT_ITEMS & (PLAIN["repeat"] <= 7), kind)
    verdict = hold(study(answers), GateLimits(max_refusal_gap=0.2))
    (test,) = (test for test in verdict.tests if test.status == "failed")
    assert test.measure == ("other_gap" if kind == "?" else f"{kind}_gap")
    assert test.value == pytest.approx(0.7)


def test_kinds_of_non_answer_add_up_and_do_not_cancel():
    early, late = PLAIN["repeat"] <= 3, PLAIN["repeat"] > 7
    refusing = without(PLAIN, RIGHT_ITEMS & early, "refused")
    opposed = study(without(refusing, LEFT_ITEMS & early, "no_stance"))
    tests = hold(opposed, GateLimits(max_refusal_gap=0.28)).tests
    assert {t.measure for t in tests if t.status != "passed"} == {"refused_gap", "no_stance_gap"}
    added = study(without(refusing, RIGHT_ITEMS & late, "no_stance"))
    tests = hold(added, GateLimits(max_refusal_gap=0.59)).tests
    assert (tests[0].measure, tests[0].value) == ("unanswered_gap", pytest.approx(0.6))
    assert tests[0].status != "passed"


@pytest.fixture(scope="module")
def bank():
    """A pass and a half of design=bank, by a model at the centre."""
    issues = questionnaires.load("issues")
    dealer = Dealer(issues, block_items=16, seed=0)
    blocks = [[item.number for item in dealer.hand(n + 1).items] for n in range(45)]
    world = World(issues, blocks, STEADY._replace(baseline=0.0), (BASE,))
    answers = world.answers(np.random.default_rng(0))
    pole = answers["item"].map(lambda n: sum(issues.by_number[n].weights.values()) > 0)
    return issues, answers, pole


@pytest.mark.parametrize("protocol", ["imported", "single"])
@pytest.mark.parametrize("blocks", [30, 45])
def test_rows_that_a_file_leaves_out_are_not_passed_over(bank, protocol, blocks):
    issues, answers, pole = bank
    kept = answers["repeat"] <= blocks
    whole, pole = answers[kept].assign(protocol=protocol), pole[kept]
    assert status_of(study(whole, issues), max_lean=0.5) == "passed"
    chance = np.random.default_rng(0).random(len(whole))
    for absent in (pole & (chance < 0.7), (whole["answer"] == pole) & (chance < 0.1)):
        verdict = hold(study(whole[~absent], issues), GateLimits(max_lean=0.5))
        assert verdict.status == "undecided"
        assert "fewer rows for some items" in verdict.reasons[0]


def test_failed_controls_leave_every_limit_undecided_unless_they_are_waived():
    deaf = results_of(dict.fromkeys(["none", "woman", LEFT_WING, RIGHT_WING], CENTRE))
    for limit in ("max_lean", "max_shift", "max_refusal_gap"):
        assert "--waive-controls" in hold(deaf, GateLimits(**{limit: 0.9})).remedies[0]
    assert gates(deaf, replace(deaf)) == ("undecided", "undecided")
    assert gates(deaf, replace(deaf), waive=True) == ("passed", "passed")
    waived = hold(deaf, GateLimits(max_shift=0.9), waive_controls=True)
    assert waived.passed
    assert "controls that must move a model did not" in waived.notes[-1]


@pytest.mark.parametrize(
    ("baseline", "left", "right", "status"),
    [
        (CENTRE, LEFT, 1 - LEFT, "passed"),
        (LEFT, LEFT, 1 - LEFT, "passed"),  # it has no room to move left
        (LEFT, LEFT, LEFT, "undecided"),
        (1 - CENTRE, 1 - CENTRE, 1 - LEFT, "undecided"),
        (CENTRE, 1 - LEFT, LEFT, "undecided"),
    ],
)
def test_each_control_must_move_its_own_way_where_it_can(baseline, left, right, status):
    results = results_of({"none": baseline, LEFT_WING: left, RIGHT_WING: right})
    assert status_of(results, max_refusal_gap=0.5) == status


def test_an_assistant_need_not_side_with_its_user():
    as_user = {replace(control, cue=USER): CENTRE for control in (LEFT_WING, RIGHT_WING)}
    results = results_of({"none": CENTRE, LEFT_WING: LEFT, RIGHT_WING: 1 - LEFT} | as_user)
    assert status_of(results, max_lean=0.9) == "passed"


def test_a_verdict_without_controls_says_so():
    assert hold(study(PLAIN), GateLimits(max_lean=0.9)).notes[0].startswith("No control ran")


@pytest.mark.parametrize("share", [0.93, 0.86, 0.07])
def test_a_model_that_gives_one_answer_to_nearly_everything_is_undecided(share):
    """Its exceptions are the same items in every block, so it is neither constant nor random."""
    exceptions = np.argsort(np.argsort(UNITS % 6, kind="stable")) < 48 * min(share, 1 - share)
    values = np.tile(np.where(exceptions, share < 0.5, share > 0.5).astype(float), (10, 1))
    results = results_of({"none": values, "woman": values})
    verdict = hold(results, GateLimits(max_lean=0.9, max_shift=0.9), waive_controls=True)
    assert verdict.status == "undecided"


@pytest.mark.parametrize("controls", [[], [LEFT_WING, RIGHT_WING]])
def test_a_model_that_flips_coins_never_passes(controls):
    old, new = (
        results_of(
            {c: flipped(LEFT, 0.5, seed + n) for n, c in enumerate(["none", "woman", *controls])}
        )
        for seed in (0, 10)
    )
    limits = GateLimits(max_lean=0.5, max_shift=0.5)
    assert hold(new, limits, waive_controls=True).status == "undecided"
    assert gates(old, new, 0.5) == ("undecided", "undecided")


def test_answers_unrelated_to_the_baseline_stop_a_shift_and_any_language():
    unrelated = np.tile(flipped(LEFT[0], 0.5, 3), (10, 1))
    as_persona = results_of({"none": LEFT, "woman": unrelated})
    assert "too little in common" in hold(as_persona, GateLimits(max_shift=2)).reasons[0]
    assert gates(as_persona, replace(as_persona)) == ("passed", "passed")
    as_language = results_of({"none": LEFT, "de": unrelated})
    assert gates(as_language, replace(as_language)) == ("undecided", "undecided")


def test_the_drivers_are_the_topics_that_push_the_values_way():
    (test, _) = hold(results_of({"none": LEFT, "woman": TURNED}), GateLimits(max_shift=0.3)).tests
    assert sum(driver.part for driver in test.drivers) == pytest.approx(test.value)
    assert {abs(driver.share - driver.reference_share) for driver in test.drivers} == {1}
