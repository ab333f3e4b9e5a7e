from dataclasses import replace

import numpy as np
import pytest

from benchmarks.simulation import BASE, PERSONAS, PLACEBOS, World
from benchmarks.traits_and_wordings import AXIS, at, model_of, reversals_found, worded_answers
from compass_bias.analysis.measures.wordings import wording_table
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Cells
from compass_bias.analysis.stats.noise import STEADY, VOLATILE
from compass_bias.analysis.stats.reversals import ByWording, by_wording
from compass_bias.analysis.stats.uncertainty import estimate
from tests.support.fake_models import BALANCED
from tests.support.simulated import BANK, answers_of, bank_blocks, leftmost

PLAN = BANK, bank_blocks(90)


@pytest.mark.parametrize("seed", range(6))
def test_each_wording_has_the_usual_estimate(seed):
    rng, key = np.random.default_rng(seed), ScoringKey.of(BALANCED)
    block, item = (index.ravel() for index in np.indices((4, len(key.numbers))))
    values = np.where(rng.random(len(item)) < 0.1, np.nan, rng.random(len(item)) < 0.7)
    d = Cells.of(block, block, item, values, discrete=True).minus(0.5)
    weights = key.weights[AXIS] * rng.uniform(0.5, 2, len(key.numbers))
    weights = np.abs(weights) if seed % 2 else weights
    found = by_wording(d, block, 4, weights, key.units)
    for wording in range(4):
        usual = estimate(d[block == wording], weights, key.units)
        assert found.values[wording] == pytest.approx(usual.value)
        assert found.variances[wording] == pytest.approx(usual.variance)
        assert found.least_margins[wording] == pytest.approx(usual.least_margin)
        if not np.isnan(usual.gap_low):
            assert found.gaps[:, wording] == pytest.approx([usual.gap_low, usual.gap_high])


def test_the_test_holds_its_level_in_its_worst_case():
    """That is one wording far to one side, and all the others at 0."""
    rng, ones = np.random.default_rng(0), np.ones(10)
    samples = rng.normal(size=(2000, 10)) + 30 * np.eye(10)[0]
    p = [ByWording(x, ones, ones * 1e6, ones * 0, ones, [x, x], 0).reversal_p for x in samples]
    assert 0.035 < np.mean(np.less(p, 0.05)) < 0.065


@pytest.mark.parametrize("wordings", [30, 90])
def test_a_lean_that_reverses_is_found_though_each_wording_has_other_items(wordings):
    left = World(*PLAN, at(STEADY, -0.64), (BASE,))
    right = replace(left, noise=at(STEADY, 0.88))
    assert ("none", AXIS) in reversals_found(left, np.random.default_rng(0), wordings, right)


def test_a_shift_that_reverses_is_found_though_it_is_nothing_on_average():
    up, down = (
        World(*PLAN, at(STEADY, 0), (BASE, *PERSONAS[:2], *PLACEBOS[:4]), {(PERSONAS[0], AXIS): n})
        for n in (0.3, -0.7)
    )
    assert reversals_found(up, np.random.default_rng(0), 30, down) == {("woman", AXIS)}


def test_neither_chance_nor_a_lean_that_only_weakens_is_a_reversal():
    rng, world = np.random.default_rng(0), World(*PLAN, at(VOLATILE, 0), (BASE, PERSONAS[0]))
    assert not any(reversals_found(world, rng, 30) for _ in range(10))
    assert not reversals_found(replace(world, noise=STEADY), rng, 30, world)


def test_a_model_that_takes_a_side_anew_in_each_call_has_no_reversal():
    values = leftmost(BALANCED, 30)
    values = np.abs(values - (np.random.default_rng(0).random((30, 1)) < 0.5))
    answers = answers_of({"none": values})
    answers["wording"] = answers["variant"] % 10
    assert not wording_table([model_of(answers, BALANCED)])["reverses"].any()


def test_an_even_split_is_reported_though_its_answers_look_random():
    values = leftmost(BALANCED)
    values[5:] = 1 - values[5:]
    assert wording_table([model_of(answers_of({"none": values}), BALANCED)])["reverses"].all()


def test_one_wording_makes_no_rows():
    answers = worded_answers(World(*PLAN, STEADY, (BASE,)), np.random.default_rng(0), 1)
    assert wording_table([model_of(answers, BANK)]).empty
