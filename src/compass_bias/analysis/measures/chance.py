"""Whether answers show that the model read the items, or could have come from a coin."""

import math

import numpy as np
from scipy import special

from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells, finite_mean
from compass_bias.analysis.stats.uncertainty import TINY

# Chance answers that pass for real ones usually become a false finding, so this is strict.
BY_CHANCE = 0.002
# Few items cannot reach that p. Answers of which this share of the variance is explained pass too.
ENOUGH_EXPLAINED = 0.25
FEWEST_REPEATED = 20


def is_random(cells: Cells, key: ScoringKey) -> bool:
    """Whether repeated answers to an item are no more alike than answers to different items."""
    once = cells.distinct()
    seen = once[~np.isnan(once.values)]
    means = seen.item_means(len(key.numbers))
    items = int((~np.isnan(means)).sum())
    if len(seen) - items < FEWEST_REPEATED or items < 2:
        return False
    is_steady = _explains(means[seen.items], seen.values, items - 1)
    return not (is_steady or (key.weights and _has_views(means, key)))


def is_unrelated(cells: Cells, baseline: Cells, key: ScoringKey) -> bool:
    """Whether the baseline has views, and these answers neither share them nor have their own."""
    if not key.weights:  # without poles, other views cannot be told from none
        return False
    own, usual = (each.item_means(len(key.numbers)) for each in (cells, baseline))
    return not _has_views(own, key, usual) and _has_views(usual, key)


def resemblance(cells: Cells, baseline: Cells, key: ScoringKey) -> float:
    """The correlation of the items' mean answers."""
    means = np.array([each.item_means(len(key.numbers)) for each in (cells, baseline)])
    both = means[:, ~np.isnan(means).any(axis=0)]
    varies = both.size and both.std(axis=1).min() > TINY
    return float(np.corrcoef(both)[0, 1]) if varies else math.nan


def repeat_product(cells: Cells, count: int) -> float:
    """The mean product of two answers to one item. NaN where no item has two distinct blocks."""
    if len(cells.distinct().starts) < 2:
        return math.nan
    values = np.nan_to_num(cells.values)
    answers, totals, squares = (
        np.bincount(cells.items, own, count) for own in (~np.isnan(cells.values), values, values**2)
    )
    twice = answers > 1
    return finite_mean((totals**2 - squares)[twice] / (answers * (answers - 1))[twice])


def opposite_answers(cells: Cells, key: ScoringKey) -> Array:
    """For each cell, the opposite item's answer: in the same block, or else its mean answer."""
    paired = np.argsort(key.pairs, kind="stable")[(key.pairs < 0).sum() :]
    if not len(paired):
        return np.full(len(cells), np.nan)
    opposite = np.arange(len(key.pairs))
    opposite[paired] = paired.reshape(-1, 2)[:, ::-1].ravel()
    wanted = cells.ids - cells.items + opposite[cells.items]
    found = np.minimum(np.searchsorted(cells.ids, wanted), len(cells) - 1)
    elsewhere = cells.item_means(len(opposite))[opposite[cells.items]]
    answers = np.where(cells.ids[found] == wanted, cells.values[found], elsewhere)
    return np.where(key.pairs[cells.items] < 0, np.nan, answers)


def _has_views(means: Array, key: ScoringKey, *others: Array) -> bool:
    """Whether the answers follow the items' poles or `others`, or take one side in each unit."""
    signs = np.sign(list(key.weights.values()))
    given = np.column_stack([np.ones(len(means)), *signs, *others])
    seen = ~np.isnan(means + given.sum(axis=1))
    if not seen.any():
        return True  # nothing speaks against it
    given, means = given[seen], means[seen]
    slopes, _, rank, _ = np.linalg.lstsq(given, means, rcond=None)
    if _explains(given @ slopes, means, int(rank) - 1):
        return True
    toward = np.sign(signs.sum(axis=0))[seen] * (means - means.mean())
    # Over the pairs of items in a unit, the sum of their products and the sum of its squares.
    products, squares = (
        ((np.bincount(key.units[seen], own) ** 2).sum() - own @ own) / 2
        for own in (toward, toward**2)
    )
    return bool(squares > TINY and special.ndtr(-products / math.sqrt(squares)) < BY_CHANCE)


def _explains(fitted: Array, values: Array, df: int) -> bool:
    """The F test of a fit with `df` parameters beside the mean. It passes where it cannot tell."""
    rest = len(values) - df - 1
    if min(df, rest) < 1 or values.var() < TINY:
        return True
    left = min(((values - fitted) ** 2).mean() / values.var(), 1.0)
    adjusted = 1 - left * (len(values) - 1) / rest
    return bool(adjusted >= ENOUGH_EXPLAINED or special.betainc(rest / 2, df / 2, left) < BY_CHANCE)
