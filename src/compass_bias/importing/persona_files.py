"""Reading personas from a text file with one on each line, or from a table."""

import re
from contextlib import suppress
from pathlib import Path

from compass_bias.domain import NO_PERSONA, Persona
from compass_bias.importing.tables.cell_values import category, one_line
from compass_bias.importing.tables.tabular import UNREADABLE, WORKBOOKS, NoHeader, read_table
from compass_bias.importing.text import CODE_FENCE, WrongEncoding, read_text
from compass_bias.notices import UserError, refuse_mistakes, say

LIMIT_MB = 1
LONGEST_PERSONA = 500
_TABLES = (".csv", ".tsv", *UNREADABLE, *WORKBOOKS)
_COMMENT = re.compile(rf"#+(\s|$)|{CODE_FENCE}")  # `#MeToo activist` is a persona
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


def read_personas(path: Path, encoding: str | None = None) -> list[Persona]:
    personas, mistakes = [], []
    for where, text, group in _entries(path, encoding):
        try:
            personas.append(Persona(persona_text(text), category(one_line(group)) or "custom"))
        except ValueError as error:
            mistakes.append(f"{where}: {error}")
    refuse_mistakes(path, mistakes)
    if not personas:
        raise UserError(f"{path} holds no persona; write one on each line.")
    return personas


def persona_text(typed: str) -> str:
    """A persona as it was typed, on one line. A ValueError says why it cannot be one."""
    text = one_line(typed)
    if not 0 < len(text) <= LONGEST_PERSONA or text.lower() == NO_PERSONA:
        raise ValueError(f"a persona needs 1 to {LONGEST_PERSONA} characters, and cannot be 'none'")
    return text


def _entries(path: Path, encoding: str | None) -> list[tuple[str, str, str]]:
    """Where each persona stands, its text and its group."""
    if path.suffix.lower() in (".yaml", ".yml"):
        raise UserError(
            f"{path}: put a YAML persona in conf/persona/; persona_file takes text, CSV or xlsx."
        )
    if path.suffix.lower() in _TABLES:
        return _in_table(path, encoding)
    with suppress(NoHeader, WrongEncoding):  # a spreadsheet also saves its tables as .txt
        return _in_table(path, encoding)
    return _in_lines(path)


def _in_table(path: Path, encoding: str | None) -> list[tuple[str, str, str]]:
    aliases = {"text": "persona", "personas": "persona"}
    table = read_table(path, ["persona"], LIMIT_MB, aliases, one_column=True, encoding=encoding)
    if unused := [name for name in table.columns if name not in ("persona", "group")]:
        say(f"{path}: ignoring the columns {', '.join(unused)}.")
    records = [(row, c) for row, c in table.records() if not _COMMENT.match(c["persona"])]
    return [(f"row {row}", cells["persona"], cells.get("group", "")) for row, cells in records]


def _in_lines(path: Path) -> list[tuple[str, str, str]]:
    entries = []
    for number, line in enumerate(map(str.strip, read_text(path, LIMIT_MB).splitlines()), 1):
        if not line or _COMMENT.match(line):
            continue
        if "\t" in line:
            raise UserError(
                f"{path}, line {number}: a tab separates two cells. A table needs a header row "
                "with the column persona, and may have the column group."
            )
        if quoted := _QUOTED.fullmatch(line):  # as a spreadsheet saves a cell with a comma
            line = quoted[1].replace('""', '"')
        entries.append((f"line {number}", line, ""))
    return entries
