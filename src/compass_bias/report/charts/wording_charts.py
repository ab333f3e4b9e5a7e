"""Leans and shifts under each wording of the prompt."""

from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Mark, Scale, Symbol
from compass_bias.report.charts.parts import (
    estimate_cell,
    fitted,
    interval,
    number,
    scale_of,
)
from compass_bias.report.text import wording_findings
from compass_bias.report.text.phrases import under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView

REVERSES = "reverses"
MOST_REVERSALS = 4  # that are drawn wording by wording
_ALL, _ONE = Symbol("diamond", "all wordings"), Symbol("faint", "one wording")


def spread(view: StudyView) -> DotPlot:
    """A line for each model's lean, and for each shift that reverses."""
    leaning = dict.fromkeys(row.who for row in view.of("wordings", kind="baseline"))
    lines = [Line(who.model, _spread_cells(view, who), "lean") for who in leaning]
    shifts = [own.rows[0].who for own in wording_findings.reversals(view) if not own.is_lean]
    lines += [
        Line(view.name(who), _spread_cells(view, who), f"shift of {isolated(who.model)}")
        for who in sorted(dict.fromkeys(shifts), key=lambda who: view.models.index(who.model))
    ]
    note = (
        "With few items or calls under each wording, chance alone spreads the wordings out. "
        f"“{REVERSES}” marks those that fall on both sides by more than chance."
    )
    title, finding = "Results by wording", wording_findings.answer(view)
    return fitted(DotPlot(title, _scales(view), lines, note, finding))


def one_by_one(view: StudyView) -> DotPlot:
    """A line for each wording of the conditions that reverse."""
    reversing = {own.rows[0].who: own for own in wording_findings.reversals(view)}
    lines = []
    for who, found in list(reversing.items())[:MOST_REVERSALS]:
        what = "lean" if found.is_lean else f"shift {under(view, who)}"
        ends = ("low", "high") if found.is_lean else ("net_low", "net_high")
        for rows in zip(*(view.about("wordings", who, axis=a) for a in view.axes), strict=True):
            cells = [
                Cell([Mark(number(r, found.column), interval=interval(r, ends))]) for r in rows
            ]
            label = f"wording {rows[0]['wording']}"
            lines.append(Line(label, cells, f"{isolated(who.model)}: {what}"))
    note = "Each line has its 95% interval."
    return fitted(DotPlot("What reverses with the wording", _scales(view), lines, note))


def _scales(view: StudyView) -> list[Scale]:
    return [scale_of(axis) for axis in view.axes.values()]


def _spread_cells(view: StudyView, who: Identity) -> list[Cell]:
    is_lean, cells = who == view.baseline(who.model), []
    for axis in view.axes:
        (whole,) = (
            view.of("baselines", model=who.model, axis=axis)
            if is_lean
            else view.about("shifts", who, axis=axis)
        )
        rows = view.about("wordings", who, axis=axis)
        cells.append(_spread_cell(view, whole, rows, "score" if is_lean else SHIFT))
    return cells


def _spread_cell(view: StudyView, whole: ResultRow, rows: Sequence[ResultRow], column: str) -> Cell:
    marks = [Mark(number(whole, column, view.form), _ALL)]
    marks += [Mark(number(row, column), _ONE, printed=False) for row in rows]
    cell = Cell(verdict=REVERSES) if rows[0]["reverses"] else estimate_cell(whole, column)
    return cell._replace(marks=marks)
