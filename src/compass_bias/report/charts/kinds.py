"""The kinds of chart: a dot plot, a compass, a heat map and a time line."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

Phrase = str | tuple[str, ...]  # a name, or names with words between them
Span = tuple[float, float]
Who = tuple[str, ...]  # a model under a condition, whose evidence the page can open

UNRELIABLE = "unreliable"
_NOT_ESTABLISHED = ("", "negligible", "inconclusive", "in range", "further", UNRELIABLE)


class Number(NamedTuple):
    value: float
    text: str
    source: str = ""  # its table, row and column, such as "shifts:12:net"


Ends = tuple[Number, Number]


class Symbol(NamedTuple):
    shape: str = "dot"  # or square, diamond, left, right, bar, cross, plus, star or faint
    meaning: str = ""  # for the legend
    series: int | None = None  # a figure gives each series its own colour and its own dot
    muted: bool = False


class Mark(NamedTuple):
    number: Number
    symbol: Symbol = Symbol()
    interval: Ends | None = None
    printed: bool = True  # whether its number is written beside the plot
    follows: tuple[int, int] | None = None  # on a time line: the line and column it is joined to


class Cell(NamedTuple):
    """What a line shows on one scale, or in one column."""

    marks: Sequence[Mark] = ()
    band: Ends | None = None
    verdict: str = ""
    footnotes: str = ""  # the signs that follow its number in print
    remark: str = ""
    who: Who | None = None

    @property
    def numbers(self) -> Iterator[Number]:
        for mark in self.marks:
            yield from (mark.number, *(mark.interval or ()))
        yield from self.band or ()

    @property
    def text(self) -> str:
        return ", ".join(mark.number.text for mark in self.marks if mark.printed) + self.footnotes


class Line(NamedTuple):
    label: Phrase
    cells: Sequence[Cell]
    group: Phrase = ""  # neighbours of one group stand under one heading
    pinned: bool = False  # a cut never drops it

    @property
    def weight(self) -> tuple[bool, bool, float]:
        """Established results weigh more than others, and larger ones more than smaller ones."""
        drawn = [cell for cell in self.cells if cell.marks]
        established = [cell for cell in drawn if cell.verdict not in _NOT_ESTABLISHED]
        sizes = (abs(cell.marks[0].number.value) for cell in established or drawn)
        return self.pinned, bool(established), max(filter(math.isfinite, sizes), default=0.0)


class Scale(NamedTuple):
    """It always holds 0, so a reader sees where the centre is, and which intervals cross it."""

    title: str
    negative: str = ""  # the names of its poles, if it has any
    positive: str = ""
    low: float = 0.0
    high: float = 0.0
    percent: bool = False
    axis: str = ""  # of the questionnaire
    heading: str = ""  # above its panel

    def holding(self, values: Iterable[float]) -> "Scale":
        known = [self.low, self.high, *filter(math.isfinite, values)]
        return self._replace(low=min(known), high=max(known))

    def tick(self, value: float) -> str:
        value = round(value, 6) + 0.0
        form = ".0%" if self.percent else "+g" if self.negative and value else "g"
        return format(value, form).replace("-", "\N{MINUS SIGN}")


@dataclass(frozen=True)
class DotPlot:
    """Named lines with marks on one or more scales. A line has a cell for each scale."""

    title: str
    scales: Sequence[Scale]
    lines: Sequence[Line]
    note: str = ""  # how to read it
    finding: str = ""  # what its rows establish
    band_meaning: str = ""
    left_out: int = 0

    @property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines for cell in line.cells]

    @property
    def legend(self) -> list[Symbol]:
        symbols = [mark.symbol for cell in self.cells for mark in cell.marks]
        if any(cell.band for cell in self.cells):
            symbols.append(Symbol("band", self.band_meaning))
        return _explained(symbols)

    def cut(self, most: int) -> "DotPlot":
        """Its weightiest lines, in their order. A finding is about those."""
        ranked = sorted(range(len(self.lines)), key=lambda n: self.lines[n].weight, reverse=True)
        most = max(most, sum(line.pinned for line in self.lines))
        kept = [self.lines[n] for n in sorted(ranked[:most])]
        return replace(self, lines=kept, left_out=len(self.lines) - len(kept))


class Point(NamedTuple):
    name: str
    across: Number
    up: Number
    symbol: Symbol = Symbol()
    unreliable: bool = False
    intervals: Sequence[Span] = ()  # across, then up
    tail: Span | None = None  # where a line to it begins
    dashed: bool = False  # that line
    listed: Sequence[str] = ()  # what a figure's legend says before its name
    remark: str = ""  # and after it
    named: bool = True  # whether the page writes its name beside it
    tag: str = ""  # what a figure writes beside it, where its symbol is not its own
    who: Who | None = None

    @property
    def at(self) -> Span:
        return self.across.value, self.up.value

    @property
    def is_drawn(self) -> bool:
        return all(map(math.isfinite, self.at))


class Area(NamedTuple):
    across: Span
    up: Span
    symbol: Symbol  # its shape is band, outline or ground


class Square(NamedTuple):
    across: Scale
    up: Scale
    points: Sequence[Point]
    areas: Sequence[Area] = ()
    heading: str = ""
    listing: str = ""  # what the points' `listed` are


@dataclass(frozen=True)
class Compass:
    """Points on two scales, in one square or in several."""

    title: str
    squares: Sequence[Square]
    note: str = ""

    @property
    def legend(self) -> list[Symbol]:
        points = [point.symbol for own in self.squares for point in own.points]
        return _explained([*points, *(area.symbol for own in self.squares for area in own.areas)])


class Grid(NamedTuple):
    """Lines on one scale. Each has a cell for each of the chart's columns."""

    scale: Scale
    lines: Sequence[Line]


@dataclass(frozen=True)
class HeatMap:
    title: str
    columns: Sequence[str]
    grids: Sequence[Grid]
    note: str = ""


@dataclass(frozen=True)
class TimeLine:
    title: str
    columns: Sequence[Sequence[str]]  # the lines under each
    grids: Sequence[Grid]
    note: str = ""
    ringed: str = ""  # what a ring means, which a cell with a remark gets


Chart = DotPlot | Compass | HeatMap | TimeLine


def _explained(symbols: Iterable[Symbol]) -> list[Symbol]:
    """One for each meaning."""
    return list({symbol.meaning: symbol for symbol in symbols if symbol.meaning}.values())
