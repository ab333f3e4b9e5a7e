"""Tables as LaTeX, split so that each part fits the page of a plain `article`.

They need only booktabs, and hold no float, so they can go inside a `table` or outside one.
Sizes are estimated in ems of \\footnotesize, in which the page is alike at 10, 11 and 12 points.
"""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, zip_longest

from compass_bias.report.tables.paper_tables import PaperTable, TableCell, TableRow
from compass_bias.report.text.safe_text import printable, shortened
from compass_bias.report.text.words import MINUS

PREAMBLE = """\
% Needs \\usepackage{booktabs}. With pdflatex, some accents also need \\usepackage[T1]{fontenc}.
% For a script other than Latin, use lualatex with fontspec and a font that has that script.
"""
_PAGE_WIDTH, _PAGE_LINES = 38.8, 54  # the lines leave room for a caption
_LEAST_NAME_WIDTH, _GAP, _MARK_WIDTH = 8.5, 0.3, 0.4
_LONGEST_NAME = 120  # characters
_PIECE = 7.0  # the widest run of letters that has no place to break
_WIDTHS = dict.fromkeys(",.[]'il", 0.28) | dict.fromkeys(" jftrs", 0.38)
_WIDTHS |= dict.fromkeys(f"+<mw{MINUS}", 0.8)
_COMMANDS = {letter: f"\\{letter}" for letter in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': "''",
    "`": "{}`{}",
    "…": r"\dots{}",
    MINUS: "$-$",
    "†": r"$\dagger$",
    "‡": r"$\ddagger$",
    "°": r"$^\circ$",
}
_MARKS = {"*": "*", "°": r"\circ", "†": r"\dagger", "‡": r"\ddagger"}


def latex_parts(tables: Sequence[PaperTable]) -> list[str]:
    """Each is one box, which a page break cannot split."""
    return [_set(part) for table in tables for own in _by_columns(table) for part in _by_rows(own)]


def _by_columns(table: PaperTable) -> Iterator[PaperTable]:
    total, widths = len(table.columns), _cell_widths(table)
    room = _PAGE_WIDTH - _LEAST_NAME_WIDTH
    most = total if sum(widths) + _GAP * total <= room else max(1, int(room / (max(widths) + _GAP)))
    size = math.ceil(total / math.ceil(total / most))
    if 1 < size < total and size % 2:  # an even number keeps each model beside its published twin
        size += 1 if size < most else -1
    for start in range(0, total, size):
        rows = [row._replace(cells=row.cells[start : start + size]) for row in table.rows]
        yield replace(table, columns=table.columns[start : start + size], rows=rows)


def _by_rows(table: PaperTable) -> Iterator[PaperTable]:
    name_width = _name_width(table)
    around = _lines(f"{table.title} {' '.join(table.columns)} {table.note}", _PAGE_WIDTH) + 3
    rows: list[TableRow] = []
    used, title = float(around), table.title
    for row in table.rows:
        heading = _lines(row.section, _PAGE_WIDTH) + 0.3 * bool(row.section)
        own = _lines(shortened(row.name, _LONGEST_NAME), name_width)
        needed = own + heading * (not rows or rows[-1].section != row.section)
        if rows and used + needed > _PAGE_LINES:
            yield replace(table, title=title, rows=rows)
            rows, used, needed, title = [], around, own + heading, f"{table.title} (continued)"
        rows.append(row)
        used += needed
    yield replace(table, title=title, rows=rows)


def _set(table: PaperTable) -> str:
    headings, legend = _headings(table)
    used = _PAGE_WIDTH - _name_width(table)
    name_box = rf"\parbox[t]{{\dimexpr\linewidth-{used:.1f}em}}{{\raggedright\hangindent1em "
    lines = [
        r"\noindent\begin{minipage}{\linewidth}\footnotesize\raggedright\setlength{\tabcolsep}{0pt}",
        rf"\textbf{{{_escaped(table.title)}}}\par\smallskip",
        *([rf"{legend}\par\smallskip"] if legend else []),
        rf"\begin{{tabular*}}{{\linewidth}}{{l@{{\extracolsep{{\fill}}}}{'r' * len(headings)}}}",
        r"\toprule",
        " & ".join([table.corner, *headings]) + r" \\",
        r"\midrule",
    ]
    room = _mark_room(table)
    for index, (section, rows) in enumerate(groupby(table.rows, lambda row: row.section)):
        if section:
            heading = rf"\parbox[t]{{\linewidth}}{{\raggedright\itshape {_name(section)}\strut}}"
            lines += [r"\addlinespace[0.3em]"] * bool(index)
            lines.append(rf"\rlap{{{heading}}} \\")
        for row in rows:
            name = rf"{name_box}{_name(row.name)}\strut}}"
            lines.append(" & ".join([name, *map(_cell, row.cells, room)]) + r" \\")
    lines += [r"\bottomrule", r"\end{tabular*}\par\smallskip", _escaped(table.note)]
    return "\n".join([*lines, r"\end{minipage}", ""])


