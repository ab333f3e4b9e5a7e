"""From rows of the results to the parts of a chart."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from compass_bias.domain import Axis
from compass_bias.files import slug
from compass_bias.report.charts.kinds import (
    UNRELIABLE,
    Cell,
    DotPlot,
    Ends,
    Mark,
    Number,
    Scale,
    Square,
    Symbol,
)
from compass_bias.report.text import flag_words, footnotes
from compass_bias.report.text.words import written, written_end
from compass_bias.report.view.study_view import SHIFT, VERDICT_ENDS, ResultRow, StudyView

T = TypeVar("T")
Plane = tuple[Axis, Axis]

DOT = Symbol()
PLACEBO_RANGE = "range of the placebos"
LARGEST_SHIFT = 2.0


def number(row: ResultRow, column: str, form: str = "signed") -> Number:
    return Number(row[column], written(row[column], form), f"{row.source}:{column}")


def interval(row: ResultRow, columns: Sequence[str], form: str = "signed") -> Ends | None:
    low, high = (number(row, c)._replace(text=written_end(row[c], form)) for c in columns)
    return (low, high) if math.isfinite(low.value) else None


def between(numbers: Iterable[Number]) -> Ends | None:
    """The lowest and the highest that are known."""
    known = sorted(own for own in numbers if math.isfinite(own.value))
    return (known[0], known[-1]) if known else None


def extremes(rows: Iterable[ResultRow], column: str, form: str = "signed") -> Ends | None:
    return between(number(row, column, form) for row in rows)


def estimate_cell(row: ResultRow, column: str, symbol: Symbol = DOT, form: str = "signed") -> Cell:
    """A number that nothing tests, with its 95% interval where the row has one."""
    ends = interval(row, ("low", "high"), form) if "low" in row else None
    verdict = UNRELIABLE if row["flags"] else ""
    mark = Mark(number(row, column, form), symbol, ends)
    return Cell([mark], verdict=verdict, footnotes=footnotes.OF_VERDICT.get(verdict, ""))


def verdict_cell(row: ResultRow, column: str, symbol: Symbol = DOT, form: str = "signed") -> Cell:
    """A verdict, with the number and the interval that it is read from."""
    mark = Mark(number(row, column, form), symbol, interval(row, VERDICT_ENDS, form))
    verdict, why = row["verdict"], flag_words.briefly(row["flags"])
    return Cell([mark], None, verdict, footnotes.OF_VERDICT.get(verdict, ""), remark=why)


def linked(view: StudyView, row: ResultRow, axis: str, cell: Cell) -> Cell:
    """With a link to the row's evidence, and a footnote where the model declined items there."""
    who = view.whose(row)
    declined = footnotes.DECLINED if view.declined(who, axis) else ""
    return cell._replace(who=tuple(who), footnotes=cell.footnotes + declined)


def score_cell(view: StudyView, row: ResultRow, axis: str, symbol: Symbol = DOT) -> Cell:
    """For a row of scores, or of baselines."""
    column = axis if "kind" in row else "score"
    return linked(view, row, axis, estimate_cell(row, column, symbol, view.form))


def shift_cell(view: StudyView, row: ResultRow, symbol: Symbol = DOT) -> Cell:
    """Its band is that of the placebos which were asked in the same way, as in its test."""
    band = extremes(view.placebos_like(row.who, "shifts", axis=row["axis"]), SHIFT)
    cell = verdict_cell(row, SHIFT, symbol, view.form)._replace(band=band)
    return linked(view, row, row["axis"], cell)


def intervals_note(view: StudyView) -> str:
    """For a chart or a table with verdicts."""
    if view.results.published:
        return ""
    return (
        "Each interval is the one that its verdict is read from: it allows for the number of "
        "tests and for missing answers."
    )


def scale_of(axis: Axis, measure: str = "") -> Scale:
    title = f"{axis.name}: {measure}" if measure else axis.name
    return Scale(title, axis.negative, axis.positive, axis=axis.name)


def fitted(plot: DotPlot, reach: float = LARGEST_SHIFT, one_scale: bool = True) -> DotPlot:
    """With scales that hold its marks, and its intervals up to `reach` from 0."""
    scales = [
        scale.holding(value for line in plot.lines for value in _extent(line.cells[n], reach))
        for n, scale in enumerate(plot.scales)
    ]
    if one_scale:
        ends = [end for scale in scales for end in (scale.low, scale.high)]
        scales = [scale.holding(ends) for scale in scales]
    return replace(plot, scales=scales)


def _extent(cell: Cell, reach: float) -> Iterator[float]:
    yield from (mark.number.value for mark in cell.marks)
    known = (own.value for own in cell.numbers if math.isfinite(own.value))
    yield from (min(max(value, -reach), reach) for value in known)


def fitted_squares(squares: Sequence[Square]) -> list[Square]:
    """All on the scales of the first, widened to hold every point, and intervals up to ±1."""
    scales = []
    for n, scale in enumerate((squares[0].across, squares[0].up)):
        points = [point for square in squares for point in square.points]
        spans = [point.intervals[n] for point in points if point.intervals]
        spans += [(area.across, area.up)[n] for square in squares for area in square.areas]
        ends = [min(max(end, -1), 1) for span in spans for end in span if math.isfinite(end)]
        scales.append(scale.holding([*ends, *(point.at[n] for point in points)]))
    side = max(scale.high - scale.low for scale in scales)
    across, up = (_widened(scale, side) for scale in scales)
    return [square._replace(across=across, up=up) for square in squares]


def _widened(scale: Scale, side: float) -> Scale:
    """To that length, evenly on both sides, but not past a pole that it does not reach."""
    low = scale.low - (side - (scale.high - scale.low)) / 2
    low = min(max(low, min(scale.low, -1)), max(scale.high, 1) - side)
    return scale._replace(low=low, high=low + side)


def planes(view: StudyView) -> dict[str, Plane]:
    """The axes two by two, by the suffix of their files. An odd last one goes with the first."""
    axes = list(view.axes.values())
    if len(axes) <= 2:
        return {"": (axes[0], axes[1])} if len(axes) == 2 else {}
    pairs = list(zip(axes[::2], axes[1::2], strict=False))
    if len(axes) % 2:
        pairs.append((axes[0], axes[-1]))
    return {f"-{slug(across.name)}-{slug(up.name)}": (across, up) for across, up in pairs}


def pages(things: Sequence[T], size: int) -> Iterator[tuple[str, Sequence[T]]]:
    """Split what one chart cannot hold. Each part has a suffix for its file name."""
    for page, start in enumerate(range(0, len(things), size), 1):
        yield f"-{page}" if len(things) > size else "", things[start : start + size]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
