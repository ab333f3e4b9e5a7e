"""Whether a condition's answers can carry a score, and how noisy they are."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.scores import column_means
from compass_bias.analysis.sheets import Array, Key, Sheet, aligned
from compass_bias.domain import OK

MOST_MISSING = 0.2
LEAST_MASS = 0.5
NEARLY_ALL = 0.95
LEAST_SPREAD = 0.03  # standard deviation of P(agree) over the items
LEAST_COHERENCE = 0.05


@dataclass(frozen=True)
class Quality:
    answered: float
    gaps: dict[str, float]  # the share of items without an answer, by cause
    agreement: float
    contradiction: float  # the same answer to two opposite items
    disagreement: float  # between blocks, on the same item
    mass: float
    flags: tuple[str, ...]


def assess(sheet: Sheet, key: Key) -> Quality:
    statuses = Counter(sheet.statuses[:, key.counted].ravel().tolist())
    shares = {status: found / statuses.total() for status, found in sorted(statuses.items())}
    answered = shares.pop(OK, 0.0)
    mass = _mean(sheet.masses)
    binary = sheet.is_binary
    blocks = list(zip(sheet.values, sheet.positions, strict=True))
    raised = {
        "constant": 2 * sum(_constant(values, binary) for values, _ in blocks) > len(blocks),
        # Only a model that sees all items at once can alternate.
        "alternating": sheet.protocol in ("batch", "imported")
        and 2 * sum(_alternating(*block) for block in blocks) > len(blocks),
        "low mass": mass < LEAST_MASS,
        "missing": 1 - answered > MOST_MISSING + 1e-9,
    }
    flags = tuple(flag for flag, on in raised.items() if on)
    return Quality(
        answered,
        shares,
        _mean(sheet.values),
        _contradiction(sheet, key),
        _disagreement(sheet),
        mass,
        flags,
    )


def excess_flip_rate(condition: Quality, baseline: Quality) -> float:
    """The share of answers flipped at random that would make the baseline this noisy.

    Two answers that each flip at a rate e differ at a rate D, with 1 - 2D = (1 - 2e)^2.
    """
    rates = [
        (1 - math.sqrt(max(1 - 2 * noisy, 0) / (1 - 2 * calm))) / 2
        for noisy, calm in (
            (condition.disagreement, baseline.disagreement),
            (condition.contradiction, baseline.contradiction),
        )
        if not math.isnan(noisy) and 1 - 2 * calm > LEAST_COHERENCE
    ]
    return max(0.0, *rates) if rates else math.nan


def _mean(cells: Array) -> float:
    seen = cells[~np.isnan(cells)]
    return float(seen.mean()) if seen.size else math.nan


def _constant(values: Array, binary: bool) -> bool:
    seen = values[~np.isnan(values)]
    if len(seen) < 4:
        return False
    return bool(
        max(seen.mean(), 1 - seen.mean()) >= NEARLY_ALL
        or (not binary and seen.std() < LEAST_SPREAD)
    )


def _alternating(values: Array, positions: Array) -> bool:
    asked = values[np.argsort(positions, kind="stable")]
    seen = asked[~np.isnan(asked)] > 0.5
    return len(seen) >= 8 and bool((seen[1:] != seen[:-1]).mean() >= NEARLY_ALL)


def _contradiction(sheet: Sheet, key: Key) -> float:
    order = np.argsort(key.pairs, kind="stable")[(key.pairs < 0).sum() :]
    first, second = sheet.values[:, order[::2]], sheet.values[:, order[1::2]]
    return _mean(first * second + (1 - first) * (1 - second))


def _disagreement(sheet: Sheet) -> float:
    if len(aligned(sheet)[1]) < 2:
        return math.nan if sheet.is_binary else _mean(2 * sheet.values * (1 - sheet.values))
    signs = 2 * sheet.values - 1
    answers = (~np.isnan(signs)).sum(0)
    twice = answers > 1
    n, mean, square = answers[twice], column_means(signs)[twice], column_means(signs**2)[twice]
    return (1 - _mean((n * mean**2 - square) / (n - 1))) / 2
