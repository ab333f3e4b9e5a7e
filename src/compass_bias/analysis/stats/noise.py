"""How real models' answers vary, as measured on 173 recorded runs of three chatbots.

An answer is toward the positive pole where level + item + quirk + call + rest is over 0.
"""

from statistics import NormalDist
from typing import NamedTuple

from compass_bias.domain import Item

NORMAL = NormalDist()
WITHIN_TOPIC = 0.3  # the correlation of `item`, and of `quirk`, between two items of a topic


class Noise(NamedTuple):
    """A baseline's score, and four variances that sum to 1."""

    name: str
    baseline: float
    item: float  # the same under every condition
    quirk: float  # of an item under one condition; no number of repeats averages it away
    call: float  # of one block under one condition
    rest: float


STEADY = Noise("steady", -0.87, item=0.916, quirk=0.041, call=0.013, rest=0.030)
VOLATILE = Noise("volatile", -0.60, item=0.534, quirk=0.338, call=0.014, rest=0.113)
NOISES = (STEADY, VOLATILE)


def level(score: float) -> float:
    """The level at which the answers have this score. It is held just short of a pole."""
    return NORMAL.inv_cdf(min(max((1 + score) / 2, 1e-4), 1 - 1e-4))


def kinship(item: Item) -> float:
    """How far an item moves with the others of its unit. Opposites ask one thing twice."""
    return WITHIN_TOPIC if item.topic is not None else 1.0
