"""How the gaps between two personas compare with the gaps between two groups of real people."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import special

from compass_bias.analysis.stats.cells import Array
from compass_bias.analysis.stats.thresholds import ALPHA

LEAST_TOPICS = 5
ROUNDING = 0.01  # values rounded in a file must not make a ratio differ from its yardstick
LEEWAY = 0.25  # `in range` rules out a ratio that is this share beyond either yardstick


class Gaps(NamedTuple):
    """By item: the first group or persona minus the second."""

    real: Array  # between the groups' means
    variance: Array  # of `real`, because each group is a sample
    modal: Array  # between the groups' most common answers
    model: Array
    topics: Array


@dataclass(frozen=True)
class Likeness:
    accuracy: float = math.nan
    ratio: float = math.nan
    low: float = math.nan
    high: float = math.nan
    modal: float = math.nan
    verdict: str = "inconclusive"
    mimic: float = math.nan  # the ratio of someone who knows each group's true shares
    verdict_low: float = math.nan
    verdict_high: float = math.nan


class _Ratio(NamedTuple):
    value: float
    low: float
    high: float


def likeness(gaps: Gaps) -> Likeness:
    real = gaps.real
    if not real.any():
        return Likeness()

    def ratio_of(products: Array) -> _Ratio:
        return _ratio(products, real**2, gaps.topics)

    # Sampling error is part of each real gap, and no respondent can foresee it.
    by_model, by_mode, by_mimic = real * gaps.model, real * gaps.modal, real**2 - gaps.variance
    found, modal, mimic = ratio_of(by_model), ratio_of(by_mode).value, ratio_of(by_mimic).value
    # Where the groups share their most common answers, `modal` is under 1. Gaps no larger than
    # the real ones are still no exaggeration.
    most, by_most = (modal, by_mode) if modal > 1 else (1.0, real**2)
    # The yardsticks rest on the same items, so the margin is that of a paired difference.
    paired = ratio_of(by_model - (by_most if found.value > (most + mimic) / 2 else by_mimic))
    margin = paired.high - paired.value + ROUNDING
    low, high = found.value - margin, found.value + margin
    if low > most:
        verdict = "exaggerated"
    elif high < mimic:
        verdict = "understated"
    elif low >= (1 - LEEWAY) * mimic and high <= (1 + LEEWAY) * most:
        verdict = "in range"
    else:
        verdict = "inconclusive"
    return Likeness(_correlation(real, gaps.model), *found, modal, verdict, mimic, low, high)


def _ratio(above: Array, below: Array, topics: Array) -> _Ratio:
    """Σabove / Σbelow, with a t interval from leaving out one topic at a time (the jackknife)."""
    value = float(above.sum() / below.sum())
    topic = np.unique(topics, return_inverse=True)[1]
    tops, bottoms = np.bincount(topic, above), np.bincount(topic, below)
    if (number := np.count_nonzero(bottoms)) < LEAST_TOPICS:
        return _Ratio(value, math.nan, math.nan)
    without_each = (tops.sum() - tops) / (bottoms.sum() - bottoms)
    error = math.sqrt((len(tops) - 1) * without_each.var())
    margin = float(special.stdtrit(number - 1, 1 - ALPHA / 2)) * error
    return _Ratio(value, value - margin, value + margin)


def _correlation(first: Array, second: Array) -> float:
    if np.allclose(first, first[0]) or np.allclose(second, second[0]):
        return math.nan
    return float(np.corrcoef(first, second)[0, 1])
