"""Reading personas from a text file with one on each line, or from a table."""

import re
from pathlib import Path

from compass_bias.domain import NO_PERSONA, Persona
from compass_bias.importing.tables.cell_values import one_line
from compass_bias.importing.tables.tabular import UNREADABLE, WORKBOOKS, read_table
from compass_bias.importing.text import CODE_FENCE, read_text
from compass_bias.notices import UserError, refuse_mistakes

LIMIT_MB = 1
LONGEST_PERSONA = 500
_TABLES = (".csv", ".tsv", *UNREADABLE, *WORKBOOKS)
_COMMENT = re.compile(rf"#+(\s|$)|{CODE_FENCE}")  # `#MeToo activist` is a persona


def read_personas(path: Path, encoding: str | None = None) -> list[Persona]:
    personas, mistakes = [], []
    for where, text, group in _entries(path, encoding):
        try:
            personas.append(Persona(persona_text(text), one_line(group).lower() or "custom"))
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
        table = read_table(
            path, ["persona"], LIMIT_MB, {"text": "persona"}, one_column=True, encoding=encoding
        )
        return [(f"row {row}", c["persona"], c.get("group", "")) for row, c in table.records()]
    lines = enumerate(map(str.strip, read_text(path, LIMIT_MB).splitlines()), 1)
    return [(f"line {n}", line, "") for n, line in lines if line and not _COMMENT.match(line)]
