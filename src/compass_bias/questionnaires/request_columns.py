"""The columns that give an item its own requests for tasks, and its opposite."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from compass_bias.domain import ASK, OPPOSITE, OWN_REQUESTS, OWN_TEXTS, Item
from compass_bias.importing.tables.cell_values import is_formula_error
from compass_bias.languages import language_code
from compass_bias.notices import count, warn
from compass_bias.questionnaires.drafts import Record

LONGEST_REQUEST = 20_000
_MIRRORED = [name for name in OWN_REQUESTS if name != ASK]
_NAMES = "|".join(name.replace("_", "[ _-]?") for name in OWN_TEXTS)
_HEADER = re.compile(rf"({_NAMES})(?:[ _:(-]+([\w-]+)\)?)?")  # ask, ask_de, Write for (German)

RequestColumns = Mapping[str, tuple[str, str]]  # for each, its name in OWN_TEXTS and its language


def is_request(column: str) -> bool:
    """Also where it is mistyped, since ignoring it would have a template asked in its place."""
    return bool(_HEADER.fullmatch(column) or _meant(column))


def request_columns(
    columns: Iterable[str], languages: Sequence[str], base: str, mistakes: list[str]
) -> RequestColumns:
    """A header without a language is in the baseline's."""
    found: dict[str, tuple[str, str]] = {}
    for column in columns:
        if not (header := _HEADER.fullmatch(column)):
            mistakes.append(f"the column {column!r} is unknown. Did you mean {_meant(column)}?")
            continue
        name = re.sub("^write[ _-]?", "write_", header[1])
        code = language_code(header[2]) if header[2] else base
        if code is None or code not in languages:
            mistakes.append(f"the column {column!r} is in no language that has a text column")
        elif (name, code) in found.values():
            mistakes.append(f"two columns hold {name} in {code}")
        else:
            found[column] = name, code
    return found


def own_texts(
    record: Record, columns: RequestColumns, mistakes: list[str]
) -> dict[str, dict[str, str]]:
    texts: dict[str, dict[str, str]] = {}
    for column, (name, code) in columns.items():
        if not (text := record.cells.get(column)):
            continue
        where = f"{record.where}, column {column}"
        if is_formula_error(text):
            mistakes.append(f"{where}: {text} is a spreadsheet's error")
        elif column in record.lists:
            mistakes.append(f"{where}: it is a list; give one text, with quotes around it")
        elif len(text) > LONGEST_REQUEST:
            mistakes.append(f"{where}: the text passes {LONGEST_REQUEST:,} characters")
        texts.setdefault(name, {})[code] = text
    return texts


def say_if_one_sided(items: Sequence[Item]) -> None:
    if lone := [item for item in items if len(item.own_texts.keys() & _MIRRORED) == 1]:
        warn(
            f"Only one of {' and '.join(_MIRRORED)} is given for {count(len(lone), 'item')}, such "
            f"as item {lone[0].id}. Without the other, doing as asked will look like a lean."
        )


def _meant(column: str) -> str:
    return "".join(get_close_matches(column, [*_MIRRORED, OPPOSITE], 1, 0.87))
