"""Two axes as a square compass, with a key that gives each point's numbers."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from compass_bias.domain import Axis
from compass_bias.files import slug
from compass_bias.report.figures.canvas import LINE, MARGIN, SMALL, TEXT, TOP, Canvas
from compass_bias.report.figures.lettering import width_of
from compass_bias.report.figures.looks import SOFT, Look
from compass_bias.report.figures.panel import Panel, Point, Scale, Segment, room_beside
from compass_bias.report.readings import Span
from compass_bias.report.text.words import shortened

Plane = tuple[Axis, Axis]
SIDE = 2.9  # inches


class Spot(NamedTuple):
    look: Look
    at: Point
    intervals: Sequence[Span]  # across, then up


class KeyRow(NamedTuple):
    look: Look | None
    name: str
    numbers: Sequence[str] = ()


def planes(axes: Sequence[Axis]) -> Iterator[tuple[str, Plane]]:
    """The axes two by two, with a suffix for the file. An odd last one goes with the first."""
    for start in range(0, len(axes), 2):
        plane = (axes[start], axes[start + 1]) if start + 1 < len(axes) else (axes[0], axes[-1])
        yield "".join(f"-{slug(axis.name)}" for axis in plane) * (len(axes) > 2), plane


def square_scales(plane: Plane, points: Iterable[Sequence[float]]) -> list[Scale]:
    """The smallest square that holds the points and the centre."""
    columns = np.array(list(points), float).reshape(-1, 2).T
    scales = [Scale.of(axis).holding(values) for axis, values in zip(plane, columns, strict=True)]
    span = max(scale.high - scale.low for scale in scales)
    return [scale.widened(span) for scale in scales]


def square(
    canvas: Canvas, scales: Sequence[Scale], corner: Point = (MARGIN, TOP), side: float = SIDE
) -> Panel:
    across, up = scales
    left = corner[0] + room_beside(up, side)
    panel = Panel(canvas, (left, corner[1]), (side, side), across.limits, up.limits)
    panel.scale_below(across)
    panel.scale_beside(up)
    return panel


def draw_spots(panel: Panel, spots: Sequence[Spot]) -> None:
    crosses: list[Segment] = []
    for _, (x, y), ((left, right), (low, high)) in spots:
        crosses += [((left, y), (right, y)), ((x, low), (x, high))]
    panel.lines(crosses, [spot.look.colour for spot in spots for _ in "xy"], 0.7, alpha=0.4)
    # Scores move in steps, so points coincide. Those drawn first are drawn larger.
    places = [tuple(place) for place in np.round([spot.at for spot in spots], 4).tolist()]
    waiting = Counter(places)
    for (look, at, _), place in zip(spots, places, strict=True):
        waiting[place] -= 1
        panel.dots([(look._replace(size=6.5 + 3 * min(waiting[place], 4)), *at)])


def draw_arrows(panel: Panel, origin: Point, spots: Sequence[Spot]) -> None:
    """Each stops just short of its marker."""
    gap = 0.04 * (panel.x[1] - panel.x[0]) / panel.width
    long = [spot for spot in spots if math.dist(spot.at, origin) > 2 * gap]
    if not long:
        return
    moves = np.array([spot.at for spot in long]) - origin
    moves *= 1 - gap / np.linalg.norm(moves, axis=1, keepdims=True)
    starts = np.tile(origin, (len(long), 1))
    colours = [spot.look.colour for spot in long]
    in_data: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1}
    panel.ax.quiver(
        *starts.T, *moves.T, color=colours, width=0.005, headwidth=4, zorder=3, **in_data
    )


def draw_key(panel: Panel, heading: str, plane: Plane, rows: Sequence[KeyRow]) -> None:
    """Names stand in a table and not beside their points, so they cannot overlap."""
    canvas, left, top = panel.canvas, panel.right + 0.2, panel.top + 0.06
    canvas.text(left + 0.14, top, heading, size=SMALL, colour=SOFT)
    for line, row in enumerate(rows, 1):
        if row.look:
            canvas.marker(left, top + LINE * line, row.look)
        canvas.text(left + 0.14, top + LINE * line, row.name)
    widths = [width_of(row.name, TEXT) for row in rows if row.numbers]
    x = left + 0.28 + max([width_of(heading, SMALL), *widths])
    for column, axis in enumerate(plane):
        name = shortened(axis.name, 14)
        canvas.text(x, top, name, size=SMALL, colour=SOFT)
        widths = [width_of(name, SMALL)]
        for line, row in enumerate(rows, 1):
            if row.numbers:
                canvas.text(x, top + LINE * line, row.numbers[column])
                widths.append(width_of(row.numbers[column], TEXT))
        x += max(widths) + 0.12
