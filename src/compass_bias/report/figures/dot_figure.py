"""A dot plot as a figure."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from compass_bias.report.charts.kinds import UNRELIABLE, Cell, DotPlot, Line, Scale, Span, Symbol
from compass_bias.report.figures.fonts import drawable, width_of
from compass_bias.report.figures.frame import (
    handles,
    heading_lines,
    label,
    new_figure,
    scale_room,
    set_heading,
    set_scale,
)
from compass_bias.report.figures.style import (
    AREAS,
    INK,
    LINE,
    SMALL,
    TEXT,
    colour_of,
    marker_style,
)
from compass_bias.report.text import footnotes
from compass_bias.report.text.safe_text import shortened

_PANEL_WIDTHS = {1: 3.4, 2: 1.9, 3: 1.6, 4: 1.3}  # by the number side by side
_WIDEST = 10.0  # inches
_OFF_CENTRE = {"left": -0.14, "right": 0.14}  # in lines, so that the two do not cover each other


def dot_figure(plot: DotPlot) -> Figure:
    lines = _with_headings(plot.lines)
    names = [label(line.label) for line in lines]
    columns = [
        [line.cells[n] if line.cells else Cell() for line in lines] for n in range(len(plot.scales))
    ]
    left = 0.2 + max(
        width_of(name, TEXT, bold=not line.cells) for name, line in zip(names, lines, strict=True)
    )
    beside = 0.24 + max(width_of(_text(cell), SMALL) for cell in plot.cells)
    abreast = _abreast(len(columns), _WIDEST - left, beside)
    rows, width = math.ceil(len(columns) / abreast), _PANEL_WIDTHS[abreast]
    around = max(scale_room(scale, width) for scale in plot.scales)
    around += LINE * max(
        len(heading_lines(own.heading, width + beside - 0.2)) for own in plot.scales
    )
    size = left + abreast * (width + beside), rows * (LINE * len(lines) + around + 0.1)
    figure = new_figure(plot.title, size, _note(plot), handles(plot.legend))
    for n, (scale, cells) in enumerate(zip(plot.scales, columns, strict=True)):
        ax = figure.add_subplot(rows, abreast, n + 1)
        _draw_panel(ax, scale, cells, width)
        set_heading(ax, scale.heading, width + beside - 0.2)
        shown = [] if n % abreast else names
        ax.set_yticks(range(len(shown)), shown)
        ax.tick_params(axis="y", length=0, labelsize=TEXT, labelcolor=INK)
        for text, line in zip(ax.get_yticklabels(), lines, strict=False):
            text.set_fontweight("normal" if line.cells else "bold")
    return figure


def _with_headings(lines: Sequence[Line]) -> list[Line]:
    """A heading is a line without cells."""
    found: list[Line] = []
    for group, members in groupby(lines, lambda line: line.group):
        found += [Line(group, ())] if group else []
        found += members
    return found


def _abreast(panels: int, room: float, beside: float) -> int:
    """As many as fit side by side, in rows of about equal length."""
    fitting = max([1, *(n for n, width in _PANEL_WIDTHS.items() if n * (width + beside) <= room)])
    return math.ceil(panels / math.ceil(panels / fitting))


def _text(cell: Cell) -> str:
    """A verdict is written out unless a footnote, or the lack of one, stands for it."""
    word = "" if cell.verdict in (*footnotes.OF_VERDICT, "inconclusive") else cell.verdict
    return drawable("  ".join(filter(None, (cell.text, word, shortened(cell.remark, 44)))))


def _note(plot: DotPlot) -> str:
    parts = [footnotes.explained(cell.footnotes for cell in plot.cells)]
    if any(cell.verdict == UNRELIABLE for cell in plot.cells):
        parts.append("Hollow markers are unreliable.")
    if plot.left_out:
        parts.append(f"The CSV file has {plot.left_out:,} more, with smaller numbers.")
    return " ".join([*parts, plot.note]).strip()


def _draw_panel(ax: Axes, scale: Scale, cells: Sequence[Cell], width: float) -> None:
    set_scale(ax, scale, width)
    ax.set_ylim(len(cells) - 0.5, -0.5)
    ax.spines["left"].set_visible(False)
    bands = [
        [
            (cell.band[x].value, y + half)
            for x, half in ((0, -0.36), (1, -0.36), (1, 0.36), (0, 0.36))
        ]
        for y, cell in enumerate(cells)
        if cell.band
    ]
    ax.add_collection(PolyCollection(bands, gid="bands", **AREAS["band"]), autolim=False)
    _draw_marks(ax, cells)
    for y, cell in enumerate(cells):
        if text := _text(cell):
            place = ax.get_yaxis_transform()
            ax.text(1 + 0.05 / width, y, text, transform=place, va="center", size=SMALL)


def _draw_marks(ax: Axes, cells: Sequence[Cell]) -> None:
    """One artist for all the intervals, and one for each kind of marker."""
    dots: dict[tuple[Symbol, bool], list[Span]] = {}
    spans, colours = [], []
    for line, cell in enumerate(cells):
        for mark in cell.marks:
            y = line + _OFF_CENTRE.get(mark.symbol.shape, 0)
            kind = mark.symbol, cell.verdict == UNRELIABLE
            dots.setdefault(kind, []).append((mark.number.value, y))
            if mark.interval:
                spans.append((y, mark.interval[0].value, mark.interval[1].value))
                colours.append(colour_of(mark.symbol))
    if spans:
        places, lows, highs = np.transpose(spans)
        ax.hlines(places, lows, highs, colors=colours, linewidth=1.1, alpha=0.7, gid="intervals")
    for (symbol, hollow), points in dots.items():
        ax.plot(*np.transpose(points), zorder=4, **marker_style(symbol, hollow))
