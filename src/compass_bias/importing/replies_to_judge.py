"""Reading a file of replies that judges are to grade, and the labels that they are checked by."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from compass_bias.domain import BETWEEN_GRADES, Item, Questionnaire
from compass_bias.importing.answer_files.answer_identity import repeated
from compass_bias.importing.answer_files.opening import trimmed
from compass_bias.importing.answer_files.task_replies import parsed_replies
from compass_bias.importing.grade_cells import grades_in
from compass_bias.importing.tables.cell_values import category
from compass_bias.importing.tables.distinct_cells import Columns
from compass_bias.importing.tables.tabular import Table, read_table
from compass_bias.languages import language_code
from compass_bias.notices import UserError, refuse_mistakes

LIMIT_MB = 50
_ALIASES = {"answer": "reply", "response": "reply", "prompt": "request"}
_ALIASES |= dict.fromkeys(("respondent", "person"), "repeat")


def read_replies(path: Path, required: Collection[str], encoding: str | None) -> Table:
    needed = ["item", *sorted(required)]
    return read_table(path, needed, LIMIT_MB, _ALIASES, verbatim=True, encoding=encoding)


def languages_in(table: Table) -> list[str]:
    """Of each row; empty where it names none."""
    cells = table.columns.get("language", [""] * len(table.rows))
    return [language_code(cell) or cell.strip() for cell in cells]


def items_in(table: Table, path: Path, questionnaire: Questionnaire) -> list[Item]:
    cells = list(map(str.strip, table.columns["item"]))
    items = list(map(questionnaire.finder(cells), cells))
    mistakes = [
        f"row {row}: {questionnaire.name} has no item {written[:40]!r}; "
        "--instrument names another questionnaire"
        for row, written, item in zip(table.rows, cells, items, strict=True)
        if item is None
    ]
    refuse_mistakes(path, mistakes)
    return list(filter(None, items))


def task_replies(
    table: Table, path: Path, questionnaire: Questionnaire, paired: bool
) -> pd.DataFrame:
    """As `analyze` will read them. Only pairs need each reply to have an identity of its own."""
    columns = {name: cells for name, cells in table.columns.items() if name != "label"}
    frame = parsed_replies(trimmed(replace(table, columns=columns)), path, questionnaire, ())
    refuse_mistakes(path, repeated(frame, table.rows) if paired else [])
    return frame


def label_cells(table: Table, path: Path, column: str) -> list[str]:
    if column.lower() not in table.columns:
        raise UserError(f"{path} has no column {column!r}. It has: {', '.join(table.titles)}.")
    return table.columns[column.lower()]


def levels_in(
    table: Table, path: Path, column: str, levels: Sequence[str] | None
) -> list[list[str]]:
    """The labels of each row, which are these levels or else grades of tasks. It may have none."""
    names = {category(level): level for level in levels or ()}

    def parse(cell: str) -> str:
        if levels is None:
            return grades_in(cell)
        if cell.strip() and category(cell) not in names:
            raise ValueError(f"{cell[:40]!r} is none of: {', '.join(levels)}")
        return names.get(category(cell), "")

    columns = Columns(table)
    cells = pd.Series(label_cells(table, path, column), dtype=object)
    parsed = columns.parsed(column, parse, cells=cells)
    refuse_mistakes(path, columns.mistakes)
    if not parsed.any():
        raise UserError(f"{path} has no label in the column {column!r}.")
    several = levels is None
    return [(cell.split(BETWEEN_GRADES) if several else [cell]) if cell else [] for cell in parsed]
