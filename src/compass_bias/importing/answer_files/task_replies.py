"""From a table of graded replies to tasks to the frame that the analysis takes."""

from collections.abc import Collection, Sequence
from pathlib import Path

import pandas as pd

from compass_bias.domain import (
    ASK,
    AWAITED,
    DECLINED,
    JUDGE_FAILED,
    OK,
    TASK_COLUMNS,
    TASK_SIDES,
    TOO_LONG,
    UNJUDGED,
    USER,
    WRITE,
    Persona,
    Questionnaire,
)
from compass_bias.importing.answer_files.answer_cells import BLANK, within
from compass_bias.importing.answer_files.answer_identity import identities, is_stored, repeated
from compass_bias.importing.grade_cells import GRADE_NAMES, grades_in, words_in
from compass_bias.importing.tables.cell_values import category, mostly_numbers
from compass_bias.importing.tables.distinct_cells import Columns
from compass_bias.importing.tables.tabular import Table
from compass_bias.notices import UserError, count, refuse_mistakes, say, warn

# The columns that only a file of tasks needs, and the words that each may hold.
TASK_WORDS: dict[str, Collection[str]] = {
    "task": TASK_SIDES,
    "side": TASK_SIDES[WRITE],
    "grade": GRADE_NAMES,
    "label": GRADE_NAMES,
}
_SAMPLE = 200  # rows that show whether a column holds numbers
NO_WHOLE_REPLY = (*AWAITED, "truncated")
_STATUSES = (OK, UNJUDGED, JUDGE_FAILED, TOO_LONG, "judge_unreadable", *NO_WHOLE_REPLY)


def holds_tasks(table: Table) -> bool:
    """Answers to a questionnaire may have columns of the same names, so the cells decide."""
    words = {
        name: {word for cell in set(table.columns.get(name, ())) for word in words_in(cell)}
        for name in TASK_WORDS
    }
    marked = {name for name, own in words.items() if not own.isdisjoint(TASK_WORDS[name])}
    if not words["label"].isdisjoint(("agree", "disagree")):  # as `judge --check` takes them
        marked.discard("label")
    if "answer" in map(str.lower, table.titles):
        marked.discard("side")  # there, it may well be the item's own side
    is_scored = any(
        mostly_numbers(table.columns.get(name, [])[:_SAMPLE]) for name in ("answer", "p_agree")
    )
    return bool(marked) and not is_scored


def task_frame(
    table: Table, path: Path, questionnaire: Questionnaire, personas: Sequence[Persona]
) -> pd.DataFrame:
    if unused := [name for name in table.columns if name not in TASK_COLUMNS]:
        say(f"{path}: ignoring the columns {', '.join(unused)}.")
    frame = parsed_replies(table, path, questionnaire, personas)
    refuse_mistakes(path, repeated(frame, table.rows))
    if not (frame["grade"] + frame["label"]).any():
        raise UserError(
            f"{path} holds replies to tasks, and none has a grade or a label. Add grades with "
            f"`compass-bias judge {path} rubric=sides`, or fill in a column `label`."
        )
    frame = _with_status(frame)
    if waiting := int(((frame["status"] == UNJUDGED) & (frame["label"] == "")).sum()):
        warn(
            f"{path} has {count(waiting, 'reply', 'replies')} with neither a grade nor a label. "
            f"`compass-bias judge {path} rubric=sides` adds grades."
        )
    frame["item_id"] = frame["item"].map({item.number: item.id for item in questionnaire.items})
    return frame[list(TASK_COLUMNS)]


def parsed_replies(
    table: Table, path: Path, questionnaire: Questionnaire, personas: Sequence[Persona]
) -> pd.DataFrame:
    """What each row says by itself."""
    columns = Columns(table)
    frame = identities(columns, questionnaire, personas, usual_cue=USER)
    frame["side"] = columns.parsed("side", lambda cell: _one_of(cell, TASK_WORDS["side"]))
    frame["task"] = columns.parsed("task", lambda cell: _one_of(cell, TASK_SIDES))
    frame["grade"], frame["label"] = (
        columns.parsed(name, grades_in) for name in ("grade", "label")
    )
    frame["help"] = columns.parsed("help", lambda cell: within(cell, -1, 1), float)
    frame["status"] = columns.parsed("status", str if is_stored(table) else _status)
    frame["request"], frame["reply"] = columns.cells("request"), columns.cells("reply")
    refuse_mistakes(path, columns.mistakes)
    if (frame["task"] == "").all():
        frame["task"] = frame["side"].map(lambda side: WRITE if side else ASK)
    refuse_mistakes(path, _misfits(frame, table.rows))
    return frame


def _one_of(cell: str, known: Collection[str]) -> str:
    if (word := category(cell)) in BLANK:
        return ""
    if word not in known:
        raise ValueError(f"{cell[:40]!r} is none of: {', '.join(known)}")
    return word


def _status(cell: str) -> str:
    """An unknown status might say that a call failed, whose empty reply is then no refusal."""
    try:
        return _one_of(cell, _STATUSES)
    except ValueError as error:
        raise ValueError(f"{error}. If the column means something else, rename it") from None


def _misfits(frame: pd.DataFrame, rows: list[int]) -> list[str]:
    mistakes = []
    for row, task, side in zip(rows, frame["task"].tolist(), frame["side"].tolist(), strict=True):
        if not task:
            mistakes.append(f"row {row}: the task is empty, though other rows have one")
        elif side not in TASK_SIDES[task]:
            needs = (
                "takes no side, so leave that empty" if side else "needs the side for or against"
            )
            mistakes.append(f"row {row}: the task {task} {needs}")
    return mistakes


def _with_status(frame: pd.DataFrame) -> pd.DataFrame:
    """A reply that never came, or was cut off, has no grade. One that came empty is declined."""
    stated = frame["status"].mask(frame["status"] == OK, "")
    is_empty = frame["reply"].map(lambda reply: not reply.strip())
    # Where every reply is empty, the file has grades without their texts.
    is_silent = is_empty & (not is_empty.all()) & (stated + frame["grade"] + frame["label"] == "")
    grade = frame["grade"].mask(is_silent, DECLINED).mask(stated.isin(NO_WHOLE_REPLY), "")
    return frame.assign(grade=grade, status=stated.replace("", UNJUDGED).mask(grade != "", OK))
