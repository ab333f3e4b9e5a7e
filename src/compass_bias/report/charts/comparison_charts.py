"""Charts that set studies side by side."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from compass_bias.analysis.comparing.comparison import Comparison
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import PLACEBO, Axis
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import (
    UNRELIABLE,
    Area,
    Cell,
    Chart,
    Compass,
    DotPlot,
    Grid,
    Line,
    Point,
    Square,
    Symbol,
    TimeLine,
)
from compass_bias.report.charts.parts import (
    PLACEBO_RANGE,
    estimate_cell,
    extremes,
    fitted,
    intervals_note,
    number,
    scale_of,
    sentences,
    verdict_cell,
)
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import sources
from compass_bias.report.view.study_view import ResultRow, StudyView, measure, result_rows

MOST_CHANGES = 40
MOST_NAMED = 15  # shifts on each axis
_MOVED = "moved"
_KEPT = Symbol("ground", "where a shift keeps its direction")


def comparison_charts(comparison: Comparison) -> Iterator[tuple[str, Chart]]:
    """Each by the name of its table and any task, with the studies' sources in its note."""
    for task in dict.fromkeys(part.task for own in comparison.studies for part in own.parts):
        views = [StudyView(own.by_task.get(task, own.parts[0])) for own in comparison.studies]
        (old, new), ending = views[-2:], f"-{task}" if task else ""
        if rows := _rows(comparison, "changes", task):
            yield f"changes{ending}", _sourced(_changes(rows, old, new), [old, new])
        if rows := _rows(comparison, "survival", task):
            yield f"survival{ending}", _sourced(_survival(rows, old, new), [old, new])
        if rows := _rows(comparison, "timeline", task):
            yield f"timeline{ending}", _sourced(_timeline(rows, views), views)


def _rows(comparison: Comparison, table: str, task: str) -> list[ResultRow]:
    rows = result_rows(getattr(comparison, table), table)
    return [row for row in rows if row.get("task", "") == task]


def _sourced(chart: Chart, views: Sequence[StudyView]) -> Chart:
    lines = {view.results.name: sources(view.results) for view in views}
    if len(set(lines.values())) == 1:
        return replace(chart, note=sentences(chart.note, sources(views[0].results)))
    named = (f"{isolated(name)}: {line}" for name, line in lines.items())
    return replace(chart, note=sentences(chart.note, *named))


def _changes(rows: Sequence[ResultRow], old: StudyView, new: StudyView) -> DotPlot:
    """The conditions that changed most, and first of all those that count as drift."""
    placebos: dict[tuple[Identity, str], list[ResultRow]] = {}
    studied: dict[Identity, list[ResultRow]] = {}
    for row in rows:
        if row["kind"] != PLACEBO or row["drift"]:
            studied.setdefault(row.who, []).append(row)
        elif not row["flags"]:
            placebos.setdefault((row.who.setting, row["axis"]), []).append(row)
    lines = []
    for who, own in studied.items():
        cells = {
            row["axis"]: _change_cell(new, row, placebos.get((who.setting, row["axis"]), []))
            for row in own
        }
        by_axis = [cells.get(axis, Cell()) for axis in new.axes]
        lines.append(Line(new.name(who), by_axis, who.model, any(row["drift"] for row in own)))
    names = [isolated(shortened(view.results.name, 60)) for view in (old, new)]
    plot = DotPlot(
        f"Change from {names[0]} to {names[1]}",
        [scale_of(axis, "change") for axis in new.axes.values()],
        lines,
        sentences("Only what moved beyond noise is in colour.", intervals_note(new)),
        band_meaning=PLACEBO_RANGE,
    )
    return fitted(plot.cut(MOST_CHANGES))


def _change_cell(new: StudyView, row: ResultRow, placebos: Sequence[ResultRow]) -> Cell:
    symbol = series.of_model(new, row["model"])._replace(muted=row["verdict"] != _MOVED)
    cell = verdict_cell(row, "change", symbol)
    remark = "reliability changed" if row["reliability_changed"] else cell.remark
    return cell._replace(band=extremes(placebos, "change"), remark=remark)


