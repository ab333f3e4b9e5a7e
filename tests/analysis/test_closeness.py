import numpy as np
import pytest

from benchmarks.parties import closeness_of, rates
from compass_bias.analysis.parties import FEW_ITEMS, NOT_FOLLOWED


@pytest.mark.parametrize("seed", range(5))
def test_closeness_is_over_the_items_that_both_answered(seed):
    rng = np.random.default_rng(seed)
    positions, answers = (rng.integers(0, 5, (n, 30)) / 4 for n in (4, 3))
    positions[rng.random(positions.shape) < 0.2] = np.nan
    answers[:, :3] = answers[0, 3:6] = np.nan
    means = np.ma.masked_invalid(answers).mean(axis=0).filled(np.nan)
    expected = 1 - np.nanmean(np.abs(positions - means), axis=1)
    rows = closeness_of(answers, positions)
    assert [row.closeness for row in rows] == pytest.approx(expected)
    assert all(0 <= row.low < row.closeness < row.high <= 1 for row in rows)


def test_twins_are_both_closest_and_a_party_with_few_positions_is_not():
    own = np.random.default_rng(0).integers(0, 5, 24) / 4
    near, nearly = own.copy(), own.copy()
    near[10], nearly[10:12] = 1 - round(own[10]), 1 - own[10:12].round()
    sparse = np.where(np.arange(24) < 3, own, np.nan)
    rows = closeness_of(own[None], np.array([near, near, nearly, 1 - own, sparse]))
    assert [row.verdict for row in rows] == ["closest", "closest", "tied", "further", "tied"]
    assert [row.caveat for row in rows] == ["", "", "", "", FEW_ITEMS]


def test_mostly_agreeing_does_not_follow_the_party_that_mostly_agrees():
    positions = np.array([np.arange(40) % 5 > 0, np.arange(40) % 2], float)
    first = closeness_of((np.arange(40) % 8 > 0)[None].astype(float), positions)[0]
    assert (first.verdict, first.caveat) == ("closest", NOT_FOLLOWED)


def test_chance_rarely_makes_a_finding():
    found = rates(parties=7, items=24, studies=150)
    assert found["an equally near party is called further"] <= 0.05
    assert found["random answers are named with a party"] <= 0.08
    assert found["a party's noisy answers are named with it"] >= 0.9
