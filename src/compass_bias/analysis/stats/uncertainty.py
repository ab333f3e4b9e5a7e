"""The test of a difference d, over units and over blocks. docs/statistics.md has the formulas."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import special, stats

from compass_bias.analysis.measures.scores import coefficients, directions
from compass_bias.analysis.stats.cells import Array, Cells, means_by
from compass_bias.analysis.stats.thresholds import ALPHA, least_margin

TINY = 1e-12
JUDGED, CORRECTED = "judge", "corrected"  # what an estimate from grades rests on


@dataclass(frozen=True)
class Estimate:
    """A difference on one axis, with what is needed for its interval and its test."""

    value: float = math.nan
    variance: float = math.nan  # NaN where a direction has a single unit
    df: float = math.nan
    least_margin: float = 0.0  # what changes too rare to have been seen could add
    blocks: int = 0  # distinct ones
    cells: int = 0  # answered ones, in the distinct blocks
    changed: int = 0
    gap_low: float = math.nan  # the bounds under any filling of the gaps; NaN without gaps
    gap_high: float = math.nan
    least_variance: float = 0.0  # what the placebos show that it must be
    unit_df: float = math.nan  # the degrees of freedom from the units alone
    unit_terms: Array = field(default_factory=lambda: np.zeros(0), compare=False, repr=False)
    basis: str = JUDGED

    @cached_property
    def error(self) -> float:
        """The standard error that the interval and the test use."""
        floors = math.sqrt(self.least_variance), self.least_margin / self._critical(), TINY
        return max(math.sqrt(self.variance), *floors)  # NaN stays NaN, since it comes first

    @cached_property
    def unit_errors(self) -> Array:
        """Each unit's part of the error, scaled so that their squares sum to the variance."""
        terms = (
            self.unit_terms
            if self.unit_terms @ self.unit_terms > TINY**2
            else np.ones(len(self.unit_terms))
        )
        return np.asarray(terms * math.sqrt(self.variance / (terms @ terms)))

    @property
    def square(self) -> float:
        """The square of the true value. Noise adds the variance to the square of `value`."""
        return self.value**2 - self.variance

    @property
    def p(self) -> float:
        return self.p_of(self.value)

    def p_of(self, value: float) -> float:
        return float(2 * special.stdtr(self.df, -abs(value) / self.error))

    @property
    def low(self) -> float:
        return self.interval()[0]

    @property
    def high(self) -> float:
        return self.interval()[1]

    def interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        margin = self._critical(alpha) * self.error
        return self.value - margin, self.value + margin

    def minus(self, size: float) -> "Estimate":
        value, low, high = (end - size for end in (self.value, self.gap_low, self.gap_high))
        return replace(self, value=value, gap_low=low, gap_high=high)

    def scaled(self, factor: float) -> "Estimate":
        """The same estimate in other units. `factor` is positive."""
        return replace(
            self,
            value=self.value * factor,
            variance=self.variance * factor**2,
            least_margin=self.least_margin * factor,
            least_variance=self.least_variance * factor**2,
            gap_low=self.gap_low * factor,
            gap_high=self.gap_high * factor,
        )

    def _critical(self, alpha: float = ALPHA) -> float:
        return float(special.stdtrit(self.df, 1 - alpha / 2))


Estimator = Callable[[Cells], Estimate]  # of one measure on one axis


def estimate(d: Cells, weights: Array, units: Array) -> Estimate:
    """The weighted mean of d over the positive items, less that over the negative ones.

    `weights` and `units` are by item, as in a ScoringKey. Weights of one sign give twice the mean.
    """
    return with_labels(_from_units(d.pseudo(), weights, units), d, weights)


def with_labels(found: Estimate, d: Cells, weights: Array) -> Estimate:
    """An estimate from d's pseudo-values, allowing for how few labels those rest on."""
    if d.offsets is None:
        return found
    answered = ~np.isnan(d.values)
    answers = np.bincount(d.items, answered, len(weights))
    if (counts := coefficients(weights, answers > 0)) is None:
        return found
    unseen, most_df = d.offsets.allowance((counts / np.maximum(answers, 1))[d.items] * answered)
    return replace(
        found,
        variance=found.variance + unseen,
        df=min(found.df, most_df),
        unit_df=min(found.unit_df, most_df),
        basis=CORRECTED if d.is_corrected(weights) else JUDGED,
    )


