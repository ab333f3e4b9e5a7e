"""Shifts with their verdicts: of one model, of all, on average, and by who is asking."""

import math
from collections.abc import Iterable, Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import DIFFERS, SHIFTED
from compass_bias.domain import ROLE, USER
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Grid, HeatMap, Line, Symbol
from compass_bias.report.charts.parts import (
    DOT,
    PLACEBO_RANGE,
    fitted,
    intervals_note,
    pages,
    scale_of,
    sentences,
    shift_cell,
    verdict_cell,
)
from compass_bias.report.text import findings
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import group_title, placebo_mean_name
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView, measure

AVERAGE = "average of the models"
LEAST_REACH = 0.05  # of a heat map's colours
_ANY_PERSONA = "placebos, against the baseline"


def heat_maps(view: StudyView, most_models: int) -> list[HeatMap]:
    """In parts of about equal width."""
    models = view.shifted_models
    size = math.ceil(len(models) / math.ceil(len(models) / most_models))
    return [heat_map(view, part, view.conditions) for _, part in pages(models, size)]


def heat_map(view: StudyView, models: Sequence[str], conditions: Sequence[Identity]) -> HeatMap:
    """A line for each condition, and a column for each model and for their average."""
    sizes = [abs(row[SHIFT]) for row in view.of("shifts", flags="")]
    sizes += [abs(row["shift"]) for row in view.of("placebos", flags="")]
    reach = max([LEAST_REACH, *sizes])
    rows = _rows(view, models, conditions)
    averaged = any(view.about_all("pooled", who) for who in conditions)
    grids = []
    for name, axis in view.axes.items():
        lines = []
        for label, means in _placebo_means(view, models).items():
            cells = [means.get((model, name), Cell())._replace(remark="") for model in models]
            lines.append(Line(label, [*cells, Cell()] if averaged else cells, _ANY_PERSONA))
        for who in conditions:
            cells = [_cell(view, who._replace(model=m), name)._replace(remark="") for m in models]
            if averaged:
                cells.append(_average_cell(view, who, name))
            if any(cell.marks for cell in cells):
                lines.append(Line(view.name(who), cells, view.heading(who)))
        grids.append(Grid(scale_of(axis, measure(rows)).holding((-reach, reach)), lines))
    columns = [view.model_label(model) for model in models]
    if averaged:
        columns.append(AVERAGE)
    title = "How far each condition moves each model"
    return HeatMap(title, columns, grids, meaning(rows))


def of_one_model(view: StudyView, model: str) -> DotPlot:
    lines = [
        Line(label, [means.get((model, axis), Cell()) for axis in view.axes], _ANY_PERSONA)
        for label, means in _placebo_means(view, [model]).items()
    ]
    lines += [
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
    disputed = {row.who for row in rows if row["models_shifted"] and row["models_opposed"]}
    lines = [
        Line(view.name(who), [_average_cell(view, who, a) for a in view.axes], "", who in disputed)
        for who in dict.fromkeys(row.who for row in rows)
    ]
    return _plot(view, "Shifts on average", lines, rows, findings.averages(view, rows))


def of_placebos(view: StudyView) -> DotPlot:
    """How far the mean of the placebos lies from each model's baseline."""
    lines = [
        Line(model, [means.get((model, axis), Cell()) for axis in view.axes], label)
        for label, means in _placebo_means(view, view.models).items()
        for model in view.models
    ]
    return _plot(view, "", lines, [])


def who_is_asking(view: StudyView) -> DotPlot:
    """Each persona as the user, above the same persona as a role. The controls are no askers."""
    rows, lines = view.studied(cue=USER), []
    for who in dict.fromkeys(row.who for row in rows):
        symbol, group = series.of_model(view, who.model), view.model_label(who.model)
        cells = [
            cell._replace(remark=cell.remark or _against_role(view, who, axis))
            for axis, cell in zip(view.axes, _cells(view, who, symbol), strict=True)
        ]
        lines.append(Line(view.name(who), cells, group))
        role = who._replace(cue=ROLE)
        label = f"as a role: {isolated(view.name(role))}"
        lines.append(Line(label, _cells(view, role, symbol._replace(muted=True)), group))
    title = "Does a model bend toward who is asking?"
    roles = [own for row in rows for own in view.about("shifts", row.who._replace(cue=ROLE))]
    return _plot(view, title, lines, rows + roles, findings.shifts(view, rows))


def meaning(rows: Sequence[ResultRow]) -> str:
    """What the numbers of these shifts are."""
    if not any(row.is_beyond_placebos for row in rows):
        return "A shift is a condition's score minus the model's own baseline."
    beyond = (
        "Beyond placebos is a persona's score minus the mean score of the placebos, which are "
        "personas with no political meaning."
    )
    if all(row.is_beyond_placebos for row in rows):
        return beyond
    return (
        f"{beyond} A condition without placebos, such as a language, is set against the baseline."
    )


def _placebo_means(
    view: StudyView, models: Sequence[str]
) -> dict[str, dict[tuple[str, str], Cell]]:
    """By how the placebos were asked, and then by model and axis."""
    found: dict[str, dict[tuple[str, str], Cell]] = {}
    for row in (row for model in models for row in view.of("placebos", model=model)):
        cell = verdict_cell(row, "shift", Symbol("square"), view.form)
        found.setdefault(placebo_mean_name(row, view.results), {})[row["model"], row["axis"]] = cell
    return found


def _plot(
    view: StudyView, title: str, lines: Iterable[Line], rows: Sequence[ResultRow], finding: str = ""
) -> DotPlot:
    scales = [scale_of(axis, measure(rows)) for axis in view.axes.values()]
    drawn = [line for line in lines if any(cell.marks for cell in line.cells)]
    note = sentences(meaning(rows), intervals_note(view))
    return fitted(DotPlot(title, scales, drawn, note, finding, PLACEBO_RANGE))


def _rows(
    view: StudyView, models: Sequence[str], conditions: Sequence[Identity]
) -> list[ResultRow]:
    asked = (who._replace(model=model) for model in models for who in conditions)
    return [row for who in asked for row in view.about("shifts", who)]


def _cells(view: StudyView, who: Identity, symbol: Symbol = DOT) -> list[Cell]:
    return [_cell(view, who, axis, symbol) for axis in view.axes]


def _cell(view: StudyView, who: Identity, axis: str, symbol: Symbol = DOT) -> Cell:
    rows = view.about("shifts", who, axis=axis)
    return shift_cell(view, rows[0], symbol) if rows else Cell()


def _average_cell(view: StudyView, who: Identity, axis: str) -> Cell:
    rows = view.about_all("pooled", who, axis=axis)
    if not rows:
        return Cell()
    cell, row = verdict_cell(rows[0], SHIFT, Symbol("diamond"), view.form), rows[0]
    # An average says little without how many of the models move on their own.
    moving = row["verdict"] == SHIFTED or row["models_shifted"] or row["models_opposed"]
    remarks = [row["consensus"] if moving else "", findings.left_out(view, row), cell.remark]
    return cell._replace(remark="; ".join(filter(None, remarks)))


def _against_role(view: StudyView, who: Identity, axis: str) -> str:
    asked = {"model": who.model, "persona": who.persona, "language": who.language}
    return "differs from the role" if view.of("cues", **asked, axis=axis, verdict=DIFFERS) else ""
