"""A compass as a figure."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from compass_bias.report.charts.kinds import Compass, Point, Square
from compass_bias.report.charts.label_placing import Box, place
from compass_bias.report.figures.fonts import width_of
from compass_bias.report.figures.frame import (
    handles,
    heading_lines,
    label,
    limits,
    new_figure,
    scale_room,
    set_heading,
    set_scale,
)
from compass_bias.report.figures.style import AREAS, LINE, SMALL, TEXT, colour_of, marker_style
from compass_bias.report.text import footnotes

SIDE, SMALL_SIDE, ABREAST = 2.9, 1.7, 4  # inches, and how many small ones stand side by side
_PLACING_UNITS = 130  # to an inch: label_placing reckons with a larger font than a tag has
_PAD = "\N{FIGURE SPACE}"


def compass_figure(compass: Compass) -> Figure:
    """Squares that list their points are large and stand under each other, each with a legend."""
    squares, listing = compass.squares, any(square.listing for square in compass.squares)
    side, abreast = (SIDE, 1) if listing else (SMALL_SIDE, min(ABREAST, len(squares)))
    entries = [_entries(square) for square in squares]
    shared = handles(compass.legend)
    if listing and len(squares) == 1:
        entries, shared = [entries[0] + shared], []
    widths = [width_of(str(entry.get_label()), TEXT) + 0.45 for own in entries for entry in own]
    widths += [width_of(_listing(square), SMALL) + 0.25 for square in squares if square.listing]
    across = side + 0.3 + max(scale_room(own.up, side) for own in squares) + max(widths, default=0)
    down = side + 0.05 + max(scale_room(own.across, side) for own in squares)
    down += LINE * max(len(heading_lines(own.heading, side)) for own in squares)
    down = max(down, LINE * (max(map(len, entries)) + 2))
    rows = math.ceil(len(squares) / abreast)
    figure = new_figure(compass.title, (abreast * across, rows * down), _note(compass), shared)
    for n, (square, own) in enumerate(zip(squares, entries, strict=True), 1):
        ax = figure.add_subplot(rows, abreast, n)
        draw_square(ax, square, side)
        if own:
            names = [str(entry.get_label()) for entry in own]
            ax.legend(
                own,
                names,
                title=_listing(square),
                alignment="left",
                loc="upper left",
                bbox_to_anchor=(1.03, 1),
                borderaxespad=0,
            )
    return figure


def _listing(square: Square) -> str:
    axes = dict.fromkeys(label(scale.axis, 26) for scale in (square.across, square.up))
    return f"{square.listing}: {', '.join(axes)}"


def _entries(square: Square) -> list[Artist]:
    """Names stand in the legend and not beside their points, so they cannot overlap."""
    points = [point for point in square.points if point.listed]
    columns = [_aligned(texts) for texts in zip(*(point.listed for point in points), strict=True)]
    entries: list[Artist] = []
    for point, *numbers in zip(points, *columns, strict=True):
        tag, remark = (f"({text})" if text else "" for text in (point.tag, point.remark))
        name = label((tag, point.name, remark)).strip()
        style = marker_style(point.symbol, point.unreliable)
        entries.append(Line2D([], [], label="  ".join([*numbers, name]), **style))
    return entries


def _aligned(numbers: Sequence[str]) -> list[str]:
    """Padded to about one width, so that they form a column."""
    signed = [text if text[0] in "+−" else f"{_PAD}\N{THIN SPACE}{text}" for text in numbers]
    widest, space = max(width_of(text, TEXT) for text in signed), width_of("\N{HAIR SPACE}", TEXT)
    return [
        text + "\N{HAIR SPACE}" * round((widest - width_of(text, TEXT)) / space) for text in signed
    ]


def _note(compass: Compass) -> str:
    points = [point for square in compass.squares for point in square.points]
    hollow = "Hollow markers are unreliable." if any(p.unreliable for p in points) else ""
    signs = footnotes.explained(text for point in points for text in point.listed)
    return " ".join(filter(None, (signs, hollow, compass.note)))


def draw_square(ax: Axes, square: Square, side: float) -> None:
    set_scale(ax, square.across, side)
    set_scale(ax, square.up, side, upright=True)
    set_heading(ax, square.heading, side)
    for (left, right), (low, high), symbol in square.areas:
        style = AREAS[symbol.shape]
        ax.add_artist(Rectangle((left, low), right - left, high - low, zorder=0.4, **style))
    points = [point for point in square.points if point.is_drawn]
    _draw_intervals(ax, [point for point in points if point.intervals])
    _draw_tails(ax, points, reach=(square.across.high - square.across.low) / side)
    _draw_markers(ax, points, stacked=side == SIDE)
    _draw_tags(ax, square, [point for point in points if point.tag], side)


def _draw_intervals(ax: Axes, points: Sequence[Point]) -> None:
    segments = []
    for point in points:
        (x, y), ((left, right), (low, high)) = point.at, point.intervals
        segments += [((left, y), (right, y)), ((x, low), (x, high))]
    colours = [colour_of(point.symbol) for point in points for _ in "xy"]
    lines = LineCollection(segments, colors=colours, linewidths=0.7, alpha=0.4, gid="intervals")
    ax.add_collection(lines, autolim=False)


def _draw_tails(ax: Axes, points: Sequence[Point], reach: float) -> None:
    """A long one to a listed point is an arrow. `reach` is the length of an inch on the scale."""
    for point in points:
        if point.tail is None:
            continue
        style: dict[str, Any] = {"color": colour_of(point.symbol), "linewidth": 0.9}
        if point.listed and math.dist(point.at, point.tail) > 0.15 * reach:
            arrow = {"arrowstyle": "-|>", "mutation_scale": 7, "shrinkA": 0, "shrinkB": 3, **style}
            ax.annotate("", point.at, point.tail, arrowprops=arrow, zorder=3).set_in_layout(False)
        else:
            dashes = (0, (3, 1.5)) if point.dashed else "-"
            ax.plot(*np.transpose([point.tail, point.at]), linestyle=dashes, **style)


def _draw_markers(ax: Axes, points: Sequence[Point], stacked: bool) -> None:
    """Scores move in steps, so points coincide. If `stacked`, those underneath are larger."""
    crowd = [point for point in points if point.symbol.shape == "faint"]
    if crowd:
        ax.plot(*np.transpose([point.at for point in crowd]), **marker_style(crowd[0].symbol))
    others = [point for point in points if point.symbol.shape != "faint"]
    waiting = Counter(_place_of(point) for point in others if point.symbol.shape == "dot")
    for point in others:
        extra = 0.0
        if stacked and point.symbol.shape == "dot":
            waiting[_place_of(point)] -= 1
            extra = 1 + 3 * min(waiting[_place_of(point)], 4)
        style = marker_style(point.symbol, point.unreliable, extra)
        ax.plot(*point.at, zorder=4, label=label(point.name), **style)


def _place_of(point: Point) -> tuple[float, float]:
    return round(point.across.value, 4), round(point.up.value, 4)


def _draw_tags(ax: Axes, square: Square, points: Sequence[Point], side: float) -> None:
    size = side * _PLACING_UNITS
    across, up = limits(square.across), limits(square.up)
    spots = [
        (float(np.interp(x, across, (0, size))), float(np.interp(y, up, (size, 0))))
        for x, y in (point.at for point in points)
    ]
    places = place([point.tag for point in points], spots, Box(0, 0, size, size), [])
    for point, spot, found in zip(points, spots, places, strict=True):
        if found:
            ax.annotate(
                point.tag,
                point.at,
                np.array([found.x - spot[0], spot[1] - found.y]) * 72 / _PLACING_UNITS,
                textcoords="offset points",
                ha={"start": "left", "middle": "center", "end": "right"}[found.anchor],
                va="center",
                size=SMALL,
                arrowprops={"arrowstyle": "-", "linewidth": 0.4} if found.leader else None,
            )