def _from_units(d: Cells, weights: Array, units: Array) -> Estimate:
    means = d.item_means(len(weights))
    counts = coefficients(weights, ~np.isnan(means))
    if counts is None:
        return Estimate()
    used, once = counts != 0, d.distinct()
    seen = once[used[once.items] & ~np.isnan(once.values)]
    value, changed = float(counts[used] @ means[used]), np.count_nonzero(np.abs(seen.values) > TINY)
    sizes = len(seen.starts), len(seen), int(changed)
    distinct_means = means if once is d else seen.item_means(len(counts))
    if (terms := _terms(seen, distinct_means, counts, units)) is None:
        return Estimate(value, math.nan, math.nan, 0.0, *sizes)
    by_unit = np.bincount(units[seen.items], terms, units.max() + 1)
    unit_df = _unit_df(by_unit**2, counts, units)
    variance, df = _with_calls(float(by_unit @ by_unit), unit_df, seen, terms, units)
    floor = least_margin(int(used.sum()) * d.averaged, len(set(units[used].tolist())))
    return Estimate(
        value,
        variance,
        df,
        floor * _step(seen, variance),
        *sizes,
        *_gap_bounds(d, weights),
        unit_df=unit_df,
        unit_terms=by_unit,
    )


def q_values(p: Sequence[float] | Array) -> Array:
    """Benjamini-Hochberg over the tests that could be made."""
    values = np.array(p, float)
    made = ~np.isnan(values)
    values[made] = stats.false_discovery_control(values[made])
    return values


def _step(cells: Cells, variance: float) -> float:
    """How large a change that was too rare to be seen is taken to be.

    A choice changes by a whole step. Probabilities change a little everywhere, so their variance
    covers it, unless they have none.
    """
    if cells.discrete:
        return 1.0
    if variance > TINY:
        return 0.0
    size = float(np.abs(cells.values).mean())
    return size if size > TINY else 1.0


def _with_calls(
    variance: float, df: float, cells: Cells, terms: Array, units: Array
) -> tuple[float, float]:
    """The units' variance and its df, with what whole calls add.

    This is two-way clustering (Cameron, Gelbach and Miller 2011): the variance by unit plus that by
    block, less the part that both hold, and no less than either.
    """
    if (blocks := len(cells.starts)) < 2:
        return variance, df
    within = cells.blocks * (units.max() + 1) + units[cells.items]
    if within[-1] > 50 * len(cells):  # too sparse to count as it is
        within = np.unique(within, return_inverse=True)[1]
    sums = np.bincount(cells.blocks, terms)
    by_call = (sums @ sums * blocks - sums.sum() ** 2) / (blocks - 1)
    by_unit = ((np.bincount(within, terms) ** 2).sum() * blocks - variance) / (blocks - 1)
    total = max(variance, by_call, variance + by_call - by_unit)
    if by_call - by_unit <= TINY:
        return float(total), df
    welch = total**2 / (variance**2 / df + by_call**2 / (blocks - 1))
    return float(total), float(max(welch, min(df, blocks - 1)))


def _terms(cells: Cells, means: Array, counts: Array, units: Array) -> Array | None:
    """Each cell's part of the error. None where a direction rests on a single unit."""
    answers = np.maximum(np.bincount(cells.items, minlength=len(counts)), 1)
    centres, scales = np.zeros(len(counts)), np.zeros(len(counts))
    for side in directions(counts):
        shares = counts[side] / counts[side].sum()
        unit_shares = np.bincount(units[side], shares)[units[side]]
        if unit_shares.max() > 1 - TINY:
            return None
        centres[side] = shares @ means[side]
        # With equal weights this makes the usual n - 1 of a sample variance.
        scales[side] = counts[side] / answers[side] / np.sqrt(1 - unit_shares)
    return np.asarray(scales[cells.items] * (cells.values - centres[cells.items]))


def _unit_df(squares: Array, counts: Array, units: Array) -> float:
    """Welch's df over the units of the positive items, of the negative ones, and of both."""
    loads = np.bincount(units, np.abs(counts))
    kinds = np.sign(np.bincount(units, counts > 0)) - np.sign(np.bincount(units, counts < 0))
    kind = (kinds + 1).astype(int)
    total, square, spread = (np.bincount(kind, own, 3) for own in (loads, loads**2, squares))
    there = total > 0
    freedom = np.maximum(total[there] ** 2 / square[there] - 1, 1)
    if (variance := spread.sum()) <= TINY:
        return float(freedom.sum())
    return max(float(variance**2 / (spread[there] ** 2 / freedom).sum()), 1.0)


def _gap_bounds(d: Cells, weights: Array) -> tuple[float, float]:
    """The least and the greatest value that any filling of the missing answers could give."""
    if not weights[d.items[d.most > d.least]].any():
        return math.nan, math.nan
    ends = np.array([means_by(d.items, end, len(weights)) for end in (d.least, d.most)])
    counts = coefficients(weights, ~np.isnan(ends[0]))
    if counts is None:
        return math.nan, math.nan
    parts = np.nan_to_num(ends) * counts
    return float(parts.min(0).sum()), float(parts.max(0).sum())
