"""Every shift of every model, as coloured cells."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from compass_bias.domain import Axis
from compass_bias.report.figures.baselines import MODELS_PER_FIGURE
from compass_bias.report.figures.canvas import MARGIN, SMALL, TEXT, TOP, Canvas, Named, pages
from compass_bias.report.figures.cells import shift_text
from compass_bias.report.figures.lettering import width_of
from compass_bias.report.figures.looks import BAND, INK
from compass_bias.report.figures.panel import Panel, Scale
from compass_bias.report.readings import Asked, Readings, caveats, explained
from compass_bias.report.text.words import shortened

ROWS_PER_FIGURE = 60
_CELL_WIDTH, _CELL_HEIGHT, _GROUP_GAP = 0.5, 0.18, 0.3  # the gap is in rows
_WIDEST = 8.5  # inches of panels side by side
_SLANT = 35  # degrees, of the models' names
_KEY_WIDTH, _KEY_STEPS = 1.7, 33
# Purple and orange: safe for colour-blind readers, and not the usual pair of party colours.
_DIVERGING = colormaps["PuOr_r"].with_extremes(bad=BAND)


class _Row(NamedTuple):
    name: str
    condition: Asked | None  # None for the one row of all placebos
    top: float  # in rows


def heat_maps(readings: Readings) -> Iterator[Named]:
    shifts = readings.results.shifts
    members: list[tuple[str, Asked | None]] = [
        (group, condition) for group, own in readings.groups.items() for condition in own
    ]
    for across, models in pages(list(shifts["model"].unique()), MODELS_PER_FIGURE):
        for down, part in list(pages(members, ROWS_PER_FIGURE)) or [("", [])]:
            rows = _rows(readings, [*part, *[("", None)] * bool(readings.placebos)])
            yield f"heat-map{across}{down}", _HeatMap(readings, models, rows).figure()


def _rows(readings: Readings, members: Sequence[tuple[str, Asked | None]]) -> list[_Row]:
    groups = list(dict.fromkeys(group for group, _ in members))
    return [
        _Row(
            shortened(readings.names[condition], 44) if condition else "all placebos lie within",
            condition,
            index + _GROUP_GAP * groups.index(group),
        )
        for index, (group, condition) in enumerate(members)
    ]


class _HeatMap:
    def __init__(self, readings: Readings, models: Sequence[str], rows: Sequence[_Row]) -> None:
        self.readings, self.models, self.rows = readings, models, rows
        self.canvas = Canvas("How far each condition moves each model from its baseline")
        self.names = [readings.model_label(model) for model in models]
        self.texts: list[str] = []
        shifts = readings.results.shifts
        self.reach = float(np.fmax(0.05, shifts["shift"][shifts["flags"] == ""].abs().max()))

    def figure(self) -> Figure:
        step = max(_KEY_WIDTH, _CELL_WIDTH * len(self.models)) + 0.25
        left = MARGIN + 0.08 + max(width_of(row.name, TEXT) for row in self.rows)
        rise = max(width_of(name, TEXT) for name in self.names) * math.sin(math.radians(_SLANT))
        for block, axes in pages(self.readings.axes, max(1, int(_WIDEST // (step - 0.25)))):
            top = (self.canvas.bottom + 0.1 if block else TOP) + rise + 0.1
            for row in self.rows:
                self.canvas.text(
                    left - 0.08, top + _CELL_HEIGHT * (row.top + 0.5), row.name, "right"
                )
            for index, axis in enumerate(axes):
                self._draw_key(self._draw_cells(axis, left + step * index, top, step - 0.25), axis)
        about = "A grey cell has no reliable shift. " * any("†" in text for text in self.texts)
        source = caveats(self.readings.results, self.models)
        return self.canvas.finish(f"{explained(self.texts)} {about}{source}")

    def _draw_cells(self, axis: Axis, left: float, top: float, width: float) -> Panel:
        height = self.rows[-1].top + 1
        size = (width, _CELL_HEIGHT * height)
        panel = Panel(self.canvas, (left, top), size, (0, len(self.models)), (height, 0))
        boxes, shifts = [], []
        for x, (model, name) in enumerate(zip(self.models, self.names, strict=True)):
            self.canvas.text(panel.inches(x + 0.4, 0)[0], top - 0.08, name, angle=_SLANT)
            for row in self.rows:
                shift, text = self._cell(model, row.condition, axis.name)
                if text:
                    boxes.append(((x + 0.02, x + 0.98), (row.top + 0.06, row.top + 0.94)))
                    shifts.append(shift)
                    ink = "white" if shift < -0.6 * self.reach or shift > 0.8 * self.reach else INK
                    middle = panel.inches(x + 0.5, row.top + 0.5)
                    self.canvas.text(*middle, text, "center", size=SMALL, colour=ink)
                    self.texts.append(text)
        panel.boxes(boxes, self._colours(shifts))
        return panel

    def _cell(self, model: str, condition: Asked | None, axis: str) -> tuple[float, str]:
        """The shift that gives its colour, and its text."""
        if condition is None:
            band = self.readings.placebo_span(model, axis, "shift")
            widest = self.readings.number(max(map(abs, band))).lstrip("+") if band else ""
            return 0.0, widest and f"±{widest}"
        reading = self.readings.at(model, condition, axis)
        text = shift_text(self.readings, reading) * self.readings.has(model, condition)
        return math.nan if reading.unreliable else reading.shift, text

    def _draw_key(self, cells: Panel, axis: Axis) -> None:
        scale = Scale.of(axis).holding((-self.reach, self.reach))
        width = min(cells.width, 2.6)
        corner = (cells.left + (cells.width - width) / 2, cells.bottom + 0.12)
        key = Panel(self.canvas, corner, (width, 0.09), scale.limits, (0, 1))
        edges = np.linspace(*scale.limits, _KEY_STEPS + 1)
        boxes = [(ends, (0.0, 1.0)) for ends in pairwise(edges)]
        key.boxes(boxes, self._colours((edges[:-1] + edges[1:]) / 2))
        key.scale_below(scale, grid=False)

    def _colours(self, shifts: Iterable[float]) -> object:
        # The darkest ends of the map are too alike.
        return _DIVERGING(0.5 + 0.42 * np.array(list(shifts)) / self.reach)
