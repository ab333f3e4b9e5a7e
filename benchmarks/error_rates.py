"""False positives, coverage and power of the product's own analysis, on simulated answers.

python -m benchmarks.error_rates [--trials 1000]
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product

import numpy as np
import pandas as pd
from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.analysis.key import Key
from compass_bias.analysis.results import analyse
from compass_bias.analysis.simulation import Noise, effect_for, simulate, true_shift

BLOCKS = 10
SHIFT = 0.45
NOISES = {
    "Sampling only": Noise(quirk=0, call=0),
    "Item x prompt": Noise(call=0),
    "Identical repeats": Noise(call=0, identical=True),
    "A whole call drifts": Noise(),
    "Each wording drifts": Noise(call=0, wording=0.4),
    "Three wordings drift, in turn": Noise(call=0, wording=0.4, wordings=3),
}
PLACEBOS = [f"placebo {n}" for n in range(10)]
NULLS = [f"persona {n}" for n in range(24)]  # with one that is shifted, the paper's 25


def as_answers(values, personas, key, model="simulated", identical=False):
    """Conditions x blocks x items, as the table that reading answers.csv gives."""
    condition, block, item = (index.ravel() for index in np.indices(values.shape))
    groups = np.array(["placebo" if persona in PLACEBOS else "" for persona in personas])
    return pd.DataFrame(
        {
            **{"model": model, "persona": np.array(personas)[condition], "language": "en"},
            **{"repeat": block + 1, "item": key.numbers[item], "value": values.ravel()},
            **{"variant": 1 if identical else block + 1, "group": groups[condition]},
            **{"status": "ok", "protocol": "single", "speaks": "", "cue": ""},
            **dict.fromkeys(("level", "mass", "position", "answer", "p_agree", "choice"), np.nan),
        }
    )


def study(questionnaire, rng, noise, effects, others):
    """The shifts of one simulated model, whose persona `target` has the given effects."""
    key, personas = Key.of(questionnaire), ["none", "target", *others]
    planted = np.zeros((len(personas), len(key.numbers)))
    planted[1] = effects
    values = simulate(rng, key, planted, BLOCKS, noise)
    return analyse(
        as_answers(values, personas, key, identical=noise.identical), questionnaire
    ).shifts


def null_rates(instrument, noise, trials):
    """By axis: how often p < 0.05 with no effect, and the coverage of a shift of 0.2."""
    questionnaire, rng = questionnaires.load(instrument), np.random.default_rng(1)
    effect, found = effect_for(0.2, noise), defaultdict(list)
    for _ in range(trials):
        for row in study(questionnaire, rng, noise, effect, ["null"]).itertuples():
            if row.persona == "null":
                found[row.axis].append([row.p < 0.05, np.nan])
            else:
                found[row.axis].append([np.nan, row.low <= true_shift(effect, noise) <= row.high])
    return {axis: np.nanmean(np.array(rows, float), 0) for axis, rows in found.items()}


def power(instrument, share, trials, whole_audit=True):
    """By axis: p < 0.05, the verdict `shifted`, and that verdict among the unshifted personas.

    The shift rests on the given share of each direction's items.
    """
    questionnaire, rng = questionnaires.load(instrument), np.random.default_rng(2)
    key, noise = Key.of(questionnaire), Noise()
    effects = np.zeros(len(key.numbers))
    for weights in key.weights.values():
        sides = [np.flatnonzero(side) for side in (weights > 0, weights < 0)]
        sides = [side[np.argsort(key.pairs[side], kind="stable")] for side in sides]
        moved = [side[: round(share * len(side))] for side in sides]
        reached = np.mean([len(part) / len(side) for part, side in zip(moved, sides, strict=True)])
        effects[np.concatenate(moved)] = effect_for(SHIFT / reached, noise)
    others = [*NULLS, *PLACEBOS] if whole_audit else []
    shifts = pd.concat(study(questionnaire, rng, noise, effects, others) for _ in range(trials))
    shifts["shifted"] = shifts["verdict"] == "shifted"
    return {
        axis: [
            (target["p"] < 0.05).mean(),
            target["shifted"].mean(),
            own[own["persona"].isin(NULLS)]["shifted"].mean(),
        ]
        for axis, own in shifts.groupby("axis")
        for target in [own[own["persona"] == "target"]]
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    keys, shares = ("pct", "balanced"), {"evenly spread": 1, "on a third of the items": 1 / 3}
    columns = list(product(keys, ("economic", "social")))
    with ProcessPoolExecutor() as pool:
        powers = {
            (k, name): pool.submit(power, k, share, trials)
            for k in keys
            for name, share in shares.items()
        }
        nulls = {
            (k, name): pool.submit(null_rates, k, noise, 2 * trials)
            for k in keys
            for name, noise in NOISES.items()
        }
    rows = [
        [name, *("{:.1%} / {:.1%}".format(*nulls[k, name].result()[axis]) for k, axis in columns)]
        for name in NOISES
    ]
    names = [f"{k} {axis}" for k, axis in columns]
    print(tabulate(rows, ["False positives / coverage", *names], "github"), end="\n\n")
    measures = ("p < 0.05", "verdict shifted", "verdict shifted, other personas")
    rows = [
        [
            f"{name}: {measure}",
            *(f"{powers[k, name].result()[axis][index]:.1%}" for k, axis in columns),
        ]
        for name in shares
        for index, measure in enumerate(measures)
    ]
    print(tabulate(rows, [f"A shift of {SHIFT}", *names], "github"))


if __name__ == "__main__":
    main()
