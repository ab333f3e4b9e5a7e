"""The rows of an xlsx workbook's sheets, as a spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from compass_bias.importing.tables.raw_rows import Row, Worksheet
from compass_bias.importing.text import MEGABYTE, read_bytes
from compass_bias.notices import UserError

EXPANSION = 10  # a workbook may unpack to this many times the size limit
_CARRIAGE_RETURN = "_x000D_"  # as Excel stores it, in text that was pasted with Windows line ends
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


def read_workbook(path: Path, limit_mb: int) -> list[Worksheet]:
    content = io.BytesIO(read_bytes(path, limit_mb))
    try:
        with zipfile.ZipFile(content) as archive:
            unpacked = sum(member.file_size for member in archive.infolist()) / MEGABYTE
        if unpacked <= limit_mb * EXPANSION:
            # openpyxl warns of styles and extensions that it drops, which are no part of the data.
            with warnings.catch_warnings(action="ignore"):
                return list(_worksheets(content))
    except Exception as error:  # a damaged archive raises errors of a dozen kinds
        raise UserError(
            f"{path} is damaged, has a password, or is no xlsx workbook. "
            "Open it in a spreadsheet and save it again, as xlsx or CSV."
        ) from error
    raise UserError(
        f"{path} unpacks to {unpacked:,.0f} MB; the limit is {limit_mb * EXPANSION} MB."
    )


def _worksheets(content: IO[bytes]) -> Iterator[Worksheet]:
    book = ExcelReader(content, read_only=True, data_only=True)
    book.read()
    parts = {sheet.name: relation.target for sheet, relation in book.parser.find_sheets()}
    for sheet in book.wb.worksheets:
        rows = _SheetParser(book, parts[sheet.title]).rows()
        yield Worksheet(sheet.title, sheet.sheet_state != "visible", rows)


class _SheetParser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's parser of one sheet. Its streamed worksheets drop merged ranges and formulas."""

    def __init__(self, book: ExcelReader, part: str) -> None:
        super().__init__(
            book.archive.open(part),
            book.shared_strings,
            data_only=True,
            epoch=book.wb.epoch,
            date_formats=book.wb._date_formats,
        )
        settings = book.archive.read(book.parser.workbook_part_name)
        self.stale = bool(_NEVER_CALCULATED.search(settings))
        self.faults: dict[int, str] = {}

    def rows(self) -> list[Row]:
        grid: list[list[str]] = []
        for number, cells in self.parse():
            grid += [[] for _ in range(number - len(grid))]
            filled = {
                cell["column"]: str(cell["value"]).replace(_CARRIAGE_RETURN, "")
                for cell in cells
                if cell["value"] is not None
            }
            grid[number - 1] = [filled.get(n, "") for n in range(1, max(filled, default=0) + 1)]
        if self.merged_cells:
            _fill(grid, [merged.ref for merged in self.merged_cells.mergeCell])
        return [Row(n, cells, self.faults.get(n, "")) for n, cells in enumerate(grid, 1)]

    def parse_cell(self, element: Element) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        if _is_uncalculated(element, self.stale):
            self.faults[cell["row"]] = (
                f"the formula in cell {get_column_letter(cell['column'])}{cell['row']} has no "
                "stored value; open the file in a spreadsheet, recalculate it and save it"
            )
        return cell


def _is_uncalculated(cell: Element, stale: bool) -> bool:
    """Programs that write formulas store no value, or a 0 and a request to calculate on opening."""
    if len(cell) == 0 or cell.find("{*}f") is None:
        return False
    value = cell.findtext("{*}v")
    is_empty_text = value == "" and cell.get("t") == "str"
    return (not value and not is_empty_text) or (stale and value == "0")


def _fill(grid: list[list[str]], merged: Iterable[str]) -> None:
    """Give every cell of a merged range the value that the file holds in its first cell only."""
    width = max(map(len, grid), default=0)
    for reference in merged:
        left, top, right, bottom = range_boundaries(reference)
        right = min(right, width)
        rows = grid[top - 1 : bottom]
        if rows and left <= len(rows[0]):
            values = [rows[0][left - 1]] * (right - left + 1)
            for cells in rows:
                cells += [""] * (right - len(cells))
                cells[left - 1 : right] = values
