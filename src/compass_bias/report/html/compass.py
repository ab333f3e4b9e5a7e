"""Charts of two axes, on which the centre is always in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import PLACEBO, Axis
from compass_bias.report.html.label_placing import LINE, Box, Label, Spot, around, place
from compass_bias.report.html.plots import round_end
from compass_bias.report.html.questions import crowd
from compass_bias.report.text.words import printable, shortened
from compass_bias.report.view.model_summaries import ModelSummary
from compass_bias.report.view.study_view import Record, StudyView

WIDTH, MARGIN = 360, 8
GRID = 0.25
LONGEST_NAME = 32
MOST_NAMES = 24
MOST_INTERVALS = 12
MOST_ARROWS_NAMED = 6

Plane = Sequence[Axis]


class Point(NamedTuple):
    name: str
    at: Spot  # its two scores
    style: str
    who: Identity | None = None
    named: bool = True
    intervals: tuple[Spot, ...] = ()  # the ends on each axis
    tail: Spot | None = None  # where a line to it begins


@dataclass(frozen=True)
class Compass:
    plane: Plane
    height: int
    points: Sequence[Point]
    ends: Sequence[Spot]  # the lowest and the highest score on each axis, with zero between
    width: int = WIDTH

    def spot(self, scores: Spot) -> Spot:
        x, y = ((s - low) / (high - low) for s, (low, high) in zip(scores, self.ends, strict=True))
        across, down = self.width - 2 * MARGIN, self.height - 2 * MARGIN
        return round(MARGIN + x * across, 1), round(MARGIN + (1 - y) * down, 1)

    @cached_property
    def labels(self) -> list[Label | None]:
        wanted = [n for n, point in enumerate(self.points) if point.named][:MOST_NAMES]
        names = [shortened(printable(self.points[n].name), LONGEST_NAME) for n in wanted]
        spots = [self.spot(self.points[n].at) for n in wanted]
        frame = Box(2, 2, self.width - 2, self.height - 2)
        others = [p for p in self.points if not p.named and p.style != "faint"]
        clear = self._ticks + [around(self.spot(point.at), 3) for point in others]
        found = dict(zip(wanted, place(names, spots, frame, clear), strict=True))
        return [found.get(n) for n in range(len(self.points))]

    @property
    def grid(self) -> list[Spot]:
        """Where the faint lines cross the diagonal. Those out of view are not drawn."""
        return [self.spot((n * GRID, n * GRID)) for n in range(-3, 4) if n]

    @property
    def unnamed(self) -> int:
        return sum(p.named and not label for p, label in zip(self.points, self.labels, strict=True))

    @property
    def _ticks(self) -> list[Box]:
        """The room that the numbers at the four ends take."""
        x, y = self.spot((0, 0))
        corners = ((0, y), (self.width - 30, y), (x, 0), (x, self.height - LINE))
        return [Box(left, top, left + 30, top + LINE) for left, top in corners]


def planes(view: StudyView) -> list[Plane]:
    """The axes in twos. The last may be alone."""
    axes = list(view.axes.values())
    return [axes[start : start + 2] for start in range(0, len(axes), 2)]


def of_models(view: StudyView, plane: Plane) -> Compass:
    models = sorted(view.models, key=lambda model: not view.of("baselines", model=model))
    points = [point for model in models for point in _model_points(view, model, plane)]
    points += _group_points(view.common_groups, plane)
    people = zip(crowd(view, plane[0]), crowd(view, plane[1]), strict=True)
    points += [Point("", at, "faint", named=False) for at in people]
    ends = [end for p in points for end in (*p.at, *(e for own in p.intervals for e in own))]
    height = 340 if len(view.axes) == 2 else 210
    end = max(round_end(ends), 2 * GRID)
    return Compass(plane, height, _drawable(points), [(-end, end)] * 2)


def _model_points(view: StudyView, model: str, plane: Plane) -> list[Point]:
    """A model as itself, or under each condition where it has no baseline."""
    own = [row for axis in plane for row in view.of("baselines", model=model, axis=axis.name)]
    if own:
        intervals = tuple((r["low"], r["high"]) for r in own if math.isfinite(r["low"]))
        shown = intervals if len(intervals) == 2 and len(view.models) <= MOST_INTERVALS else ()
        at = own[0]["score"], own[1]["score"]
        return [Point(model, at, _style(own[0]), view.baseline(model), intervals=shown)]
    start = f"{model}: " if len(view.models) > 1 else ""
    return [
        Point(start + view.name(row.who), _at(row, plane), _style(row), row.who)
        for row in view.of("scores", model=model)
    ]


def _group_points(groups: Sequence[Record], plane: Plane) -> list[Point]:
    across, up = ([row for row in groups if row["axis"] == axis.name] for axis in plane)
    points = []
    for x, y in zip(across, up, strict=True):
        mean, modal = (x["mean"], y["mean"]), (x["modal"], y["modal"])
        points.append(Point(x["group"], mean, "ring"))
        points.append(Point(f"{x['group']}, most common", modal, "diamond", named=False, tail=mean))
    return points


def of_shifts(
    view: StudyView, summaries: Sequence[ModelSummary], plane: Plane
) -> dict[str, Compass]:
    """A chart for each model, all on the same scales."""
    points = {summary.model: _shift_points(view, summary, plane) for summary in summaries}
    ends = [_ends([point.at[n] for own in points.values() for point in own]) for n in range(2)]
    return {model: Compass(plane, 300, own, ends) for model, own in points.items()}


def _ends(scores: Sequence[float]) -> Spot:
    low, high = min([-GRID, *scores]), max([GRID, *scores])
    return GRID * math.floor(low / GRID), GRID * math.ceil(high / GRID)


def _shift_points(view: StudyView, summary: ModelSummary, plane: Plane) -> list[Point]:
    """A line from the baseline to each condition with a real shift, which is drawn at its score."""
    (baseline,) = view.about("scores", view.baseline(summary.model))
    start = _at(baseline, plane)
    points = [Point("baseline", start, "dot", baseline.who)]
    names = [axis.name for axis in plane]
    moved = dict.fromkeys(row.who for row in summary.shifts if row["axis"] in names)
    for rank, who in enumerate(moved):
        at = _at(view.about("scores", who)[0], plane)
        points.append(Point(view.name(who), at, "moved", who, rank < MOST_ARROWS_NAMED, tail=start))
    placebos = view.of("scores", model=summary.model, kind=PLACEBO, flags="")
    points += [Point(view.name(r.who), _at(r, plane), "faint", named=False) for r in placebos]
    return _drawable(points)


def _at(scores: Record, plane: Plane) -> Spot:
    return scores[plane[0].name], scores[plane[1].name]


def _style(row: Record) -> str:
    return "unreliable" if row["flags"] else "dot"


def _drawable(points: Sequence[Point]) -> list[Point]:
    return [point for point in points if all(map(math.isfinite, (*point.at, *(point.tail or ()))))]
