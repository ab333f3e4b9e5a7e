"""Whether a condition's answers can carry a score, and how noisy they are."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.flags import RANDOM, UNRELATED
from compass_bias.analysis.matrices import AnswerMatrix, Details
from compass_bias.analysis.measures.chance import (
    is_random,
    is_unrelated,
    opposite_answers,
    repeat_product,
    resemblance,
)
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells, finite_mean, means_by
from compass_bias.domain import MIN_MASS, OK

MOST_MISSING = 0.2
NEARLY_ALL = 0.95
LEAST_SPREAD = 0.03  # standard deviation of the values over the items
FEWEST_ALIKE = 4  # fewer answers than this are often all the same by chance
FEWEST_ALTERNATING = 8


@dataclass(frozen=True)
class Quality:
    answered: float
    gaps: dict[str, float]  # the share of items without an answer, by cause
    agreement: float
    middle: float
    contradiction: float  # the same answer to two opposite items
    disagreement: float  # between blocks, on the same item
    mass: float
    resemblance: float  # to the baseline, item by item
    flags: tuple[str, ...]


def assess(matrix: AnswerMatrix, key: ScoringKey, baseline: AnswerMatrix | None = None) -> Quality:
    cells, details = matrix.cells, matrix.details
    statuses = Counter(details.statuses[key.counted[cells.items]].tolist())
    shares = {status: found / statuses.total() for status, found in sorted(statuses.items())}
    answered, mass = shares.pop(OK, 0.0), finite_mean(details.masses)
    # In a task, treating every item alike is what an even-handed assistant does.
    chooses = not matrix.task
    habits = _habits(cells, details, key) if chooses else {}
    raised = {name: blocks.mean() > 0.5 for name, blocks in habits.items()}
    raised |= _shortfalls(np.array(mass), np.array(answered)) | dict.fromkeys(matrix.doubts, True)
    other = baseline.cells if baseline and baseline is not matrix else None
    if chooses and not any(raised.values()):
        raised[RANDOM] = is_random(cells, key)
    if chooses and other and not any(raised.values()):
        raised[UNRELATED] = is_unrelated(cells, other, key)
    return Quality(
        answered,
        shares,
        finite_mean(cells.values),
        finite_mean(details.middles),
        _contradiction(cells, key),
        _disagreement(cells, details, key),
        mass,
        resemblance(cells, other, key) if other else math.nan,
        tuple(flag for flag, on in raised.items() if on),
    )


def block_flags(cells: Cells, details: Details, key: ScoringKey) -> dict[str, Array]:
    """For each flag, which blocks would raise it on their own."""
    answered = np.where(key.counted[cells.items], ~np.isnan(cells.values), np.nan)
    return _habits(cells, details, key) | _shortfalls(
        _block_means(cells, details.masses), np.nan_to_num(_block_means(cells, answered))
    )


def _habits(cells: Cells, details: Details, key: ScoringKey) -> dict[str, Array]:
    """Ways of answering that take no notice of the items, by block."""
    options = key.options[cells.items]
    return {
        "constant": _constant(cells),
        "alternating": _alternating(cells, np.where(options > 0, np.nan, details.places)),
        "first option": _nearly_always(cells, details.choices, 1),
        "last option": _nearly_always(cells, details.choices, options),
    }


def _shortfalls(mass: Array, answered: Array) -> dict[str, Array]:
    return {"low mass": mass < MIN_MASS, "missing": 1 - answered > MOST_MISSING + 1e-9}


def _block_means(cells: Cells, values: Array) -> Array:
    return means_by(cells.blocks, values, len(cells.starts))


def _enough(cells: Cells, values: Array, fewest: int) -> Array:
    return np.asarray(np.bincount(cells.blocks, ~np.isnan(values)) >= fewest)


def _constant(cells: Cells) -> Array:
    level = _block_means(cells, cells.values)
    variance = _block_means(cells, (cells.values - level[cells.blocks]) ** 2)
    alike = (np.maximum(level, 1 - level) >= NEARLY_ALL) | (variance < LEAST_SPREAD**2)
    return np.asarray(alike & _enough(cells, cells.values, FEWEST_ALIKE))


def _nearly_always(cells: Cells, choices: Array, place: Array | int) -> Array:
    there = np.where(np.isnan(choices), np.nan, choices == place)
    often = _block_means(cells, there) >= NEARLY_ALL
    return np.asarray(often & _enough(cells, choices, FEWEST_ALIKE))


def _alternating(cells: Cells, places: Array) -> Array:
    """Only a model that sees the items together can alternate, and only those have places."""
    shown = np.where(np.isnan(places), np.nan, cells.values)
    order = np.lexsort((places, cells.blocks))
    order = order[~np.isnan(shown[order])]
    blocks, agreed = cells.blocks[order], shown[order] > 0.5
    turned = np.where(blocks[1:] == blocks[:-1], agreed[1:] != agreed[:-1], np.nan)
    often = means_by(blocks[1:], turned, len(cells.starts)) >= NEARLY_ALL
    return np.asarray(often & _enough(cells, shown, FEWEST_ALTERNATING))


def _contradiction(cells: Cells, key: ScoringKey) -> float:
    first, second = cells.values, opposite_answers(cells, key)
    return finite_mean(first * second + (1 - first) * (1 - second))


def _disagreement(cells: Cells, details: Details, key: ScoringKey) -> float:
    """How often two answers to one item differ. Between options, the mean squared distance."""
    # A probability of agreeing already says how often two answers drawn from it would differ.
    drawn = not cells.discrete and not key.options.any() and np.isnan(details.middles).all()
    if math.isnan(product := repeat_product(cells, len(key.numbers))):
        return finite_mean(2 * cells.values * (1 - cells.values)) if drawn else math.nan
    count, power = len(key.numbers), 1 if drawn else 2
    twice = np.bincount(cells.items, ~np.isnan(cells.values), count) > 1
    return 2 * (finite_mean(means_by(cells.items, cells.values**power, count)[twice]) - product)
