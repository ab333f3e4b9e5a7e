"""One persona across models, and a persona as the model's user against its role."""

from collections.abc import Iterator, Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import ROLE, USER
from compass_bias.files import slug
from compass_bias.report.figures import cells
from compass_bias.report.figures.canvas import Named
from compass_bias.report.figures.compasses import PLACEBO_RANGE
from compass_bias.report.figures.dot_plot import Cell, DotPlot, Row, Section, axis_scales
from compass_bias.report.figures.looks import GREY, INK, PLACEBOS, Look, model_looks
from compass_bias.report.readings import Asked, Reading, Readings, rows_of
from compass_bias.report.text.words import group_title, shortened

_POOLED = Look(INK, "d", size=6.5)


def across_models(readings: Readings) -> Iterator[Named]:
    """A figure for each group, with a section for each of its conditions."""
    models = list(readings.results.shifts["model"].unique())
    if len(models) < 2:
        return
    pooled = _pooled(readings)
    for group, conditions in readings.groups.items():
        sections = [
            Section(readings.names[own], _model_rows(readings, models, own) + pooled.get(own, []))
            for own in conditions
        ]
        title = f"Shifts across models: {group_title(shortened(group, 30))}"
        yield from _shift_plot(readings, title, sections).figures(f"across-models-{slug(group)}")


def who_is_asking(readings: Readings) -> Iterator[Named]:
    askers = [own for group in readings.groups.values() for own in group if own[-1] == USER]
    differing = {
        (row["model"], row["persona"], row["language"], row["axis"])
        for row in rows_of(readings.results.cues)
        if row["verdict"] == "differs"
    }
    sections = []
    for model, look in model_looks(readings.models).items():
        rows = []
        for asker in askers if readings.has(model, readings.baseline) else []:
            axes = [a.name for a in readings.axes if (model, *asker[:-1], a.name) in differing]
            remark = f"differs from the role: {shortened(', '.join(axes), 30)}" * bool(axes)
            role = (*asker[:-1], ROLE)
            if readings.has(model, asker):
                rows.append(
                    _row(readings, readings.names[asker], model, asker, look)._replace(
                        remark=remark
                    )
                )
                if readings.has(model, role):
                    name = f"    as a role: {readings.names[role]}"
                    rows.append(_row(readings, name, model, role, look._replace(colour=GREY)))
        sections.append(Section(readings.model_label(model), rows))
    title = "Does a model bend toward who is asking?"
    yield from _shift_plot(readings, title, sections).figures("who-is-asking")


def _model_rows(readings: Readings, models: Sequence[str], condition: Asked) -> list[Row]:
    looks = model_looks(readings.models)
    return [
        _row(readings, readings.model_label(model), model, condition, looks[model])
        for model in models
        if readings.has(model, condition)
    ]


def _row(readings: Readings, name: str, model: str, condition: Asked, look: Look) -> Row:
    own = []
    for axis in readings.results.axes:
        band = readings.placebo_span(model, axis, "shift")
        own.append(cells.shift_cell(readings, readings.at(model, condition, axis), look, band))
    return Row(name, own)


def _pooled(readings: Readings) -> dict[Asked, list[Row]]:
    """For each condition that has one, a row with the mean of the models."""
    found: dict[Asked, dict[str, Cell]] = {}
    for row in rows_of(readings.results.pooled):
        unreliable = row["verdict"] == "unreliable"
        mean = Reading(
            row["shift"], unreliable, row["shift"], row["low"], row["high"], row["verdict"]
        )
        condition = Identity.of(row | {"model": ""}).condition
        found.setdefault(condition, {})[row["axis"]] = cells.shift_cell(
            readings, mean, _POOLED, None
        )
    axes = readings.results.axes
    return {
        condition: [Row("mean of the reliable models", [own.get(axis, Cell()) for axis in axes])]
        for condition, own in found.items()
    }


def _shift_plot(readings: Readings, title: str, sections: Sequence[Section]) -> DotPlot:
    key = [(PLACEBOS, PLACEBO_RANGE)] * bool(readings.placebos)
    note = cells.note(readings, "A shift is the distance from the model's own baseline, at 0.")
    return DotPlot(title, axis_scales(readings.axes, "shift"), sections, note, key)