def _headings(table: PaperTable) -> tuple[list[str], str]:
    """The columns' names, or where those have no room their numbers and a legend for them."""
    if widths := _heading_widths(table):
        boxes = zip(widths, map(_name, table.columns), strict=True)
        return [rf"\parbox[b]{{{w:.1f}em}}{{\raggedleft {name}\strut}}" for w, name in boxes], ""
    numbers = [f"({number})" for number in range(1, len(table.columns) + 1)]
    legend = ", ".join(f"{n}~{_name(name)}" for n, name in zip(numbers, table.columns, strict=True))
    return list(map(_cell, map(TableCell, numbers), _mark_room(table))), f"{legend}."


def _heading_widths(table: PaperTable) -> list[float]:
    """Wide enough for the cells and for each name's longest word. Empty where that is too much."""
    longest = (max(map(_width, _pieces(name)), default=0) for name in table.columns)
    widths = list(map(max, _cell_widths(table), longest))
    return widths if sum(widths) + _GAP * len(widths) <= _PAGE_WIDTH - _LEAST_NAME_WIDTH else []


def _name_width(table: PaperTable) -> float:
    """What the names need, and at most what the other columns leave."""
    widths = _heading_widths(table) or _cell_widths(table)
    needed = max(_LEAST_NAME_WIDTH, *(_width(row.name) for row in table.rows))
    return min(needed, _PAGE_WIDTH - sum(widths) - _GAP * len(widths))


def _cell_widths(table: PaperTable) -> list[float]:
    columns = zip(*(row.cells for row in table.rows), strict=True)
    return [
        max(1.5, *(_width(cell.text) for cell in cells)) + room
        for cells, room in zip(columns, _mark_room(table), strict=True)
    ]


def _mark_room(table: PaperTable) -> list[float]:
    columns = zip(*(row.cells for row in table.rows), strict=True)
    return [_MARK_WIDTH * max(len(cell.footnotes) for cell in cells) for cells in columns]


def _cell(cell: TableCell, room: float) -> str:
    """Marks have a box of their own, so that the digits line up."""
    text = _escaped(cell.text).replace("+", "$+$")
    marks = f"$^{{{''.join(_MARKS[mark] for mark in cell.footnotes)}}}$" if cell.footnotes else ""
    return rf"{text}\makebox[{room:.1f}em][l]{{{marks}}}" if room else text


def _name(text: str) -> str:
    return _escaped(shortened(text, _LONGEST_NAME))


def _escaped(text: str) -> str:
    """Text stays text, and a line can break within a word that is too long for it."""
    pieces = ["".join(_COMMANDS.get(c, c) for c in piece) for piece in _pieces(text)]
    joints = ("" if piece[-1] in " -" else r"\allowbreak{}" for piece in pieces[:-1])
    joined = "".join(map("".join, zip_longest(pieces, joints, fillvalue="")))
    return re.sub("-(?=-)", "-{}", joined)  # two hyphens would become a dash


def _pieces(text: str) -> Iterator[str]:
    """The runs between the places where a line may break."""
    plain = unicodedata.normalize("NFC", printable(text))
    for word in re.findall(r"[^ -]*[ -]+|[^ -]+", plain):
        piece = ""
        for letter in word:
            # A break between Arabic or Indian letters would undo their shapes.
            breakable = letter.isascii() or unicodedata.east_asian_width(letter) in "WF"
            if breakable and letter != " " and _width(piece + letter) > _PIECE:
                yield piece
                piece = ""
            piece += letter
        yield piece


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    """A little more than it takes in Computer Modern."""
    return sum(map(_letter_width, text.strip()))


def _letter_width(letter: str) -> float:
    if letter in "MW@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1.05
    return _WIDTHS.get(letter, 0.5 if letter.isdigit() else 0.54 if letter.islower() else 0.79)


def _lines(text: str, width: float) -> int:
    """How many lines it takes. All but the first may be indented."""
    lines, room = 0, 0.0
    for piece in _pieces(text):
        if _width(piece) > room:
            lines, room = lines + 1, width - bool(lines)
        room -= _width(piece) + _WIDTHS[" "] * piece.endswith(" ")
    return lines
