"""How conditions move a model from its baseline, drawn at their scores."""

import math
from collections.abc import Iterator, Mapping, Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import NO_PERSONA, USER
from compass_bias.report.charts.kinds import (
    UNRELIABLE,
    Area,
    Cell,
    Compass,
    DotPlot,
    Line,
    Mark,
    Number,
    Point,
    Scale,
    Span,
    Square,
    Symbol,
)
from compass_bias.report.charts.parts import (
    PLACEBO_RANGE,
    Plane,
    extremes,
    fitted,
    fitted_squares,
    number,
    planes,
    scale_of,
    score_cell,
    shift_cell,
)
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import group_title, percent
from compass_bias.report.view.model_summaries import ModelSummary
from compass_bias.report.view.study_view import ResultRow, StudyView, measure

MOST_NAMED = 6
_BASELINE = Symbol("plus", "the model as itself")
_SHIFTED = Symbol("dot", "its score under a condition; the largest shifts are named")

Symbols = Mapping[Identity, Symbol]  # by model and condition


def moves_on_a_plane(view: StudyView, group: str, symbols: Symbols, plane: Plane) -> Compass:
    """One model under the conditions of one group."""
    model = next(iter(symbols)).model
    squares = fitted_squares([_square(view, model, symbols, plane)])
    return Compass(_title(model, group), squares, _note(view, model))


def real_moves(view: StudyView, summaries: Sequence[ModelSummary], plane: Plane) -> Compass:
    """Each model under the conditions that really shift it on these axes, all on one scale."""
    names, squares = [axis.name for axis in plane], []
    for summary in summaries:
        moved = {row.who: _SHIFTED for row in summary.shifts if row["axis"] in names}
        square = _square(view, summary.model, moved, plane)
        points = [
            point._replace(named=point.named and rank < MOST_NAMED, intervals=())
            for rank, point in enumerate(square.points)
        ]
        squares.append(square._replace(points=points, heading=summary.model))
    return Compass("Where each model goes", fitted_squares(squares))


def moves_on_a_line(view: StudyView, group: str, symbols: Symbols) -> DotPlot:
    (axis,), model = view.axes.values(), next(iter(symbols)).model
    start = [
        Mark(number(row, "score"), _BASELINE, printed=False)
        for row in view.of("baselines", model=model)
    ]
    lines = []
    for who, symbol in symbols.items():
        (row,) = view.about("scores", who)
        cell, score = _judged(view, row, axis.name), number(row, axis.name)
        span = _around(score.value, cell)
        ends = (Number(span[0], ""), Number(span[1], "")) if span else None
        # The marker stands at the score, and the number beside it is the shift.
        mark = Mark(score._replace(text=cell.marks[0].number.text), symbol, ends)
        band = extremes(view.placebos_like(who, "scores"), axis.name)
        cell = cell._replace(
            marks=[mark, *start], band=band, remark=cell.remark or _declined(view, who)
        )
        lines.append(Line(view.name(who), [cell]))
    scales, note = [scale_of(axis, "score")], _note(view, model)
    plot = DotPlot(_title(model, group), scales, lines, note, band_meaning=PLACEBO_RANGE)
    return fitted(plot, reach=1)


def frames(view: StudyView, model: str) -> list[Square]:
    """Squares with only the baseline in them, whose scales hold all of the model's scores."""
    rows = view.of("scores", model=model)
    if not planes(view):
        (axis,) = view.axes.values()
        origins = view.of("baselines", model=model)
        points = [Point("baseline", number(r, "score"), Number(0, ""), _BASELINE) for r in origins]
        return [Square(scale_of(axis).holding((-1, 1)), Scale(""), points)]
    squares = []
    for plane in planes(view).values():
        frame = _square(view, model, {}, plane)
        every = [Point("", *_scores(row, plane)) for row in rows]
        (fitting,) = fitted_squares([frame._replace(points=every)])
        squares.append(fitting._replace(points=frame.points))
    return squares


def _square(view: StudyView, model: str, symbols: Symbols, plane: Plane) -> Square:
    origins = [
        Point("baseline", *_scores(row, plane), _BASELINE, named=False, who=tuple(row.who))
        for row in view.about("scores", view.baseline(model))
    ]
    tail = next((point.at for point in origins if point.is_drawn), None)
    points = [_point(view, who, symbol, plane, tail) for who, symbol in symbols.items()]
    areas = list(_placebo_areas(view, list(symbols), plane))
    shifts = [row for who in symbols for row in view.about("shifts", who)]
    listing = measure(shifts) if origins else "score"
    return Square(scale_of(plane[0]), scale_of(plane[1]), points + origins, areas, listing=listing)


def _point(
    view: StudyView, who: Identity, symbol: Symbol, plane: Plane, tail: Span | None
) -> Point:
    (row,) = view.about("scores", who)
    cells = [_judged(view, row, axis.name) for axis in plane]
    spans = [_around(row[axis.name], cell) for axis, cell in zip(plane, cells, strict=True)]
    return Point(
        view.name(who),
        *_scores(row, plane),
        symbol,
        unreliable=any(cell.verdict == UNRELIABLE for cell in cells),
        intervals=[span for span in spans if span] if all(spans) else (),
        tail=tail,
        listed=[cell.text for cell in cells],
        remark=_declined(view, who),
        who=tuple(who),
    )


def _scores(row: ResultRow, plane: Plane) -> tuple[Number, Number]:
    return number(row, plane[0].name), number(row, plane[1].name)


def _judged(view: StudyView, score: ResultRow, axis: str) -> Cell:
    """A condition's shift, or its score where the model has no baseline."""
    for row in view.about("shifts", score.who, axis=axis):
        return shift_cell(view, row)
    return score_cell(view, score, axis)


def _around(score: float, cell: Cell) -> Span | None:
    """The cell's interval, carried to the score. With gaps, that is not baseline + shift."""
    (mark,) = cell.marks
    offset = score - mark.number.value
    if not mark.interval or math.isnan(offset):
        return None
    return mark.interval[0].value + offset, mark.interval[1].value + offset


def _placebo_areas(view: StudyView, shown: Sequence[Identity], plane: Plane) -> Iterator[Area]:
    """One for each way in which the personas were asked."""
    for who in {who.setting: who for who in shown if who.persona != NO_PERSONA}.values():
        across, up = (extremes(view.placebos_like(who, "scores"), axis.name) for axis in plane)
        symbol = Symbol("band", PLACEBO_RANGE)
        if who.cue == USER:
            symbol = Symbol("outline", f"{PLACEBO_RANGE}, as the user")
        if across and up:
            yield Area((across[0].value, across[1].value), (up[0].value, up[1].value), symbol)


def _declined(view: StudyView, who: Identity) -> str:
    shares = [view.declined(who, axis) for axis in view.axes]
    ends = dict.fromkeys(percent(share) for share in (min(shares), max(shares)))
    return f"declined {' to '.join(ends)}" if any(shares) else ""


def _title(model: str, group: str) -> str:
    return f"{isolated(shortened(model, 44))}: {group_title(shortened(group, 30))}"


def _note(view: StudyView, model: str) -> str:
    if not view.of("baselines", model=model):
        return ""
    if view.results.published:
        return "Markers stand at the scores, and the numbers are shifts."
    return "Markers stand at the scores. Numbers and thin lines are the shifts and their intervals."
