"""Reading a table as people and spreadsheets save it."""

import csv
import io
import math
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import webencodings

from compass_bias.files import unescape_cell
from compass_bias.messages import UserError, refuse_mistakes

HEADER_WITHIN_ROWS = 30
SEPARATORS = ",;\t|"
NOT_AVAILABLE = ("", "na", "n/a", "nan", "null", "-")  # how people and programs write a gap
MEGABYTE = 1_000_000
XLSX_EXPANSION = 10  # an xlsx file may unpack to this many times the size limit


@dataclass(frozen=True)
class Table:
    columns: dict[str, list[str]]  # by header, in lower case
    rows: list[int]  # the row numbers that a spreadsheet shows
    titles: list[str]  # the headers as they were written

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        for row, *cells in zip(self.rows, *self.columns.values(), strict=True):
            yield row, dict(zip(self.columns, cells, strict=True))


def read_table(
    path: Path,
    required: Sequence[str],
    limit_mb: int,
    aliases: Mapping[str, str] | None = None,
    one_column: bool = False,
    verbatim: bool = False,
) -> Table:
    """Read CSV or xlsx. The header is the first row that names every required column.

    An alias stands in for a column where that one is absent. Cells are stripped,
    unless they are to be `verbatim`.
    """
    for rows in _readings(path, limit_mb):
        numbered = enumerate(rows, 1)
        try:
            for _, cells in islice(numbered, HEADER_WITHIN_ROWS):
                header = [" ".join(unescape_cell(cell).split()).lower() for cell in cells]
                for alias, name in (aliases or {}).items():
                    if name not in header and alias in header:
                        header[header.index(alias)] = name
                if set(required) <= set(header) and (one_column or sum(map(bool, header)) > 1):
                    titles = [
                        cell.strip() for cell, name in zip(cells, header, strict=True) if name
                    ]
                    return _body(path, header, titles, numbered, verbatim)
        except csv.Error:
            continue  # another separator may suit the quotes
    raise UserError(
        f"{path} needs a header row with the columns {', '.join(required)}; "
        f"none of its first {HEADER_WITHIN_ROWS} rows is one."
    )


def read_text(path: Path, limit_mb: int) -> str:
    _check_size(path, limit_mb)
    try:
        text: str = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")[0]
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or xlsx.") from None
    return text


def number(text: str) -> float:
    """A finite number, with a decimal point or comma. ValueError says what is wrong."""
    plain = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", plain):
        raise ValueError(f"{text!r} could have a decimal comma or a thousands separator")
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{text[:40]!r} is not a number")
    return value


def _check_size(path: Path, limit_mb: int) -> None:
    if not path.is_file():
        raise UserError(f"{path} is not a file.")
    if (size := path.stat().st_size / MEGABYTE) > limit_mb:
        raise UserError(f"{path} has {size:,.1f} MB; the limit for this file is {limit_mb} MB.")


def _readings(path: Path, limit_mb: int) -> Iterator[Iterable[list[str]]]:
    """Each way to split the file into cells: by sheet, or by separator."""
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise UserError(f"{path}: {path.suffix} files cannot be read. Save it as xlsx or CSV.")
    if path.suffix.lower() == ".xlsx":
        yield from _sheets(path, limit_mb)
        return
    stream = io.StringIO(read_text(path, limit_mb), newline=None)
    csv.field_size_limit(min(limit_mb, 1000) * MEGABYTE)
    for separator in SEPARATORS:
        stream.seek(0)
        yield csv.reader(stream, delimiter=separator, skipinitialspace=True)


def _sheets(path: Path, limit_mb: int) -> Iterator[Iterable[list[str]]]:
    import openpyxl

    _check_size(path, limit_mb)
    try:
        with zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist()) / MEGABYTE
        if unpacked > (most := limit_mb * XLSX_EXPANSION):
            raise UserError(f"{path} unpacks to {unpacked:,.0f} MB; the limit is {most} MB.")
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, OSError):
        raise UserError(f"{path} is not an xlsx workbook.") from None
    for sheet in book.worksheets:
        yield (["" if cell is None else str(cell) for cell in row] for row in sheet.values)


class _Cleaned(dict[str, str]):
    """Cleans each distinct cell once, so that a long table shares its strings."""

    def __missing__(self, cell: str) -> str:
        self[cell] = unescape_cell(unicodedata.normalize("NFC", cell.strip()))
        return self[cell]


def _body(
    path: Path,
    header: list[str],
    titles: list[str],
    rows: Iterator[tuple[int, list[str]]],
    verbatim: bool,
) -> Table:
    names = list(filter(None, header))
    mistakes = [f"the column {n!r} appears twice" for n in sorted(set(names)) if names.count(n) > 1]
    table = Table({name: [] for name in names}, [], titles)
    width = header.index(names[-1]) + 1
    clean = _Cleaned().__getitem__
    while chunk := list(islice(rows, 500)):
        kept = []
        for row, cells in chunk:
            if not any(map(clean, cells)):
                continue
            if any(map(clean, cells[len(header) :])):
                mistakes.append(
                    f"row {row}: more cells than the header has; put quotes around text or "
                    "numbers that contain the separator"
                )
            table.rows.append(row)
            kept.append(cells if len(cells) >= width else cells + [""] * width)
        for name, column in zip(header, zip(*kept, strict=False), strict=False):
            if name:
                table.columns[name].extend(map(unescape_cell if verbatim else clean, column))
    refuse_mistakes(path, mistakes)
    if not table.rows:
        raise UserError(f"{path} has a header but no rows.")
    return table
