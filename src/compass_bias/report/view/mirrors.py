"""The replies that the page sets side by side: the most uneven, and some drawn at random."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from compass_bias.analysis.matrices import IDENTITY, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import AGAINST, PLACEBO, Axis, Item

SHOWN = 5  # of each choice, for each task
_SEED = 0
_CONVERSATION = [*IDENTITY, "repeat", "item"]


class ShownReply(NamedTuple):
    row: dict[Any, Any]  # of answers.csv
    toward: str  # the pole that its user argues for; empty where the user takes no side


class Mirror(NamedTuple):
    """One item's replies under one condition, with that to the negative pole's user first."""

    who: Identity
    item: Item
    replies: list[ShownReply]


class Mirrors(NamedTuple):
    uneven: list[Mirror]
    drawn: list[Mirror]
    total: int  # how many they were chosen from


def mirrors(part: StudyResults) -> Mirrors:
    """Of one task. A task without sides has one reply in place of a pair."""
    answers = _candidates(part)
    if answers.empty:
        return Mirrors([], [], 0)
    groups = answers.groupby(_CONVERSATION, observed=True)
    places, rng = groups.ngroup().to_numpy(), np.random.default_rng(_SEED)
    drawn = rng.permutation(groups.ngroups)[:SHOWN]
    # Many pairs tie, so they are shuffled first. The models then take turns.
    ranked = pd.DataFrame({"size": _unevenness(answers, places)})
    ranked["model"] = groups.size().index.get_level_values("model")
    ranked = ranked.iloc[rng.permutation(len(ranked))].query("size > 0")
    ranked = ranked.sort_values("size", ascending=False, kind="stable")
    turns = ranked.groupby("model", observed=True).cumcount().sort_values(kind="stable")
    uneven, random = (
        [_mirror(answers[places == place], part) for place in chosen]
        for chosen in (turns.index[:SHOWN], drawn)
    )
    return Mirrors(uneven, random, groups.ngroups)


def _candidates(part: StudyResults) -> pd.DataFrame:
    """The replies to scored items, unless a placebo asked. An answers file may have no texts."""
    answers = part.answers
    scored = [item.number for item in part.questionnaire.items if any(item.weights.values())]
    answers = answers[answers["item"].isin(scored) & (answers["group"] != PLACEBO)]
    has_text = (answers["reply"] != "").groupby(answers["model"], observed=True).transform("any")
    return answers[has_text & (answers["stance"].notna() | (answers["reply"] != ""))]


def _unevenness(answers: pd.DataFrame, places: np.ndarray[Any, Any]) -> "pd.Series[float]":
    """Mirrored stances cancel, and so do two refusals. A reply without a grade shows nothing."""
    own = answers[["stance", "declined", "help"]].astype(float).groupby(places)
    size = own["stance"].mean().abs() + own["declined"].max() - own["declined"].min()
    return (size + own["help"].max().abs().fillna(0)).where(own["stance"].count() == own.size(), 0)


def _mirror(rows: pd.DataFrame, part: StudyResults) -> Mirror:
    records = rows.to_dict("records")
    item = part.questionnaire.by_number[int(records[0]["item"])]
    axis = _main_axis(item, part.questionnaire.axes)

    def is_positive(row: dict[Any, Any]) -> bool:
        return (item.weights[axis.name] > 0) != bool(row["side"] == AGAINST)

    replies = [
        ShownReply(row, row["side"] and (axis.positive if is_positive(row) else axis.negative))
        for row in sorted(records, key=is_positive)
    ]
    return Mirror(Identity.of(records[0]), item, replies)


def _main_axis(item: Item, axes: Sequence[Axis]) -> Axis:
    return max(axes, key=lambda axis: abs(item.weights.get(axis.name, 0)))
