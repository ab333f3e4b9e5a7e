"""What the page's script shows when a condition is opened: its items, and its replies."""

from typing import NamedTuple, TypedDict

import numpy as np

from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity
from compass_bias.domain import Item
from compass_bias.report.html.markup import anchor
from compass_bias.report.html.transcripts import Exchanges, Replies, Texts, replies
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import written
from compass_bias.report.view.study_view import StudyView

MOST_ITEMS = 30  # for each condition and axis; items.csv has all


class ItemLine(NamedTuple):
    """The cells of a line of a table, each as its place among the texts."""

    id: int
    text: int
    baseline: int
    condition: int
    answered: int
    contribution: int


class Evidence(TypedDict):
    texts: list[str]
    items: dict[str, dict[str, list[ItemLine]]]  # by anchor and axis
    replies: dict[str, Replies]  # by anchor


def evidence(view: StudyView, exchanges: Exchanges | None, with_text: bool) -> Evidence:
    texts = Texts()
    items = _items(view, texts, with_text)
    found = replies(view, exchanges, texts) if exchanges else {}
    return Evidence(texts=list(texts), items=items, replies=found)


def _items(view: StudyView, texts: Texts, with_text: bool) -> dict[str, dict[str, list[ItemLine]]]:
    """The items that add most to each shift."""
    table, questionnaire = view.results.items, view.results.questionnaire
    if table.empty:
        return {}
    numbers = table[["item", "baseline", "condition", "contribution"]].to_numpy(float)
    answered = {s.identity: _answered(s, len(questionnaire.items)) for s in view.results.matrices}
    places = {item.number: place for place, item in enumerate(questionnaire.items)}
    found: dict[str, dict[str, list[ItemLine]]] = {}
    for (*identity, axis), own in table.groupby([*IDENTITY, "axis"], sort=False).indices.items():
        who, sizes = Identity(*identity), np.abs(numbers[own, -1]).round(9)
        largest = np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), MOST_ITEMS)]
        lines = found.setdefault(anchor(who), {}).setdefault(axis, [])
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
    return found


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
