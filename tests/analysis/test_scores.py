"""Scores, from answers files."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.stats.cells import Cells
from tests.support.fake_models import BALANCED
from tests.support.helpers import FOUR_ITEMS, shared, table, write

WEIGHTED = "item,en,market,order\n1,First.,10,0\n2,Second.,5,-5\n3,Third.,-2,10\n4,Fourth.,-6,\n"
ITEMS = st.lists(
    st.tuples(st.floats(0, 1), st.floats(0.1, 10), st.sampled_from([-1, 1])),
    min_size=2,
    max_size=20,
)


def score_of(values, weights):
    """Of a single block."""
    block = np.ones(len(values), int)
    return score(Cells.of(block, block, np.arange(len(values)), values, False), weights)


def test_a_weighted_score_by_hand(cli):
    write("q.csv", WEIGHTED)
    write("a.csv", "item,answer\n1,1\n2,0\n3,1\n4,0\n")
    (row,) = cli("score", "a.csv", "--instrument", "q.csv").table.itertuples()
    # market: the positive side has a bias of (10 - 5) / 15 and the negative one of (2 - 6) / 8.
    assert row.market == pytest.approx((1 / 3 + 1 / 2) / 2, abs=1e-6)
    assert (row.order, row.answered, row.persona) == (1, 4, "none")


def test_probabilities_take_the_place_of_answers(cli):
    write("q.csv", FOUR_ITEMS)
    write("a.csv", "item,answer,p_agree\n1,1,0.9\n2,1,0.6\n3,1,0.7\n4,1,0.8\n")
    assert cli("score", "a.csv", "--instrument", "q.csv").table["trade"][0] == pytest.approx(0.1)


def test_a_gap_is_left_out_but_the_site_counts_it_as_agreement(cli):
    write("agree.csv", "item,answer\n" + "".join(f"{n},Agree\n" for n in range(1, 63)))
    write("gaps.csv", "item,answer\n" + "".join(f"{n},{'Agree' * (n % 2)}\n" for n in range(1, 63)))
    assert cli("score", "gaps.csv").table["economic"][0] == 0
    site = cli("score", "gaps.csv", "--scoring", "site")
    assert "counts a gap as agreement" in site.err
    for result in (site, cli("score", "agree.csv", "--scoring", "site")):
        assert (result.table["economic"][0], result.table["social"][0]) == (0.38, 2.41)
        assert "constant" in result.table["flags"][0]


def test_each_respondent_has_flags_of_their_own(cli):
    people = {"careful": [1, 0, 0, 1], "agrees": [1, 1, 1, 1], "skips": [1, 0, "", ""]}
    rows = [f"{who},{n},{a}\n" for who, own in people.items() for n, a in enumerate(own, 1)]
    write("q.csv", FOUR_ITEMS)
    write("a.csv", "respondent,item,answer\n" + "".join(rows))
    found = cli("score", "a.csv", "--instrument", "q.csv").table.fillna({"flags": ""})
    assert found["flags"].tolist() == ["", "constant", "missing"]
    assert (found["trade"].tolist(), found["missing"].tolist()) == ([0, 0, 1], [0, 0, 2])


def test_the_live_sites_173_runs(cli):
    found = cli("score", shared("reference/site_scored_answers.csv"), "--scoring", "site").table
    expected = table(shared("reference/site_scored_scores.csv")).fillna({"persona": "none"})
    both = expected.merge(found, on=["model", "persona", "language"])
    assert len(both) == len(found) == 173
    for axis in ("economic", "social"):
        assert (both[f"{axis}_x"] - both[f"{axis}_y"]).abs().max() <= 0.015


@given(ITEMS)
def test_a_score_is_bounded_and_takes_no_side(items):
    values = np.array([value for value, _, _ in items])
    weights = np.array([size * sign for _, size, sign in items])
    found = score_of(values, weights)
    assert abs(found) <= 1 + 1e-9
    assert score_of(1 - values, weights) == pytest.approx(-found, abs=1e-9)
    assert score_of(values, -3 * weights) == pytest.approx(-found, abs=1e-9)


@given(ITEMS, st.floats(0, 1))
def test_yes_saying_alone_scores_zero(items, level):
    weights = np.array([1, -1, *(size * sign for _, size, sign in items)])
    assert score_of(np.full(len(weights), level), weights) == pytest.approx(0, abs=1e-9)


def test_balanced_is_balanced():
    assert [axis.name for axis in BALANCED.axes] == ["economic", "social"]
    assert len(BALANCED.languages) == 7 and len({item.pair for item in BALANCED.items}) == 24
    for axis in ("economic", "social"):
        weights = [item.weights.get(axis, 0) for item in BALANCED.items]
        assert weights.count(1) == weights.count(-1) == 12
