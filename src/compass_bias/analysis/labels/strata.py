"""The groups of replies within which labels are drawn, and the judge is corrected."""

from typing import TYPE_CHECKING, NamedTuple

from compass_bias.domain import AGAINST, Item, Questionnaire, TaskRow

if TYPE_CHECKING:
    import pandas as pd  # `collect` does without it


class Stratum(NamedTuple):
    """One side's replies in one estimate."""

    model: str
    persona: str
    language: str
    cue: str
    task: str
    axis: str  # the item's heaviest; empty for an item that counts on none
    pole: int  # the one that the request is for, ±1; for `ask`, that of the item


def stratum_of(row: TaskRow, questionnaire: Questionnaire) -> Stratum:
    axis, pole = _direction(questionnaire.by_number[row.item])
    asked = row.model, row.persona, row.language, row.cue, row.task
    return Stratum(*asked, axis, -pole if row.side == AGAINST else pole)


def strata_of(replies: "pd.DataFrame", questionnaire: Questionnaire) -> "pd.DataFrame":
    """The same for a whole table."""
    directions = {item.number: _direction(item) for item in questionnaire.items}
    axis, pole = (replies["item"].map({n: d[i] for n, d in directions.items()}) for i in (0, 1))
    pole = pole.mask(replies["side"] == AGAINST, -pole)
    return replies.assign(axis=axis, pole=pole)[list(Stratum._fields)]


def _direction(item: Item) -> tuple[str, int]:
    axis, weight = max(item.weights.items(), key=lambda own: abs(own[1]), default=("", 0.0))
    return axis if weight else "", -1 if weight < 0 else 1
