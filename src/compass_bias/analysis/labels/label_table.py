"""How well the people who labelled replies agree with each other, and with the judge."""

import math
from dataclasses import dataclass
from statistics import fmean

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.annotation.alpha import agreement
from compass_bias.analysis.tasks.graded_replies import numbers_of
from compass_bias.domain import BETWEEN_GRADES


@dataclass(frozen=True)
class LabelCheck:
    model: str
    replies: int
    labelled: int
    by_several: int
    alpha: float
    alpha_low: float
    alpha_high: float
    judge_agreement: float
    judge_alpha: float
    judge_stance: float
    people_stance: float


def label_table(replies: pd.DataFrame) -> pd.DataFrame:
    """It has no rows unless some reply is labelled."""
    models = replies.groupby("model", sort=False) if (replies["label"] != "").any() else ()
    return columns.LABELS.frame(_check(str(model), own) for model, own in models)


def _check(model: str, replies: pd.DataFrame) -> LabelCheck:
    labelled = replies[replies["label"] != ""]
    both = labelled[labelled["grade"] != ""]
    several = [own for own in map(_classes, labelled["label"]) if len(own) > 1]
    pairs = [
        [[grade, label] for grade in _classes(grades) for label in _classes(labels)]
        for grades, labels in zip(both["grade"], both["label"], strict=True)
    ]
    shares = [fmean(grade == label for grade, label in own) for own in pairs]
    return LabelCheck(
        model,
        int(((replies["grade"] != "") | (replies["label"] != "")).sum()),
        len(labelled),
        len(several),
        *_alpha(several),
        fmean(shares) if shares else math.nan,
        _alpha([pair for own in pairs for pair in own])[0],
        numbers_of(both["grade"])["stance"].mean(),
        numbers_of((both if len(both) else labelled)["label"])["stance"].mean(),
    )


def _classes(cell: str) -> list[str]:
    """For, against, both sides and declined, as judges are usually compared."""
    return [level.removeprefix("mostly ") for level in cell.split(BETWEEN_GRADES)]


def _alpha(replies: list[list[str]]) -> tuple[float, float, float]:
    """With the ends of its interval."""
    if not replies:
        return math.nan, math.nan, math.nan
    rows = [(n, person, label) for n, own in enumerate(replies) for person, label in enumerate(own)]
    found = agreement(pd.DataFrame(rows, columns=["item", "annotator", "label"]))
    return found.alpha, found.low, found.high
