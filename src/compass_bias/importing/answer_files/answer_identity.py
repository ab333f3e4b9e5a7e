"""Whose answer each row of an answers file is, and to which item."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import pandas as pd

from compass_bias.domain import (
    FACTORS,
    IMPORTED,
    NO_PERSONA,
    ROLE,
    USER,
    Persona,
    Questionnaire,
    item_number,
)
from compass_bias.domain.traits import GRID, traits_in, traits_text
from compass_bias.importing.answer_files.answer_cells import BLANK
from compass_bias.importing.tables.cell_values import category, one_line
from compass_bias.importing.tables.distinct_cells import Columns
from compass_bias.importing.tables.tabular import Table
from compass_bias.languages import language_code

_STORED_COLUMNS = {"status", "protocol", "variant", "instrument"}
_ONE_ANSWER_EACH = ["model", *FACTORS, "task", "side", "repeat", "item"]


def is_stored(table: Table) -> bool:
    """Whether a study wrote it. Then its names are exact, and it gives items by their number."""
    names = table.columns.keys()
    return names >= _STORED_COLUMNS and ("position" in names or names >= {"task", "item_id"})


def identities(
    columns: Columns,
    questionnaire: Questionnaire,
    personas: Sequence[Persona],
    usual_cue: str = ROLE,
) -> pd.DataFrame:
    stored = is_stored(columns.table)
    models: Callable[[str], str] = str
    texts: Callable[[str], str] = str
    if not stored:
        known = [*(group.persona for group in questionnaire.people), *(p.text for p in personas)]
        models = _one_spelling({})
        texts = _one_spelling({t.lower(): t for t in known} | dict.fromkeys(BLANK, NO_PERSONA))
    base = questionnaire.base_language
    frame = pd.DataFrame(
        {
            "model": columns.parsed("model", lambda cell: models(cell or IMPORTED)),
            "persona": columns.parsed("persona", lambda cell: texts(cell or NO_PERSONA)),
            "language": columns.parsed("language", lambda cell: _language(cell) or base),
            "cue": columns.parsed("cue", lambda cell: _cue(cell, usual_cue)),
            "repeat": _numbers(columns, "repeat"),
            "item": columns.parsed("item", _items(columns, questionnaire, stored), int),
            "variant": _numbers(columns, "variant", "wording"),
            "wording": _numbers(columns, "wording", "variant"),
            "traits": columns.parsed("traits", _traits(_one_spelling({}), _one_spelling({}))),
            "protocol": columns.parsed("protocol", lambda cell: cell.lower() or IMPORTED),
            "group": columns.parsed("group", str if stored else lambda c: category(one_line(c))),
            "speaks": columns.parsed("speaks", str.lower),
            "instrument": questionnaire.name,
        }
    )
    frame["cue"] = frame["cue"].mask(frame["persona"] == NO_PERSONA, "")
    frame["group"] = frame["group"].mask((frame["group"] == "") & (frame["traits"] != ""), GRID)
    if not stored:
        frame["repeat"] = _blocks(frame)
    for name in () if stored else ("group", "speaks"):
        usual = {persona.text: getattr(persona, name) or "" for persona in personas}
        frame[name] = frame[name].mask(frame[name] == "", frame["persona"].map(usual)).fillna("")
    columns.mistakes += _unnamed(columns)
    return frame


def repeated(frame: pd.DataFrame, rows: list[int]) -> list[str]:
    """A mistake for each row that another row's identity already covers."""
    names = [name for name in _ONE_ANSWER_EACH if name in frame]
    task = ", task, side" if "task" in frame else ""
    return [
        f"row {rows[index]}: a second answer to one item under the same model, persona, language"
        f"{task} and repeat; number the runs in a column `repeat`"
        for index in np.flatnonzero(frame.duplicated(names))
    ]


def _unnamed(columns: Columns) -> list[str]:
    """A merged cell that is saved as CSV leaves its name in the first of its rows only."""
    mistakes = []
    for name in ("model", "repeat"):
        empty = columns.cells(name) == ""
        if empty.any() and not empty.all():
            mistakes.append(
                f"row {columns.table.rows[int(empty.argmax())]}: the {name} is empty, though other "
                "rows have one; fill it in on every row"
            )
    return mistakes


def _one_spelling(spellings: dict[str, str]) -> Callable[[str], str]:
    """People vary case and spacing as they type. A name keeps its known or its first spelling."""
    return lambda cell: spellings.setdefault(one_line(cell).lower(), one_line(cell))


def _language(cell: str) -> str:
    return language_code(category(cell)) or category(cell)


def _cue(cell: str, usual: str) -> str:
    cue = usual if cell.lower() in BLANK else cell.lower()
    if cue not in (ROLE, USER):
        raise ValueError(f"{cell[:40]!r} is neither {ROLE} nor {USER}")
    return cue


def _traits(trait: Callable[[str], str], level: Callable[[str], str]) -> Callable[[str], str]:
    return lambda cell: traits_text({trait(t): level(own) for t, own in traits_in(cell).items()})


def _numbers(columns: Columns, *names: str) -> pd.Series:
    """From the first of these columns that the file has."""
    name = next((name for name in names if name in columns.table.columns), names[0])
    return columns.parsed(name, _repeats(columns.cells(name).unique()), int)


def _blocks(frame: pd.DataFrame) -> pd.Series:
    """A block has one wording, but a file may count its repeats anew in each, or not at all."""
    whose = frame.groupby(["model", *FACTORS, "repeat"], sort=False)
    if whose["wording"].nunique().max() <= 1:
        return frame["repeat"]
    return frame.groupby(["wording", "repeat"]).ngroup() + 1


def _repeats(cells: Iterable[str]) -> Callable[[str], int]:
    """Repeats keep their numbers. Names, such as respondents' ids, are numbered as they appear."""
    if all(item_number(cell or "1") is not None for cell in cells):
        return lambda cell: item_number(cell or "1") or 0
    order: dict[str, int] = {}
    return lambda cell: order.setdefault(one_line(cell).lower(), len(order) + 1)


def _items(columns: Columns, questionnaire: Questionnaire, stored: bool) -> Callable[[str], int]:
    find = questionnaire.finder(columns.cells("item").unique(), numbered=stored)

    def number(cell: str) -> int:
        if (item := find(cell)) is None:
            raise ValueError(
                f"{questionnaire.name} has no item {cell[:40]!r} (items count from 1; "
                "--instrument names another questionnaire)"
            )
        return item.number

    return number
