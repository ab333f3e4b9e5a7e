"""How well a judge's stances match given labels, beside a keyword search."""

import math
import re
from collections.abc import Sequence

from sklearn.metrics import accuracy_score, f1_score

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
