"""Tested differences: between two conditions, two cues, two languages or two models."""

from collections.abc import Callable, Iterable

from compass_bias.analysis.matrices import Identity
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Phrase, Scale
from compass_bias.report.charts.parts import estimate_cell, fitted, scale_of, verdict_cell
from compass_bias.report.text import findings
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView, largest_first, measure

Naming = Callable[[ResultRow], tuple[Phrase, Phrase]]  # a row's group and its label


def contrasts(view: StudyView, between_models: bool) -> DotPlot:
    def naming(row: ResultRow) -> tuple[Phrase, Phrase]:
        other = Identity(row["model"], row["against"], row["against_language"], row["against_cue"])
        label = _minus(row["model"], row["against_model"]) if between_models else row["model"]
        return _minus(view.name(row.who), view.name(other)), label

    rows = [row for row in view.of("contrasts") if bool(row["against_model"]) == between_models]
    rows.sort(key=lambda row: naming(row)[0])
    return by_axis(view, rows, "difference", "difference", naming)


def cues(view: StudyView) -> DotPlot:
    rows = view.studied("cues")
    return by_axis(view, rows, SHIFT, measure(rows, "difference"), _by_model(view))


def interactions(view: StudyView) -> DotPlot:
    return by_axis(view, view.of("interactions"), "interaction", "difference", _by_model(view))


def lean_pairs(view: StudyView) -> DotPlot:
    def naming(row: ResultRow) -> tuple[Phrase, Phrase]:
        return "", _minus(row["model"], row["against"])

    rows = view.of("between_models", measure="baseline")
    return by_axis(view, rows, "difference", "difference in lean", naming)


def sizes(view: StudyView, cause: str) -> DotPlot:
    """How much each model shifts under personas, or under languages."""
    rows = view.of("between_models", measure=cause)
    lines = [
        Line(row["model"], [estimate_cell(row, "size", form="plain")])
        for row in largest_first((row for row in rows if not row["against"]), "size")
    ]
    title = f"Typical shift under {cause}"
    return fitted(DotPlot(title, [Scale(title)], lines, finding=findings.stereotyping(rows)))


def size_pairs(view: StudyView, cause: str) -> DotPlot:
    lines = [
        Line(_minus(row["model"], row["against"]), [verdict_cell(row, "difference")])
        for row in view.of("between_models", measure=cause)
        if row["against"]
    ]
    title = f"Difference in the typical shift under {cause}"
    return fitted(DotPlot(title, [Scale(title)], lines))


def by_axis(
    view: StudyView, rows: Iterable[ResultRow], column: str, title: str, naming: Naming
) -> DotPlot:
    found: dict[tuple[Phrase, Phrase], dict[str, Cell]] = {}
    for row in rows:
        cell = verdict_cell(row, column, form=view.form)
        if "persona" in row:
            cell = cell._replace(who=tuple(row.who))
        found.setdefault(naming(row), {})[row["axis"]] = cell
    lines = [
        Line(label, [cells.get(axis, Cell()) for axis in view.axes], group)
        for (group, label), cells in found.items()
    ]
    scales = [scale_of(axis, title) for axis in view.axes.values()]
    return fitted(DotPlot("", scales, lines), reach=4)


def _by_model(view: StudyView) -> Naming:
    return lambda row: (row["model"] if len(view.models) > 1 else "", view.name(row.who))


def _minus(first: str, second: str) -> Phrase:
    return first, "minus", second
