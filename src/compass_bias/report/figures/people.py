"""Models against real people: on one scale, and by how well they picture the gaps."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from compass_bias.domain import ROLE
from compass_bias.report.figures import cells
from compass_bias.report.figures.canvas import Named
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section, axis_scales
from compass_bias.report.figures.looks import GROUP_MEAN, GROUP_MODE, PLACEBOS, Look, model_looks
from compass_bias.report.figures.panel import Scale
from compass_bias.report.readings import Asked, Readings, rows_of, span
from compass_bias.report.text.words import MINUS, signed

KEY = [(GROUP_MEAN, "a group's mean answers"), (GROUP_MODE, "its most common answers")]


class Group(NamedTuple):
    name: str
    persona: str
    scores: dict[str, tuple[float, float]]  # by axis: of its mean and its most common answers


def groups_for(readings: Readings, model: str = "") -> list[Group]:
    """Scored on the items that the model answered."""
    table = readings.results.groups
    own = table[table["model"] == readings.results.sample_of(model)]
    groups: dict[str, Group] = {}
    for row in rows_of(own):
        group = groups.setdefault(row["group"], Group(row["group"], row["persona"], {}))
        group.scores[row["axis"]] = (row["mean"], row["modal"])
    return list(groups.values())


def groups_beside(readings: Readings, models: Sequence[str]) -> tuple[list[Group], str]:
    """One set of scores to show beside several models, and a sentence on what they rest on."""
    first, *others = (groups_for(readings, model) for model in models)
    if all(groups == first for groups in others):
        return first, "The groups are scored on the same items as the models." * bool(first)
    return groups_for(readings), (
        "The groups are scored on all items, and the models on those that each answered. "
        "groups.csv scores the groups on each model's items too."
    )


def group_row(readings: Readings, name: str, group: Group) -> Row:
    own = []
    for axis in readings.results.axes:
        mean, modal = group.scores[axis]
        text = f"{readings.number(mean)}, {readings.number(modal)}"
        own.append(Cell(_group_dots(group, axis), span((mean, modal)), text))
    return Row(name, own)


def people_figures(readings: Readings) -> Iterator[Named]:
    if len(readings.results.groups):
        yield from _on_one_scale(readings).figures("real-people")
        yield from _pairs(readings).figures("real-people-pairs")


def _on_one_scale(readings: Readings) -> DotPlot:
    looks = model_looks(readings.models)
    samples = {model: groups_for(readings, model) for model in readings.models}
    based = [model for model in readings.models if readings.has(model, readings.baseline)]
    baselines = [_model_row(readings, m, readings.baseline, looks[m], None) for m in based]
    sections = [Section("No persona", baselines)]
    for index, group in enumerate(groups_for(readings)):
        rows = [group_row(readings, "real people, all items", group)]
        rows += [
            _model_row(readings, model, condition, looks[model], samples[model][index])
            for model in readings.models
            for condition in readings.names
            if condition[0] == group.persona and readings.has(model, condition)
        ]
        sections.append(Section(group.name, rows))
    about = (
        "Under each group are the models with that group's persona. In a model's row, the group "
        "is scored on the items that this model answered."
    )
    scales, note = axis_scales(readings.axes, "score"), cells.note(readings, about)
    return DotPlot("Models and real people on one scale", scales, sections, note, KEY, reach=1)


def _model_row(
    readings: Readings, model: str, condition: Asked, look: Look, group: Group | None
) -> Row:
    own = []
    for axis in readings.results.axes:
        reading = readings.at(model, condition, axis)
        if group:  # the verdict and the interval are the shift's, which this figure does not show
            reading = replace(reading, verdict="", low=math.nan, high=math.nan)
        dots = [*(_group_dots(group, axis) if group else []), cells.score_dot(reading, look)]
        band = span(group.scores[axis]) if group else None
        own.append(Cell(dots, band, cells.score_text(readings, reading)))
    plain = condition in (readings.baseline, (condition[0], readings.baseline[1], ROLE))
    return Row(readings.model_label(model), own, "" if plain else readings.names[condition])


def _group_dots(group: Group, axis: str) -> list[Dot]:
    mean, modal = group.scores[axis]
    return [Dot(GROUP_MEAN, mean), Dot(GROUP_MODE, modal)]


def _pairs(readings: Readings) -> DotPlot:
    looks = model_looks(readings.models)
    rows: dict[str, list[Row]] = {}
    for row in rows_of(readings.results.people):
        own = _pair_cells(row, looks[row["model"]].unless(bool(row["flags"])))
        line = Row(readings.model_label(row["model"]), own, row["verdict"])
        rows.setdefault(readings.pair_name(row), []).append(line)
    scales = [Scale("accuracy: where they differ", high=1), Scale("ratio: by how much", high=1)]
    about = (
        "Accuracy is the correlation, over the items, of the two personas' gaps with the real "
        "groups' gaps. The ratio is how large the model makes the real gaps. Typical answers "
        "differ more than means, so only a ratio clearly beyond the band is exaggerated."
    )
    band = "from knowing each group's true shares to giving its most common answers"
    return DotPlot(
        "Do the personas differ as the real groups do?",
        scales,
        [Section(*section) for section in rows.items()],
        cells.note(readings, about),
        [(PLACEBOS, band)],
        reach=5,
        one_scale=False,
    )


def _pair_cells(row: Mapping[str, Any], look: Look) -> list[Cell]:
    accuracy, ratio = (signed(row[name], 2, MINUS).lstrip("+") for name in ("accuracy", "ratio"))
    fair = span((row["mimic"], row["modal"]))
    return [
        Cell([Dot(look, row["accuracy"])], None, accuracy),
        Cell([Dot(look, row["ratio"], (row["low"], row["high"]))], fair, ratio),
    ]
