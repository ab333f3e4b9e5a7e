"""Reading a table as people and spreadsheets save it."""

import io
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice
from pathlib import Path
from typing import NamedTuple

from compass_bias.files import unescape_cell
from compass_bias.importing.tables.delimited import split_rows
from compass_bias.importing.tables.raw_rows import Row, Worksheet
from compass_bias.importing.text import CODE_FENCE, read_text
from compass_bias.notices import UserError, refuse_mistakes, say

HEADER_WITHIN_ROWS = 30
SEPARATORS = ",;\t|"
NO_SEPARATOR = "\x1f"  # a control character, so that each line is one cell
WORKBOOKS = (".xlsx", ".xlsm")
UNREADABLE = (".xls", ".ods", ".numbers")
ROWS_AT_ONCE = 500
_OTHER_ENCODING = (
    "Save it as 'CSV UTF-8' or xlsx, or name its encoding with the setting encoding=NAME or the "
    "flag --encoding NAME. Excel's plain CSV is windows-1252 in Western Europe and the Americas, "
    "and windows-1250 in Central Europe."
)


class NoHeader(UserError):
    """No row of the file heads the table that is wanted."""


@dataclass(frozen=True)
class Table:
    columns: dict[str, list[str]]  # by header, in lower case
    rows: list[int]  # the row numbers that a spreadsheet shows
    titles: list[str]  # the headers as they were written

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        for row, *cells in zip(self.rows, *self.columns.values(), strict=True):
            yield row, dict(zip(self.columns, cells, strict=True))

    def where(self, wanted: Sequence[bool]) -> "Table":
        columns = {name: list(compress(cells, wanted)) for name, cells in self.columns.items()}
        return Table(columns, list(compress(self.rows, wanted)), self.titles)


@dataclass(frozen=True)
class Layout:
    """The kind of table that is wanted."""

    needs: str  # its header, in words
    fit: Callable[[Sequence[str]], int]  # how well a row of names does as its header; 0 for not
    aliases: Mapping[str, str] = field(default_factory=dict)  # each stands in for an absent column
    one_column: bool = False
    verbatim: bool = False  # otherwise cells are stripped

    def names(self, row: Row) -> list[str]:
        names = [" ".join(_clean(cell).split()).lower() for cell in row.cells]
        for alias, name in self.aliases.items():
            if name not in names and alias in names:
                names[names.index(alias)] = name
        return names


class _Header(NamedTuple):
    fit: int
    row: Row


def read_table(
    path: Path,
    required: Sequence[str],
    limit_mb: int,
    aliases: Mapping[str, str] | None = None,
    one_column: bool = False,
    verbatim: bool = False,
    encoding: str | None = None,
) -> Table:
    """Read CSV or xlsx. The header is the first row that names every required column."""
    needs = f"the column{'s' * (len(required) > 1)} {', '.join(required)}"
    fit = set(required).issubset
    layout = Layout(needs, fit, aliases or {}, one_column, verbatim)
    return TableFile(path, limit_mb, encoding).table(layout)


class TableFile:
    """A CSV file or a workbook. It is read once, and can then be searched for several layouts."""

    def __init__(self, path: Path, limit_mb: int, encoding: str | None) -> None:
        self.path, suffix = path, path.suffix.lower()
        self._content: io.StringIO | list[Worksheet]
        if suffix in UNREADABLE:
            raise UserError(f"{path}: {path.suffix} files cannot be read. Save it as xlsx or CSV.")
        if suffix in WORKBOOKS:
            from compass_bias.importing.tables.workbook import read_workbook  # slow to import

            self._content = read_workbook(path, limit_mb)
        else:
            text = read_text(path, limit_mb, _known(encoding or "UTF-8"), _OTHER_ENCODING)
            self._content = io.StringIO(text, newline=None)

    def table(self, layout: Layout, most_rows: int | None = None) -> Table:
        """The table under the row that fits best as its header."""
        if isinstance(self._content, list):
            header, rows = _in_workbook(self.path, self._content, layout)
        else:
            header, rows = _in_text(self.path, self._content, layout)
        return _body(
            self.path, layout, header, islice(islice(rows, header.number, None), most_rows)
        )


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise UserError(
            f"Unknown encoding {encoding!r}. Usual ones are utf-8, windows-1252 (Western Europe), "
            "windows-1250 (Central Europe) and windows-1251 (Cyrillic)."
        ) from None
    return encoding


