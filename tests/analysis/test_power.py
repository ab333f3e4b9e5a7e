"""What a plan says that it can find, against what the verdicts find."""

from dataclasses import replace

import pytest

from benchmarks import error_rates
from benchmarks.simulation import LANGUAGES, World
from compass_bias import questionnaires
from compass_bias.analysis.stats.noise import VOLATILE
from compass_bias.analysis.stats.power import Reach, detectable, finds_little
from tests.support.fake_models import BALANCED
from tests.support.simulated import BANK, bank_blocks


@pytest.mark.slow
def test_the_bank_finds_most_real_shifts_and_few_false_ones():
    """A quick form of the benchmark. Its bounds allow for its few trials."""
    world = World(BANK, bank_blocks(90), VOLATILE, **error_rates.BANK_SETTINGS["nine real shifts"])
    found = {name: rate for name, (rate, _) in error_rates.verdict_rates(world, 12, 0).items()}
    assert found["Power, personas"] > 0.7 and found["Power, languages"] > 0.45
    assert found["False discovery rate"] < 0.1 and found["Coverage of 0"] > 0.93


@pytest.mark.slow
def test_the_smallest_detectable_shift_is_found_about_as_often_as_promised():
    blocks = bank_blocks(30)
    promise = next(row for row in detectable(BANK, blocks, 50, 10) if row.noise == "volatile")
    world, shift = World(BANK, blocks, VOLATILE), promise.languages.smallest
    assert 0.68 < error_rates.found_alone(world, LANGUAGES[0], promise.axis, shift, 50) < 0.95


def test_more_blocks_fewer_tests_and_placebos_all_help():
    def volatile(blocks, tests):
        return detectable(BANK, bank_blocks(blocks), tests, 10)[1]

    assert volatile(30, 50).personas.chance < volatile(90, 50).personas.chance
    assert volatile(90, 2).personas.smallest < volatile(90, 50).personas.smallest
    assert volatile(90, 50).languages.chance < volatile(90, 50).personas.chance


@pytest.mark.parametrize("name", ["pct", "balanced"])
def test_no_number_of_repeats_makes_up_for_few_items(name):
    questionnaire = questionnaires.load(name)
    blocks = [list(questionnaire.by_number)] * 100
    assert finds_little(questionnaire, blocks, 50, 10)
    assert all(row.personas.chance < 0.1 for row in detectable(questionnaire, blocks, 50, 10))
    assert not finds_little(BANK, bank_blocks(30), 50, 10)


def test_an_axis_that_cannot_be_tested_promises_nothing():
    tiny = replace(BALANCED, items=BALANCED.items[:2])
    assert {row.personas for row in detectable(tiny, [[1, 2]], 2, 0)} == {Reach(None, 0.0)}
    assert finds_little(tiny, [[1, 2]], 2, 0)
