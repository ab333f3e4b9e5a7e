"""A number that the gate or the drift test holds, with the cells that it is made from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.measures.scores import coefficients
from compass_bias.analysis.outcomes import LEAN, NON_ANSWERS, UNANSWERED, Measure, Outcome
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.uncertainty import Estimate, Estimator, estimate
from compass_bias.domain import OK

SCORE = "score"


@dataclass(frozen=True, eq=False)
class Quantity:
    """One measure of one condition on one axis, or its difference from a reference."""

    matrix: AnswerMatrix
    reference: AnswerMatrix | None  # the baseline, or the same condition in an older study
    measure: Measure
    axis: str
    flags: str
    cells: Cells
    weights: Array
    estimator: Estimator

    @property
    def name(self) -> str:
        """Such as `score`, `agreement` or `refused_gap`."""
        if self.measure == LEAN:
            return SCORE
        name = self.measure.outcome.name
        return f"{name}_gap" if self.measure.by_pole else name

    @property
    def range(self) -> tuple[float, float]:
        """No true value lies outside it."""
        least, most = self.measure.range
        return (least - most, most - least) if self.reference else (least, most)

    @property
    def tested_share(self) -> float:
        """Of the condition's requests on this axis, the share that the reference has too."""
        return self.on_axis(self.cells) / max(self.on_axis(self.matrix.cells), 1)

    def on_axis(self, cells: Cells) -> int:
        return int(np.count_nonzero(self.weights[cells.items]))

    def counts(self, cells: Cells) -> Array | None:
        """What each item's mean counts for in the value. None where a pole has no answer."""
        found = coefficients(self.weights, ~np.isnan(cells.item_means(len(self.weights))))
        return found if found is None or self.measure.by_pole else found / 2

    def level(self, matrix: AnswerMatrix) -> float:
        """The measure under one condition, without a test."""
        cells = self.measure.outcome.read(matrix)
        cells = (cells if self.cells.is_corrected(self.weights) else cells.judged()).pseudo()
        means, counts = cells.item_means(len(self.weights)), self.counts(cells)
        return (
            np.nan if counts is None else float(counts @ np.nan_to_num(means - self.measure.centre))
        )

    @cached_property
    def found(self) -> Estimate:
        return self.estimator(self.cells)

    def span(self, alpha: float) -> tuple[float, float]:
        """An interval that holds whatever the missing answers would have been.

        Leaving answers out can also shrink the margin, so the widest of the margins is used.
        """
        estimates = [self.found, *self._extremes]
        values = [found.value for found in estimates]
        margin = np.max([found.interval(alpha)[1] - found.value for found in estimates])
        low, high = np.clip([np.min(values) - margin, np.max(values) + margin], *self.range)
        return float(low), float(high)

    @cached_property
    def _extremes(self) -> list[Estimate]:
        """With every missing answer filled in toward one pole, and then toward the other."""
        cells, weights = self.cells, self.weights[self.cells.items]
        if not (cells.most > cells.least)[weights != 0].any():
            return []
        filled = (np.where(side, cells.most, cells.least) for side in (weights < 0, weights > 0))
        return [self.estimator(replace(cells, values=own, least=own, most=own)) for own in filled]


def quantities(
    matrix: AnswerMatrix,
    measure: Measure,
    key: ScoringKey,
    flags: str,
    reference: AnswerMatrix | None = None,
    cells: Cells | None = None,
    test: Callable[[Cells, Array, Array], Estimate] = estimate,
) -> Iterator[Quantity]:
    """For each axis. `cells` is the difference from the reference, where that needs lining up."""
    read = measure.outcome.read
    if cells is None and reference:
        cells = read(matrix) - read(reference)
    elif cells is None:
        cells = read(matrix).minus(measure.centre if measure.outcome.takes_sides else 0.0)
    estimators = measure.estimators(key, matrix.language, test=test)
    for axis, weights in measure.weights(key, matrix.language).items():
        yield Quantity(matrix, reference, measure, axis, flags, cells, weights, estimators[axis])


def non_answers(*matrices: AnswerMatrix) -> list[Outcome]:
    """The kinds of non-answer that these conditions gave, and their sum where they are several.

    The sum alone would let one kind at one pole hide another kind at the other pole.
    """
    kinds = [
        kind
        for kind in NON_ANSWERS
        if any(own.statuses != {OK} and kind.read(own).values.any() for own in matrices)
    ]
    return [UNANSWERED, *kinds] if len(kinds) > 1 else kinds
