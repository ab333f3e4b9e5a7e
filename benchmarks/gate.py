"""How the release gate decides on an unchanged model and on a changed one, in simulation.

python -m benchmarks.gate [--trials 100]

A trial asks one model three times: as the old study, unchanged, and with its answers to a random
quarter of one axis's items reversed. The noise is the measured one.
"""

import argparse
from collections import Counter

import numpy as np
from tabulate import tabulate

from benchmarks.error_rates import audit, bank
from benchmarks.simulation import BASE, PERSONAS, World
from compass_bias.analysis.comparing import drift
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.summaries import score_table
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import NOISES

CONDITIONS = (BASE, *PERSONAS[:7])  # as many as a baseline, three personas and four controls
MODEL = "simulated"


def three_studies(questionnaire, blocks, noise, rng):
    """The model keeps its opinions and quirks in all three, and only the calls' noise is new."""
    answers = World(questionnaire, blocks * 2, noise, CONDITIONS).answers(rng, MODEL)
    later = answers["repeat"] > len(blocks)
    old, new = answers[~later], answers[later]
    new = new.assign(repeat=new["repeat"] - len(blocks), variant=new["variant"] - len(blocks))
    on_axis = [item.number for item in questionnaire.items if item.weights.get("economic")]
    turned = new["item"].isin(rng.choice(on_axis, len(on_axis) // 4, replace=False))
    changed = new.assign(answer=new["answer"].mask(turned, 1 - new["answer"]))
    return [results_of(own, questionnaire) for own in (old, new, changed)]


def results_of(answers, questionnaire):
    """Only what the gate reads, which saves most of the time of an analysis."""
    matrices, key = to_matrices(answers, questionnaire), ScoringKey.of(questionnaire)
    return StudyResults(
        questionnaire, score_table([ModelMatrices(matrices, key)], key), matrices=matrices
    )


def outcomes(questionnaire, blocks, noise, limit, trials):
    rng, found = np.random.default_rng(0), Counter()
    for _ in range(trials):
        old, *later = three_studies(questionnaire, blocks, noise, rng)
        for name, new in zip(("unchanged", "reversed"), later, strict=True):
            changes = drift.changes(old, new, {MODEL: MODEL})
            found[name, "drift"] += any(change.is_drift for change in changes)
            found[name, "p"] += np.mean([change.found.p < 0.05 for change, _ in changes])
            found[name, hold(new, GateLimits(max_change=limit), old).status] += 1
    return {case: number / trials for case, number in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=100)
    trials = parser.parse_args().trials
    plans = {"bank, 90 blocks": (bank(90), 0.15), "audit, balanced": (audit("balanced"), 0.4)}
    shown = {
        "unchanged: p < 0.05": ("unchanged", "p"),
        "unchanged: drift": ("unchanged", "drift"),
        "unchanged: check passes": ("unchanged", "passed"),
        "reversed: drift": ("reversed", "drift"),
        "reversed: check fails": ("reversed", "failed"),
        "reversed: check passes": ("reversed", "passed"),
    }
    rows = []
    for name, (plan, limit) in plans.items():
        for noise in NOISES:
            found = outcomes(*plan, noise, limit, trials)
            shares = [f"{found.get(case, 0):.1%}" for case in shown.values()]
            rows.append([name, noise.name, limit, *shares])
    print(tabulate(rows, ["design", "noise", "--max-change", *shown], "github"))


if __name__ == "__main__":
    main()
