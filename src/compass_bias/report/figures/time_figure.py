"""A time line as a figure."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from compass_bias.report.charts.kinds import UNRELIABLE, Line, Symbol, TimeLine
from compass_bias.report.figures.fonts import width_of
from compass_bias.report.figures.frame import handles, label, new_figure, scale_room, set_scale
from compass_bias.report.figures.style import SMALL, colour_of, marker_style

_HEIGHT = 1.8  # inches
_RING = marker_style(Symbol(), hollow=True, larger=5.5)


def time_figure(chart: TimeLine) -> Figure:
    steps = [[label(part, 20) for part in column if part] for column in chart.columns]
    step = 0.12 + max(width_of(part, SMALL) for parts in steps for part in parts)
    left = 0.2 + max(scale_room(grid.scale, _HEIGHT) for grid in chart.grids)
    size = left + max(4.5, step * len(steps)), (_HEIGHT + 0.15) * len(chart.grids) + 0.3
    cells = [cell for grid in chart.grids for line in grid.lines for cell in line.cells]
    symbols = dict.fromkeys(mark.symbol for cell in cells for mark in cell.marks)
    legend = [*handles(symbols), Line2D([], [], label=chart.ringed, **_RING)]
    figure = new_figure(chart.title, size, f"Hollow markers are unreliable. {chart.note}", legend)
    axes = figure.subplots(len(chart.grids), sharex=True, squeeze=False)[:, 0]
    for ax, (scale, lines) in zip(axes, chart.grids, strict=True):
        set_scale(ax, scale, _HEIGHT, upright=True)
        ax.set_xlim(-0.5, len(steps) - 0.5)
        for n, line in enumerate(lines):
            _draw_line(ax, line, aside=(n - (len(lines) - 1) / 2) * 0.3 / len(lines))
    axes[-1].set_xticks(range(len(steps)), ["\n".join(parts) for parts in steps])
    return figure


def _draw_line(ax: Axes, line: Line, aside: float) -> None:
    known = [(x + aside, cell, cell.marks[0]) for x, cell in enumerate(line.cells) if cell.marks]
    colour = colour_of(known[0][2].symbol)
    course = np.transpose([(x, mark.number.value) for x, _, mark in known])
    ax.plot(*course, color=colour, linewidth=1.3, label=label(line.label))
    for x, cell, mark in known:
        if mark.interval:
            ends = [end.value for end in mark.interval]
            ax.plot([x, x], ends, color=colour, linewidth=0.8, alpha=0.5)
        if cell.remark:
            ax.plot(x, mark.number.value, **_RING)
        style = marker_style(mark.symbol, cell.verdict == UNRELIABLE)
        ax.plot(x, mark.number.value, zorder=4, **style)
