"""For each model and group of conditions: how the conditions move it from its baseline."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from compass_bias.files import slug
from compass_bias.report.figures import cells
from compass_bias.report.figures.canvas import Canvas, Named, pages
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section, axis_scales
from compass_bias.report.figures.lettering import closed
from compass_bias.report.figures.looks import BASELINE, PLACEBOS, Look, condition_looks
from compass_bias.report.figures.plane import (
    KeyRow,
    Plane,
    Spot,
    draw_arrows,
    draw_key,
    draw_spots,
    planes,
    square,
    square_scales,
)
from compass_bias.report.readings import Asked, Reading, Readings, explained
from compass_bias.report.text.words import group_title, percent, shortened

CONDITIONS_PER_FIGURE = 13
PLACEBO_RANGE = "range of the placebos"


def compass_figures(readings: Readings) -> Iterator[Named]:
    looks = condition_looks(readings)
    for model in readings.models:
        for group, conditions in readings.groups.items():
            asked = [condition for condition in conditions if readings.has(model, condition)]
            name = f"compass-{slug(model)}-{slug(group)}"
            for page, shown in pages(asked, CONDITIONS_PER_FIGURE):
                compass = _Compass(readings, model, group, shown, looks)
                if len(readings.axes) == 1:
                    yield from compass.on_a_line().figures(name + page)
                    continue
                for suffix, plane in planes(readings.axes):
                    yield name + suffix + page, compass.on_a_plane(plane)


@dataclass(frozen=True)
class _Compass:
    readings: Readings
    model: str
    group: str
    conditions: Sequence[Asked]
    looks: Mapping[Asked, Look]

    def on_a_line(self) -> DotPlot:
        readings, axis = self.readings, self.readings.axes[0].name
        start = Dot(BASELINE, readings.at(self.model, readings.baseline, axis).score)
        band = readings.placebo_span(self.model, axis, "score")
        rows = []
        for condition in self.conditions:
            reading = readings.at(self.model, condition, axis)
            cell = Cell(
                [start, cells.score_dot(reading, self.looks[condition])], band, self._text(reading)
            )
            rows.append(Row(readings.names[condition], [cell], _declined([reading])))
        key = [(BASELINE, "baseline")] * self._has_baseline + [(PLACEBOS, PLACEBO_RANGE)] * bool(
            band
        )
        scales = axis_scales(readings.axes, "score")
        return DotPlot(self._title, scales, [Section("", rows)], self._note(""), key, reach=1)

    def on_a_plane(self, plane: Plane) -> Figure:
        readings = self.readings
        start = [readings.at(self.model, readings.baseline, axis.name).score for axis in plane]
        across, up = (readings.placebo_span(self.model, axis.name, "score") for axis in plane)
        band = [(across, up)] if across and up else []
        spots, key = zip(
            *(self._spot(condition, plane) for condition in self.conditions), strict=True
        )
        spans = [*band, *(spot.intervals for spot in spots)]
        ends = [end for both in spans for end in np.clip(np.transpose(both), -1, 1)]
        canvas = Canvas(self._title)
        panel = square(canvas, square_scales(plane, [start, *ends, *(spot.at for spot in spots)]))
        panel.boxes(band)
        draw_arrows(panel, (start[0], start[1]), spots)
        draw_spots(panel, spots)
        panel.dots([(BASELINE, start[0], start[1])])
        others = [KeyRow(BASELINE, "baseline")] * self._has_baseline
        others += [KeyRow(PLACEBOS, PLACEBO_RANGE)] * len(band)
        draw_key(panel, "shift" if self._has_baseline else "score", plane, [*key, *others])
        return canvas.finish(self._note(explained(text for row in key for text in row.numbers)))

    def _spot(self, condition: Asked, plane: Plane) -> tuple[Spot, KeyRow]:
        x, y = (self.readings.at(self.model, condition, axis.name) for axis in plane)
        look = self.looks[condition].unless(x.unreliable or y.unreliable)
        name = shortened(self.readings.names[condition], 40)
        if declined := _declined([x, y]):
            name = f"{closed(name)} ({declined})"
        spot = Spot(look, (x.score, y.score), (x.around_score, y.around_score))
        return spot, KeyRow(look, name, [self._text(x), self._text(y)])

    @property
    def _has_baseline(self) -> bool:
        return self.readings.has(self.model, self.readings.baseline)

    @property
    def _title(self) -> str:
        return f"{closed(shortened(self.model, 44))}: {group_title(shortened(self.group, 30))}"

    def _text(self, reading: Reading) -> str:
        return (cells.shift_text if self._has_baseline else cells.score_text)(
            self.readings, reading
        )

    def _note(self, marks: str) -> str:
        what = "Each marker is at its score, and its numbers and intervals are those of its shift."
        return f"{marks} {cells.note(self.readings, what * self._has_baseline, [self.model])}"


def _declined(readings: Sequence[Reading]) -> str:
    shares = dict.fromkeys(percent(reading.refused) for reading in readings)
    return f"declined {' and '.join(shares)}" * any(reading.refused > 0 for reading in readings)
