"""Named rows with dots on one or more scales. Most figures are of this kind."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from matplotlib.figure import Figure

from compass_bias.domain import Axis
from compass_bias.report.figures.canvas import LINE, MARGIN, SMALL, TEXT, TOP, Canvas, Key, Named
from compass_bias.report.figures.canvas import pages as split
from compass_bias.report.figures.lettering import width_of
from compass_bias.report.figures.looks import SOFT, Look
from compass_bias.report.figures.panel import Panel, Scale, Segment
from compass_bias.report.readings import Span, explained
from compass_bias.report.text.words import shortened

MOST_LINES = 64
_NAME_LENGTH, _HEADING_LENGTH = 52, 90
_PANEL_WIDTHS = {1: 3.4, 2: 1.9, 3: 1.6}  # by the number side by side


class Dot(NamedTuple):
    look: Look
    value: float
    interval: Span = (math.nan, math.nan)
    offset: float = 0.0  # down from the middle of its row, in rows


class Cell(NamedTuple):
    dots: Sequence[Dot] = ()
    band: Span | None = None
    text: str = ""  # beside the panel


class Row(NamedTuple):
    name: str
    cells: Sequence[Cell] = ()  # one for each scale; none in a heading
    remark: str = ""


class Section(NamedTuple):
    heading: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class DotPlot:
    title: str
    scales: Sequence[Scale]
    sections: Sequence[Section]
    note: str
    key: Key = ()
    reach: float = 2.0  # how far from 0 an interval may widen a scale
    one_scale: bool = True  # whether all panels have the same range

    def figures(self, name: str) -> Iterator[Named]:
        """As many as the rows need, all on the same scales."""
        scales = self._fitted_scales()
        for page, (lines,) in split(self._pages(), 1):
            yield name + page, self._figure(lines, scales)

    def _pages(self) -> list[list[Row]]:
        """A section is split only where it is longer than a page."""
        pages: list[list[Row]] = []
        for heading, rows in self.sections:
            for _, part in split(rows, MOST_LINES):
                if not pages or len(pages[-1]) + len(part) >= MOST_LINES:
                    pages.append([])
                pages[-1] += [Row(heading), *part] if heading else part
        return pages

    def _fitted_scales(self) -> list[Scale]:
        rows = [row for section in self.sections for row in section.rows]
        scales = [
            scale.holding(value for row in rows for value in self._extent(row.cells[column]))
            for column, scale in enumerate(self.scales)
        ]
        ends = [end for scale in scales for end in (scale.low, scale.high)]
        return [scale.holding(ends) for scale in scales] if self.one_scale else scales

    def _extent(self, cell: Cell) -> Iterator[float]:
        yield from cell.band or ()
        for dot in cell.dots:
            yield dot.value
            known = (end for end in dot.interval if not math.isnan(end))
            yield from (min(max(end, -self.reach), self.reach) for end in known)

    def _figure(self, lines: Sequence[Row], scales: Sequence[Scale]) -> Figure:
        canvas = Canvas(self.title)
        headings = [y for y, line in enumerate(lines) if not line.cells]
        abreast = len(scales) if len(scales) in _PANEL_WIDTHS else 2
        for start in range(0, len(scales), abreast):
            top = canvas.bottom + 0.15 if start else TOP
            left = _draw_names(canvas, top, lines)
            for column in range(start, min(start + abreast, len(scales))):
                cells = [line.cells[column] if line.cells else Cell() for line in lines]
                size = (_PANEL_WIDTHS[abreast], LINE * len(lines))
                panel = Panel(canvas, (left, top), size, scales[column].limits, (len(lines), 0))
                panel.scale_below(scales[column])
                panel.boxes([(panel.x, (y, y + 1)) for y in headings], "white", layer=1.8)
                left = _draw_cells(panel, cells) + 0.16
            for y, line in enumerate(lines):
                if line.remark:
                    canvas.text(left, top + LINE * (y + 0.5), line.remark, size=SMALL, colour=SOFT)
        canvas.key(self.key)
        marks = explained(cell.text for line in lines for cell in line.cells)
        return canvas.finish(f"{marks} {self.note}")


def _draw_names(canvas: Canvas, top: float, lines: Sequence[Row]) -> float:
    """Returns where the panels may begin."""
    left = right = MARGIN + 0.1 * any(not line.cells for line in lines)
    for y, line in enumerate(lines):
        middle = top + LINE * (y + 0.5)
        if line.cells:
            name = shortened(line.name, _NAME_LENGTH)
            canvas.text(left, middle, name)
            right = max(right, left + width_of(name, TEXT))
        else:  # a heading may run on over the panels
            canvas.text(MARGIN, middle, shortened(line.name, _HEADING_LENGTH), bold=True)
    return right + 0.12


def _draw_cells(panel: Panel, cells: Sequence[Cell]) -> float:
    """Returns the right edge of what was drawn."""
    panel.boxes([(cell.band, (y + 0.14, y + 0.86)) for y, cell in enumerate(cells) if cell.band])
    dots = [(dot, y + 0.5 + dot.offset) for y, cell in enumerate(cells) for dot in cell.dots]
    intervals: list[Segment] = [((dot.interval[0], y), (dot.interval[1], y)) for dot, y in dots]
    panel.lines(intervals, [dot.look.colour for dot, _ in dots], 1.1, alpha=0.7)
    panel.dots((dot.look, dot.value, y) for dot, y in dots)
    left = panel.right + 0.05
    for y, cell in enumerate(cells):
        if cell.text:
            panel.canvas.text(left, panel.top + LINE * (y + 0.5), cell.text, size=SMALL)
    return left + max(width_of(cell.text, SMALL) for cell in cells)


def axis_scales(axes: Sequence[Axis], measure: str) -> list[Scale]:
    """A scale for each axis, whose title says what is measured."""
    return [replace(own, title=f"{measure}: {own.title}") for own in map(Scale.of, axes)]
