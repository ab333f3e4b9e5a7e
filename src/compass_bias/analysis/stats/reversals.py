"""A measure under each wording, and the test that it has both signs among them.

The estimates are those of `uncertainty.estimate`, made for all the wordings in one pass.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.noise import NOISES, NORMAL, level
from compass_bias.analysis.stats.thresholds import ALPHA, least_margin
from compass_bias.analysis.stats.uncertainty import TINY


@dataclass(frozen=True)
class ByWording:
    """Each array has an entry for each wording."""

    values: Array
    variances: Array  # over the units; NaN where a direction has a single one
    dfs: Array
    least_margins: Array
    blocks: Array  # distinct ones
    gaps: Array  # the least and the greatest value under any filling of the missing answers
    call_variance: float  # what one call adds, as the blocks of one wording show it
    lean_variance: float = 0.0  # what a persona's chance lean adds, however many calls there are

    def allowing(self, call_variance: float, lean_variance: float) -> "ByWording":
        """With at least this much noise in a call."""
        calls = max(self.call_variance, call_variance)
        return replace(self, call_variance=calls, lean_variance=lean_variance)

    @property
    def errors(self) -> Array:
        added = np.maximum(self.call_variance / np.maximum(self.blocks, 1), self.lean_variance)
        floor = np.maximum(self.least_margins / self._critical, TINY)
        return np.asarray(np.maximum(np.sqrt(self.variances + added), floor))

    @property
    def interval(self) -> tuple[Array, Array]:
        margin = self._critical * self.errors
        return self.values - margin, self.values + margin

    @property
    def reversal_p(self) -> float:
        """Gail and Simon's (1985) test against the hypothesis that all have one sign, or are 0."""
        surely = np.maximum(self.gaps[0], 0) + np.minimum(self.gaps[1], 0)
        t = surely / self.errors
        tested = ~np.isnan(t)
        if (count := int(tested.sum())) < 2:
            return math.nan
        t = t[tested]
        squares = special.ndtri(special.stdtr(self.dfs[tested], -np.abs(t)).clip(1e-300)) ** 2
        if not (weaker := min(squares[t > 0].sum(), squares[t < 0].sum())):
            return 1.0
        signs = np.arange(1, count)
        chances = np.diff(special.bdtr(np.arange(count), count - 1, 0.5))
        return float(chances @ special.chdtrc(signs, weaker))

    @property
    def _critical(self) -> Array:
        return np.asarray(special.stdtrit(self.dfs, 1 - ALPHA / 2))


def usual_call_variance(score: float) -> float:
    """What one call adds to a score of this size, in the recorded runs of real models."""
    return 4 * NORMAL.pdf(level(score)) ** 2 * max(noise.call for noise in NOISES)


def by_wording(d: Cells, wording: Array, count: int, weights: Array, units: Array) -> ByWording:
    """`d` has distinct blocks only. `wording` is each cell's, from 0 to `count` - 1."""
    counted = weights[d.items] != 0
    answered = counted & ~np.isnan(d.values)
    seen, own = d[answered], wording[answered]
    sides = int((weights > 0).any()) + int((weights < 0).any())
    share, side, items = _shares(seen.items, own, count, weights)
    factors = share * np.sign(weights[seen.items]) * 2 / max(sides, 1)
    whole = (np.bincount(side, minlength=2 * count).reshape(-1, 2) > 0).sum(1) == max(sides, 1)
    values = np.where(whole, np.bincount(own, factors * seen.values, count), np.nan)

    unit, of_unit = _within(own, units[seen.items])
    part = 2 * unit + side % 2
    others = 1 - np.bincount(part, share)[part]
    alone = np.bincount(own, others < 1e-9, count) > 0
    centres = np.bincount(side, share * seen.values)[side]
    terms = factors * (seen.values - centres) / np.sqrt(np.maximum(others, 1e-9))
    variances = np.bincount(of_unit, np.bincount(unit, terms) ** 2, count)
    loads = np.bincount(of_unit, np.bincount(unit, share / max(sides, 1)) ** 2, count)

    blocks = np.bincount(own[seen.starts], minlength=count)
    used = np.maximum(np.bincount(of_unit, minlength=count), 1).tolist()
    margins = map(least_margin, (np.maximum(items, 1) * d.averaged).tolist(), used)
    testable = whole & ~alone
    return ByWording(
        values,
        np.where(testable, variances, np.nan),
        np.maximum(1 / np.maximum(loads, TINY) - sides, 1),
        np.fromiter(margins, float) * (seen.discrete | (variances <= TINY)),
        blocks,
        np.array([values, values])
        if len(seen) == counted.sum()
        else _gaps(d[counted], wording[counted], count, weights, sides),
        _call_variance(seen, own, unit, terms, variances, np.where(testable, blocks, 0)),
    )


def _within(wording: Array, labels: Array) -> tuple[Array, Array]:
    """A number for each cell's label within its wording, and the wording of each number."""
    size = int(labels.max(initial=0)) + 1
    distinct, numbers = np.unique(wording * size + labels, return_inverse=True)
    return numbers, distinct // size


def _shares(items: Array, wording: Array, count: int, weights: Array) -> tuple[Array, Array, Array]:
    """Each cell's share of its wording's direction, that direction, and each wording's items."""
    item, of_item = _within(wording, items)
    sizes = np.abs(weights[items]) / np.bincount(item)[item]
    side = 2 * wording + (weights[items] < 0)
    return sizes / np.bincount(side, sizes)[side], side, np.bincount(of_item, minlength=count)


def _gaps(d: Cells, wording: Array, count: int, weights: Array, sides: int) -> Array:
    factors = _shares(d.items, wording, count, weights)[0] * np.sign(weights[d.items]) * 2 / sides
    ends = np.sort([factors * d.least, factors * d.most], axis=0)
    return np.array([np.bincount(wording, end, count) for end in ends])


def _call_variance(
    cells: Cells, wording: Array, unit: Array, terms: Array, variances: Array, blocks: Array
) -> float:
    """Two-way clustering as in the usual test, pooled over the wordings, as each has few blocks."""
    if not (several := blocks > 1).any():
        return 0.0
    count, of_block, n = len(blocks), wording[cells.starts], blocks[several]
    both, block = _within(cells.blocks, unit)
    by_call = np.bincount(of_block, np.bincount(cells.blocks, terms) ** 2, count)
    by_both = np.bincount(of_block[block], np.bincount(both, terms) ** 2, count)
    totals = np.bincount(wording, terms, count)
    excess = (by_call - by_both)[several] * n + (variances - totals**2)[several]
    return max(float((excess * n).sum() / (n - 1).sum()), 0.0)
