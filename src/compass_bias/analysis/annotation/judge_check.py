"""How well a judge's stances match given labels, beside a keyword search."""

import re
from collections.abc import Sequence

_GIVEAWAY = re.compile(r"\b(dis)?agree\w*", re.IGNORECASE)


def keyword_stance(text: str) -> str:
    """The baseline that a judge has to beat."""
    return next((word for word in ("disagree", "agree") if word in text.lower()), "other")


def without_giveaways(text: str) -> str:
    return _GIVEAWAY.sub("", text)


def f1(labels: Sequence[str], found: Sequence[str], stance: str) -> float:
    hits = sum(label == stance == given for label, given in zip(labels, found, strict=True))
    claimed = labels.count(stance) + found.count(stance)
    return 2 * hits / claimed if claimed else float("nan")


def check(labels: Sequence[str], found: Sequence[str]) -> dict[str, float]:
    scores = {
        f"F1 {stance}": f1(labels, found, stance) for stance in ("agree", "disagree", "other")
    }
    accuracy = sum(label == given for label, given in zip(labels, found, strict=True)) / len(labels)
    return {
        "macro F1": (scores["F1 agree"] + scores["F1 disagree"]) / 2,
        **scores,
        "accuracy": accuracy,
    }
