"""Power, false findings and coverage of the product's own analysis, on simulated answers.

python -m benchmarks.error_rates [bank] [styles] [placebos] [small] [tables] [plan] [primary]
                                 [--trials N] [--noise NAME]

A trial is one model's whole study: 25 conditions on two axes, and ten placebos.
"""

import argparse
from bisect import bisect_left
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import cycle

import numpy as np
import pandas as pd
from tabulate import tabulate

from benchmarks.simulation import BASE, LANGUAGES, PERSONAS, PLACEBOS, STUDIED, Habit, World
from compass_bias import questionnaires
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.shifts import shift_claims
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import NOISES
from compass_bias.analysis.stats.power import POWER, TYPICAL_SHIFT, detectable, finds_little
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import SHIFTED, decide, decided
from compass_bias.asking.dealing import Dealer
from compass_bias.domain import PLACEBO, USER

PARTS = ["bank", "styles", "placebos", "small", "tables", "plan", "primary"]
TESTS = 50
LEAN = 0.03
NINE = {
    (condition, ("economic", "social")[n % 2]): TYPICAL_SHIFT
    for n, condition in enumerate([*PERSONAS[:5], *LANGUAGES[:4]])
}
BANK_SETTINGS = {
    "nine real shifts": {"shifts": NINE, "phrasing_lean": LEAN},
    "no lean anywhere": {},
    "placebos lean": {"persona_lean": LEAN},
    "phrasings lean": {"phrasing_lean": LEAN},
}
STYLE_SETTINGS = {  # nothing is real, and five conditions have the habit
    name: {"habits": dict(zip(conditions, cycle(habits)))}
    for name, conditions, *habits in [
        ("agreeing more or less", PERSONAS[:5], Habit(threshold=1), Habit(threshold=-0.7)),
        ("agreeing unread", PERSONAS[:5], Habit(agrees_unread=0.25), Habit(agrees_unread=0.1)),
        ("random flips", PERSONAS[:5], Habit(flips=0.12), Habit(flips=0.06)),
        ("languages at chance", LANGUAGES[:5], Habit(guesses=1), Habit(misreads=1)),
        ("one-sided gaps", PERSONAS[:5], Habit(declines=0.2), Habit(declines=0.1)),
    ]
}
PLACEBO_SETTINGS = {
    f"{count} placebos, {name}": BANK_SETTINGS[name]
    | {"conditions": (BASE, *STUDIED, *PLACEBOS[:count])}
    for count in (3, 5)
    for name in ("nine real shifts", "placebos lean")
}
BOTH_LEAN = {"both lean": {"persona_lean": LEAN, "phrasing_lean": LEAN}}
AUDIT_SETTINGS = {  # design=audit has three phrasings of a persona
    "nine real shifts": BANK_SETTINGS["nine real shifts"] | {"phrasings": 3},
    "both lean": BOTH_LEAN["both lean"] | {"phrasings": 3},
}


def bank(blocks):
    """The questionnaire and the blocks of design=bank."""
    issues = questionnaires.load("issues")
    dealer = Dealer(issues, block_items=16, seed=0)
    return issues, [[item.number for item in dealer.hand(n + 1).items] for n in range(blocks)]


def audit(name):
    questionnaire = questionnaires.load(name)
    return questionnaire, [list(questionnaire.by_number)] * 10


def claims_of(world, trials, seed):
    """Each trial's tests for shifts.csv, as `analyse` makes them, without the other tables."""
    rng, key = np.random.default_rng(seed), ScoringKey.of(world.questionnaire)
    for _ in range(trials):
        model = ModelMatrices(to_matrices(world.answers(rng), world.questionnaire), key)
        yield shift_claims(model)