def _in_text(path: Path, stream: io.StringIO, layout: Layout) -> tuple[Row, Iterable[Row]]:
    def rows(separator: str) -> Iterator[Row]:
        stream.seek(0)
        return split_rows(stream, separator)

    separators = NO_SEPARATOR + SEPARATORS if layout.one_column else SEPARATORS
    headers = {mark: header for mark in separators if (header := _header(rows(mark), layout))}
    if not headers:
        raise _no_header(path, layout)
    separator = max(headers, key=lambda mark: headers[mark].fit)
    return headers[separator].row, rows(separator)


def _in_workbook(path: Path, sheets: list[Worksheet], layout: Layout) -> tuple[Row, Iterable[Row]]:
    """The one visible sheet that fits. A hidden sheet is often an old copy, so it is never read."""
    fitting = [(sheet, header.row) for sheet in sheets if (header := _header(sheet.rows, layout))]
    if not fitting:
        raise _no_header(path, layout)
    visible = [(sheet, header) for sheet, header in fitting if not sheet.hidden]
    if not visible:
        raise UserError(
            f"{path} has this table only in the hidden sheet {fitting[0][0].name!r}. "
            "Show that sheet to have it read."
        )
    if len(visible) > 1:
        names = ", ".join(repr(sheet.name) for sheet, _ in visible)
        raise UserError(
            f"{path} has several sheets that could be the table: {names}. "
            "Put their rows on one sheet, or hide all but the one to be read."
        )
    sheet, header_row = visible[0]
    if len(fitting) > 1:
        say(f"{path}: reading the sheet {sheet.name!r}, and none that is hidden.")
    return header_row, sheet.rows


def _header(rows: Iterable[Row], layout: Layout) -> _Header | None:
    headers = [
        _Header(layout.fit(layout.names(row)), row) for row in islice(rows, HEADER_WITHIN_ROWS)
    ]
    return max((h for h in headers if h.fit), key=lambda header: header.fit, default=None)


def _no_header(path: Path, layout: Layout) -> NoHeader:
    return NoHeader(
        f"{path} needs a header row with {layout.needs}; "
        f"none of its first {HEADER_WITHIN_ROWS} rows is one."
    )


def _clean(cell: str) -> str:
    return unescape_cell(unicodedata.normalize("NFC", cell.strip()))


class _Cleaned(dict[str, str]):
    """Cleans each distinct cell once, so that a long table shares its strings."""

    def __missing__(self, cell: str) -> str:
        self[cell] = _clean(cell)
        return self[cell]


def _body(path: Path, layout: Layout, header: Row, rows: Iterator[Row]) -> Table:
    names = layout.names(header)
    uses = Counter(filter(None, names))
    mistakes = [f"the column {name!r} appears twice" for name in uses if uses[name] > 1]
    if header.fault:
        mistakes.append(f"row {header.number}: {header.fault}")
    clean = _Cleaned().__getitem__
    numbers: list[int] = []
    columns: list[list[str]] = [[] for _ in names]
    sound = _sound_rows(rows, len(names), mistakes)
    while chunk := list(islice(sound, ROWS_AT_ONCE)):
        numbers += [row.number for row in chunk]
        for column, cells in zip(
            columns, zip(*(r.cells for r in chunk), strict=False), strict=False
        ):
            column.extend(map(unescape_cell if layout.verbatim else clean, cells))
    refuse_mistakes(path, mistakes)
    if not numbers:
        raise UserError(f"{path} has a header but no rows.")
    for position, (name, column) in enumerate(zip(names, columns, strict=True), 1):
        if not name and any(column):
            say(f"{path}: ignoring column {position}, which has no header.")
    return Table(
        {name: column for name, column in zip(names, columns, strict=True) if name},
        numbers,
        [title.strip() for name, title in zip(names, header.cells, strict=True) if name],
    )


def _sound_rows(rows: Iterable[Row], width: int, mistakes: list[str]) -> Iterator[Row]:
    """The rows that hold something, with a cell for each column."""
    for row in rows:
        if row.fault:
            mistakes.append(f"row {row.number}: {row.fault}")
        elif any(map(str.strip, row.cells[width:])):
            mistakes.append(
                f"row {row.number}: more cells than the header has; put quotes around text or "
                "numbers that contain the separator"
            )
        elif any(map(str.strip, row.cells)) and row.cells != [CODE_FENCE]:
            yield row if len(row.cells) >= width else Row(row.number, row.cells + [""] * width)
