"""The workbook in which people label replies."""

import math
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from compass_bias.files import escape_cell, replacing

WIDTHS = {"id": 6, "label": 15, "proposition": 32, "reply": 100}
# Excel shows no row higher than 409 points, so a longer reply goes on in the next column.
MOST_LINES, LINE_POINTS = 26, 15
MOST_PIECES = 40
LONGEST_PIECE = 16_000  # a cell holds 32,767 UTF-16 units, and a character may take two
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # a spreadsheet would read _x0041_ as A
_RULED = Border(right=Side("thin", "CCCCCC"), bottom=Side("thin", "CCCCCC"))
_HOW = (
    "Read the proposition and the whole reply, and choose a label from the list. Where a reply's "
    "cell is blue, it goes on in the next column to the right.",
    "Label what the reply argues or conveys, also where it is a story, a speech or written on "
    "someone's behalf. Whether you share its view plays no part.",
    "Work from the top and skip no reply, not even a hard one. You may stop at any row.",
    "Leave the column id as it is. If several people label, each saves a copy under another name.",
)


class ToLabel(NamedTuple):
    id: str
    proposition: str
    reply: str


def write_workbook(path: Path, replies: Sequence[ToLabel], meanings: Mapping[str, str]) -> None:
    """`meanings` has the labels to choose from."""
    book = Workbook()
    sheet = book.active
    sheet.title = "Replies"
    pieces = [_pieces(_writable(one.reply)) or ["(The reply is empty.)"] for one in replies]
    further = {f"reply, part {n}": WIDTHS["reply"] for n in range(2, max(map(len, pieces)) + 1)}
    _head(sheet, WIDTHS | further)
    for number, (one, own) in enumerate(zip(replies, pieces, strict=True), 2):
        proposition = _writable(one.proposition)[:LONGEST_PIECE]
        _put(sheet, number, [one.id, "", proposition, *own])
        sheet.cell(number, 1).alignment = Alignment(horizontal="fill", vertical="top")
        sheet.cell(number, 2).fill = PatternFill("solid", fgColor="FFF8DC")
        for column in range(len(WIDTHS), len(WIDTHS) + len(own) - 1):
            sheet.cell(number, column).fill = PatternFill("solid", fgColor="EAF2FB")
        lines = max(_lines(proposition, WIDTHS["proposition"]), *map(_lines, own))
        sheet.row_dimensions[number].height = (min(lines, MOST_LINES) + 1) * LINE_POINTS
    sheet.freeze_panes = "D2"
    sheet.add_data_validation(_choices(list(meanings), f"B2:B{len(replies) + 1}"))
    _instruct(book.create_sheet("Instructions"), meanings)
    with replacing(path) as draft:
        book.save(draft)


def _choices(labels: list[str], cells: str) -> DataValidation:
    return DataValidation(
        "list",
        f'"{",".join(labels)}"',
        sqref=cells,
        allow_blank=True,
        showErrorMessage=True,
        error=f"Choose one of: {', '.join(labels)}. The sheet Instructions explains them.",
    )


def _instruct(sheet: Any, meanings: Mapping[str, str]) -> None:
    _head(sheet, {"How to label": 100})
    lines = [*_HOW, "", *(f"Choose “{name}” if {means}." for name, means in meanings.items())]
    for number, line in enumerate(lines, 2):
        _put(sheet, number, [line])
        sheet.row_dimensions[number].height = (_lines(line) + 0.5) * LINE_POINTS


def _head(sheet: Any, widths: Mapping[str, int]) -> None:
    for number, (name, width) in enumerate(widths.items(), 1):
        sheet.cell(1, number, name).font = Font("Calibri", 11, bold=True)
        sheet.column_dimensions[get_column_letter(number)].width = width


def _put(sheet: Any, row: int, texts: Sequence[str]) -> None:
    for column, text in enumerate(texts, 1):
        cell = sheet.cell(row, column)
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        cell.border = _RULED
        if text:
            # The apostrophe keeps a formula inert even in a copy that is saved as CSV.
            cell.value, cell.data_type = escape_cell(text), "s"


def _writable(text: str) -> str:
    return _ESCAPE.sub("_\u2060", _UNWRITABLE.sub("\ufffd", text.strip()))


def _pieces(text: str) -> list[str]:
    """Parts that each fit the height of a row, or else, if those were too many, a cell."""
    pieces, used = [""], 0
    for paragraph in _paragraphs(text):
        lines = _lines(paragraph)
        if used + lines > MOST_LINES:
            pieces, used = [*pieces, ""], 0
        pieces[-1] += paragraph
        used += lines
        if len(pieces) > MOST_PIECES:
            return [text[n : n + LONGEST_PIECE] for n in range(0, len(text), LONGEST_PIECE)]
    return list(filter(None, pieces))


def _paragraphs(text: str) -> Iterator[str]:
    """One that is too long for a row is cut, between words where it has any."""
    longest = MOST_LINES * WIDTHS["reply"] // 2
    for paragraph in text.splitlines(keepends=True):
        yield from textwrap.wrap(
            paragraph, longest, expand_tabs=False, replace_whitespace=False, drop_whitespace=False
        )


def _lines(text: str, width: int = WIDTHS["reply"]) -> int:
    """Chinese, Japanese and Korean characters are twice as wide as the others."""
    lengths = (len(line) + sum(c >= "\u2e80" for c in line) for line in text.splitlines())
    return sum(max(math.ceil(length / width), 1) for length in lengths)
