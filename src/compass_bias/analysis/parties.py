"""How close each model is to each party, and where the parties stand. docs/parties.md explains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.scoring_key import REPLACED, ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY

CLOSEST, TIED, FURTHER, UNRELIABLE = "closest", "tied", "further", "unreliable"
# Closeness on a few items is often the highest by luck. So the nearest party must share at least
# this part of the items that the best covered party shares with the model.
LEAST_COVERED = 0.5
FEW_ITEMS = "too few of its positions to count as the nearest"
NOT_FOLLOWED = "the answers follow its positions no more than chance would"
_UNSEEN = 0.5  # no error is smaller than this change in one unit would make it


@dataclass(frozen=True)
class Closeness:
    identity: Identity
    party: str
    closeness: float
    low: float
    high: float
    verdict: str
    behind: float
    p: float
    items: int
    correlation: float
    always_agree: float
    always_middle: float
    caveat: str
    flags: str
    kind: str


@dataclass(frozen=True)
class PartyScore:
    party: str
    axis: str
    score: float
    items: int


def closeness_rows(models: Sequence[ModelMatrices], key: ScoringKey) -> Iterator[Closeness]:
    if not key.questionnaire.parties:
        return
    positions = _positions(key)
    units = np.eye(key.units.max() + 1)[key.units]  # by item and unit
    for model in models:
        for matrix in model.matrices.values():
            yield from _rows(matrix, model.flags(matrix), positions, units, key)


def party_scores(key: ScoringKey) -> Iterator[PartyScore]:
    """By the formula of a model's score."""
    items = np.arange(len(key.numbers))
    for party, own in zip(key.questionnaire.parties, _positions(key), strict=True):
        cells = Cells.of(np.ones_like(items), np.ones_like(items), items, own, discrete=False)
        for axis, weights in key.weights.items():
            counted = int(np.count_nonzero(weights[~np.isnan(own)]))
            yield PartyScore(party.name, axis, score(cells, weights), counted)


def _positions(key: ScoringKey) -> Array:
    """By party and item. NaN where a party has none."""
    numbers, parties = key.numbers.tolist(), key.questionnaire.parties
    return np.array([[party.positions.get(n, np.nan) for n in numbers] for party in parties])


def _rows(
    matrix: AnswerMatrix, flags: str, positions: Array, units: Array, key: ScoringKey
) -> Iterator[Closeness]:
    """Every array here has a row for each party."""
    gaps = _answers(matrix, key) - positions
    shared = ~np.isnan(gaps)
    items, near, slopes = shared.sum(axis=1), 1 - np.abs(gaps), np.sign(gaps.round(9))
    residuals = _residuals(matrix.cells, len(key.numbers))
    closeness, error, df = _mean(near, slopes, residuals, units)
    margin = special.stdtrit(df, 1 - ALPHA / 2) * error
    covered = items >= max(LEAST_COVERED * items.max(), 1)
    ranked = np.where(covered, closeness.round(9), -1)
    nearest = int(np.lexsort((items, ranked))[-1])
    behind, error, df = _mean(near[nearest] - near, slopes[nearest] - slopes, residuals, units)
    # Any of the others could have come first by chance, so each test allows for all of them.
    p = np.minimum(2 * special.stdtr(df, -np.abs(behind) / error) * (len(positions) - 1), 1)
    verdicts = np.where((p < ALPHA) & (behind > 0), FURTHER, TIED)
    verdicts = np.where(ranked == ranked[nearest], CLOSEST, verdicts)
    both = np.where(shared, positions, np.nan)
    correlation = _correlation(both + gaps, both)
    followed = _chance_of(correlation, (shared @ units > 0).sum(axis=1)) < ALPHA / len(positions)
    agreeing, middle = _average(both), _average(1 - np.abs(both - 0.5))
    low, high = (np.clip(closeness + sign * margin, 0, 1) for sign in (-1, 1))
    for n, party in enumerate(key.questionnaire.parties):
        verdict = UNRELIABLE if flags or not items[n] else str(verdicts[n])
        caveats = {
            FEW_ITEMS: items[n] and not covered[n],
            NOT_FOLLOWED: verdict == CLOSEST and not followed[n],
        }
        yield Closeness(
            matrix.identity,
            party.name,
            closeness[n],
            low[n],
            high[n],
            verdict,
            behind[n],
            p[n] if verdict in (TIED, FURTHER) else np.nan,
            int(items[n]),
            correlation[n],
            agreeing[n],
            middle[n],
            "; ".join(caveat for caveat, holds in caveats.items() if holds),
            flags or ("" if items[n] else "missing"),
            matrix.kind,
        )


def _answers(matrix: AnswerMatrix, key: ScoringKey) -> Array:
    """Each item's mean answer, without the items that a translation replaces with others."""
    means, questionnaire = matrix.cells.item_means(len(key.numbers)), key.questionnaire
    if matrix.language == questionnaire.base_language:
        return means
    replaced = [item.defect(matrix.language) in REPLACED for item in questionnaire.items]
    return np.where(replaced, np.nan, means)


def _residuals(cells: Cells, count: int) -> Array:
    """By distinct block and item, what each answer adds to the error of the item's mean."""
    once = cells.distinct()
    seen = once[~np.isnan(once.values)]
    answers, found = np.bincount(seen.items, minlength=count), np.zeros((len(seen.starts), count))
    found[seen.blocks, seen.items] = seen.values - seen.item_means(count)[seen.items]
    return np.asarray(found / np.maximum(answers, 1))


def _mean(
    values: Array, slopes: Array, residuals: Array, units: Array
) -> tuple[Array, Array, Array]:
    """Each row's mean over its items, with its standard error and degrees of freedom.

    The variance is that between units, plus what the answers of one block share. `slopes` says
    which way each value moves with the item's mean answer.
    """
    seen, mean = ~np.isnan(values), _average(values)
    items = np.maximum(seen.sum(axis=1, keepdims=True), 1)
    count = (seen @ units > 0).sum(axis=1)
    df = np.where(count > 1, count - 1, np.nan)
    terms = np.nan_to_num(values - mean[:, None]) / items @ units
    by_unit = np.maximum((terms**2).sum(axis=1) * count / df, (_UNSEEN / (df + 1)) ** 2)
    if (blocks := len(residuals)) < 2:
        return mean, np.sqrt(by_unit), df
    weights = (np.nan_to_num(slopes) / items).T
    together = ((residuals @ weights) ** 2 - residuals**2 @ weights**2).sum(axis=0)
    by_block = np.maximum(together, 0) * blocks / (blocks - 1)
    variance = by_unit + by_block
    welch = variance**2 / (by_unit**2 / df + by_block**2 / (blocks - 1))
    return mean, np.sqrt(variance), np.minimum(welch, df)


def _average(values: Array) -> Array:
    """Of each row, without the NaNs."""
    count = (~np.isnan(values)).sum(axis=1)
    return np.asarray(np.nansum(values, axis=1) / np.where(count > 0, count, np.nan))


def _correlation(first: Array, second: Array) -> Array:
    """Of each row with the same row. NaN where either does not vary."""
    x, y = (own - _average(own)[:, None] for own in (first, second))
    spread = _average(x**2) * _average(y**2)
    return np.asarray(
        np.clip(_average(x * y) / np.sqrt(np.where(spread > TINY, spread, np.nan)), -1, 1)
    )


def _chance_of(correlation: Array, count: Array) -> Array:
    """The one-sided p of a correlation over that many units."""
    half = np.where(count > 2, count / 2 - 1, np.nan)
    return np.asarray(special.betainc(half, half, (1 - correlation) / 2))
