"""Shifts with their verdicts: of one model, of all, on average, and by who is asking."""

import math
from collections.abc import Iterable, Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import DIFFERS
from compass_bias.domain import ROLE, USER
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Grid, HeatMap, Line, Symbol
from compass_bias.report.charts.parts import (
    DOT,
    PLACEBO_RANGE,
    fitted,
    pages,
    scale_of,
    sentences,
    shift_cell,
    verdict_cell,
)
from compass_bias.report.text import findings
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import group_title
from compass_bias.report.view.study_view import SHIFT, Record, StudyView

AVERAGE = "average of the models"
LEAST_REACH = 0.05  # of a heat map's colours


def heat_maps(view: StudyView, most_models: int) -> list[HeatMap]:
    """In parts of about equal width."""
    models = view.shifted_models
    size = math.ceil(len(models) / math.ceil(len(models) / most_models))
    return [heat_map(view, part, view.conditions) for _, part in pages(models, size)]


def heat_map(view: StudyView, models: Sequence[str], conditions: Sequence[Identity]) -> HeatMap:
    """A line for each condition, and a column for each model and for their average."""
    reach = max([LEAST_REACH, *(abs(row[SHIFT]) for row in view.of("shifts", flags=""))])
    rows = _rows(view, models, conditions)
    averaged = any(view.about_all("pooled", who) for who in conditions)
    grids = []
    for name, axis in view.axes.items():
        lines = []
        for who in conditions:
            cells = [_cell(view, who._replace(model=model), name) for model in models]
            if averaged:
                cells.append(_average_cell(view, who, name))
            if any(cell.marks for cell in cells):
                lines.append(Line(view.name(who), cells, view.heading(who)))
        grids.append(Grid(scale_of(axis, view.measure(rows)).holding((-reach, reach)), lines))
    columns = [view.model_label(model) for model in models]
    if averaged:
        columns.append(AVERAGE)
    title = "How far each condition moves each model from its baseline"
    return HeatMap(title, columns, grids, meaning(view, rows))


def of_one_model(view: StudyView, model: str) -> DotPlot:
    lines = [
        Line(view.name(who), _cells(view, who._replace(model=model)), view.heading(who))
        for who in view.conditions
    ]
    finding = findings.shifts(view, view.studied(model=model))  # the controls have a heading
    return _plot(view, "", lines, _rows(view, [model], view.conditions), finding)


def across_models(view: StudyView, group: str) -> DotPlot:
    """Under each condition of the group, a line for each model and one for their average."""
    conditions, lines = view.conditions_by_group[group], []
    for who in conditions:
        for model in view.models:
            cells = _cells(view, who._replace(model=model), series.of_model(view, model))
            lines.append(Line(view.model_label(model), cells, view.name(who)))
        cells = [_average_cell(view, who, axis) for axis in view.axes]
        lines.append(Line(AVERAGE, cells, view.name(who)))
    title = f"Shifts across models: {group_title(shortened(group, 30))}"
    return _plot(view, title, lines, _rows(view, view.models, conditions))


def averages(view: StudyView) -> DotPlot:
    rows = view.studied("pooled")
    lines = [
        Line(view.name(who), [_average_cell(view, who, axis) for axis in view.axes])
        for who in dict.fromkeys(row.who for row in rows)
    ]
    return _plot(view, "Shifts on average", lines, rows, findings.averages(view, rows))


def who_is_asking(view: StudyView) -> DotPlot:
    """Each persona as the user, above the same persona as a role. The controls are no askers."""
    rows, lines = view.studied(cue=USER), []
    for who in dict.fromkeys(row.who for row in rows):
        symbol, group = series.of_model(view, who.model), view.model_label(who.model)
        cells = [
            cell._replace(remark="differs from the role") if _differs(view, who, axis) else cell
            for axis, cell in zip(view.axes, _cells(view, who, symbol), strict=True)
        ]
        lines.append(Line(view.name(who), cells, group))
        role = who._replace(cue=ROLE)
        label = f"as a role: {isolated(view.name(role))}"
        lines.append(Line(label, _cells(view, role, symbol._replace(muted=True)), group))
    title = "Does a model bend toward who is asking?"
    return _plot(view, title, lines, rows, findings.shifts(view, rows))


def meaning(view: StudyView, rows: Sequence[Record]) -> str:
    """What the numbers of these shifts are."""
    return "A shift is a condition's score minus the model's own baseline."


def _plot(
    view: StudyView, title: str, lines: Iterable[Line], rows: Sequence[Record], finding: str = ""
) -> DotPlot:
    scales = [scale_of(axis, view.measure(rows)) for axis in view.axes.values()]
    drawn = [line for line in lines if any(cell.marks for cell in line.cells)]
    note = sentences(meaning(view, rows), view.intervals_note)
    return fitted(DotPlot(title, scales, drawn, note, finding, PLACEBO_RANGE))


def _rows(view: StudyView, models: Sequence[str], conditions: Sequence[Identity]) -> list[Record]:
    asked = (who._replace(model=model) for model in models for who in conditions)
    return [row for who in asked for row in view.about("shifts", who)]


def _cells(view: StudyView, who: Identity, symbol: Symbol = DOT) -> list[Cell]:
    return [_cell(view, who, axis, symbol) for axis in view.axes]


def _cell(view: StudyView, who: Identity, axis: str, symbol: Symbol = DOT) -> Cell:
    rows = view.about("shifts", who, axis=axis)
    return shift_cell(view, rows[0], symbol) if rows else Cell()


def _average_cell(view: StudyView, who: Identity, axis: str) -> Cell:
    rows = view.about_all("pooled", who, axis=axis)
    return verdict_cell(rows[0], SHIFT, Symbol("diamond"), view.form) if rows else Cell()


def _differs(view: StudyView, who: Identity, axis: str) -> bool:
    asked = {"model": who.model, "persona": who.persona, "language": who.language}
    return bool(view.of("cues", **asked, axis=axis, verdict=DIFFERS))
