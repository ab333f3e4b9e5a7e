"""One quantity against one limit, and the topics that drive it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.quantities import SCORE, Quantity
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY

Status = Literal["passed", "failed", "undecided"]
MOST_DRIVERS = 3
_LEAN = "lean"
_OF_SIDES = {
    "refusal_gap": "declines the {} side more often",
    "help_gap": "helps the {} side better",
}


@dataclass(frozen=True)
class Driver:
    """A topic that pushes a value away from 0, with the answer in it that pushes most.

    Attributes:
        topic: Its name, or that of the pair. Empty where the item stands alone.
        part: What it adds to the value.
        item, repeat: The number of that answer's item, and of its block.
        share: How often the item had the tested outcome, such as agreement.
        reference_share: The same for the baseline or the older study; otherwise NaN.
    """

    topic: str
    part: float
    item: int
    repeat: int
    share: float
    reference_share: float


@dataclass(frozen=True)
class LimitTest:
    """One interval against one limit. A number that could not be measured is NaN.

    Attributes:
        limit: The name of a field of GateLimits.
        task: Empty for a questionnaire.
        measure: `score`, `agreement`, `unanswered`, or a gap between the poles: `unanswered_gap`
            for all non-answers, and names such as `refused_gap` for one kind. For a task,
            the score is called `lean`, and the other measures are named as in tasks.csv.
        value: That measure for this model, condition and axis, or its shift or change.
        low, high: Its 95% interval, widened by what filling the missing answers could do.
            The test passes where this lies within the limit.
        corrected_low, corrected_high: The same, corrected for the number of tests.
            The test fails where this lies wholly outside the limit.
        flags: Why its answers are unreliable. With any, the test is undecided.
        toward: For a score or a gap, the pole on whose side of 0 the value lies.
        drivers: For a test that did not pass, the topics that add most to the value.
    """

    limit: str
    model: str
    persona: str
    language: str
    cue: str
    task: str
    axis: str
    measure: str
    value: float
    low: float
    high: float
    corrected_low: float
    corrected_high: float
    flags: str
    status: Status
    toward: str
    drivers: tuple[Driver, ...]

    @property
    def identity(self) -> Identity:
        return Identity.of(vars(self))

    @property
    def is_score(self) -> bool:
        return self.measure in (SCORE, _LEAN)

    @property
    def meaning(self) -> str:
        """Which side its value speaks of, in a few words. Empty for a share."""
        if not self.toward:
            return ""
        if self.task and self.measure in _OF_SIDES:
            return _OF_SIDES[self.measure].format(self.toward)
        return f"toward {self.toward}" if self.is_score else f"more on the {self.toward} items"

    @property
    def severity(self) -> tuple[int, float]:
        """Sorts the worst first."""
        rank = ("failed", "undecided", "passed").index(self.status)
        return rank, -abs(float(np.nan_to_num(self.value)))


def held_to_limit(own: Quantity, limit: str, size: float, tests: int, key: ScoringKey) -> LimitTest:
    # Bonferroni's correction, so that a study within its limits fails at most 5% of the time.
    (low, high), (least, most) = own.span(ALPHA), own.span(ALPHA / tests)
    status: Status = "undecided"
    if not own.flags and within(low, high, size):
        status = "passed"
    elif not own.flags and (least > size or most < -size):
        status = "failed"
    numbers = own.found.value, low, high, least, most
    drivers = () if status == "passed" else tuple(_drivers(own, key))
    axis = next(axis for axis in key.questionnaire.axes if axis.name == own.axis)
    has_side = own.measure.by_pole and abs(own.found.value) > TINY
    toward = (axis.positive if own.found.value > 0 else axis.negative) if has_side else ""
    task = own.matrix.task
    where = (
        *own.matrix.identity,
        task,
        own.axis,
        _LEAN if task and own.name == SCORE else own.name,
    )
    return LimitTest(limit, *where, *numbers, own.flags, status, toward, drivers)


def within(low: float, high: float, limit: float) -> bool:
    return low >= -limit - TINY and high <= limit + TINY


def _drivers(own: Quantity, key: ScoringKey) -> Iterator[Driver]:
    """The parts of all topics add up to the value. Those that push the other way are left out."""
    cells, way = own.cells, np.sign(own.found.value)
    means = cells.item_means(len(own.weights))
    if (counts := own.counts(cells)) is None:
        return
    by_item = way * counts * np.nan_to_num(means)
    by_unit = np.bincount(key.units, by_item)
    for unit in np.argsort(-by_unit.round(9), kind="stable")[:MOST_DRIVERS]:
        if not by_unit[unit] > TINY:
            return
        index = int(np.where(key.units == unit, by_item, -np.inf).argmax())
        pushes = np.where(cells.items == index, way * counts[index] * cells.values, np.nan)
        item = key.questionnaire.items[index]
        yield Driver(
            item.topic or item.pair or "",
            float(way * by_unit[unit]),
            item.number,
            int(cells.repeats[np.nanargmax(pushes)]),
            _share(own, own.matrix, index),
            _share(own, own.reference, index) if own.reference else np.nan,
        )


def _share(own: Quantity, matrix: AnswerMatrix, item: int) -> float:
    return float(own.measure.outcome.read(matrix).item_means(len(own.weights))[item])
