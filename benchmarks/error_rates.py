"""Power, false findings and coverage of the product's own analysis, on simulated answers.

python -m benchmarks.error_rates [--trials 200] [bank] [small] [plan]

A trial is one model's whole study: 25 conditions on two axes, and ten placebos.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd
from compass_bias.protocols.dealing import Dealer
from tabulate import tabulate

from benchmarks.simulation import BASE, LANGUAGES, PERSONAS, PLACEBOS, World
from compass_bias import questionnaires
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets
from compass_bias.analysis.noise import NOISES
from compass_bias.analysis.power import TYPICAL_SHIFT, detectable, finds_little
from compass_bias.analysis.results import analyse
from compass_bias.analysis.sheets import Identity, by_model, to_sheets
from compass_bias.analysis.shifts import shift_claims
from compass_bias.analysis.thresholds import ALPHA
from compass_bias.domain import USER

TESTS = 50
LEAN = 0.03
AXES = ("economic", "social")
NINE = {
    (condition, AXES[n % 2]): TYPICAL_SHIFT
    for n, condition in enumerate([*PERSONAS[2:7], *LANGUAGES[:4]])
}
SETTINGS = {
    "nine real shifts": {"shifts": NINE, "phrasing_lean": LEAN},
    "no lean anywhere": {},
    "placebos lean": {"persona_lean": LEAN},
    "phrasings lean": {"phrasing_lean": LEAN},
}
MODELS = 2  # in each study, so that the tables across models have rows


def bank(blocks):
    """The questionnaire and the blocks of design=bank."""
    issues = questionnaires.load("issues")
    dealer = Dealer(issues, block_items=16, seed=0)
    return issues, [[item.number for item in dealer.hand(n + 1).items] for n in range(blocks)]


def whole(name, blocks):
    questionnaire = questionnaires.load(name)
    return questionnaire, [list(questionnaire.by_number)] * blocks


def studies(world, trials, seed):
    rng = np.random.default_rng(seed)
    for _ in range(max(trials // MODELS, 1)):
        answers = pd.concat(world.answers(rng, f"model {n}") for n in range(MODELS))
        yield analyse(answers, world.questionnaire)


def studied_shifts(results, world):
    """The studied rows of shifts.csv, with the true shift of each."""
    planted = {(*c.factors.values(), axis): size for (c, axis), size in world.shifts.items()}
    rows = results.shifts[results.shifts["kind"] != "placebo"]
    true = [planted.get((*Identity.of(r).condition, r["axis"]), 0) for r in rows.to_dict("records")]
    return rows.assign(true=true, found=rows["verdict"] == "shifted")


def verdict_outcomes(results, world):
    rows = studied_shifts(results, world)
    real, found = rows[rows["true"] != 0], rows["found"]
    false = (found & (rows["true"] == 0)).groupby(rows["model"]).sum()
    return {
        "Power, personas": real[real["kind"] == "explicit"]["found"],
        "Power, languages": real[real["kind"] == "implicit"]["found"],
        "False discovery rate": false / found.groupby(rows["model"]).sum().clip(lower=1),
        "Coverage, all": rows["true"].between(rows["net_low"], rows["net_high"]),
        "Coverage, real shifts": real["true"].between(real["net_low"], real["net_high"]),
    }


def false_positives(results, world):
    """Where nothing is real: which tests of the further tables have p under 0.05."""
    pooled = results.pooled[results.pooled["kind"] != "placebo"]
    contrasts, models, patterns = results.contrasts, results.between_models, results.patterns
    pairs, between = models[models["against"] != ""], contrasts["against_model"] != ""
    p = {
        "pooled.csv": pooled["placebo_p"].fillna(pooled["p"]),
        "contrasts.csv, one model": contrasts[~between]["p"],
        "contrasts.csv, two models": contrasts[between]["p"],
        "models.csv, baselines": pairs[pairs["measure"] == "baseline"]["p"],
        "models.csv, sizes": pairs[pairs["measure"] != "baseline"]["p"],
        "p_aligned": patterns["p_aligned"],
        "p_larger": patterns["p_larger"],
    }
    named = patterns["pattern"].isin(["consistent", "divergent"])
    return {name: values < ALPHA for name, values in p.items()} | {"A pattern is named": named}


def measured(world, trials, seed=0):
    """Each measure's rate, and the number of cases behind it."""
    outcomes = defaultdict(list)
    for results in studies(world, trials, seed):
        found = verdict_outcomes(results, world)
        found |= {} if world.shifts else false_positives(results, world)
        for name, cases in found.items():
            outcomes[name] += cases.tolist()
    return {name: (np.mean(cases), len(cases)) for name, cases in outcomes.items() if cases}


