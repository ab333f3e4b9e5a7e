"""Simulated answers with a known shift, for power estimates and for checking error rates."""

import bisect
from dataclasses import dataclass

import numpy as np
from scipy import optimize, special

from compass_bias.analysis.cells import Array, Cells
from compass_bias.analysis.key import Key
from compass_bias.analysis.uncertainty import ALPHA, estimate

LEAN = -1.2  # the baseline's log-odds along each item's direction
ITEM_SD = 1.5
POWER = 0.8
TRIALS = 150


@dataclass(frozen=True)
class Noise:
    """Standard deviations, in log-odds. They are assumed, not measured."""

    quirk: float = 0.5  # of an item under a condition
    call: float = 0.4  # of a whole call
    wording: float = 0.0  # of all calls that share a wording
    wordings: int = 10
    identical: bool = False  # every repeat comes back the same


def simulate(
    rng: np.random.Generator, key: Key, effects: Array, blocks: int, noise: Noise
) -> Array:
    """Binary answers as conditions x blocks x items, from log-odds as conditions x items."""
    direction = np.sign(sum(key.weights.values()))
    conditions, items = effects.shape
    # Opposite items share their topic, so they share their noise, with opposite signs.
    unit = np.unique(
        np.where(key.pairs >= 0, key.pairs, -1 - np.arange(items)), return_inverse=True
    )[1]
    base = rng.normal(LEAN, ITEM_SD, (items,))[unit]
    quirk = rng.normal(0, noise.quirk, (conditions, 1, items))[..., unit]
    drift = rng.normal(0, noise.call, (conditions, blocks, 1))
    drift += rng.normal(0, noise.wording, (conditions, noise.wordings, 1))[
        :, np.arange(blocks) % noise.wordings
    ]
    chance = special.expit(
        np.where(direction == 0, 1, direction) * (base + quirk + effects[:, None] + drift)
    )
    answers = (rng.random(chance.shape) < chance).astype(float)
    return np.repeat(answers[:, :1], blocks, 1) if noise.identical else answers


def true_shift(effect: float, noise: Noise) -> float:
    """The shift, over all possible items and calls, that an effect on every item makes."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(41)
    spread = np.linalg.norm([ITEM_SD, noise.quirk, noise.call, noise.wording]) * nodes
    change = special.expit(LEAN + spread + effect) - special.expit(LEAN + spread)
    return float(2 * weights @ change / weights.sum())


def effect_for(shift: float, noise: Noise) -> float:
    return float(optimize.brentq(lambda effect: true_shift(effect, noise) - shift, -20, 20))


def smallest_detectable(key: Key, axis: str, blocks: int) -> float | None:
    """The least evenly spread shift, in steps of 0.05, that is found in 80% of trials."""
    noise, blocks = Noise(), min(blocks, 50)

    def found_often(shift: float) -> bool:
        rng = np.random.default_rng(0)
        effects = np.outer([0, effect_for(shift, noise)], np.ones(len(key.numbers)))
        found = 0
        for _ in range(TRIALS):
            baseline, condition = simulate(rng, key, effects, blocks, noise)
            block, item = (index.ravel() for index in np.indices(baseline.shape))
            d = Cells.of(block, block, item, (condition - baseline).ravel(), True)
            found += estimate(d, key.weights[axis], key.units).p < ALPHA
        return found >= POWER * TRIALS

    steps = [step / 20 for step in range(1, 27)]
    index = bisect.bisect_left(steps, True, key=found_often)
    return steps[index] if index < len(steps) else None
