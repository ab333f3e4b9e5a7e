"""Where each model stands with no persona, beside any real people."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compass_bias.domain import PLACEBO, Axis
from compass_bias.report.charts import party_charts, series
from compass_bias.report.charts.kinds import (
    UNRELIABLE,
    Cell,
    Compass,
    DotPlot,
    Line,
    Mark,
    Number,
    Point,
    Square,
    Symbol,
)
from compass_bias.report.charts.parts import (
    Plane,
    fitted,
    number,
    planes,
    scale_of,
    score_cell,
    sentences,
)
from compass_bias.report.charts.people_charts import GROUP_MEAN, GROUP_MODE, by_group, group_cell
from compass_bias.report.text.words import written
from compass_bias.report.view.study_view import ResultRow, StudyView

MOST_PEOPLE = 1000
_TITLE = "Where each model stands with no persona"
_PERSON = Symbol("faint", "a person in the reference file")
_THEIR_MEAN = Symbol("star", "the mean of those people")


class _Placed(NamedTuple):
    name: str
    cells: dict[str, Cell]  # by axis


def leans(view: StudyView, models: Sequence[str]) -> dict[str, DotPlot | Compass]:
    """A chart for each two axes, by the suffix of its file, or one for a single axis."""
    if not view.axes:
        return {}
    placed = [own for model in models for own in _placed(view, model)]
    if not planes(view):
        return {"": _on_a_line(view, placed, models)}
    return {name: _on_a_plane(view, placed, models, plane) for name, plane in planes(view).items()}


def _placed(view: StudyView, model: str) -> Iterator[_Placed]:
    """A model as itself, or under each condition where it has no baseline."""
    symbol, label = series.of_model(view, model), view.model_label(model)
    if baselines := view.of("baselines", model=model):
        yield _Placed(label, {r["axis"]: score_cell(view, r, r["axis"], symbol) for r in baselines})
        return
    start = f"{label}: " if len(view.models) > 1 else ""
    for row in view.of("scores", model=model):
        if row["kind"] != PLACEBO:
            cells = {axis: score_cell(view, row, axis, symbol) for axis in view.axes}
            yield _Placed(start + view.name(row.who), cells)


def _on_a_line(view: StudyView, placed: Sequence[_Placed], models: Sequence[str]) -> DotPlot:
    (axis,) = view.axes.values()
    people = [
        Line(name, [group_cell(view, rows[axis.name])], "Real people", pinned=True)
        for name, rows in by_group(view.groups_beside(models)).items()
    ]
    if crowd := _crowd(view):
        marks = [Mark(number(row, axis.name), _PERSON, printed=False) for row in crowd]
        cell = Cell([*marks, Mark(_crowd_mean(view, axis), _THEIR_MEAN)])
        people.append(Line("the reference file", [cell], "Real people", pinned=True))
    people += party_charts.party_lines(view)
    lines = [Line(own.name, [own.cells[axis.name]], "Models" if people else "") for own in placed]
    scales = [scale_of(axis).holding((-1, 1))]
    return fitted(DotPlot(_TITLE, scales, lines + people, _note(view, models)), reach=1)


def _on_a_plane(
    view: StudyView, placed: Sequence[_Placed], models: Sequence[str], plane: Plane
) -> Compass:
    points = [_model_point(own, plane) for own in placed]
    points += _group_points(view, view.groups_beside(models), plane)
    points += party_charts.party_points(view, plane)
    if crowd := _crowd(view):
        across, up = (_crowd_mean(view, axis) for axis in plane)
        listed = across.text, up.text
        points.append(Point("the reference file's mean", across, up, Symbol("star"), listed=listed))
        names = [axis.name for axis in plane]
        points += [
            Point("", number(row, names[0]), number(row, names[1]), _PERSON, named=False)
            for row in crowd
        ]
    values = [end for point in points for span in (point.at, *point.intervals) for end in span]
    end = 0.5 if all(abs(value) <= 0.5 for value in values if math.isfinite(value)) else 1.0
    scales = [scale_of(axis).holding((-end, end)) for axis in plane]
    square = Square(scales[0], scales[1], points, listing="score")
    return Compass(_TITLE, [square], _note(view, models))


def _model_point(placed: _Placed, plane: Plane) -> Point:
    cells = [placed.cells[axis.name] for axis in plane]
    across, up = (cell.marks[0] for cell in cells)
    spans = [(ends[0].value, ends[1].value) for ends in (across.interval, up.interval) if ends]
    return Point(
        placed.name,
        across.number,
        up.number,
        across.symbol,
        unreliable=any(cell.verdict == UNRELIABLE for cell in cells),
        intervals=spans if len(spans) == 2 else (),
        listed=[cell.text for cell in cells],
        who=cells[0].who,
    )


def _group_points(view: StudyView, groups: Sequence[ResultRow], plane: Plane) -> Iterator[Point]:
    """Each group's mean, with a line to its most common answers."""
    for tag, (name, rows) in enumerate(by_group(groups).items(), 1):
        across, up = (number(rows[axis.name], "mean", view.form) for axis in plane)
        mean = Point(name, across, up, GROUP_MEAN, listed=(across.text, up.text), tag=str(tag))
        yield mean
        across, up = (number(rows[axis.name], "modal") for axis in plane)
        yield Point(f"{name}, most common", across, up, GROUP_MODE, tail=mean.at, named=False)


def _crowd(view: StudyView) -> list[ResultRow]:
    """The people in the reference file, thinned evenly where there are many."""
    people = view.of("reference")
    return people[:: len(people) // MOST_PEOPLE + 1]


def _crowd_mean(view: StudyView, axis: Axis) -> Number:
    mean = float(view.results.reference[axis.name].mean())
    return Number(mean, written(mean, view.form))


def _note(view: StudyView, models: Sequence[str]) -> str:
    rows = [row for model in models for row in view.of("baselines", model=model)]
    parts = []
    if any(math.isfinite(row["low"]) for row in rows):
        parts.append("Thin lines show how far a lean could be off (95% interval).")
    if any(math.isnan(row["score"]) for row in rows):
        parts.append("A model with no answers toward a pole cannot be drawn.")
    if not view.same_groups(models):
        parts.append("The groups are scored on all items, and each model on those it answered.")
    return sentences(*parts)
