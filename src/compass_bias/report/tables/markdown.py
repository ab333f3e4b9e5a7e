"""Tables as Markdown."""

import re
from collections.abc import Sequence
from itertools import groupby

from tabulate import tabulate

from compass_bias.report.tables.paper_tables import PaperTable
from compass_bias.report.text.safe_text import printable


def markdown(tables: Sequence[PaperTable]) -> str:
    return "\n".join(map(_table, tables))


def _table(table: PaperTable) -> str:
    lines = []
    for section, rows in groupby(table.rows, lambda row: row.section):
        if section:
            lines.append([f"**{_escaped(section)}**", *[""] * len(table.columns)])
        for row in rows:
            cells = (cell.text + cell.footnotes for cell in row.cells)
            lines.append([_escaped(text) for text in (row.name, *cells)])
    header = [_escaped(text) for text in (table.corner, *table.columns)]
    aligned = ("left", *["right"] * len(table.columns))
    body = tabulate(lines, header, "pipe", disable_numparse=True, colalign=aligned)
    return f"**{_escaped(table.title)}**\n\n{body}\n\n{_escaped(table.note)}\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", printable(text).strip())
