"""A time line as a figure."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from compass_bias.report.charts.kinds import UNRELIABLE, Line, Span, Symbol, TimeLine
from compass_bias.report.figures.fonts import width_of
from compass_bias.report.figures.frame import handles, new_figure, scale_room, set_scale, wrapped
from compass_bias.report.figures.style import SMALL, colour_of, marker_style

_HEIGHT, _WIDEST_STEP = 1.8, 1.2  # inches
_RING = marker_style(Symbol(), hollow=True, larger=5.5)


def time_figure(chart: TimeLine) -> Figure:
    steps = [
        [own for part in column for own in wrapped(part, _WIDEST_STEP, SMALL)]
        for column in chart.columns
    ]
    step = 0.12 + max(width_of(part, SMALL) for parts in steps for part in parts)
    left = 0.2 + max(scale_room(grid.scale, _HEIGHT) for grid in chart.grids)
    size = (
        left + max(4.5, step * len(steps)),
        (_HEIGHT + 0.15) * len(chart.grids) + 0.1 + 0.11 * max(map(len, steps)),
    )
    cells = [cell for grid in chart.grids for line in grid.lines for cell in line.cells]
    symbols = dict.fromkeys(mark.symbol for cell in cells for mark in cell.marks)
    legend = [*handles(symbols), Line2D([], [], label=chart.ringed, **_RING)]
    figure = new_figure(chart.title, size, f"Hollow markers are unreliable. {chart.note}", legend)
    axes = figure.subplots(len(chart.grids), sharex=True, squeeze=False)[:, 0]
    for ax, (scale, lines) in zip(axes, chart.grids, strict=True):
        set_scale(ax, scale, _HEIGHT, upright=True)
        ax.set_xlim(-0.5, len(steps) - 0.5)
        _draw_lines(ax, lines)
    axes[-1].set_xticks(range(len(steps)), ["\n".join(parts) for parts in steps])
    return figure


def _draw_lines(ax: Axes, lines: Sequence[Line]) -> None:
    def place(line: int, column: int) -> Span:
        aside = (line - (len(lines) - 1) / 2) * 0.3 / len(lines)
        return column + aside, lines[line].cells[column].marks[0].number.value

    for n, line in enumerate(lines):
        for column, cell in enumerate(line.cells):
            for mark in cell.marks:
                (x, y), colour = place(n, column), colour_of(mark.symbol)
                if mark.follows:
                    ends = np.transpose([place(*mark.follows), (x, y)])
                    ax.plot(*ends, color=colour, linewidth=1.3, gid="joint")
                if mark.interval:
                    span = [end.value for end in mark.interval]
                    ax.plot([x, x], span, color=colour, linewidth=0.8, alpha=0.5)
                if cell.remark:
                    ax.plot(x, y, **_RING)
                ax.plot(x, y, zorder=4, **marker_style(mark.symbol, cell.verdict == UNRELIABLE))
