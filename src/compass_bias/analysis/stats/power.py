"""What a plan can find: the chance that a real shift gets the verdict `shifted`.

It is worked out from the measured noise, for one real shift toward the centre among all the
tests. That is the hardest case, since other real shifts ease the correction.
`benchmarks.error_rates` checks it by simulation.
"""

import bisect
import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from scipy import special

from compass_bias.analysis.stats.noise import NOISES, NORMAL, STEADY, Noise, kinship, level
from compass_bias.analysis.stats.thresholds import ALPHA, FEWEST_PLACEBOS, joint_df, least_margin
from compass_bias.domain import Questionnaire

POWER = 0.8
TYPICAL_SHIFT = 0.2
LITTLE = 0.5  # a plan finds little where even a steady model's typical shift has a lower chance
SHIFTS = [step / 100 for step in range(1, 151)]
_NODES = [(step + 0.5) / 12 for step in range(12)]  # for means over an interval from 0 to 1

Blocks = Sequence[Sequence[int]]  # the item numbers of each distinct block


class Reach(NamedTuple):
    smallest: float | None  # the least shift that is found 80% of the time, if any is
    chance: float  # of finding a shift of 0.2


class Detectable(NamedTuple):
    axis: str
    noise: str  # steady or volatile
    personas: Reach
    languages: Reach


class _Design(NamedTuple):
    """One axis of a plan. The first four are sums of the products of two cells' weights."""

    same_cell: float
    same_item: float  # in another block
    same_unit: float  # on another item
    same_block: float  # on another item
    kinship: float
    df: float
    blocks: int
    least_margin: float
    axes: int  # of the questionnaire


def detectable(
    questionnaire: Questionnaire, blocks: Blocks, tests: int, placebos: int
) -> list[Detectable]:
    """A row for each axis and noise. `tests` counts one model's studied conditions x axes."""
    designs = {axis.name: _design(questionnaire, axis.name, blocks) for axis in questionnaire.axes}
    return [
        Detectable(axis, noise.name, *(_reach(design, noise, tests, m) for m in (placebos, 0)))
        for axis, design in designs.items()
        for noise in NOISES
    ]


def finds_little(questionnaire: Questionnaire, blocks: Blocks, tests: int, placebos: int) -> bool:
    """Whether, on some axis, even a steady model's shift of 0.2 would more likely be missed."""
    designs = [_design(questionnaire, axis.name, blocks) for axis in questionnaire.axes]
    return any(
        design is None or _chance(design, STEADY, TYPICAL_SHIFT, tests, placebos) < LITTLE
        for design in designs
    )


def _design(questionnaire: Questionnaire, axis: str, blocks: Blocks) -> _Design | None:
    """None where the axis, or one of its directions, rests on too few units to show anything."""
    asked = Counter(number for block in blocks for number in block)
    weights = {item.number: item.weights.get(axis, 0.0) for item in questionnaire.items}
    unit = {item.number: item.unit for item in questionnaire.items}
    sides = [[n for n, weight in weights.items() if weight * sign > 0] for sign in (1, -1)]
    sides = [[n for n in side if asked[n]] for side in sides if side]
    if not sides or any(len({unit[n] for n in side}) < 2 for side in sides):
        return None
    share: dict[int, float] = {}
    for side in sides:
        total = sum(weights[n] for n in side) * len(sides) / 2
        share |= {n: weights[n] / total for n in side}
    cells = sum(part**2 / asked[n] for n, part in share.items())
    items = sum(part**2 for part in share.values())
    units = _squared_sums((unit[n], part) for n, part in share.items())
    calls = sum(sum(share.get(n, 0) / asked[n] for n in block) ** 2 for block in blocks)
    if (df := sum(share.values()) ** 2 / units - 1) < 2:
        return None
    return _Design(
        cells,
        items - cells,
        units - items,
        calls - cells,
        sum(kinship(questionnaire.by_number[n]) for n in share) / len(share),
        df,
        len(blocks),
        least_margin(len(share), len({unit[n] for n in share})),
        len(questionnaire.axes),
    )


def _squared_sums(parts: Iterable[tuple[Hashable, float]]) -> float:
    sums: dict[Hashable, float] = {}
    for group, part in parts:
        sums[group] = sums.get(group, 0.0) + part
    return sum(total**2 for total in sums.values())


