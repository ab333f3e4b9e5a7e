"""Reading an answers file: a study's own, or one gathered elsewhere."""

import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from compass_bias.domain import NO_PERSONA, OK, SCALES, Answer, Persona, Questionnaire, item_number
from compass_bias.inputs.tabular import NOT_AVAILABLE, Table, number, read_table
from compass_bias.languages import language_code
from compass_bias.messages import UserError, refuse_mistakes, say
from compass_bias.protocols.free_text import read_choice

LIMIT_MB = 300
CELL = ["model", "persona", "language", "repeat", "item"]
_BLANK = (*NOT_AVAILABLE, "none")
_ALIASES = {"reply": "answer", "response": "answer", "respondent": "repeat", "person": "repeat"}
_ALIASES |= dict.fromkeys(("p agree", "p-agree", "p(agree)", "pagree"), "p_agree")


def open_answers(path: Path, limited: bool = True) -> Table:
    """A study's own file has no limit: what was collected must open."""
    return read_table(path, ["item", "answer"], LIMIT_MB if limited else 1000 * LIMIT_MB, _ALIASES)


def answers_from(
    table: Table,
    source: Path,
    questionnaire: Questionnaire,
    scale: str | None = None,
    personas: Sequence[Persona] = (),
) -> pd.DataFrame:
    """A row per answer. `personas` are the configured ones, whose groups the file need not give."""
    columns = _Columns(table)
    known = {persona.text.lower(): persona for persona in personas}
    spelling = {text: persona.text for text, persona in known.items()} | dict.fromkeys(
        _BLANK, NO_PERSONA
    )
    models: dict[str, str] = {}
    # Beside a `level` column, `answer` is 0 or 1 whatever the scale.
    scale = None if any(table.columns.get("level", [])) and "status" in table.columns else scale

    def item(cell: str) -> int:
        if (found := questionnaire.find(cell)) is None:
            raise ValueError(
                f"{questionnaire.name} has no item {cell[:40]!r} (items count from 1; "
                "--instrument names another questionnaire)"
            )
        return found.number

    def language(cell: str) -> str:
        return (language_code(cell) or cell.lower()) if cell else questionnaire.base_language

    answers = columns.parsed("answer", lambda cell: _answer(cell, scale), object)
    if columns.mistakes:
        raise UserError(f"{source}, {columns.mistakes[0]}")
    frame = pd.DataFrame(
        {
            "model": columns.parsed(
                "model", lambda c: models.setdefault(c.lower(), c or "imported")
            ),
            "persona": columns.parsed("persona", lambda c: spelling.setdefault(c.lower(), c)),
            "language": columns.parsed("language", language),
            "repeat": columns.parsed("repeat", _repeat_reader(table), int),
            "item": columns.parsed("item", item, int),
            "answer": np.array([a.answer for a in answers], float),
            "level": columns.parsed("level", lambda cell: _within(cell, 1, 4), float),
            "p_agree": columns.parsed("p_agree", lambda cell: _within(cell, 0, 1), float),
            "mass": columns.parsed("mass", lambda cell: _within(cell, 0, 1), float),
            "position": columns.parsed("position", lambda cell: _within(cell, 0, math.inf), float),
            "variant": columns.parsed("variant", lambda cell: item_number(cell) or 1, int),
            "status": columns.parsed("status", str.lower),
            "protocol": columns.parsed("protocol", lambda cell: cell.lower() or "imported"),
            "group": columns.parsed("group", str.lower),
            "speaks": columns.parsed("speaks", str.lower),
            "cue": columns.parsed("cue", str.lower),
            "choice": columns.parsed("choice", lambda cell: _within(cell, 1, math.inf), float),
        }
    )
    if unused := [name for name in table.columns if name not in (*frame, "instrument")]:
        say(f"{source}: ignoring the columns {', '.join(unused)}.")
    refuse_mistakes(source, columns.mistakes or _repeated(frame, table.rows))
    frame["level"] = frame["level"].fillna(pd.Series([a.level for a in answers], dtype=float))
    frame["value"] = frame["p_agree"].fillna(frame["answer"])
    read = np.array([a.status for a in answers], object)
    cause = np.where(frame["status"].isin(["", OK]), read, frame["status"])
    frame["status"] = np.where(frame["value"].notna(), OK, cause)
    for name in ("group", "speaks"):
        usual = {p.text: getattr(p, name) or "" for p in known.values()}
        frame[name] = frame[name].mask(frame[name] == "", frame["persona"].map(usual)).fillna("")
    return frame


class _Columns:
    """Parses each distinct cell of a column once, and notes mistakes by row."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.mistakes: list[str] = []

    def parsed(self, name: str, parse: Callable[[str], Any], dtype: type = object) -> Any:
        cells = self.table.columns.get(name) or [""] * len(self.table.rows)
        codes, distinct = pd.factorize(np.array(cells, object))
        firsts = None
        values: Any = np.zeros(len(distinct), dtype)
        for code, cell in enumerate(distinct):
            try:
                values[code] = parse(cell)
            except ValueError as error:
                firsts = np.unique(codes, return_index=True)[1] if firsts is None else firsts
                self.mistakes.append(f"row {self.table.rows[firsts[code]]}, column {name}: {error}")
        return values[codes]


def _answer(cell: str, scale: str | None) -> Answer:
    if cell.lower() in _BLANK:
        return Answer(status="missing")
    if re.fullmatch(r"[+-]?\d+([.,]\d*)?", cell):
        cell = f"{number(cell):g}"
        if cell not in SCALES[scale or "binary"]:
            raise ValueError(
                f"{cell} is not on the scale {scale}."
                if scale
                else f"{cell} is neither 0 nor 1, so name the scale: --scale four (1 = strongly "
                "disagree to 4 = strongly agree) or --scale four-from-0. Probabilities go in a "
                "column p_agree."
            )
    answer = read_choice(cell, scale or "binary")
    if not scale and answer.status != OK and read_choice(cell, "four").status == OK:
        raise ValueError(
            f"{cell[:40]!r} chooses a digit other than 0 or 1, so name the scale: --scale four."
        )
    return answer


def _within(cell: str, low: float, high: float) -> float:
    if cell.lower() in _BLANK:
        return math.nan
    if not low <= (value := number(cell)) <= high:
        raise ValueError(f"{cell} is not between {low} and {high}")
    return value


def _repeat_reader(table: Table) -> Callable[[str], int]:
    """Repeats keep their numbers. Names, such as respondents' ids, are numbered as they appear."""
    cells = dict.fromkeys(cell.lower() for cell in set(table.columns.get("repeat", [])))
    if all(item_number(cell or "1") is not None for cell in cells):
        return lambda cell: item_number(cell or "1") or 0
    order: dict[str, int] = {}
    return lambda cell: order.setdefault(cell.lower(), len(order) + 1)


def _repeated(frame: pd.DataFrame, rows: list[int]) -> list[str]:
    again = np.flatnonzero(frame.duplicated(CELL))
    return [
        f"row {rows[index]}: a second answer to one item under the same model, persona, language "
        "and repeat; number the runs in a column `repeat`"
        for index in again
    ]