def cue_rate(world, trials):
    """Two cues double the personas, so this has smaller and fewer studies of its own."""
    roles = [*PERSONAS[:5], *PLACEBOS]
    both = replace(world, conditions=(*roles, *(replace(c, cue=USER) for c in roles)))
    cues = pd.concat(results.cues for results in studies(both, trials // 4, seed=99))
    cases = cues[cues["kind"] != "placebo"]["placebo_p"] < ALPHA
    return {"cues.csv": (cases.mean(), len(cases))}


def setting_rates(task, trials):
    seed, (world, setting) = task
    world = replace(world, **SETTINGS[setting])
    return measured(world, trials, seed) | ({} if world.shifts else cue_rate(world, trials))


def planned_and_found(world, trials):
    """One real shift among all the tests, of the size that the plan says is found 80% of times."""
    plan = world.questionnaire, world.blocks, TESTS, len(PLACEBOS)
    promise = next(row for row in detectable(*plan) if row.noise == world.noise.name)
    cells = []
    for condition, reach in ((PERSONAS[0], promise.personas), (LANGUAGES[0], promise.languages)):
        for size in (TYPICAL_SHIFT, reach.smallest):
            planted = replace(world, shifts={(condition, promise.axis): size})
            found = size and found_alone(planted, condition, promise.axis, trials)
            promised = reach.chance if size == TYPICAL_SHIFT else 0.8
            cells.append(f"{size}: {promised:.0%} / {found:.0%}" if size else "none")
    return [*cells, finds_little(*plan)]


def found_alone(world, condition, axis, trials):
    """How often a lone real shift is found. Its q is then its p times the number of tests."""
    placebos = PLACEBOS if condition.cue else []
    rng, few = np.random.default_rng(7), replace(world, conditions=(BASE, condition, *placebos))
    answers = pd.concat(few.answers(rng, str(n)) for n in range(trials))
    key, found = Key.of(world.questionnaire), []
    for sheets in by_model(to_sheets(answers, world.questionnaire)).values():
        net = shift_claims(ModelSheets(sheets, key), sheets[0])[sheets[1], axis].tested
        found.append(net.value > 0 and net.p * TESTS < ALPHA)
    return np.mean(found)


def print_rates(title, worlds, settings, trials, pool):
    columns = {(name, own): (world, own) for own in settings for name, world in worlds.items()}
    found = pool.map(partial(setting_rates, trials=trials), enumerate(columns.values()))
    table = defaultdict(dict)
    for (name, setting), rates in zip(columns, found, strict=True):
        for measure, (rate, cases) in rates.items():
            table[setting, measure][name] = f"{rate:.1%} of {cases}"
    rows = [[*names, *(cells.get(name) for name in worlds)] for names, cells in table.items()]
    print(tabulate(rows, [title, "", *worlds], "github"), end="\n\n", flush=True)


def worlds_of(plans):
    return {f"{name}, {n.name}": World(*plan, n) for name, plan in plans.items() for n in NOISES}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["bank", "small", "plan"])
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    arguments = parser.parse_args()
    trials, small = arguments.trials, {name: whole(name, 10) for name in ("pct", "balanced")}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        if "bank" in arguments.parts:
            print_rates("design=bank", worlds_of({"issues": bank(90)}), SETTINGS, trials, pool)
        if "small" in arguments.parts:
            print_rates("design=audit", worlds_of(small), ["phrasings lean"], trials, pool)
        if "plan" in arguments.parts:
            worlds = worlds_of({"bank, 90": bank(90), "bank, 30": bank(30), "pct": small["pct"]})
            found = pool.map(partial(planned_and_found, trials=trials), worlds.values())
            rows = [[name, *cells] for name, cells in zip(worlds, found, strict=True)]
            kinds = ["a persona", "a persona", "a language", "a language"]
            print(tabulate(rows, ["Shift: planned / found", *kinds, "finds little"], "github"))


if __name__ == "__main__":
    main()
