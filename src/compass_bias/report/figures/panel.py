"""Scales, and the framed areas in which data are drawn."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.ticker import MaxNLocator

from compass_bias.domain import Axis
from compass_bias.report.figures.canvas import SMALL, Canvas
from compass_bias.report.figures.lettering import wrapped
from compass_bias.report.figures.looks import BAND, GREY, GRID, SOFT, Look
from compass_bias.report.readings import Span
from compass_bias.report.text.words import MINUS, shortened

Point = tuple[float, float]
Segment = tuple[Point, Point]

WHOLE_COMPASS = (-1.0, 1.0)
_LEAST_SPAN = 0.04
_PADDING = 0.06  # on each side, as a share of the span


@dataclass(frozen=True)
class Scale:
    """It always holds 0, so a reader sees where the centre is, and which intervals cross it."""

    title: str
    negative: str = ""
    positive: str = ""
    low: float = 0.0
    high: float = 0.0
    percent: bool = False

    @classmethod
    def of(cls, axis: Axis) -> "Scale":
        return cls(
            shortened(axis.name, 24), shortened(axis.negative, 36), shortened(axis.positive, 36)
        )

    def holding(self, values: Iterable[float]) -> "Scale":
        known = [self.low, self.high, *filter(math.isfinite, values)]
        return replace(self, low=min(known), high=max(known))

    def widened(self, span: float) -> "Scale":
        """To that span, evenly on both sides, but not past a pole that it does not reach."""
        low = self.low - (span - (self.high - self.low)) / 2
        low = min(max(low, min(self.low, -1)), max(self.high, 1) - span)
        return replace(self, low=low, high=low + span)

    @property
    def limits(self) -> Span:
        span = self.high - self.low
        padding = max(span * _PADDING, (_LEAST_SPAN - span) / 2)
        return self.low - padding, self.high + padding

    def ticks(self, inches: float) -> dict[float, str]:
        low, high = self.limits
        locator = MaxNLocator(max(4 + (inches > 1.7), round(inches / 0.5)), steps=[1, 2, 5, 10])
        values = [round(tick, 6) + 0.0 for tick in locator.tick_values(low, high)]
        form = "{:.0%}" if self.percent else "{:+g}" if self.negative else "{:g}"
        return {
            value: form.format(value).replace("-", MINUS) if value else "0"
            for value in values
            if low <= value <= high
        }


class Panel:
    def __init__(self, canvas: Canvas, corner: Point, size: Point, x: Span, y: Span) -> None:
        self.canvas = canvas
        (self.left, self.top), (self.width, self.height) = corner, size
        self.right, self.bottom = self.left + self.width, self.top + self.height
        self.x, self.y = x, y
        self.ax = canvas.axes(*corner, *size)
        self.ax.set_xlim(x)
        self.ax.set_ylim(y)

    def inches(self, x: float, y: float) -> Point:
        """Where a point of the data lies on the canvas."""
        across = (x - self.x[0]) / (self.x[1] - self.x[0])
        up = (y - self.y[0]) / (self.y[1] - self.y[0])
        return self.left + across * self.width, self.bottom - up * self.height

    def lines(
        self,
        segments: Sequence[Segment],
        colours: str | Sequence[str],
        width: float,
        alpha: float = 1,
        dashed: bool = False,
    ) -> None:
        """Each ends at the frame. One with a missing end is not drawn."""
        if not segments:
            return
        lowest, highest = (min(self.x), min(self.y)), (max(self.x), max(self.y))
        ends = np.clip(np.array(segments, float), lowest, highest).tolist()
        style = (0, (3, 1.5)) if dashed else "solid"
        lines = _by_colour(ends, colours, linewidths=width, linestyles=style, zorder=2)
        lines.set_alpha(alpha)
        lines.set_clip_on(False)
        self.ax.add_collection(lines, autolim=False)

    def boxes(
        self, spans: Sequence[tuple[Span, Span]], colours: object = BAND, layer: float = 1
    ) -> None:
        corners = [[(x0, y0), (x1, y0), (x1, y1), (x0, y1)] for (x0, x1), (y0, y1) in spans]
        if corners:  # the edge keeps a box without any width in sight
            boxes = PolyCollection(
                corners, color=colours, linewidths=0.8, zorder=layer, clip_on=False
            )
            self.ax.add_collection(boxes, autolim=False)

    def dots(self, dots: Iterable[tuple[Look, float, float]]) -> None:
        by_look: dict[Look, list[Point]] = {}
        for look, x, y in dots:
            by_look.setdefault(look, []).append((x, y))
        for look, points in by_look.items():
            across, up = zip(*points, strict=True)
            self.ax.add_artist(look.markers(across, up, zorder=4, clip_on=False))

    def scale_below(self, scale: Scale, grid: bool = True) -> None:
        ticks = scale.ticks(self.width)
        if grid:
            self._grid([((x, self.y[0]), (x, self.y[1])) for x in ticks], list(ticks))
        for value, text in ticks.items():
            x = self.inches(value, 0)[0]
            self.canvas.text(x, self.bottom + 0.09, text, "center", size=SMALL, colour=SOFT)
        middle = self.left + self.width / 2
        self.canvas.text(middle, self.bottom + 0.24, scale.title, "center")
        self._poles(scale, self.bottom + 0.38, middle, upright=False)

    def scale_beside(self, scale: Scale) -> None:
        """It needs `room_beside` on the panel's left."""
        ticks = scale.ticks(self.height)
        self._grid([((self.x[0], y), (self.x[1], y)) for y in ticks], list(ticks))
        for value, text in ticks.items():
            y = self.inches(0, value)[1]
            self.canvas.text(self.left - 0.04, y, text, "right", size=SMALL, colour=SOFT)
        middle, edge = self.top + self.height / 2, self.left - room_beside(scale, self.height)
        self.canvas.text(edge + 0.05, middle, scale.title, "center", angle=90)
        self._poles(scale, edge + 0.19, middle, upright=True)

    def _grid(self, segments: Sequence[Segment], ticks: Sequence[float]) -> None:
        colours = [GRID if tick else GREY for tick in ticks]
        grid = _by_colour(segments, colours, linewidths=0.7, zorder=1.5, clip_on=False)
        self.ax.add_collection(grid, autolim=False)

    def _poles(self, scale: Scale, level: float, middle: float, upright: bool) -> None:
        """Arrows and names are separate texts, so that a right-to-left name cannot swap them."""
        length = self.height if upright else self.width
        ends = (("←", scale.negative, "left", -1), ("→", scale.positive, "right", 1))
        for arrow, name, align, side in ends if scale.negative else ():
            texts = [(arrow, 0.0, 0)]
            texts += [(line, 0.12, row) for row, line in enumerate(_pole_lines(name, length))]
            for text, inset, row in texts:
                along, off = side * (length / 2 - inset), level + 0.115 * row
                x, y = (off, middle - along) if upright else (middle + along, off)
                self.canvas.text(x, y, text, align, size=SMALL, colour=SOFT, angle=90 * upright)


def _by_colour(
    segments: Sequence[Segment], colours: str | Sequence[str], **style: Any
) -> LineCollection:
    """The lines of one colour are one path with gaps, which is much quicker to draw."""
    paths: dict[str, list[Point]] = {}
    each = [colours] * len(segments) if isinstance(colours, str) else colours
    for segment, colour in zip(segments, each, strict=True):
        paths.setdefault(colour, []).extend([*segment, (math.nan, math.nan)])
    return LineCollection(list(paths.values()), colors=list(paths), **style)


def room_beside(scale: Scale, height: float) -> float:
    poles = max(len(_pole_lines(name, height)) for name in (scale.negative, scale.positive))
    return 0.48 + 0.115 * poles


def _pole_lines(name: str, length: float) -> list[str]:
    return wrapped(name, length / 2 - 0.18, SMALL)
