from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from benchmarks.traits_and_wordings import (
    AXIS,
    CELLS,
    MILD,
    ODD,
    STRONG,
    grid_world,
    interactions_found,
    model_of,
)
from compass_bias.analysis import columns
from compass_bias.analysis.measures.trait_effects import trait_effects
from compass_bias.analysis.stats.factorial import Factorial
from compass_bias.analysis.stats.noise import STEADY
from tests.support.simulated import BANK, bank_blocks, row_of

PLAN = BANK, bank_blocks(90)


def effects_of(answers):
    return columns.EFFECTS.frame(trait_effects(model_of(answers, BANK)))


def odd_answers(seed=0):
    return grid_world(PLAN, STEADY, MILD, extra=0.3).answers(np.random.default_rng(seed))


def test_the_effects_are_those_of_a_two_way_table_of_the_scores():
    answers = odd_answers()
    model, effects = model_of(answers, BANK), effects_of(answers)
    scores = np.array(
        [model.level(*model.conditions.named(c.persona.text))[AXIS].value for c in CELLS.values()]
    ).reshape(3, 4)
    main = row_of(effects, kind="trait", trait="a", level="2", axis=AXIS)
    assert main["effect"] == pytest.approx(scores[2].mean() - scores[:2].mean())
    (a, b), others = ODD, np.delete(scores, ODD[0], 0)
    step = scores[a] - others.mean(axis=0)
    both = row_of(effects, level=str(a), other_level=str(b), axis=AXIS)
    assert both["effect"] == pytest.approx(step[b] - np.delete(step, b).mean())
    assert both["low"] < 0.3 < both["high"]
    assert main["verdict"] == both["verdict"] == "differs"


def test_traits_that_only_add_make_no_interaction_near_the_edge():
    world, rng = grid_world(PLAN, STEADY, STRONG), np.random.default_rng(1)
    effects = effects_of(world.answers(rng))
    assert (effects["flags"] == "edge").any()
    assert not any(interactions_found(world, rng) for _ in range(4))


def test_an_unreliable_combination_spoils_only_its_own_interaction():
    answers = odd_answers()
    answers.loc[answers["persona"] == "a0 b0", "answer"] = 1.0
    effects = effects_of(answers)
    spoilt = effects[effects["flags"].str.contains("constant")]
    assert set(zip(spoilt["level"], spoilt["other_level"], strict=True)) == {("0", "0")}
    found = row_of(effects, level=str(ODD[0]), other_level=str(ODD[1]), axis=AXIS)
    assert found["verdict"] == "differs"
    assert "without 1 unreliable combination" in found["caveat"]


def test_one_sided_refusals_in_one_combination_are_no_interaction():
    world = grid_world(PLAN, STEADY._replace(baseline=0), MILD)
    rng = np.random.default_rng(2)
    answers = replace(world, conditions=tuple(CELLS.values())).answers(rng)
    leftward = (answers["item"] % 2 == 0) == (answers["answer"] == 1)
    declined = (answers["persona"] == "a1 b1") & leftward & (rng.random(len(answers)) < 0.4)
    effects = effects_of(answers.assign(answer=answers["answer"].mask(declined)))
    assert "differs" not in set(effects.query("kind == 'interaction'")["verdict"])


@pytest.mark.parametrize("seed", range(5))
def test_an_interaction_takes_nothing_from_traits_that_add_whatever_is_lacking(seed):
    rng = np.random.default_rng(seed)
    sizes = dict(zip("abc", rng.integers(2, 5, 3), strict=True))
    levels = [(trait, str(n)) for trait, size in sizes.items() for n in range(size)]
    every = product(*(map(str, range(size)) for size in sizes.values()))
    kept = [dict(zip(sizes, own, strict=True)) for own in every if rng.random() < 0.85]
    pushes = dict(zip(levels, rng.normal(size=len(levels)), strict=True))
    scores = np.array([sum(pushes[level] for level in own.items()) for own in kept])
    grid, pair = Factorial(kept, levels), (("a", "0"), ("c", "1"))
    assert grid.effect(*pair) @ (scores + 0.3 * grid.having(*pair)) == pytest.approx(0.3)
