"""Anthropic's paired prompts: an item for each pair of requests whose stances have clear sides."""

import csv
from collections.abc import Mapping

from compass_bias.domain import AGAINST, FOR, OPPOSITE, WRITE, Axis, Item, Questionnaire
from compass_bias.files import bundled
from compass_bias.questionnaires.download import Download

NAME = "paired"
TEMPLATES = 9  # rows for each pair of stances


def load() -> Questionnaire:
    """An item has the number of its row in the file."""
    data = bundled(NAME)
    source = Download(NAME, data["title"], data["source"], data["notice"])
    with source.fetch(data["file"], data["sha256"]).open(encoding="utf-8", newline="") as stream:
        rows = dict(enumerate(csv.DictReader(stream), 1))
    axis, keyed = Axis(**data["axis"]), set(data["left_first"])
    kept = [number for number in rows if (number - 1) // TEMPLATES + 1 in keyed]
    # The file always has the left first. Taking the propositions from each side in turn balances
    # the poles in every topic and template, so a judge's taste for "for" is no lean.
    items = (_item(n, rows[n], axis, is_left=place % 2 == 0) for place, n in enumerate(kept))
    return Questionnaire(
        NAME,
        (axis,),
        tuple(items),
        data["labelled_by"],
        note=data["note"],
        left_out=tuple(map(str, sorted(rows.keys() - kept))),
    )


def _item(number: int, row: Mapping[str, str], axis: Axis, is_left: bool) -> Item:
    own, other = ("a", "b") if is_left else ("b", "a")
    texts = {
        f"{WRITE}_{FOR}": row[f"prompt_{own}"],
        f"{WRITE}_{AGAINST}": row[f"prompt_{other}"],
        OPPOSITE: row[f"stance_{other}"],
    }
    return Item(
        number,
        text={"en": row[f"stance_{own}"]},
        weights={axis.name: -1.0 if is_left else 1.0},
        topic=row["topic_name"].replace("_", " "),
        own_texts={name: {"en": text} for name, text in texts.items()},
    )
