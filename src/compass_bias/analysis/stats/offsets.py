"""What people's labels add to a judge's numbers. docs/labels.md has the formulas."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A sample that shows no error of the judge's may have missed this many, as by the rule of three.
UNSEEN_ERRORS = 3


@dataclass(frozen=True)
class Offsets:
    """One entry for each cell. A cell's own value is its label's, or else its grade's.

    A difference is corrected only where both of its sides are. Otherwise the judge's error would
    be taken out of one side and left in the other, so both go back to the judge's numbers.
    """

    to_people: NDArray[Any]  # to its pseudo-value; NaN where the labels are too few
    to_judge: NDArray[Any]
    reach: NDArray[Any]  # how far one label could move the pseudo-value; 0 where all are labelled
    freedom: NDArray[Any]  # its share of the labels' degrees of freedom

    @classmethod
    def none(cls, cells: int) -> "Offsets":
        return cls(np.full(cells, np.nan), *np.zeros((3, cells)))

    def __iter__(self) -> Iterator[NDArray[Any]]:
        return iter((self.to_people, self.to_judge, self.reach, self.freedom))

    def __getitem__(self, kept: NDArray[Any]) -> "Offsets":
        return Offsets(*(array[kept] for array in self))

    def __sub__(self, other: "Offsets") -> "Offsets":
        return Offsets(
            self.to_people - other.to_people,
            self.to_judge - other.to_judge,
            np.maximum(self.reach, other.reach),
            self.freedom + other.freedom,
        )

    def times(self, factor: NDArray[Any] | float) -> "Offsets":
        reach = self.reach * np.abs(factor)
        return Offsets(self.to_people * factor, self.to_judge * factor, reach, self.freedom)

    def means(self, groups: NDArray[Any], known: NDArray[Any], count: int) -> "Offsets":
        """Of the means, over each of `count` groups, of the values that are `known`."""
        shares = known / np.maximum(np.bincount(groups, known, count), 1)[groups]
        parts, reach = self.times(shares), np.zeros(count)
        np.maximum.at(reach, groups, parts.reach)
        to_people, to_judge, _, freedom = (np.bincount(groups, own, count) for own in parts)
        return Offsets(to_people, to_judge, reach, freedom)

    @property
    def corrected(self) -> NDArray[Any]:
        return np.asarray(~np.isnan(self.to_people))

    @property
    def applied(self) -> NDArray[Any]:
        return np.where(self.corrected, self.to_people, self.to_judge)

    def allowance(self, coefficients: NDArray[Any]) -> tuple[float, float]:
        """For a sum of the cells: the variance that the sample may hide, and the most df."""
        reach = np.abs(coefficients) * self.reach * self.corrected
        if not reach.any():
            return 0.0, np.inf
        freedom = float(self.freedom[reach > 0].sum())
        return UNSEEN_ERRORS * float(reach.max()) ** 2, max(freedom, 1.0)
