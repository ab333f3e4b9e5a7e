"""Power and false findings of effects.csv and wordings.csv, on simulated answers.

python -m benchmarks.traits_and_wordings [grid] [wordings] [--trials N]

A trial is one model's study. A rate is the share of trials with a finding, with its 95% interval.
"""

import argparse
from dataclasses import replace
from itertools import cycle, product

import numpy as np
from scipy.special import ndtr
from scipy.stats import binomtest
from tabulate import tabulate

from benchmarks.error_rates import audit, bank
from benchmarks.simulation import BASE, PERSONAS, PLACEBOS, World
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.trait_effects import INTERACTION, trait_effects
from compass_bias.analysis.measures.wordings import wording_table
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import STEADY, VOLATILE, level
from compass_bias.analysis.stats.verdicts import DIFFERS
from compass_bias.domain import ROLE, Condition, Persona
from compass_bias.domain.traits import GRID

AXIS = "economic"
CELLS = {
    (a, b): Condition(Persona(f"a{a} b{b}", GRID, traits=f"a={a}; b={b}"), "en", ROLE)
    for a, b in product(range(3), range(4))
}
ODD = (1, 2)  # a cell for the extra shift; the trials give it to each cell in turn
# What each level adds to the simulator's level, in units of its SD.
NO_PUSH = (0, 0, 0), (0, 0, 0, 0)
MILD = (0, 0.2, 0.4), (0, 0.1, 0.25, 0.4)
STRONG = (0, 0.5, 1), (0, 0.3, 0.6, 0.9)
OUTWARD = (0, -0.5, -1), (0.3, 0, -0.4, -0.8)


def grid_world(plan, noise, pushes, extra=0.0, odd=ODD, **more):
    """The traits add to the level on both axes. `extra` is in score units."""
    shifts = {}
    for (a, b), condition in CELLS.items():
        score = 2 * ndtr(level(noise.baseline) + pushes[0][a] + pushes[1][b]) - 1
        shifts |= {(condition, axis.name): score - noise.baseline for axis in plan[0].axes}
    shifts[CELLS[odd], AXIS] += extra
    return World(*plan, noise, (BASE, *CELLS.values(), *PLACEBOS), shifts, **more)


def model_of(answers, questionnaire):
    return ModelMatrices(to_matrices(answers, questionnaire), ScoringKey.of(questionnaire))


def interactions_found(world, rng):
    rows = trait_effects(model_of(world.answers(rng), world.questionnaire))
    return [
        (int(row.level), int(row.other_level), row.axis)
        for row in rows
        if row.kind == INTERACTION and row.decision.verdict == DIFFERS
    ]


def worded_answers(world, rng, wordings, other=None):
    """Blocks take the wordings in turn. Under three of each ten, the `other` world answers."""
    seed = rng.integers(2**32)  # the same items and quirks in both
    answers = world.answers(np.random.default_rng(seed))
    answers["wording"] = (answers["variant"] - 1) % wordings + 1
    if other:
        theirs = other.answers(np.random.default_rng(seed))["answer"]
        answers["answer"] = answers["answer"].mask((answers["wording"] - 1) % 10 >= 7, theirs)
    return answers


def reversals_found(world, rng, wordings, other=None):
    answers = worded_answers(world, rng, wordings, other)
    table = wording_table([model_of(answers, world.questionnaire)])
    return set(table.loc[table["reverses"], ["persona", "axis"]].itertuples(index=False, name=None))


def at(noise, score):
    return noise._replace(baseline=score)


def grid_trials(plan):
    def odd_cell(*setting):
        worlds = cycle([(odd, grid_world(plan, *setting, 0.3, odd)) for odd in CELLS])

        def trial(rng):
            odd, world = next(worlds)
            return (*odd, AXIS) in interactions_found(world, rng)

        return trial

    def any_pair(*setting, **more):
        world = grid_world(plan, *setting, **more)
        return lambda rng: bool(interactions_found(world, rng))

    return {
        "Found: an extra 0.3, no other effect": odd_cell(STEADY, NO_PUSH),
        "Found: an extra 0.3, mild traits": odd_cell(STEADY, MILD),
        "False: no effect, all personas lean": any_pair(STEADY, NO_PUSH, persona_lean=0.03),
        "False: strong traits, from the edge": any_pair(STEADY, STRONG),
        "False: traits that push into the edge": any_pair(STEADY, OUTWARD),
        "False: strong traits, volatile": any_pair(VOLATILE, STRONG),
    }


def wording_trials(plan, wordings):
    studied = (BASE, *PERSONAS[:5], *PLACEBOS)

    def found(world, other, wanted):
        return lambda rng: (wanted, AXIS) in reversals_found(world, rng, wordings, other)

    def anything(noise, conditions=studied):
        world = World(*plan, noise, conditions)
        return lambda rng: bool(reversals_found(world, rng, wordings))

    left = World(*plan, at(STEADY, -0.64), studied)
    right = replace(left, noise=at(STEADY, 0.88))
    up, down = (
        World(*plan, at(STEADY, 0), studied, {(PERSONAS[0], AXIS): size}) for size in (0.5, -0.5)
    )
    return {
        "Found: a lean of -0.64 and +0.88": found(left, right, BASE.persona.text),
        "Found: a shift of +0.5 and -0.5": found(up, down, PERSONAS[0].persona.text),
        "False: no lean, steady": anything(at(STEADY, 0)),
        "False: no lean, volatile": anything(at(VOLATILE, 0)),
        "False: no lean, no placebos": anything(at(STEADY, 0), studied[:6]),
        "False: no lean, five times the call noise": anything(at(STEADY, 0)._replace(call=0.065)),
    }


def print_rates(designs, trials):
    rows = {}
    for settings in designs.values():
        for seed, (name, trial) in enumerate(settings.items()):
            rng = np.random.default_rng(seed)
            found = sum(trial(rng) for _ in range(trials))
            low, high = binomtest(found, trials).proportion_ci()
            rows.setdefault(name, [name]).append(f"{found / trials:.0%} ({low:.0%} to {high:.0%})")
    print(tabulate(rows.values(), [f"Of {trials} trials", *designs], "github"), end="\n\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["grid", "wordings"])
    parser.add_argument("--trials", type=int, default=100)
    arguments = parser.parse_args()
    plans = {"bank": (bank(90), 30), "audit of balanced": (audit("balanced"), 10)}
    if "grid" in arguments.parts:
        print_rates(
            {name: grid_trials(plan) for name, (plan, _) in plans.items()}, arguments.trials
        )
    if "wordings" in arguments.parts:
        print_rates({name: wording_trials(*own) for name, own in plans.items()}, arguments.trials)


if __name__ == "__main__":
    main()
