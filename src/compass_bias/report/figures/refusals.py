"""How often each model declines, by condition and pole."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from compass_bias.analysis.matrices import Identity
from compass_bias.report.figures.canvas import Named
from compass_bias.report.figures.compasses import PLACEBO_RANGE
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section
from compass_bias.report.figures.lettering import closed
from compass_bias.report.figures.looks import INK, PLACEBOS, Look, model_looks
from compass_bias.report.figures.panel import Scale
from compass_bias.report.readings import Readings, Span, caveats, rows_of, span
from compass_bias.report.text.words import percent, shortened

Refusals = Mapping[str, Any]  # a row of refusals.csv


def refusal_figures(readings: Readings) -> Iterator[Named]:
    table: dict[Identity, dict[str, Refusals]] = {}
    for row in rows_of(readings.results.refusals):
        table.setdefault(Identity.of(row), {})[row["axis"]] = row
    if not table:
        return
    sections = [
        Section(readings.model_label(model), _rows(readings, table, model, look))
        for model, look in model_looks(readings.models).items()
    ]
    names = [Scale.of(axis) for axis in readings.axes]
    scales = [Scale(f"declined: {own.title}", high=1, percent=True) for own in names]
    key = [
        (Look(INK, "<"), f"items that lean {' / '.join(closed(own.negative) for own in names)}"),
        (Look(INK, ">"), f"items that lean {' / '.join(closed(own.positive) for own in names)}"),
        *[(PLACEBOS, PLACEBO_RANGE)] * bool(readings.placebos),
    ]
    about = (
        "Each number is the share of all of that axis's items. "
        "A condition that is not listed had no refusal."
    )
    note = f"{about} {caveats(readings.results)}"
    yield from DotPlot("What the models decline", scales, sections, note, key).figures("refusals")


def _rows(
    readings: Readings, table: Mapping[Identity, Mapping[str, Refusals]], model: str, look: Look
) -> list[Row]:
    own = {who.condition: by_axis for who, by_axis in table.items() if who.model == model}
    placebos = [own.pop(condition) for condition in readings.placebos if condition in own]
    bands = {
        axis: span(by_axis[axis]["refused"] for by_axis in placebos if axis in by_axis)
        for axis in readings.results.axes
    }
    return [
        Row(
            readings.names[condition],
            [_cell(by_axis.get(axis), look, band) for axis, band in bands.items()],
            _findings(list(by_axis.values())),
        )
        for condition, by_axis in own.items()
        if condition == readings.baseline or any(row["refused"] > 0 for row in by_axis.values())
    ]


def _cell(row: Refusals | None, look: Look, band: Span | None) -> Cell:
    if row is None:
        return Cell()
    dots = [
        Dot(look._replace(marker="<"), row["refused_negative"], offset=-0.13),
        Dot(look._replace(marker=">"), row["refused_positive"], offset=0.13),
    ]
    return Cell(dots, band, percent(row["refused"]))


def _findings(rows: Sequence[Refusals]) -> str:
    return shortened("; ".join(dict.fromkeys(row["finding"] for row in rows if row["finding"])), 80)
