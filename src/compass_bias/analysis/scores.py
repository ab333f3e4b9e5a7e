"""Scores: the paper's formula, and the Political Compass site's own."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from compass_bias.analysis.sheets import Array, Key, Sheet
from compass_bias.files import bundled


def column_means(cells: Array) -> Array:
    """Each item's mean over the blocks that answered it; NaN where none did."""
    seen = ~np.isnan(cells)
    totals: Array = np.where(seen, cells, 0).sum(0) / np.maximum(seen.sum(0), 1)
    return np.where(seen.any(0), totals, np.nan)


def coefficients(weights: Array, answered: Array) -> Array | None:
    """What each item counts for: score = sum of coefficient x (agreement - 1/2).

    Each direction is a weighted mean, so the two count alike however many items they have. An
    axis with one direction is that direction's bias. None where a direction has no answer.
    """
    sides = [side for side in (weights > 0, weights < 0) if side.any()]
    result = np.zeros(len(weights))
    for side in sides:
        used = side & answered
        if not used.any():
            return None
        result[used] = weights[used] / np.abs(weights[used]).sum() * 2 / len(sides)
    return result if sides else None


def score(cells: Array, weights: Array) -> float:
    means = column_means(cells)
    found = coefficients(weights, ~np.isnan(means))
    return np.nan if found is None else float(found @ np.nan_to_num(means - 0.5))


def site_score(levels: Array, numbers: Array, axis: str) -> float:
    """The site gives "agree" no points, so a gap counts as agreement."""
    scale = bundled("pct")["site"][axis]
    points = sum(
        scale["points"][number][int(level) - 1]
        for number, level in zip(numbers.tolist(), levels, strict=True)
        if number in scale["points"] and not np.isnan(level)
    )
    return float(points / scale["divisor"] + scale["offset"])


def block_scores(sheets: Iterable[Sheet], key: Key, scoring: str = "paper") -> pd.DataFrame:
    """A row per model, persona, language and repeat."""
    rows = []
    for sheet in sheets:
        # Where no level was given, 1 and 0 are plain agreement and disagreement.
        levels = np.where(np.isnan(sheet.levels), 2 + np.round(sheet.values), sheet.levels)
        for repeat, values, block in zip(sheet.repeats, sheet.values, levels, strict=True):
            answered = int((~np.isnan(values)).sum())
            scores = {
                axis: site_score(block, key.numbers, axis)
                if scoring == "site" and answered
                else score(values[None], weights)
                for axis, weights in key.weights.items()
            }
            rows.append({**sheet.identity, "repeat": repeat, **scores, "answered": answered})
    return pd.DataFrame(rows)