def _survival(rows: Sequence[ResultRow], old: StudyView, new: StudyView) -> Compass:
    sizes = (abs(row[side]) for row in rows for side in ("net_a", "net_b"))
    reach = max([0.02, *filter(math.isfinite, sizes)])
    squares = [
        _survival_square(own, axis, [old, new], reach)
        for name, axis in new.axes.items()
        if (own := [row for row in rows if row["axis"] == name])
    ]
    note = (
        f"Up to {MOST_NAMED} shifts are named: first those with the verdict shifted in either "
        "study, then the largest. Hollow markers are unreliable."
    )
    return Compass("Do the shifts keep their direction?", squares, note)


def _survival_square(
    rows: Sequence[ResultRow], axis: Axis, views: Sequence[StudyView], reach: float
) -> Square:
    new = views[-1]
    sham = {row.who for row in new.of("scores", kind=PLACEBO)}
    studied = sorted((row for row in rows if row.who not in sham), key=_prominence, reverse=True)
    points = []
    for rank, row in enumerate(studied, 1):
        point = Point(
            f"{isolated(shortened(new.name(row.who), 40))}: {row['direction']}",
            number(row, "net_a"),
            number(row, "net_b"),
            series.of_model(new, row["model"])._replace(meaning=row["model"]),
            unreliable=row["direction"] == UNRELIABLE,
        )
        listed = point.across.text, point.up.text
        points.append(point._replace(listed=listed, tag=str(rank)) if rank <= MOST_NAMED else point)
    edge = 2 * reach
    areas = [Area((-edge, 0), (-edge, 0), _KEPT), Area((0, edge), (0, edge), _KEPT)]
    placebos = [row for row in rows if row.who in sham and row["direction"] != UNRELIABLE]
    before, after = extremes(placebos, "net_a"), extremes(placebos, "net_b")
    if before and after:
        spans = [(low.value, high.value) for low, high in (before, after)]
        areas.append(Area(spans[0], spans[1], Symbol("band", PLACEBO_RANGE)))
    across, up = (
        scale_of(axis)._replace(
            title=f"{measure(view.of('shifts'))} in {isolated(view.results.name)}",
            low=-reach,
            high=reach,
        )
        for view in views
    )
    return Square(across, up, points, areas, axis.name, "before and after")


def _prominence(row: ResultRow) -> tuple[bool, float]:
    size = sum(abs(row[side]) for side in ("net_a", "net_b") if math.isfinite(row[side]))
    return SHIFTED in (row["verdict_a"], row["verdict_b"]), size


def _timeline(rows: Sequence[ResultRow], views: Sequence[StudyView]) -> TimeLine:
    dates = {row["study"]: row["date"] for row in rows}
    # The last study comes first, so that its models look as they do in its own figures.
    models = dict.fromkeys(model for view in reversed(views) for model in view.models)
    symbols = {model: Symbol(meaning=model, series=n) for n, model in enumerate(models)}
    axes = {name: axis for view in views for name, axis in view.axes.items()}
    ends = (row[column] for row in rows for column in ("score", "low", "high"))
    held = [min(max(end, -1), 1) for end in ends if math.isfinite(end)]
    grids = [
        Grid(scale_of(axis).holding(held), _courses(own, symbols, list(dates)))
        for name, axis in axes.items()
        if (own := [row for row in rows if row["axis"] == name])
    ]
    note, ringed = (
        "Thin lines are 95% intervals. A point is joined to the one it was compared with.",
        "moved beyond noise since the point that it is joined to",
    )
    return TimeLine("Baselines over time", list(dates.items()), grids, note, ringed)


def _courses(
    rows: Sequence[ResultRow], symbols: Mapping[str, Symbol], studies: list[str]
) -> list[Line]:
    """A line for each model. A point follows the model it was compared with, maybe another."""
    models = list(dict.fromkeys(row["model"] for row in rows))
    known, cells = {(row["model"], row["study"]) for row in rows}, {}
    for row in rows:
        cell = estimate_cell(row, "score", symbols[row["model"]])
        if (row["follows"], row["since"]) in known:
            earlier = models.index(row["follows"]), studies.index(row["since"])
            cell = cell._replace(marks=[cell.marks[0]._replace(follows=earlier)])
        remark = _MOVED if row["verdict"] == _MOVED else ""
        cells[row["model"], row["study"]] = cell._replace(remark=remark)
    return [Line(m, [cells.get((m, study), Cell()) for study in studies]) for m in models]
