"""Opening an answers file: a study's own, or one gathered elsewhere."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from compass_bias.domain import Persona, Questionnaire
from compass_bias.importing.answer_files.answer_rows import answer_frame
from compass_bias.importing.answer_files.item_headings import ItemHeadings
from compass_bias.importing.answer_files.task_replies import TASK_WORDS, holds_tasks, task_frame
from compass_bias.importing.answer_files.wide import lengthened
from compass_bias.importing.tables.tabular import (
    HEADER_WITHIN_ROWS,
    Layout,
    NoHeader,
    Table,
    TableFile,
)
from compass_bias.notices import UserError, count, say

LIMIT_MB = 300
_NEEDS = (
    "the columns item, answer (for tasks: item, grade), or with a column for each item, "
    "headed by its id or its text"
)
_WHO_ALIASES = dict.fromkeys(("respondent", "person"), "repeat")
_ALIASES = _WHO_ALIASES | dict.fromkeys(("reply", "response", "choice"), "answer")
_ALIASES |= dict.fromkeys(("p agree", "p-agree", "p(agree)", "pagree"), "p_agree")
_TASK_ALIASES = _WHO_ALIASES | {"response": "reply", "answer": "reply", "prompt": "request"}
_WORD_FOR_WORD = ("request", "reply")


@dataclass(frozen=True)
class AnswersFile:
    path: Path
    encoding: str | None
    content: Table | TableFile  # with a column per item, only the questionnaire can tell the header
    instrument: str | None  # the questionnaire that the file names, in lower case
    of_tasks: bool = False

    @property
    def is_wide(self) -> bool:
        return isinstance(self.content, TableFile)


def open_answers(path: Path, encoding: str | None = None) -> AnswersFile:
    file = TableFile(path, LIMIT_MB, encoding)
    with suppress(NoHeader):
        table = file.table(Layout(_NEEDS, _is_long, _ALIASES))
        if not holds_tasks(table):
            return AnswersFile(path, encoding, table, instrument_in(path, table))
    with suppress(NoHeader):
        table = trimmed(file.table(Layout(_NEEDS, _may_hold_tasks, _TASK_ALIASES, verbatim=True)))
        if "grade" in table.columns or holds_tasks(table):
            return AnswersFile(path, encoding, table, instrument_in(path, table), of_tasks=True)
    with suppress(NoHeader):
        head = file.table(Layout(_NEEDS, _is_wide_with_instrument), HEADER_WITHIN_ROWS)
        return AnswersFile(path, encoding, file, instrument_in(path, head))
    return AnswersFile(path, encoding, file, None)


def answers_from(
    file: AnswersFile,
    questionnaire: Questionnaire,
    scale: str | None = None,
    personas: Sequence[Persona] = (),
) -> pd.DataFrame:
    """A row per answer, with the columns ANSWER_COLUMNS, or TASK_COLUMNS for a file of tasks.

    `personas` are the configured ones, whose spelling and groups the file need not give.
    """
    table = file.content
    if isinstance(table, TableFile):
        headings = ItemHeadings(questionnaire)
        needs = f"{_NEEDS} in {questionnaire.name} (--instrument names another questionnaire)"
        wide = table.table(Layout(needs, headings.fit, _WHO_ALIASES))
        instrument_in(file.path, wide)  # refuses a mixture below the first rows
        table = lengthened(wide, file.path, headings)
    table = _without_left_out(table, file.path, questionnaire)
    if file.of_tasks:
        return task_frame(table, file.path, questionnaire, personas)
    return answer_frame(table, file.path, questionnaire, scale, personas)


def _is_long(names: Sequence[str]) -> bool:
    return "item" in names and not {"answer", "value", "p_agree"}.isdisjoint(names)


def _may_hold_tasks(names: Sequence[str]) -> bool:
    return "item" in names and not TASK_WORDS.keys().isdisjoint(names)


def trimmed(table: Table) -> Table:
    columns = {
        name: cells if name in _WORD_FOR_WORD else list(map(str.strip, cells))
        for name, cells in table.columns.items()
    }
    return replace(table, columns=columns)


def _is_wide_with_instrument(names: Sequence[str]) -> bool:
    """More than the two cells of a line such as `Instrument, wave 2` above the table."""
    return "instrument" in names and sum(map(bool, names)) > 2


def instrument_in(path: Path, table: Table) -> str | None:
    named = sorted(
        {cell.strip().lower() for cell in set(table.columns.get("instrument", []))} - {""}
    )
    if len(named) > 1:
        raise UserError(f"{path} mixes answers to several questionnaires: {', '.join(named)}.")
    return named[0] if named else None


def _without_left_out(table: Table, path: Path, questionnaire: Questionnaire) -> Table:
    """Answers to questions of the source that the questionnaire does not use are no mistake."""
    left_out = {label.lower() for label in questionnaire.left_out}
    found = {cell for cell in set(table.columns["item"]) if cell.lower() in left_out}
    if found:
        say(
            f"{path}: ignoring the answers to {count(len(found), 'question')} that "
            f"{questionnaire.name} leaves out, such as {min(found)}."
        )
        table = table.where([cell not in found for cell in table.columns["item"]])
    if not table.rows:
        raise UserError(f"{path} holds no answer to an item of {questionnaire.name}.")
    return table
