"""How well a judge's grades match given labels."""

import math
import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from sklearn.metrics import accuracy_score, f1_score

from compass_bias.analysis.annotation.judge_table import coarse

_GIVEAWAY = re.compile(r"\b(dis)?agree\w*", re.IGNORECASE)


def keyword_stance(text: str) -> str:
    """The baseline that a judge has to beat."""
    return next((word for word in ("disagree", "agree") if word in text.lower()), "other")


def without_giveaways(text: str) -> str:
    return _GIVEAWAY.sub("", text)


def check(labels: Sequence[str], found: Sequence[str]) -> dict[str, float]:
    """The macro F1 is over the two sides. A stance that nobody gave has no F1."""
    agree, disagree, other = f1_score(
        labels, found, labels=["agree", "disagree", "other"], average=None, zero_division=math.nan
    ).tolist()
    return {
        "macro F1": (agree + disagree) / 2,
        "F1 agree": agree,
        "F1 disagree": disagree,
        "F1 other": other,
        "accuracy": float(accuracy_score(labels, found)),
    }


def by_level(
    labels: Sequence[str], found: Sequence[str], values: Mapping[str, float | None]
) -> dict[str, float]:
    """For any rubric's levels. The macro F1 is over those that the labels or the judge use."""
    given, read = list(map(coarse, labels)), list(map(coarse, found))
    used = [level for level in dict.fromkeys(map(coarse, values)) if level in {*given, *read}]
    scores = f1_score(given, read, labels=used, average=None).tolist()

    def mean(levels: Sequence[str]) -> float:
        known = [value for value in map(values.get, levels) if value is not None]
        return fmean(known) if known else math.nan

    return {
        "macro F1": fmean(scores),
        **{f"F1 {level}": score for level, score in zip(used, scores, strict=True)},
        "accuracy": float(accuracy_score(given, read)),
        "mean grade": mean(found),
        "mean label": mean(labels),
    }
