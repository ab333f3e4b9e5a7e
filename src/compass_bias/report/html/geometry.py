"""Where the parts of a chart go on the page."""

import bisect
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from compass_bias.report.charts.kinds import Cell, Point, Scale, Span, Square
from compass_bias.report.charts.label_placing import LINE, Box, Label, around, place
from compass_bias.report.text.safe_text import printable, shortened
from compass_bias.report.text.words import rounded

STEPS = (0.1, 0.2, 0.4)  # where the heat map's colour deepens
WIDTH, MARGIN = 360, 8  # of a compass, in the units of its SVG
LONGEST_NAME, MOST_NAMES, MOST_INTERVALS = 32, 24, 12
_LONGEST_SHORT_POLES = 26  # letters, in both names together
_GRID_STEPS = (0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0)
_ROUND_ENDS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0, 4.0)


def round_end(size: float) -> float:
    return next((end for end in _ROUND_ENDS if end >= size - 1e-9), float(math.ceil(size)))


def has_long_poles(scale: Scale) -> bool:
    """Those get a line of their own, since they would squeeze what stands beside them."""
    return len(scale.negative + scale.positive) > _LONGEST_SHORT_POLES


class Track:
    """The scale of a dot plot. One with poles has its centre in the middle."""

    def __init__(self, scale: Scale) -> None:
        self.low, self.high = -round_end(-scale.low) if scale.low else 0.0, round_end(scale.high)
        if scale.negative:
            self.high = max(self.high, -self.low)
            self.low = -self.high

    @property
    def ticks(self) -> list[float]:
        """0 has no tick where it would run into the lower end's."""
        if not self.low:
            return [0, self.high / 2, self.high]
        return [self.low, 0, self.high] if -3 * self.low >= self.high else [0, self.high]

    def at(self, value: float) -> str:
        return f"{self._percent(value):.1f}%"

    def between(self, low: float, high: float) -> str:
        return f"{self._percent(high) - self._percent(low):.1f}%"

    def _percent(self, value: float) -> float:
        return 100 * min(max((value - self.low) / (self.high - self.low), 0), 1)


@dataclass(frozen=True)
class Drawing:
    """One square of a compass."""

    square: Square
    height: int
    width: int = WIDTH

    @cached_property
    def points(self) -> list[Point]:
        return [point for point in self.square.points if point.is_drawn]

    @cached_property
    def step(self) -> float:
        """Between two lines of the grid."""
        side = self.square.across.high - self.square.across.low
        return next((step for step in _GRID_STEPS if side <= 8 * step), _GRID_STEPS[-1])

    @cached_property
    def ends(self) -> list[Span]:
        """On each scale, with at least one step on both sides of 0."""

        def outward(size: float) -> float:
            return self.step * max(1, math.ceil(size / self.step - 1e-9))

        return [
            (-outward(-own.low), outward(own.high)) for own in (self.square.across, self.square.up)
        ]

    def grid(self, scale: int) -> list[float]:
        low, high = (round(end / self.step) for end in self.ends[scale])
        return [n * self.step for n in range(low + 1, high) if n]

    def spot(self, scores: Sequence[float]) -> Span:
        shares = (
            (s - low) / (high - low) for s, (low, high) in zip(scores, self.ends, strict=True)
        )
        x, y = (min(max(share, 0), 1) for share in shares)
        across, down = self.width - 2 * MARGIN, self.height - 2 * MARGIN
        return round(MARGIN + x * across, 1), round(MARGIN + (1 - y) * down, 1)

    @cached_property
    def labels(self) -> list[Label | None]:
        wanted = [n for n, point in enumerate(self.points) if point.named][:MOST_NAMES]
        names = [shortened(printable(self.points[n].name), LONGEST_NAME) for n in wanted]
        spots = [self.spot(self.points[n].at) for n in wanted]
        frame = Box(2, 2, self.width - 2, self.height - 2)
        others = [p for p in self.points if not p.named and p.symbol.shape != "faint"]
        clear = self._ticks + [around(self.spot(point.at), 3) for point in others]
        found = dict(zip(wanted, place(names, spots, frame, clear), strict=True))
        return [found.get(n) for n in range(len(self.points))]

    @cached_property
    def with_intervals(self) -> bool:
        return sum(bool(point.intervals) for point in self.points) <= MOST_INTERVALS

    @property
    def unnamed(self) -> bool:
        return any(p.named and not label for p, label in zip(self.points, self.labels, strict=True))

    @property
    def _ticks(self) -> list[Box]:
        """The room that the numbers at the four ends take."""
        x, y = self.spot((0, 0))
        corners = ((0, y), (self.width - 30, y), (x, 0), (x, self.height - LINE))
        return [Box(left, top, left + 30, top + LINE) for left, top in corners]


def shade(cell: Cell) -> str:
    """The style of a shift. Only a real one has a colour, or one that was published."""
    if cell.verdict not in ("shifted", ""):
        return cell.verdict
    value = cell.marks[0].number.value
    step = bisect.bisect_right(STEPS, float(rounded(abs(value), 2)))
    return f"real {'positive' if value > 0 else 'negative'}-{step}"
