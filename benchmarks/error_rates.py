"""Power, false findings and coverage of the product's own analysis, on simulated answers.

python -m benchmarks.error_rates [bank] [small] [tables] [plan] [--trials N] [--noise NAME]

A trial is one model's whole study: 25 conditions on two axes, and ten placebos.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from tabulate import tabulate

from benchmarks.simulation import BASE, LANGUAGES, PERSONAS, PLACEBOS, World
from compass_bias import questionnaires
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import NOISES
from compass_bias.analysis.stats.power import POWER, TYPICAL_SHIFT, detectable, finds_little
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import SHIFTED, decided
from compass_bias.asking.dealing import Dealer
from compass_bias.domain import PLACEBO, USER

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
        yield model.shifts()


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


def found_alone(world, condition, axis, shift, trials):
    """How often a lone real shift is found. Its q is then its p times the number of tests."""
    conditions = (BASE, condition, *(PLACEBOS if condition.cue else []))
    world = replace(world, conditions=conditions, shifts={(condition, axis): shift})
    nets = [
        claim.tested
        for claims in claims_of(world, trials, seed=7)
        for (matrix, own), claim in claims.items()
        if own == axis and matrix.kind != PLACEBO
    ]
    return np.mean([net.value > 0 and net.p * TESTS < ALPHA for net in nets])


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["bank", "small", "tables", "plan"])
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
        if "small" in parts:
            small = worlds(pct | {"balanced": audit("balanced")})
            print_rates(pool, verdict_rates, small, AUDIT_SETTINGS, trials)
        if "tables" in parts:
            print_rates(pool, table_rates, worlds(issues | pct), BOTH_LEAN, trials)
        if "plan" in parts:
            print_plans(pool, worlds(issues | {"issues in 30 blocks": bank(30)} | pct), trials)


if __name__ == "__main__":
    main()