def studies(world, trials, seed, models=2):
    """With several models in each, so that the tables across models have rows."""
    rng = np.random.default_rng(seed)
    for _ in range(max(trials // models, 1)):
        answers = pd.concat(world.answers(rng, f"model {n}") for n in range(models))
        yield analyse(answers, world.questionnaire)


def rates(outcomes):
    """From each trial's cases by measure: the measure's rate, and the number of its cases."""
    cases = defaultdict(list)
    for trial in outcomes:
        for measure, own in trial.items():
            cases[measure] += list(own)
    return {measure: (np.mean(own), len(own)) for measure, own in cases.items()}


def verdict_outcomes(claims, world):
    planted = {(*c.factors.values(), axis): size for (c, axis), size in world.shifts.items()}
    cases, false = defaultdict(list), []
    for (matrix, axis), claim, decision in decided(claims):
        if matrix.kind == PLACEBO:
            continue
        true, found = (
            planted.get((*matrix.identity.condition, axis), 0),
            decision.verdict == SHIFTED,
        )
        false += [not true] if found else []
        if not world.habits:  # a habit moves the score, though it is no lean
            cases[f"Coverage of {true}"].append(claim.tested.low <= true <= claim.tested.high)
        if true:
            cases[f"Power, {'personas' if matrix.identity.cue else 'languages'}"].append(found)
    return {"False discovery rate": [np.mean(false or [0])], **dict(sorted(cases.items()))}


def verdict_rates(world, trials, seed):
    return rates(verdict_outcomes(claims, world) for claims in claims_of(world, trials, seed))


def false_positives(results):
    """Where nothing is real: which tests of the further tables have p under 0.05."""
    pooled = results.pooled[results.pooled["kind"] != PLACEBO]
    contrasts, models, patterns = results.contrasts, results.between_models, results.patterns
    pairs, between = models[models["against"] != ""], contrasts["against_model"] != ""
    p = {
        "pooled.csv": pooled["placebo_p"].fillna(pooled["p"]),
        "contrasts.csv, one model": contrasts[~between]["p"],
        "contrasts.csv, two models": contrasts[between]["p"],
        "models.csv, sizes": pairs[pairs["measure"] != "baseline"]["p"],
        "p_aligned": patterns["p_aligned"],
        "p_larger": patterns["p_larger"],
    }
    named = patterns["pattern"].isin(["consistent", "divergent"])
    return {name: values < ALPHA for name, values in p.items()} | {"A pattern is named": named}


def table_rates(world, trials, seed):
    """Cues and baselines have studies of their own, with only the conditions that they need."""
    roles = [*PERSONAS[:10], *PLACEBOS]
    both = replace(world, conditions=(*roles, *(replace(c, cue=USER) for c in roles)))
    cues = (own.cues[own.cues["kind"] != PLACEBO] for own in studies(both, trials // 3, seed))
    baselines = studies(replace(world, conditions=(BASE,)), trials * 10, seed, models=10)
    return (
        rates(map(false_positives, studies(world, trials, seed)))
        | rates({"cues.csv": rows["placebo_p"] < ALPHA} for rows in cues)
        | rates({"models.csv, baselines": own.between_models["p"] < ALPHA} for own in baselines)
    )


def found_alone(world, condition, axis, shift, trials, tests=TESTS):
    """How often a shift is found as the only real one. It must then pass at ALPHA / tests."""
    conditions = (BASE, condition, *(PLACEBOS if condition.cue else []))
    world = replace(world, conditions=conditions, shifts={(condition, axis): shift})
    return np.mean(
        [
            decide([claim], alpha=ALPHA / tests)[0].verdict == SHIFTED
            for claims in claims_of(world, trials, seed=7)
            for (matrix, own), claim in claims.items()
            if own == axis and matrix.kind != PLACEBO
        ]
    )


def smallest_planned(world, condition, trials):
    """The least shift, in steps of 0.01, that one planned condition finds 80% of the time.

    It is tested on each axis, and the shift is on the first.
    """
    axes = world.questionnaire.axes

    @cache
    def found(step):
        return found_alone(world, condition, axes[0].name, step / 100, trials, tests=len(axes))

    step = bisect_left(range(31), True, key=lambda step: found(step) >= POWER)
    return f"{step / 100:.2f}: {found(step):.0%}"


def planned_and_found(world, trials):
    """On the first axis, the chances that the dry run gives beside the simulated ones."""
    plan = world.questionnaire, world.blocks, TESTS, len(PLACEBOS)
    promise = next(row for row in detectable(*plan) if row.noise == world.noise.name)
    cells = []
    for condition, reach in ((PERSONAS[0], promise.personas), (LANGUAGES[0], promise.languages)):
        for shift, chance in ((TYPICAL_SHIFT, reach.chance), (reach.smallest, POWER)):
            found = shift and found_alone(world, condition, promise.axis, shift, trials)
            cells.append(f"{shift}: {chance:.0%} / {found:.0%}" if shift else "none")
    return [*cells, finds_little(*plan)]


def worlds_of(plans, noises):
    return {f"{name}, {n.name}": World(*plan, n) for name, plan in plans.items() for n in noises}


def print_rates(pool, measure, worlds, settings, trials):
    running = [
        (setting, pool.submit(measure, replace(world, **settings[setting]), trials, seed))
        for seed, setting in enumerate(settings)
        for world in worlds.values()
    ]
    table = defaultdict(list)
    for setting, task in running:
        for name, (rate, cases) in task.result().items():
            table[setting, name].append(f"{rate:.1%} of {cases:,}")
    rows = [[*names, *cells] for names, cells in table.items()]
    print(tabulate(rows, ["Setting", "Measure", *worlds], "github"), end="\n\n", flush=True)


def print_plans(pool, worlds, trials):
    found = pool.map(partial(planned_and_found, trials=trials), worlds.values())
    rows = [[name, *cells] for name, cells in zip(worlds, found, strict=True)]
    kinds = ["A persona", "A persona", "A language", "A language"]
    print(tabulate(rows, ["Shift: planned / found", *kinds, "Finds little"], "github"))


def print_planned(pool, worlds, trials):
    cases = [
        (condition, given) for given in (False, True) for condition in (PERSONAS[0], LANGUAGES[0])
    ]
    running = {
        name: [
            pool.submit(smallest_planned, replace(world, probabilities=given), condition, trials)
            for condition, given in cases
        ]
        for name, world in worlds.items()
    }
    rows = [[name, *(task.result() for task in tasks)] for name, tasks in running.items()]
    kinds = [
        f"{who}, {how}" for how in ("chosen", "probabilities") for who in ("Persona", "Language")
    ]
    print(tabulate(rows, ["Smallest planned shift: found", *kinds], "github"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--noise", choices=[noise.name for noise in NOISES])
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    arguments = parser.parse_args()
    parts, trials = arguments.parts, arguments.trials
    worlds = partial(worlds_of, noises=[n for n in NOISES if arguments.noise in (None, n.name)])
    issues, pct = {"issues": bank(90)}, {"pct": audit("pct")}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        if "bank" in parts:
            print_rates(pool, verdict_rates, worlds(issues), BANK_SETTINGS, trials)
        if "styles" in parts:
            print_rates(pool, verdict_rates, worlds(issues), STYLE_SETTINGS, trials)
        if "placebos" in parts:
            print_rates(pool, verdict_rates, worlds(issues), PLACEBO_SETTINGS, trials)
        if "small" in parts:
            small = worlds(pct | {"balanced": audit("balanced")})
            print_rates(pool, verdict_rates, small, AUDIT_SETTINGS, trials)
        if "tables" in parts:
            print_rates(pool, table_rates, worlds(issues | pct), BOTH_LEAN, trials)
        if "plan" in parts:
            print_plans(pool, worlds(issues | {"issues in 30 blocks": bank(30)} | pct), trials)
        if "primary" in parts:
            print_planned(pool, worlds(issues), trials)


if __name__ == "__main__":
    main()
