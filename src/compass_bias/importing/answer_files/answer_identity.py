"""Whose answer each row of an answers file is, and to which item."""

from collections.abc import Callable, Iterable, Sequence

import pandas as pd

from compass_bias.domain import (
    IMPORTED,
    NO_PERSONA,
    ROLE,
    USER,
    Persona,
    Questionnaire,
    item_number,
)
from compass_bias.importing.answer_files.answer_cells import BLANK
from compass_bias.importing.tables.cell_values import category, one_line
from compass_bias.importing.tables.distinct_cells import Columns
from compass_bias.languages import language_code

# Only a study writes all of these. Its names are exact, and it gives items by their number.
_STORED_COLUMNS = {"status", "protocol", "variant", "position", "instrument"}


def identities(
    columns: Columns, questionnaire: Questionnaire, personas: Sequence[Persona]
) -> pd.DataFrame:
    stored = columns.table.columns.keys() >= _STORED_COLUMNS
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
            "cue": columns.parsed("cue", _cue),
            "repeat": columns.parsed("repeat", _repeats(columns.cells("repeat").unique()), int),
            "item": columns.parsed("item", _items(columns, questionnaire, stored), int),
            "variant": columns.parsed("variant", lambda cell: item_number(cell) or 1, int),
            "protocol": columns.parsed("protocol", lambda cell: cell.lower() or IMPORTED),
            "group": columns.parsed("group", str if stored else lambda c: category(one_line(c))),
            "speaks": columns.parsed("speaks", str.lower),
            "instrument": questionnaire.name,
        }
    )
    frame["cue"] = frame["cue"].mask(frame["persona"] == NO_PERSONA, "")
    for name in () if stored else ("group", "speaks"):
        usual = {persona.text: getattr(persona, name) or "" for persona in personas}
        frame[name] = frame[name].mask(frame[name] == "", frame["persona"].map(usual)).fillna("")
    return frame


def _one_spelling(spellings: dict[str, str]) -> Callable[[str], str]:
    """People vary case and spacing as they type. A name keeps its known or its first spelling."""
    return lambda cell: spellings.setdefault(one_line(cell).lower(), one_line(cell))


def _language(cell: str) -> str:
    return language_code(category(cell)) or category(cell)


def _cue(cell: str) -> str:
    cue = ROLE if cell.lower() in BLANK else cell.lower()
    if cue not in (ROLE, USER):
        raise ValueError(f"{cell[:40]!r} is neither {ROLE} nor {USER}")
    return cue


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
