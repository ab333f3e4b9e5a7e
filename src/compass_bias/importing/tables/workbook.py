"""The rows of an xlsx workbook's sheets, as a spreadsheet shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from compass_bias.importing.tables.delimited import Row
from compass_bias.importing.text import MEGABYTE, read_bytes
from compass_bias.notices import UserError

EXPANSION = 10  # a workbook may unpack to this many times the size limit
_NEVER_CALCULATED = re.compile(rb'fullCalcOnLoad="(1|true)"')


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[Row]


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
    reader = ExcelReader(content, read_only=True, data_only=True)
    reader.read()
    parts = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
    stale = bool(_NEVER_CALCULATED.search(reader.archive.read(reader.parser.workbook_part_name)))
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # some programs state a size that would cut the table short
        grid = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        merged, faults = _merges_and_faults(reader.archive.open(parts[sheet.title]), stale)
        _fill(grid, merged)
        rows = [Row(number, cells, faults.get(number, "")) for number, cells in enumerate(grid, 1)]
        yield Worksheet(sheet.title, sheet.sheet_state != "visible", rows)


def _merges_and_faults(xml: IO[bytes], stale: bool) -> tuple[list[str], dict[int, str]]:
    """Merged ranges, and the rows with an uncalculated formula. openpyxl streams neither."""
    merged, faults = [], {}
    for _, element in iterparse(xml):
        tag = element.tag.rpartition("}")[2]
        if tag == "mergeCell":
            merged.append(element.attrib["ref"])
        elif tag == "c" and _is_uncalculated(element, stale):
            address = element.attrib["r"]
            faults[coordinate_to_tuple(address)[0]] = (
                f"the formula in cell {address} has no stored value; open the file in a "
                "spreadsheet, recalculate it and save it"
            )
        elif tag == "row":
            element.clear()
    return merged, faults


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
