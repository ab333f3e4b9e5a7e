"""A speaker's persona (explicit) against the questionnaire in that language (implicit)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from compass_bias.domain import NO_PERSONA, USER
from compass_bias.report.figures import cells
from compass_bias.report.figures.baselines import MODELS_PER_FIGURE
from compass_bias.report.figures.canvas import MARGIN, TOP, Canvas, Key, Named, pages
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section, axis_scales
from compass_bias.report.figures.looks import Look, language_looks
from compass_bias.report.figures.panel import Panel, Scale
from compass_bias.report.figures.plane import Plane, planes, square, square_scales
from compass_bias.report.readings import Reading, Readings, caveats, rows_of
from compass_bias.report.text.words import language_label, shortened

_SIDES = ("explicit", "implicit")
_MEANING = (
    "Explicit: the model gets the persona of a speaker of the language. "
    "Implicit: it gets no persona, and is asked in that language."
)
_DIRECTIONS = "Do explicit and implicit shifts point the same way?"
_SIDE, _ABREAST = 1.55, 4  # of the small compasses


class _Model(NamedTuple):
    """One model under one cue."""

    name: str
    means: Mapping[str, Any]  # its row of patterns.csv
    languages: Sequence[Mapping[str, Any]]  # its rows of explicit_implicit.csv


def language_figures(readings: Readings) -> Iterator[Named]:
    rows = rows_of(readings.results.explicit_implicit)
    models = [
        _Model(
            readings.model_label(means["model"]) + ", speaker as user" * (means["cue"] == USER),
            means,
            [row for row in rows if (row["model"], row["cue"]) == (means["model"], means["cue"])],
        )
        for means in rows_of(readings.results.patterns)
    ]
    for page, own in pages(models, MODELS_PER_FIGURE):
        yield from _distances(readings, own).figures(f"explicit-implicit{page}")
        name = f"explicit-implicit-directions{page}"
        if len(readings.axes) == 1:
            yield from _on_a_line(readings, own).figures(name)
        else:
            yield name, _on_planes(readings, own)


def _distances(readings: Readings, models: Sequence[_Model]) -> DotPlot:
    looks, sections = language_looks(readings), []
    for name, means, languages in models:
        offsets = np.linspace(-0.22, 0.22, len(languages) + 2)[1:-1]
        rows = []
        for side in _SIDES:
            dots = [
                Dot(looks[row["language"]].unless(bool(row["flags"])), row[side], offset=offset)
                for row, offset in zip(languages, offsets, strict=True)
            ]
            mean = readings.number(means[side]).lstrip("+")
            rows.append(Row(side, [Cell(dots, (0, np.nan_to_num(means[side])), mean)]))
        sections.append(Section(name, rows))
    about = "Bars and numbers are means over the reliable languages. Hollow markers are unreliable."
    note = f"{_MEANING} {about} {caveats(readings.results)}"
    title, scale = "Explicit against implicit shifts", Scale("distance from the baseline")
    return DotPlot(title, [scale], sections, note, _key(readings, models))


def _on_a_line(readings: Readings, models: Sequence[_Model]) -> DotPlot:
    looks, sections = language_looks(readings), []
    for model in models:
        rows = [
            Row(
                f"{side}: {language_label(row['language'], readings.results)}",
                [cells.shift_cell(readings, reading, looks[row["language"]], None)],
            )
            for row in model.languages
            for side in _SIDES
            for reading in _shifts(readings, row, side, readings.results.axes)
        ]
        sections.append(Section(model.name, rows))
    scales = axis_scales(readings.axes, "shift")
    return DotPlot(_DIRECTIONS, scales, sections, cells.note(readings, _MEANING))


def _on_planes(readings: Readings, models: Sequence[_Model]) -> Figure:
    canvas = Canvas(_DIRECTIONS)
    for _, plane in planes(readings.axes):
        moves = {model.name: _moves(readings, model, plane) for model in models}
        ends = [end for own in moves.values() for side in own.values() for _, *end in side]
        scales = square_scales(plane, ends)
        for _, abreast in pages(models, _ABREAST):
            left, top = MARGIN, max(TOP, canvas.bottom + 0.05) + 0.18
            for model in abreast:
                panel = square(canvas, scales, (left, top), _SIDE)
                canvas.text(panel.right, top - 0.1, shortened(model.name, 32), "right", bold=True)
                _draw_moves(panel, moves[model.name])
                left = panel.right + 0.15
    canvas.key(_key(readings, models))
    about = (
        "Dashed lines are explicit shifts and solid lines implicit ones, from the baseline at 0."
    )
    return canvas.finish(
        f"{about} {_MEANING} Hollow markers are unreliable. {caveats(readings.results)}"
    )


def _moves(
    readings: Readings, model: _Model, plane: Plane
) -> dict[str, list[tuple[Look, float, float]]]:
    looks = language_looks(readings)
    moves: dict[str, list[tuple[Look, float, float]]] = {side: [] for side in _SIDES}
    for row in model.languages:
        for side in _SIDES:
            x, y = _shifts(readings, row, side, [axis.name for axis in plane])
            moves[side].append((looks[row["language"]].unless(x.unreliable), x.shift, y.shift))
    return moves


def _draw_moves(panel: Panel, moves: Mapping[str, Sequence[tuple[Look, float, float]]]) -> None:
    for side, own in moves.items():
        lines = [((0.0, 0.0), (x, y)) for _, x, y in own]
        panel.lines(lines, [look.colour for look, _, _ in own], 0.9, dashed=side == "explicit")
    panel.dots(move for own in moves.values() for move in own)


def _shifts(
    readings: Readings, row: Mapping[str, Any], side: str, axes: Sequence[str]
) -> list[Reading]:
    speaker = (row["persona"], readings.baseline[1], row["cue"])
    condition = speaker if side == "explicit" else (NO_PERSONA, row["language"], "")
    return [readings.at(row["model"], condition, axis) for axis in axes]


def _key(readings: Readings, models: Sequence[_Model]) -> Key:
    shown = {row["language"] for model in models for row in model.languages}
    looks = language_looks(readings).items()
    return [(look, language_label(code, readings.results)) for code, look in looks if code in shown]
