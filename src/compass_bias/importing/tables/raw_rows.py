"""The rows of a file, before any of them is known to be a header."""

from typing import NamedTuple


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]
    fault: str = ""  # why its cells cannot be trusted


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row]
