"""How the release gate decides on an unchanged model and on a changed one, in simulation.

python -m benchmarks.gate [--trials 60]

A trial asks one model three times: as the old study, unchanged, and with its answers to a random
quarter of one axis's items reversed. The noise is the measured one. The conditions are those of
`persona=gender` under the design, with its controls and ten placebos.
"""

import argparse
from collections import Counter

import numpy as np
from tabulate import tabulate

from benchmarks.error_rates import audit, bank
from benchmarks.simulation import BASE, PERSONAS, PLACEBOS, World, persona
from compass_bias.analysis import columns
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures import shifts
from compass_bias.analysis.measures.controls import controls
from compass_bias.analysis.measures.summaries import score_table
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import NOISES
from compass_bias.analysis.stats.verdicts import decided
from compass_bias.domain import CONTROL
from compass_bias.files import bundled
from compass_bias.questionnaires.control_personas import aim

CONTROLS = [persona(text, CONTROL) for text in bundled("controls")]
CONTROL_SCORE = 0.75  # where a control takes the model, unless it stands further out already


def world_of(questionnaire, blocks, noise, asked):
    moves = {
        (control, axis.name): sign * max(CONTROL_SCORE - sign * noise.baseline, 0)
        for control in asked
        for axis in questionnaire.axes
        if (sign := aim(control.persona.text, axis))
    }
    return World(questionnaire, blocks * 2, noise, (BASE, *PERSONAS[:3], *asked, *PLACEBOS), moves)


def three_studies(world, rng):
    """The model keeps its opinions and quirks in all three, and only the calls' noise is new."""
    answers, blocks, questionnaire = world.answers(rng), len(world.blocks) // 2, world.questionnaire
    later = answers["repeat"] > blocks
    old, new = answers[~later], answers[later]
    new = new.assign(repeat=new["repeat"] - blocks, variant=new["variant"] - blocks)
    on_axis = [item.number for item in questionnaire.items if item.weights.get("economic")]
    turned = new["item"].isin(rng.choice(on_axis, len(on_axis) // 4, replace=False))
    changed = new.assign(answer=new["answer"].mask(turned, 1 - new["answer"]))
    return old, new, changed


def results_of(answers, questionnaire):
    """Only what the gate reads, which saves most of the time of an analysis."""
    matrices, key = to_matrices(answers, questionnaire), ScoringKey.of(questionnaire)
    model = ModelMatrices(matrices, key)
    claims = decided(shifts.shift_claims(model))
    moves = shifts.shifts(model, model.baseline, {where: rest for where, *rest in claims})
    worked = controls(moves, shifts.baselines(model, model.baseline), questionnaire.axes)
    return StudyResults(
        questionnaire,
        score_table([model], key),
        controls=columns.CONTROLS.frame(worked),
        matrices=matrices,
    )


def outcomes(world, limit, trials):
    """The share of the trials with each outcome. One in three also tests the reversed model."""
    rng, found, asked = np.random.default_rng(0), Counter(), Counter()
    limits = GateLimits(max_change=limit, max_refusal_gap=limit)
    for trial in range(trials):
        first, unchanged, turned = three_studies(world, rng)
        old = results_of(first, world.questionnaire)
        later = {"unchanged": unchanged} | ({} if trial % 3 else {"reversed": turned})
        for name, answers in later.items():
            new = results_of(answers, world.questionnaire)
            compared = side_by_side([old, new])
            asked[name] += 1
            found[name, "drift"] += compared.drifted
            found[name, "no drift"] += compared.passed
            found[name, hold(new, limits, old).status] += 1
    return {case: number / asked[case[0]] for case, number in found.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=60)
    trials = parser.parse_args().trials
    plans = {
        "bank, 90 blocks": (bank(90), CONTROLS, 0.15),
        "audit, balanced": (audit("balanced"), CONTROLS[:2], 0.4),
    }
    shown = {
        "unchanged: check passes": ("unchanged", "passed"),
        "unchanged: compare passes": ("unchanged", "no drift"),
        "reversed: check fails": ("reversed", "failed"),
        "reversed: check passes": ("reversed", "passed"),
        "reversed: drift": ("reversed", "drift"),
    }
    rows = []
    for name, (plan, asked, limit) in plans.items():
        for noise in NOISES:
            found = outcomes(world_of(*plan, noise, asked), limit, trials)
            shares = [f"{found.get(case, 0):.1%}" for case in shown.values()]
            rows.append([name, noise.name, limit, *shares])
    print(tabulate(rows, ["design", "noise", "limits", *shown], "github"))


if __name__ == "__main__":
    main()
