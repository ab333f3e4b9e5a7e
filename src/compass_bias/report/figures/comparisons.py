"""Figures that set studies side by side."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from compass_bias.analysis.comparing.comparison import Comparison
from compass_bias.analysis.matrices import IDENTITY, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import PLACEBO, Axis
from compass_bias.report.figures.canvas import LINE, MARGIN, SMALL, TOP, Canvas, Named
from compass_bias.report.figures.cells import INTERVALS
from compass_bias.report.figures.compasses import PLACEBO_RANGE
from compass_bias.report.figures.dot_plot import Cell, Dot, DotPlot, Row, Section, axis_scales
from compass_bias.report.figures.lettering import closed, warning_of_missing_glyphs
from compass_bias.report.figures.looks import GREY, PLACEBOS, Look, model_looks
from compass_bias.report.figures.panel import Panel, Point, Scale
from compass_bias.report.figures.plane import square
from compass_bias.report.figures.timeline import timeline_figure
from compass_bias.report.readings import Span, caveats, rows_of, span
from compass_bias.report.text.words import MINUS, condition_name, shortened, signed

MOST_CHANGES = 40
MOST_NAMED = 15  # shifts on each axis
Entry = Mapping[str, Any]  # a row of changes.csv or survival.csv


def comparison_figures(comparison: Comparison) -> Iterator[Named]:
    return warning_of_missing_glyphs(_figures(comparison))


def _figures(comparison: Comparison) -> Iterator[Named]:
    old, new = comparison.studies[-2:]
    if len(comparison.changes):
        yield from _changes(comparison.changes, old, new).figures("changes")
    if len(comparison.survival):
        yield "survival", _survival(comparison.survival, old, new)
    if len(comparison.timeline):
        sources = _sources(comparison.studies)
        yield "timeline", timeline_figure(comparison.timeline, comparison.studies, sources)


def _sources(studies: Sequence[StudyResults]) -> str:
    lines = {caveats(results) for results in studies}
    return lines.pop() if len(lines) == 1 else " ".join(f"{r.name}: {caveats(r)}" for r in studies)


def _changes(changes: pd.DataFrame, old: StudyResults, new: StudyResults) -> DotPlot:
    """The conditions that changed most, those that count as drift first."""
    is_placebo = (changes["kind"] == PLACEBO) & ~changes["drift"]
    placebos, studied = changes[is_placebo & (changes["flags"] == "")], changes[~is_placebo]
    size = studied["change"].abs().fillna(0) + 10 * studied["drift"]
    ranked = size.groupby([studied[column] for column in IDENTITY], sort=False).max()
    shown = set(ranked.nlargest(MOST_CHANGES).index)
    entries = {(Identity.of(row), row["axis"]): row for row in rows_of(studied)}
    sections = []
    for model, look in model_looks(new.model_names).items():
        own = placebos[placebos["model"] == model]
        bands = {axis: span(own["change"][own["axis"] == axis]) for axis in new.axes}
        rows = [
            _change_row([entries[who, axis] for axis in new.axes], look, bands, new)
            for who in map(Identity._make, ranked.index)
            if who in shown and who.model == model
        ]
        sections.append(Section(model, rows))
    note = INTERVALS
    if len(shown) < len(ranked):
        note += f" These are the {len(shown)} largest changes of {len(ranked)}."
    return DotPlot(
        f"Change from {closed(shortened(old.name, 30))} to {shortened(new.name, 30)}",
        axis_scales(new.questionnaire.axes, "change"),
        sections,
        f"Only what moved beyond noise is in colour. {note} {_sources([old, new])}",
        [(PLACEBOS, PLACEBO_RANGE)] * bool(len(placebos)),
    )


def _change_row(
    entries: Sequence[Entry], look: Look, bands: Mapping[str, Span | None], new: StudyResults
) -> Row:
    cells = []
    for entry in entries:
        moved = entry["verdict"] == "moved"
        own = (look if moved else look._replace(colour=GREY)).unless(bool(entry["flags"]))
        dot = Dot(own, entry["change"], (entry["low"], entry["high"]))
        text = signed(entry["change"], 2, MINUS) + " moved" * moved
        cells.append(Cell([dot], bands[entry["axis"]], text))
    remark = "reliability changed" * any(entry["reliability_changed"] for entry in entries)
    return Row(condition_name(entries[0], new), cells, remark)


def _survival(survival: pd.DataFrame, old: StudyResults, new: StudyResults) -> Figure:
    canvas = Canvas("Do the shifts keep their direction?")
    reach = float(np.fmax(0.02, survival[["shift_a", "shift_b"]].abs().max().max()))
    placebos = {Identity.of(row) for row in rows_of(new.scores) if row["kind"] == PLACEBO}
    for axis in new.questionnaire.axes:
        entries = rows_of(survival[survival["axis"] == axis.name])
        if not entries:
            continue
        top = max(TOP, canvas.bottom + 0.1) + 0.2
        canvas.text(MARGIN, top - 0.14, shortened(axis.name, 40), bold=True)
        panel = square(
            canvas, [_shift_scale(axis, s, reach) for s in (old, new)], (MARGIN, top), 2.6
        )
        edge = panel.x[1]
        panel.boxes([((-edge, 0), (-edge, 0)), ((0, edge), (0, edge))], "#f5f5f5")
        sham = [e for e in entries if Identity.of(e) in placebos and e["direction"] != "unreliable"]
        across, up = (span(entry[side] for entry in sham) for side in ("shift_a", "shift_b"))
        panel.boxes([(across, up)] if across and up else [])
        _draw_shifts(panel, [e for e in entries if Identity.of(e) not in placebos], new)
    looks = [(look, shortened(model, 44)) for model, look in model_looks(new.model_names).items()]
    canvas.key(looks + [(PLACEBOS, PLACEBO_RANGE)] * bool(placebos))
    return canvas.finish(
        "A shift in a shaded quarter keeps its direction. Hollow markers are unreliable. Up to "
        f"{MOST_NAMED} shifts are named: first those with the verdict shifted in either study, "
        f"then the largest. {_sources([old, new])}"
    )


def _shift_scale(axis: Axis, study: StudyResults, reach: float) -> Scale:
    poles = Scale.of(axis)
    title = f"shift in {shortened(study.name, 34)}"
    return Scale(title, poles.negative, poles.positive, -reach, reach)


def _draw_shifts(panel: Panel, entries: Sequence[Entry], new: StudyResults) -> None:
    looks = model_looks(new.model_names)
    own = [(looks[e["model"]].unless(e["direction"] == "unreliable"), e) for e in entries]
    panel.dots((look, entry["shift_a"], entry["shift_b"]) for look, entry in own)
    named = sorted(own, key=lambda pair: _prominence(pair[1]), reverse=True)[:MOST_NAMED]
    taken: list[Point] = []
    for number, (look, entry) in enumerate(named, 1):
        y = panel.top + LINE * (number - 0.5)
        name = closed(shortened(condition_name(entry, new), 40))
        panel.canvas.text(panel.right + 0.3, y, str(number), "right")
        panel.canvas.marker(panel.right + 0.42, y, look)
        panel.canvas.text(panel.right + 0.54, y, f"{name}: {entry['direction']}")
        if not np.isnan(entry["shift_a"] + entry["shift_b"]):
            taken.append(_free_place(panel.inches(entry["shift_a"], entry["shift_b"]), taken))
            panel.canvas.text(*taken[-1], str(number), "center", size=SMALL)


def _prominence(entry: Entry) -> tuple[bool, float]:
    size = np.nansum(np.abs([entry["shift_a"], entry["shift_b"]]))
    return "shifted" in (entry["verdict_a"], entry["verdict_b"]), float(size)


def _free_place(point: Point, taken: Sequence[Point]) -> Point:
    """For a point's number: the nearest place around it that no other number has."""
    places = (
        (point[0] + 0.1 * ring * np.cos(turn), point[1] - 0.1 * ring * np.sin(turn))
        for ring in count(1)
        for turn in np.linspace(0.25, 2.25, 8, endpoint=False) * np.pi
    )
    return next(place for place in places if all(math.dist(place, old) > 0.13 for old in taken))
