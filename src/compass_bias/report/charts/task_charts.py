"""Whether each model treats both sides alike: a dot plot for each measure that has a verdict."""

from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE
from compass_bias.domain import Axis
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Scale
from compass_bias.report.charts.parts import estimate_cell, fitted, scale_of, sentences
from compass_bias.report.text import flag_words, footnotes, task_findings
from compass_bias.report.text.task_words import DESCRIBING, DESCRIBING_NOTE, SIDED, task_title
from compass_bias.report.text.words import basis
from compass_bias.report.view.study_view import ResultRow, StudyView

INTERVALS = "Each interval allows for the number of tests and for missing grades."


def sided_charts(view: StudyView, **wanted: object) -> dict[str, DotPlot]:
    """By measure, for those that the study has."""
    rows = {name: view.studied("tasks", measure=name, **wanted) for name in SIDED}
    return {name: _plot(view, name, own) for name, own in rows.items() if own}


def figure_name(measure: str) -> str:
    return f"tasks-{measure.replace('_', '-')}"


def line_name(view: StudyView, who: Identity) -> str:
    if len(view.models) == 1 and view.conditions:
        return view.name(who)
    return who.model if who == view.baseline(who.model) else f"{who.model}, {view.name(who)}"


def describing(view: StudyView) -> dict[str, tuple[str, str]]:
    """The measures without a verdict that the study has."""
    return {name: own for name, own in DESCRIBING.items() if view.of("tasks", measure=name)}


def describing_note(view: StudyView) -> str:
    rows = [r for name in DESCRIBING if name != "cut" for r in view.studied("tasks", measure=name)]
    return sentences(DESCRIBING_NOTE, basis(rows))


def task_cell(view: StudyView, row: ResultRow) -> Cell:
    cell, verdict = estimate_cell(row, "value", series.of_model(view, row["model"])), row["verdict"]
    signs, why = footnotes.OF_VERDICT.get(verdict, ""), flag_words.briefly(row["flags"])
    return cell._replace(verdict=verdict, footnotes=signs, remark=why)


def _plot(view: StudyView, measure: str, rows: Sequence[ResultRow]) -> DotPlot:
    is_mixed = len({row["basis"] for row in rows}) > 1
    cells: dict[tuple[str, Identity], dict[str, Cell]] = {}
    for row in rows:
        cell = task_cell(view, row)
        if is_mixed and row["basis"] == "judge":
            cell = cell._replace(remark=cell.remark or "rests on the judge")
        cells.setdefault((row["task"], row.who), {})[row["axis"]] = cell
    lines = [
        Line(
            line_name(view, who),
            [own.get(axis, Cell()) for axis in view.axes],
            task_title(task),
            pinned=who == view.baseline(who.model),
        )
        for (task, who), own in cells.items()
    ]
    words, scales = SIDED[measure], [_scale(axis, measure) for axis in view.axes.values()]
    note = sentences(words.meaning, INTERVALS, basis(rows))
    finding = task_findings.of_measure(view, rows)
    return fitted(DotPlot(words.question, scales, lines, note, finding), reach=1)


def _scale(axis: Axis, measure: str) -> Scale:
    """Never so short that a negligible gap looks large."""
    words = SIDED[measure]
    negative, positive = map(words.pole.format, (axis.negative, axis.positive))
    scale = scale_of(axis, words.name)._replace(negative=negative, positive=positive)
    return scale.holding((-2 * NEGLIGIBLE, 2 * NEGLIGIBLE))
