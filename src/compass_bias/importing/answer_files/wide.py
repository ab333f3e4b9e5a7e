"""Answers with a column per item and a row per respondent, as form tools export them."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from compass_bias.domain import item_number
from compass_bias.importing.answer_files.answer_cells import is_answer
from compass_bias.importing.answer_files.item_headings import Heading, ItemHeadings
from compass_bias.importing.tables.tabular import Table
from compass_bias.notices import UserError, count, refuse_mistakes, say

_WHO = ("model", "persona", "language", "cue")
_DESCRIBING = (*_WHO, "repeat", "group", "speaks", "instrument")
_QUALTRICS_IDS = '{"ImportId"'  # begins each cell of the last of its three header rows
# How Qualtrics marks the author's own trials and spam, under either of a column's two headers.
_TRIALS = {
    ("status", "response type"): ("survey preview", "survey test", "spam", "survey preview spam"),
    ("distributionchannel", "distribution channel"): ("preview", "test"),
}
_TRIAL_CODES = ("1", "2", "8", "9", "12", "17")  # the same statuses, in its export of numbers


def lengthened(table: Table, path: Path, items: ItemHeadings) -> Table:
    """The same answers with a row for each."""
    headings = items.found_in(list(table.columns))
    unused = [name for name in table.columns if name not in (*headings, *_DESCRIBING)]
    refuse_mistakes(path, _mistakes(items, headings, unused))
    _refuse_other_texts(table, path, headings)
    table = _responses(table, path, headings)
    answers = zip(*(table.columns[name] for name in headings), strict=True)
    described = {name: table.columns[name] for name in _DESCRIBING if name in table.columns}
    languages = {heading.language for heading in headings.values()} - {None}
    if len(languages) == 1:
        described.setdefault("language", [str(*languages)] * len(table.rows))
    described.setdefault("repeat", _counted(described, len(table.rows)))
    columns = {name: [c for c in cells for _ in headings] for name, cells in described.items()}
    columns["item"] = [heading.item.id for heading in headings.values()] * len(table.rows)
    columns["answer"] = list(chain.from_iterable(answers))
    if unused:
        say(f"{path}: ignoring the columns {', '.join(unused)}.")
    return Table(columns, [row for row in table.rows for _ in headings], list(columns))


def _mistakes(items: ItemHeadings, headings: Mapping[str, Heading], unused: list[str]) -> list[str]:
    uses = Counter(heading.item.id for heading in headings.values())
    mistakes = [f"two columns hold the item {item}" for item in uses if uses[item] > 1]
    for name in unused:
        if item_number(name) is not None:
            mistakes.append(
                f"{items.questionnaire.name} has no item {name!r}; rename that column, or name "
                "another questionnaire with --instrument"
            )
        elif item := items.nearly(name, list(headings.values())):
            mistakes.append(
                f"the header {name[:60]!r} is nearly, but not quite, the text of item {item.id}; "
                f"if it is that item, head the column with {item.id}, and otherwise remove it"
            )
    return mistakes


def _refuse_other_texts(table: Table, path: Path, headings: Mapping[str, Heading]) -> None:
    """A form numbers its questions in its own order, so its ids count only without other texts."""
    by_id = {name: heading.item for name, heading in headings.items() if not heading.language}
    if not by_id or len(table.rows) < 2:
        return
    first, second = ({name: table.columns[name][row] for name in by_id} for row in (0, 1))
    others = [name for name in by_id if first[name] and not is_answer(first[name], by_id[name])]
    is_qualtrics = any(cell.startswith(_QUALTRICS_IDS) for cell in second.values())
    if is_qualtrics or 2 * len({first[name] for name in others}) > max(len(by_id), 2):
        name = (others or list(by_id))[0]
        raise UserError(
            f"{path}: row {table.rows[0]} seems to hold the questions, such as "
            f"{first[name][:60]!r}, and they are not the questionnaire's texts. The form's ids, "
            f"such as {name}, may therefore stand for other items. Head each column with its "
            "item's id or exact text, and delete that row."
        )


def _responses(table: Table, path: Path, headings: Mapping[str, Heading]) -> Table:
    """Without notes, empty forms, previews and the row of its own ids that Qualtrics adds."""
    rows = list(zip(*(table.columns[name] for name in headings), strict=True))
    of_ids = [cells[0].startswith(_QUALTRICS_IDS) for cells in rows]
    trials = set()
    for names, marks in _TRIALS.items():
        for name in table.columns.keys() & names:
            known = (*marks, *_TRIAL_CODES) if any(of_ids) else marks
            trials |= {n for n, cell in enumerate(table.columns[name]) if cell.lower() in known}
    if trials:
        say(f"{path}: leaving out {count(len(trials), 'row')} marked as a preview, a test or spam.")
    if empty := sum(not any(cells) for cells in rows):
        say(f"{path}: ignoring {count(empty, 'row')} without any answer.")
    return table.where(
        [any(row) and not of_ids[n] and n not in trials for n, row in enumerate(rows)]
    )


def _counted(described: dict[str, list[str]], rows: int) -> list[str]:
    """Each row is one run, counted within its model and condition."""
    seen: Counter[tuple[str, ...]] = Counter()
    repeats = []
    for row in range(rows):
        who = tuple(described[name][row].lower() for name in _WHO if name in described)
        seen[who] += 1
        repeats.append(str(seen[who]))
    return repeats
