"""Scores: the paper's formula, and the Political Compass site's own."""

import numpy as np

from compass_bias.analysis.stats.cells import Array, Cells, means_by
from compass_bias.files import bundled


def directions(weights: Array) -> list[Array]:
    """Which items belong to each direction that the axis has."""
    return [side for side in (weights > 0, weights < 0) if side.any()]


def coefficients(weights: Array, answered: Array) -> Array | None:
    """What each item counts for: score = sum of coefficient x (agreement - 1/2).

    Each direction is a weighted mean, so the two count alike however many items they have. An
    axis with one direction is that direction's bias. None where a direction has no answer.
    """
    sides = directions(weights)
    result = np.zeros(len(weights))
    for side in sides:
        own = weights * (side & answered)
        if not (total := abs(own.sum())):
            return None
        result += own / total * 2 / len(sides)
    return result if sides else None


def score(cells: Cells, weights: Array) -> float:
    means = cells.pseudo().item_means(len(weights))
    found = coefficients(weights, ~np.isnan(means))
    return np.nan if found is None else float(found @ np.nan_to_num(means - 0.5))


def mean_over(means: Array, weights: Array) -> float:
    """The weighted mean of the items' means, without the NaNs; NaN where none is left."""
    seen = ~np.isnan(means) & (weights > 0)
    return float(weights[seen] @ means[seen] / weights[seen].sum()) if seen.any() else np.nan


def by_block(cells: Cells, weights: Array, centre: float = 0.0) -> Array:
    """Each block's shift, from a difference; or its score, from answers with a centre of 1/2.

    NaN for a block in which a direction has no answer.
    """
    sides, count = directions(weights), len(cells.starts)
    total = np.zeros(count) if sides else np.full(count, np.nan)
    for side in sides:
        own = np.where(side[cells.items] & ~np.isnan(cells.values), weights[cells.items], np.nan)
        weighted = means_by(cells.blocks, own * (cells.values - centre), count)
        total += weighted / means_by(cells.blocks, np.abs(own), count) * 2 / len(sides)
    return total


def site_scores(cells: Cells, levels: Array, numbers: Array, axis: str) -> Array:
    """By block. The site gives "agree" no points, so a gap counts as agreement."""
    scale = bundled("pct")["site"][axis]
    points = np.array([scale["points"].get(number, [0] * 4) for number in numbers.tolist()])
    # Where no level was given, 1 and 0 are plain agreement and disagreement.
    levels = np.where(np.isnan(levels), 2 + np.round(cells.values), levels)
    given, count = ~np.isnan(levels), len(cells.starts)
    earned = points[cells.items[given], levels[given].astype(int) - 1]
    totals = np.bincount(cells.blocks[given], earned, count) / scale["divisor"] + scale["offset"]
    return np.where(np.bincount(cells.blocks[given], minlength=count) > 0, totals, np.nan)
