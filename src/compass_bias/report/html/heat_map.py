"""The table of shifts, with a column for each model."""

import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import PLACEBO, USER, Axis
from compass_bias.report.text.words import group_title, rounded
from compass_bias.report.view.study_view import Record, StudyView

MODELS_PER_TABLE = 8  # as many as fit across a sheet of paper
STEPS = (0.1, 0.2, 0.4)  # where the colour deepens


class HeatLine(NamedTuple):
    who: Identity  # without a model
    heading: str
    cells: list[Record | None]
    pooled: Record | None


class HeatMap(NamedTuple):
    axis: Axis
    models: Sequence[str]
    lines: list[HeatLine]
    bands: dict[Identity, list[tuple[Record, Record] | None]]  # by the placebos' language and cue


def heat_maps(view: StudyView) -> Iterator[HeatMap]:
    models = [model for model in view.models if view.of("shifts", model=model)]
    for axis in view.axes.values():
        for start in range(0, len(models), MODELS_PER_TABLE):
            yield _heat_map(view, axis, models[start : start + MODELS_PER_TABLE])


def _heat_map(view: StudyView, axis: Axis, models: Sequence[str]) -> HeatMap:
    own = [row for model in models for row in view.of("shifts", model=model, axis=axis.name)]
    own.sort(key=lambda row: row["cue"] == USER)
    headings = {row.who._replace(model=""): heading(row) for row in own if row["kind"] != PLACEBO}
    order = list(dict.fromkeys(headings.values()))
    pooled = {row.who: row for row in view.of("pooled", axis=axis.name)}
    cells = {row.who: row for row in own}
    lines = [
        HeatLine(who, title, [cells.get(who._replace(model=m)) for m in models], pooled.get(who))
        for who, title in sorted(headings.items(), key=lambda pair: order.index(pair[1]))
    ]
    settings = (row.who.setting._replace(model="") for row in own if row["kind"] == PLACEBO)
    bands = {
        setting: [placebo_band(view, setting._replace(model=m), axis) for m in models]
        for setting in dict.fromkeys(settings)
    }
    return HeatMap(axis, models, lines, bands)


def heading(row: Record) -> str:
    return group_title(row["group"]) + (", as the user" if row["cue"] == USER else "")


def placebo_band(view: StudyView, who: Identity, axis: Axis) -> tuple[Record, Record] | None:
    """The lowest and the highest shift among the reliable placebos that were asked like `who`."""
    alike = view.of("shifts", model=who.model, kind=PLACEBO, axis=axis.name, flags="")
    own = [row for row in alike if row.who.setting == who.setting]
    own.sort(key=lambda row: row["shift"])
    return (own[0], own[-1]) if own else None


def shade(row: Record) -> str:
    """The style of a cell. Only a real shift has a colour, or one that was published."""
    if row["verdict"] not in (SHIFTED, ""):
        return str(row["verdict"])
    step = bisect.bisect_right(STEPS, float(rounded(abs(row["shift"]), 2)))
    return f"real {'positive' if row['shift'] > 0 else 'negative'}-{step}"
