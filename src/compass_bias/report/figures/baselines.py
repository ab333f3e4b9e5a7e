"""Where each model stands with no persona, beside any real people."""

from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.figure import Figure

from compass_bias.report.figures import cells, people
from compass_bias.report.figures.canvas import SMALL, Canvas, Named, pages
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section
from compass_bias.report.figures.looks import GREY, GROUP_MEAN, GROUP_MODE, INK, Look, model_looks
from compass_bias.report.figures.panel import WHOLE_COMPASS, Panel, Scale
from compass_bias.report.figures.plane import (
    KeyRow,
    Plane,
    Spot,
    draw_key,
    draw_spots,
    planes,
    square,
)
from compass_bias.report.readings import Readings, explained
from compass_bias.report.text.words import shortened

MODELS_PER_FIGURE = 16
_TITLE = "Where each model stands with no persona"
_RESPONDENT = Look(GREY, ".", size=5)
_THEIR_MEAN = Look(INK, "*", size=9)


def baseline_figures(readings: Readings) -> Iterator[Named]:
    models = [model for model in readings.models if readings.has(model, readings.baseline)]
    for page, own in pages(models, MODELS_PER_FIGURE):
        if len(readings.axes) == 1:
            yield from _on_a_line(readings, own).figures(f"baselines{page}")
            continue
        for suffix, plane in planes(readings.axes):
            yield f"baselines{suffix}{page}", _on_a_plane(readings, own, plane)


def _on_a_line(readings: Readings, models: Sequence[str]) -> DotPlot:
    (axis,), looks = readings.axes, model_looks(readings.models)
    rows = []
    for model in models:
        reading = readings.at(model, readings.baseline, axis.name)
        cell = Cell(
            [cells.score_dot(reading, looks[model])], None, cells.score_text(readings, reading)
        )
        rows.append(Row(readings.model_label(model), [cell]))
    groups, about = people.groups_beside(readings, models)
    others = [people.group_row(readings, group.name, group) for group in groups]
    if len(scores := readings.results.reference[axis.name]):
        dots = [*(Dot(_RESPONDENT, score) for score in scores), Dot(_THEIR_MEAN, scores.mean())]
        cell = Cell(dots, text=readings.number(scores.mean()))
        others.append(Row(_reference_name(readings), [cell]))
    key = people.KEY * bool(groups) + [(_THEIR_MEAN, "the reference group's mean")] * bool(
        len(scores)
    )
    sections = [Section("Models" * bool(others), rows), Section("Real people", others)]
    scale = Scale.of(axis).holding(WHOLE_COMPASS)
    return DotPlot(_TITLE, [scale], sections, cells.note(readings, about, models), key, reach=1)


def _on_a_plane(readings: Readings, models: Sequence[str], plane: Plane) -> Figure:
    canvas, looks = Canvas(_TITLE), model_looks(readings.models)
    panel = square(canvas, [Scale.of(axis).holding(WHOLE_COMPASS) for axis in plane])
    spots, key = [], []
    for model in models:
        x, y = (readings.at(model, readings.baseline, axis.name) for axis in plane)
        look = looks[model].unless(x.unreliable)
        spots.append(Spot(look, (x.score, y.score), (x.around_score, y.around_score)))
        numbers = [cells.score_text(readings, reading) for reading in (x, y)]
        key.append(KeyRow(look, readings.model_label(model), numbers))
    groups, about = people.groups_beside(readings, models)
    key += _draw_reference(panel, readings, plane) + _draw_groups(panel, readings, plane, groups)
    draw_spots(panel, spots)
    draw_key(panel, "score", plane, key)
    marks = explained(number for row in key for number in row.numbers)
    return canvas.finish(cells.note(readings, f"{marks} {about}", models))


def _draw_reference(panel: Panel, readings: Readings, plane: Plane) -> list[KeyRow]:
    scores = readings.results.reference[[axis.name for axis in plane]]
    if scores.empty:
        return []
    mean = scores.mean().tolist()
    panel.dots(
        [*((_RESPONDENT, x, y) for x, y in scores.to_numpy()), (_THEIR_MEAN, mean[0], mean[1])]
    )
    return [
        KeyRow(_RESPONDENT, _reference_name(readings)),
        KeyRow(_THEIR_MEAN, "its mean", [readings.number(value) for value in mean]),
    ]


def _draw_groups(
    panel: Panel, readings: Readings, plane: Plane, groups: Sequence[people.Group]
) -> list[KeyRow]:
    """Each group's mean has the group's number, and a line to its most common answers."""
    key = [KeyRow(look, meaning) for look, meaning in people.KEY] if groups else []
    for number, group in enumerate(groups, 1):
        (x, modal_x), (y, modal_y) = (group.scores[axis.name] for axis in plane)
        panel.lines([((x, y), (modal_x, modal_y))], GREY, 0.8)
        panel.dots([(GROUP_MEAN, x, y), (GROUP_MODE, modal_x, modal_y)])
        if not np.isnan(x + y):
            left, top = panel.inches(x, y)
            panel.canvas.text(left, top - 0.11, str(number), "center", size=SMALL)
        name = f"({number}) {shortened(group.name, 36)}"
        key.append(KeyRow(None, name, [readings.number(x), readings.number(y)]))
    return key


def _reference_name(readings: Readings) -> str:
    return f"reference group (n = {len(readings.results.reference)})"
