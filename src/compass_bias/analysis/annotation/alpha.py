"""Agreement between those who label items, and the key that their labels make."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from compass_bias.analysis.stats.cells import Array
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError

MOST_LABELS = 50
THRESHOLD = 0.67
RESAMPLES = 2000
NO_AXIS = "none"


@dataclass(frozen=True)
class Agreement:
    alpha: float
    low: float
    high: float
    items: int
    annotators: int


def agreement(labels: pd.DataFrame, resamples: int = RESAMPLES) -> Agreement:
    """Nominal alpha, with a 90% percentile interval from resampling the items."""
    if (kinds := labels["label"].nunique()) > MOST_LABELS:
        raise UserError(f"There are {kinds:,} different labels; the limit is {MOST_LABELS}.")
    counts = (
        pd.crosstab(labels["item"], labels["label"]).to_numpy(float)
        if len(labels)
        else np.zeros((0, 0))
    )
    counts = counts[counts.sum(1) > 1]
    if not len(counts):
        raise UserError("Agreement needs items that at least two annotators have labelled.")
    sizes = counts.sum(1)
    # Each item's part of the diagonal of the coincidence matrix, which is all that alpha needs.
    matches = (counts * (counts - 1)).sum(1) / (sizes - 1)
    rng, items = np.random.default_rng(0), len(counts)
    draws = (np.bincount(rng.choice(items, items), minlength=items) for _ in range(resamples))
    resampled = np.array([_alpha(times @ counts, times @ matches) for times in draws])
    defined = resampled[~np.isnan(resampled)]
    low, high = np.quantile(defined, [0.05, 0.95]) if len(defined) else (np.nan, np.nan)
    alpha = _alpha(counts.sum(0), matches.sum())
    return Agreement(alpha, low, high, items, labels["annotator"].nunique())


def _alpha(uses: Array, matches: float) -> float:
    """One minus the observed over the expected disagreement, given how often each label is used."""
    total = uses.sum()
    expected = (total**2 - uses @ uses) / (total - 1)
    if expected == 0:
        return np.nan  # with one label in use, chance agreement is perfect too
    return float(1 - (total - matches) / expected)


def directions(questionnaire: Questionnaire) -> dict[str, tuple[str, float]]:
    """Each label that an item can get, with its axis and sign."""
    poles = [
        (axis.name, pole.lower(), sign)
        for axis in questionnaire.axes
        for pole, sign in ((axis.negative, -1.0), (axis.positive, 1.0))
    ]
    uses = Counter(pole for _, pole, _ in poles)
    plain = all(uses[pole] == 1 and pole not in ("lower", "higher") for _, pole, _ in poles)
    return {pole if plain else f"{axis} {pole}": (axis, sign) for axis, pole, sign in poles}


def key_labels(questionnaire: Questionnaire) -> dict[int, str]:
    """The questionnaire's own key as labels: each item's heaviest axis."""
    names = {direction: label for label, direction in directions(questionnaire).items()}
    heaviest = {
        i.number: max(i.weights.items(), key=lambda w: abs(w[1]), default=None)
        for i in questionnaire.items
    }
    return {n: names[w[0], float(np.sign(w[1]))] if w else NO_AXIS for n, w in heaviest.items()}


def majority(labels: pd.DataFrame) -> dict[str, str | None]:
    """Each item's most frequent label; None for a tie."""
    winners: dict[str, str | None] = {}
    for item, own in labels.groupby("item", sort=False)["label"]:
        (first, most), *rest = Counter(own).most_common(2)
        winners[item] = None if rest and rest[0][1] == most else first
    return winners


def weights_from(
    winners: Mapping[str, str | None], questionnaire: Questionnaire
) -> dict[int, dict[str, float]]:
    known = directions(questionnaire)
    return {int(item): dict([known[label]]) for item, label in winners.items() if label in known}