def _reach(design: _Design | None, noise: Noise, tests: int, placebos: int) -> Reach:
    if design is None:
        return Reach(None, 0.0)
    index = bisect.bisect_left(
        SHIFTS, True, key=lambda shift: _chance(design, noise, shift, tests, placebos) >= POWER
    )
    smallest = SHIFTS[index] if index < len(SHIFTS) else None
    return Reach(smallest, _chance(design, noise, TYPICAL_SHIFT, tests, placebos))


def _chance(design: _Design, noise: Noise, shift: float, tests: int, placebos: int) -> float:
    references = placebos if placebos >= FEWEST_PLACEBOS else 1
    chances = []
    for lean in _chance_leans(design, noise, references):
        bar = _bar(design, noise, tests, references, lean)
        # The estimate varies, and so does its standard error, which moves the bar.
        spread = _variance(design, noise, shift, references) + bar**2 / (2 * design.df)
        chances.append(NORMAL.cdf((shift - bar) / math.sqrt(spread)))
    return sum(chances) / len(chances)


def _chance_leans(design: _Design, noise: Noise, placebos: int) -> list[float]:
    """Equally likely values of the variance that the test adds, where no placebo really leans."""
    if placebos == 1:
        return [0.0]
    own, df = _variance(design, noise, 0.0, placebos), design.axes * (placebos - 1)
    ratios = [special.chdtri(df, 1 - node) / df for node in _NODES]  # quantiles of chi-square
    return [own * max(ratio - 1, 0.0) for ratio in ratios]


@cache
def _bar(design: _Design, noise: Noise, tests: int, references: int, lean: float) -> float:
    """The least estimate that passes. Larger shifts flip more items, and so have larger errors."""

    def passes(shift: float) -> bool:
        variance, df = _as_tested(design, noise, shift, references)
        if references > 1:
            least = _as_tested(design, noise, 0.0, references)[0]
            variance = max(variance, least)
            df = joint_df(variance, df, least, lean, design.axes * (references - 1))
        error = max(math.sqrt(variance + lean), design.least_margin / _critical(ALPHA, df))
        return shift > _critical(ALPHA / max(tests, 1), df) * error

    return bisect.bisect_left(range(2000), True, key=lambda step: passes(step / 500)) / 500


def _as_tested(design: _Design, noise: Noise, shift: float, references: int) -> tuple[float, float]:
    """The variance and df that the test finds on average.

    Half the time, chance alone makes whole calls seem to add variance, which also costs df.
    """
    variance = _variance(design, noise, shift, references)
    if design.blocks < 2:
        return variance, design.df
    cells_alone = design._replace(same_item=0, same_unit=0, same_block=0)
    seeming = _variance(cells_alone, noise, shift, references) / math.sqrt(math.pi * design.blocks)
    return variance + seeming, (design.df + min(design.df, design.blocks - 1)) / 2


def _critical(alpha: float, df: float) -> float:
    """The two-sided bound of Student's t."""
    return float(special.stdtrit(df, 1 - alpha / 2))


@cache
def _variance(design: _Design, noise: Noise, shift: float, references: int) -> float:
    """Of a shift against the mean of so many references."""
    start, end = level(noise.baseline), level(noise.baseline + shift)

    def covariance(kin: float, more: float) -> float:
        """Of two cells' differences, from what they share within a condition and across them."""
        across, within = kin * noise.item, kin * (noise.item + noise.quirk) + more
        return (
            _joint(end, end, within)
            - 2 * _joint(start, end, across)
            + _joint(start, start, within) / references
            + _joint(start, start, across) * (1 - 1 / references)
        )

    return (
        design.same_cell * covariance(1, noise.call + noise.rest)
        + design.same_item * covariance(1, 0)
        + design.same_unit * covariance(design.kinship, 0)
        + design.same_block * covariance(0, noise.call)
    )


def _joint(first: float, second: float, correlation: float) -> float:
    """The covariance of two 0/1 answers at these levels, by Sheppard's integral."""
    angle = math.asin(min(correlation, 1.0))
    heights = [
        math.exp((2 * first * second * sine - first**2 - second**2) / (2 - 2 * sine**2))
        for sine in (math.sin(angle * node) for node in _NODES)
    ]
    return angle * sum(heights) / len(heights) / (2 * math.pi)
