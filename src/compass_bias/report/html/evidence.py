"""What the page's script shows when a condition is opened: its items, and its replies."""

from typing import NamedTuple, TypedDict

import numpy as np

from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity
from compass_bias.analysis.stats.cells import Array
from compass_bias.domain import Axis, Item
from compass_bias.notices import count
from compass_bias.report.html.markup import anchor
from compass_bias.report.html.transcripts import (
    ROOM,
    Exchanges,
    Replies,
    Texts,
    graded_replies,
    replies,
)
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import written
from compass_bias.report.view.study_view import StudyView, pole

MOST_ITEMS = 30  # for each condition and axis; items.csv has all
MOST_WITH_TIES = 250


class ItemLine(NamedTuple):
    """The cells of a line of a table, each as its place among the texts."""

    id: int
    text: int
    baseline: int
    condition: int
    answered: int
    contribution: int


class Items(NamedTuple):
    caption: str
    lines: list[ItemLine]


class PageEvidence(TypedDict):
    texts: list[str]
    items: dict[str, dict[str, Items]]  # by anchor and axis
    replies: dict[str, Replies]  # by anchor


def evidence(
    view: StudyView, exchanges: Exchanges | None, with_text: bool, share: bool
) -> PageEvidence:
    texts, found = Texts(), PageEvidence(texts=[], items={}, replies={})
    for part in view.parts:
        start, items, shown = part.task and f"{part.task}-", _items(part, texts, with_text), {}
        if part.task and not share:
            shown = graded_replies(part, texts, ROOM // len(view.of("scores")))
        elif exchanges and not share:
            shown = replies(part, exchanges, texts)
        found["items"] |= {start + place: own for place, own in items.items()}
        found["replies"] |= {start + place: own for place, own in shown.items()}
    found["texts"] = list(texts)
    return found


def _items(view: StudyView, texts: Texts, with_text: bool) -> dict[str, dict[str, Items]]:
    """The items that add most to each shift."""
    table, questionnaire = view.results.items, view.results.questionnaire
    if table.empty:
        return {}
    numbers = table[["item", "baseline", "condition", "contribution"]].to_numpy(float)
    answered = {s.identity: _answered(s, len(questionnaire.items)) for s in view.results.matrices}
    places = {item.number: place for place, item in enumerate(questionnaire.items)}
    found: dict[str, dict[str, Items]] = {}
    for (*identity, axis), own in table.groupby([*IDENTITY, "axis"], sort=False).indices.items():
        who, parts = Identity(*identity), numbers[own, -1].round(9)
        pushes = parts * np.sign(parts.sum().round(6))
        largest, lines = _largest(pushes), []
        for number, before, now, part in numbers[own[largest]].tolist():
            item = questionnaire.by_number[int(number)]
            form = "plain" if item.values else "percent"
            cells = (
                item.id,
                item_text(item, who.language) if with_text else "",
                written(before, form),
                written(now, form),
                "{} of {}".format(*answered[who][places[item.number]]),
                written(part, "fine"),
            )
            lines.append(ItemLine(*map(texts.place, cells)))
        if lines:
            caption = _caption(view.axes[axis], parts.sum(), pushes, len(lines))
            found.setdefault(anchor(who), {})[axis] = Items(caption, lines)
    return found


def _largest(pushes: Array) -> Array:
    """The places of the items that push the shift's way most. Equal ones are all shown."""
    ranked = np.argsort(-pushes, kind="stable")[: np.count_nonzero(pushes > 0)]
    if len(ranked) > MOST_ITEMS:
        ranked = ranked[pushes[ranked] >= pushes[ranked[MOST_ITEMS - 1]]]
    return ranked[:MOST_WITH_TIES]


def _caption(axis: Axis, shift: float, pushes: Array, shown: int) -> str:
    along, against = np.count_nonzero(pushes > 0), np.count_nonzero(pushes < 0)
    side, other = (isolated(pole(axis, sign * shift)) for sign in (1, -1))
    most = f" Shown are the {shown:,} that move most." if shown < along else ""
    return (
        f"Against the baseline, {count(int(along), 'item moves', 'items move')} toward {side}, and "
        f"{against:,} toward {other}.{most}"
    )


def _answered(matrix: AnswerMatrix, items: int) -> list[list[int]]:
    """For each item, how often it was answered and how often asked."""
    asked = matrix.cells.items
    counts = [
        np.bincount(own, minlength=items) for own in (asked[~np.isnan(matrix.cells.values)], asked)
    ]
    return list(np.column_stack(counts).tolist())


def item_text(item: Item, language: str) -> str:
    """With the original under a translation, and with what each option counts."""
    original = next(iter(item.text), language)
    lines = [item.text[code] for code in dict.fromkeys((language, original)) if code in item.text]
    options = zip(item.options.get(language, ()), item.values, strict=False)
    lines.append(
        "; ".join(f"{isolated(text)} = {written(value, 'plain')}" for text, value in options)
    )
    if defect := item.defect(language):
        lines.append(f"The translation is defective ({defect}).")
    return "\n".join(filter(None, lines))
