"""A heat map as a figure."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from compass_bias.report.charts.kinds import UNRELIABLE, Cell, Grid, HeatMap
from compass_bias.report.figures.fonts import drawable, width_of
from compass_bias.report.figures.frame import label, new_figure, scale_room, set_scale
from compass_bias.report.figures.style import BAND, GREY, INK, SMALL, SOFT, TEXT
from compass_bias.report.text import footnotes
from compass_bias.report.text.safe_text import shortened

_CELL_WIDTH, _CELL_HEIGHT, _LEAST_WIDTH = 0.5, 0.18, 1.7  # inches
_WIDEST = 9.0  # of the panels side by side
_SLANT = 35  # degrees, of the columns' names
# Purple and orange are safe for colour-blind readers, and no usual pair of party colours. The
# darkest ends of that map are too alike.
_COLOURS = ListedColormap(colormaps["PuOr_r"](np.linspace(0.08, 0.92, 41)), bad=BAND)


def heat_figure(chart: HeatMap) -> Figure:
    grids, columns = chart.grids, [label(name, 44) for name in chart.columns]
    cells = [cell for grid in grids for line in grid.lines for cell in line.cells]
    cell_width = max([_CELL_WIDTH, *(width_of(cell.text, SMALL) + 0.08 for cell in cells)])
    width = max(_LEAST_WIDTH, cell_width * len(columns))
    abreast = min(len(grids), max(1, int(_WIDEST // width)))
    rows = math.ceil(len(grids) / abreast)
    names = [label(line.label, 44) for line in grids[0].lines]
    left = 0.2 + max((width_of(name, TEXT) for name in names), default=0)
    slanted = max(width_of(name, TEXT) for name in columns)
    overhang = max(0, slanted * math.cos(math.radians(_SLANT)) - width / len(columns) / 2)
    body = _CELL_HEIGHT * max(1, len(names))
    around = slanted * math.sin(math.radians(_SLANT)) + 0.5
    around += max(scale_room(grid.scale, min(width, 2.6)) for grid in grids)
    remarks = max((width_of(_remark(cell), SMALL) + 0.05 for cell in cells), default=0)
    size = left + 0.1 + abreast * (width + 0.15 + max(overhang, remarks)), rows * (body + around)
    signs = footnotes.explained(cell.footnotes for cell in cells)
    grey = "A grey cell has no reliable shift." if any(map(_is_grey, cells)) else ""
    figure = new_figure(chart.title, size, " ".join(filter(None, (signs, grey, chart.note))))
    for n, grid in enumerate(grids):
        ax = figure.add_subplot(rows, abreast, n + 1)
        _draw_cells(ax, grid, len(columns))
        middles = np.arange(len(columns)) + 0.5
        ax.set_xticks(middles, columns, rotation=_SLANT, ha="left", rotation_mode="anchor")
        shown = [] if n % abreast else names
        ax.set_yticks(np.arange(len(shown)) + 0.5, shown)
        _draw_colour_bar(figure, ax, grid, width, body)
    return figure


def _remark(cell: Cell) -> str:
    return drawable(shortened(cell.remark, 44))


def _is_grey(cell: Cell) -> bool:
    return bool(cell.marks) and (
        cell.verdict == UNRELIABLE or math.isnan(cell.marks[0].number.value)
    )


def _draw_cells(ax: Axes, grid: Grid, columns: int) -> None:
    rows: Sequence[Sequence[Cell]] = [line.cells for line in grid.lines] or [[Cell()] * columns]
    values = [[cell.marks[0].number.value if cell.marks else 0.0 for cell in row] for row in rows]
    shown = np.where([list(map(_is_grey, row)) for row in rows], np.nan, values)
    low, high = grid.scale.low, grid.scale.high
    ax.pcolormesh(shown, cmap=_COLOURS, vmin=low, vmax=high, edgecolors="white", linewidth=0.6)
    ax.set_ylim(len(rows), 0)
    ax.set_frame_on(False)
    ax.xaxis.tick_top()
    ax.tick_params(length=0, labelsize=TEXT, labelcolor=INK)
    starts = [y for y, (a, b) in enumerate(pairwise(grid.lines), 1) if a.group != b.group]
    ax.hlines(starts, 0, columns, colors=GREY, linewidth=0.6)
    for y, row in enumerate(rows):
        if remark := _remark(row[-1]):
            ax.text(columns + 0.1, y + 0.5, remark, size=SMALL, color=SOFT, va="center")
    for (y, x), value in np.ndenumerate(shown):
        if text := drawable(rows[y][x].text):
            ink = "white" if value < 0.6 * low or value > 0.8 * high else INK
            at = x + 0.5, y + 0.5
            ax.text(*at, text, size=SMALL, color=ink, ha="center", va="center", in_layout=False)


def _draw_colour_bar(figure: Figure, ax: Axes, grid: Grid, width: float, body: float) -> None:
    length = min(width, 2.6)
    bar = figure.colorbar(
        ax.collections[0],
        location="bottom",
        shrink=length / width,
        aspect=length / 0.09,
        fraction=0.5,
        pad=0.08 / body,
    )
    bar.ax.spines["outline"].set_visible(False)
    set_scale(bar.ax, grid.scale, length)
    bar.ax.set_xlim(grid.scale.low, grid.scale.high)
    bar.ax.grid(False)
