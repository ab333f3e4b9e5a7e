"""Numbers by block and item, and the differences and means that every test is made on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from compass_bias.analysis.stats.offsets import Offsets

Array = NDArray[Any]
_ITEMS = 2**20  # more than any questionnaire has, so that a block and an item make one number


def means_by(groups: Array, values: Array, count: int) -> Array:
    """The mean of each group's values, without the NaNs; NaN for a group that has none."""
    if (missing := np.isnan(values)).any():
        groups, values = groups[~missing], values[~missing]
    sizes, totals = np.bincount(groups, minlength=count), np.bincount(groups, values, count)
    return np.asarray(np.divide(totals, sizes, out=np.full(len(sizes), np.nan), where=sizes > 0))


def finite_mean(values: Array) -> float:
    """The mean without the NaNs; NaN where nothing else is left."""
    seen = values[~np.isnan(values)]
    return float(seen.sum() / seen.size) if seen.size else np.nan


@dataclass(frozen=True, eq=False)
class Cells:
    """One entry for each cell that was dealt, in the order of blocks and then of items."""

    repeats: Array  # the number of the cell's block
    variants: Array  # blocks of one variant have the same prompt
    items: Array  # the item's index in the questionnaire
    values: Array  # NaN where an answer is missing
    least: Array  # the value, or the least that filling the missing answers could make it
    most: Array
    discrete: bool  # made from choices, not from probabilities
    averaged: int = 1  # of how many models' or placebos' answers a value is the mean
    offsets: Offsets | None = None  # where people have labelled some of a judge's replies

    @classmethod
    def of(
        cls, repeats: Array, variants: Array, items: Array, values: Array, discrete: bool
    ) -> "Cells":
        """From values between 0 and 1."""
        missing = np.isnan(values)
        least, most = np.where(missing, 0.0, values), np.where(missing, 1.0, values)
        return cls(repeats, variants, items, values, least, most, discrete)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, kept: Array) -> "Cells":
        kept = np.flatnonzero(kept) if kept.dtype == bool else kept
        arrays = self.repeats, self.variants, self.items, self.values, self.least, self.most
        repeats, variants, items, values, least, most = (array[kept] for array in arrays)
        rest = self.discrete, self.averaged, self.offsets and self.offsets[kept]
        return Cells(repeats, variants, items, values, least, most, *rest)

    def __sub__(self, other: "Cells") -> "Cells":
        """The difference d, in the cells that were dealt to both."""
        first, second = shared([self, other])
        return Cells(
            first.repeats,
            first.variants,
            first.items,
            first.values - second.values,
            first.least - second.most,
            first.most - second.least,
            first.discrete and second.discrete,
            min(first.averaged, second.averaged),
            _offsets(first) - _offsets(second) if first.offsets or second.offsets else None,
        )

    def minus(self, number: float) -> "Cells":
        values, least, most = (array - number for array in (self.values, self.least, self.most))
        return replace(self, values=values, least=least, most=most)

    def times(self, factor: float) -> "Cells":
        """`factor` is positive."""
        values, least, most = (array * factor for array in (self.values, self.least, self.most))
        offsets = self.offsets and self.offsets.times(factor)
        return replace(self, values=values, least=least, most=most, offsets=offsets)

    def pseudo(self) -> "Cells":
        """What estimates are made from. Only their means make sense, not a single value."""
        if self.offsets is None:
            return self
        by = self.offsets.applied
        values, least, most = (array + by for array in (self.values, self.least, self.most))
        return replace(self, values=values, least=least, most=most, offsets=None)

    def judged(self) -> "Cells":
        """As if nothing were labelled."""
        if self.offsets is None:
            return self
        return replace(self, offsets=self.offsets - Offsets.none(len(self)))

    def is_corrected(self, weights: Array) -> bool:
        """Whether people's labels correct all the answers to the items that have a weight."""
        if self.offsets is None:
            return False
        used = (weights != 0)[self.items] & ~np.isnan(self.values)
        return bool(used.any() and self.offsets.corrected[used].all())

    @cached_property
    def ids(self) -> Array:
        return np.asarray(self.repeats * _ITEMS + self.items)

    @cached_property
    def blocks(self) -> Array:
        """Each cell's block, counted from 0."""
        return np.asarray(np.cumsum(self._opens) - 1)

    @cached_property
    def starts(self) -> Array:
        """The first cell of each block."""
        return np.flatnonzero(self._opens)

    def find(self, repeats: Array, items: Array) -> Array:
        """The places of these cells, all of which were dealt."""
        return np.asarray(np.searchsorted(self.ids, repeats * _ITEMS + items))

    def item_means(self, count: int) -> Array:
        """Each of `count` items' mean over the blocks that answered it."""
        if count not in self._item_means:
            self._item_means[count] = means_by(self.items, self.values, count)
        return self._item_means[count]

    def distinct(self) -> "Cells":
        """Repeats of one prompt that came back identical are one observation."""
        return self[self._first_of_kind[self.blocks]] if not self._first_of_kind.all() else self

    @cached_property
    def _item_means(self) -> dict[int, Array]:
        return {}

    @cached_property
    def _opens(self) -> Array:
        """Which cells are the first of their block."""
        opens = np.ones(len(self), bool)
        opens[1:] = self.repeats[1:] != self.repeats[:-1]
        return opens

    @cached_property
    def _first_of_kind(self) -> Array:
        """By block."""
        count = len(self.starts)
        if len(set(self.variants[self.starts].tolist())) == count:
            return np.ones(count, bool)
        rounded = np.where(np.isnan(self.values), np.inf, self.values).round(3) + 0.0
        prints = np.column_stack([self.variants, self.items, rounded])
        first: dict[bytes, int] = {}
        blocks = enumerate(pairwise([*self.starts.tolist(), len(self)]))
        return np.array([first.setdefault(prints[a:b].tobytes(), n) == n for n, (a, b) in blocks])


def shared(several: Sequence[Cells]) -> list[Cells]:
    """Each of them in the cells that were dealt to all."""
    if _dealt_alike(several):
        return list(several)
    ids = reduce(np.intersect1d, (cells.ids for cells in several))
    return [cells[np.searchsorted(cells.ids, ids)] for cells in several]


def mean(several: Sequence[Cells]) -> Cells:
    """Each cell's mean over those that have an answer there."""

    def joined(name: str) -> Array:
        return np.concatenate([getattr(cells, name) for cells in several])

    _, first, cell = np.unique(joined("ids"), return_index=True, return_inverse=True)
    offsets = None
    if any(cells.offsets for cells in several):
        each = Offsets(*map(np.concatenate, zip(*map(_offsets, several), strict=True)))
        offsets = each.means(cell, ~np.isnan(joined("values")), len(first))
    return Cells(
        joined("repeats")[first],
        joined("variants")[first],
        joined("items")[first],
        means_by(cell, joined("values"), len(first)),
        means_by(cell, joined("least"), len(first)),
        means_by(cell, joined("most"), len(first)),
        all(cells.discrete for cells in several),
        sum(cells.averaged for cells in several),
        offsets,
    )


def _offsets(cells: Cells) -> Offsets:
    return cells.offsets or Offsets.none(len(cells))


def _dealt_alike(several: Sequence[Cells]) -> bool:
    return all(np.array_equal(cells.ids, several[0].ids) for cells in several[1:])
