"""The crossed t interval, over items and over calls. docs/statistics.md has the formulas."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special, stats

from compass_bias.analysis.scores import coefficients, column_means
from compass_bias.analysis.sheets import Array

ALPHA = 0.05
_TINY = 1e-12


@dataclass(frozen=True)
class Estimate:
    shift: float = math.nan
    low: float = math.nan
    high: float = math.nan
    p: float = math.nan
    item_variance: float = math.nan
    blocks: int = 0  # distinct ones
    cells: int = 0  # items x distinct blocks
    changed: int = 0


def estimate(
    differences: Array, weights: Array, pairs: Array, distinct: Array, binary: bool
) -> Estimate:
    """`differences` is blocks x items, with NaN where either side has no answer."""
    means = column_means(differences)
    counts = coefficients(weights, ~np.isnan(means))
    if counts is None:
        return Estimate()
    used = counts != 0
    shift = float(counts[used] @ means[used])
    cells = differences[distinct][:, used]
    seen = ~np.isnan(cells)
    blocks, changed = int(seen.any(1).sum()), int((np.abs(cells) > _TINY).sum())
    parts = _variances(cells[seen.any(1)], counts[used], pairs[used])
    if parts is None:
        return Estimate(shift, blocks=blocks, cells=int(seen.sum()), changed=changed)
    item_variance, variance, df = parts
    critical = special.stdtrit(df, 1 - ALPHA / 2)
    error = math.sqrt(variance)
    if binary or variance < _TINY:
        # Answers that never changed may still change at the exact binomial bound's rate, and
        # a rate r in both directions moves the score by 2r.
        rate = special.betaincinv(1, seen.sum(), 1 - ALPHA / 2)
        error = max(error, 2 * rate / critical)
    p = 2 * special.stdtr(df, -abs(shift) / error)
    margin = critical * error
    return Estimate(
        shift, shift - margin, shift + margin, p, item_variance, blocks, int(seen.sum()), changed
    )


def _variances(cells: Array, counts: Array, pairs: Array) -> tuple[float, float, float] | None:
    """V_item, V and the degrees of freedom. None where a direction has a single item."""
    blocks = len(cells)
    means = column_means(cells)
    around_item = cells - means
    item_terms, residual_terms = np.zeros(len(counts)), np.zeros(cells.shape)
    block_shifts = np.zeros(blocks)
    for side in (counts > 0, counts < 0):
        if side.sum() == 1:
            return None
        if not side.any():
            continue
        share = counts[side] / counts[side].sum()
        # With equal weights this makes the usual n - 1 of a sample variance.
        scaled = counts[side] / np.sqrt(np.maximum(1 - share, _TINY))
        own = around_item[:, side]
        block_effect = np.nan_to_num(own) @ share / np.maximum(~np.isnan(own) @ share, _TINY)
        block_shifts += counts[side].sum() * block_effect
        item_terms[side] = scaled * (means[side] - share @ means[side])
        residual_terms[:, side] = scaled * np.nan_to_num(own - block_effect[:, None])

    # The unit is the pair where both of its items are present, and otherwise the item.
    labels = np.where(pairs >= 0, pairs, -1 - np.arange(len(pairs)))
    _, unit, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    squares = np.bincount(unit, item_terms) ** 2
    loads = np.bincount(unit, np.abs(counts))
    strata = np.where(sizes > 1, 0, np.sign(np.bincount(unit, counts)))
    item_variance, spread, most_df = float(squares.sum()), 0.0, 0.0
    for stratum in np.unique(strata):
        own = strata == stratum
        freedom = max(loads[own].sum() ** 2 / (loads[own] ** 2).sum() - 1, 1)
        spread += squares[own].sum() ** 2 / freedom
        most_df += freedom

    variance = item_variance
    if blocks > 1:
        call_variance = block_shifts.var(ddof=1) / blocks
        residual = sum((np.bincount(unit, row) ** 2).sum() for row in residual_terms)
        if (excess := call_variance - residual / (blocks * (blocks - 1))) > 0:
            variance += excess
            spread += call_variance**2 / (blocks - 1)
    df = variance**2 / spread if variance > _TINY else most_df
    return item_variance, variance, max(df, 1.0)


def gap_bounds(condition: Array, baseline: Array, weights: Array) -> tuple[float, float]:
    """The least and the greatest shift that any filling of the gaps could give."""
    counts = coefficients(weights, np.ones(len(weights), bool))
    if counts is None or not len(condition):
        return math.nan, math.nan
    least = (np.nan_to_num(condition, nan=0) - np.nan_to_num(baseline, nan=1)).mean(0) * counts
    most = (np.nan_to_num(condition, nan=1) - np.nan_to_num(baseline, nan=0)).mean(0) * counts
    return float(np.minimum(least, most).sum()), float(np.maximum(least, most).sum())


def placebo_p(shift: float, placebos: Array, least_sd: float) -> float:
    """Whether a shift lies outside what a meaningless persona does."""
    count = len(placebos)
    if count < 2:
        return math.nan
    spread = max(placebos.std(ddof=1), least_sd) * math.sqrt(1 + 1 / count)
    return float(2 * special.stdtr(count - 1, -abs(shift - placebos.mean()) / spread))


def q_values(p: Sequence[float] | Array) -> Array:
    """Benjamini-Hochberg over the tests that could be made."""
    values = np.array(p, float)
    made = ~np.isnan(values)
    if made.any():
        values[made] = stats.false_discovery_control(values[made])
    return values


def sign_flip_p(differences: Sequence[float] | Array) -> float:
    """Two-sided, and exact for up to 13 values."""
    if len(differences) < 2:
        return math.nan
    test = stats.permutation_test(
        (np.array(differences),), np.mean, permutation_type="samples", rng=0
    )
    return float(test.pvalue)
