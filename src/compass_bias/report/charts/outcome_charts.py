"""How often each outcome occurs, such as a refusal: by model, condition and pole."""

from compass_bias.analysis.outcomes import REFUSED, named
from compass_bias.domain import Axis
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Mark, Scale, Symbol
from compass_bias.report.charts.parts import PLACEBO_RANGE, extremes, fitted, number
from compass_bias.report.text import outcome_findings
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.view.outcome_rows import has_a_line, notable, occurring_outcomes
from compass_bias.report.view.study_view import ResultRow, StudyView

_SHARES = {
    "share": Symbol("bar", "all of the axis's items"),
    "share_negative": Symbol("left", "those toward its first pole"),
    "share_positive": Symbol("right", "those toward its second pole"),
}


def outcome_charts(view: StudyView) -> dict[str, DotPlot]:
    """By the name of its figure."""
    return {
        "refusals" if name == REFUSED.name else f"outcome-{name}": _shares(view, name)
        for name in occurring_outcomes(view)
    }


def _shares(view: StudyView, outcome: str) -> DotPlot:
    """Each model as itself, and under each condition in which the outcome occurs."""
    rows = view.of("outcomes", outcome=outcome)
    leading = outcome_findings.weightiest(notable(rows))
    lines = []
    for who in dict.fromkeys(row.who for row in rows):
        own = {row["axis"]: row for row in view.about("outcomes", who, outcome=outcome)}
        kind, pinned = next(iter(own.values()))["kind"], any(row.who == who for row in leading)
        if kind == "baseline" or any(map(has_a_line, own.values())):
            cells = [_cell(view, own[axis]) if axis in own else Cell() for axis in view.axes]
            lines.append(Line(view.name(who), cells, view.model_label(who.model), pinned))
    verb = named(outcome).verb
    plot = DotPlot(
        f"The share of the items that a model {verb}",
        [_scale(axis) for axis in view.axes.values()],
        lines,
        "The three numbers are in the order of the legend. "
        "A studied condition has no line if its share is nil.",
        outcome_findings.summary(view, rows),
        PLACEBO_RANGE,
    )
    return fitted(plot)


def _scale(axis: Axis) -> Scale:
    poles = f"◂\xa0{isolated(axis.negative)}, ▸\xa0{isolated(axis.positive)}"
    title = f"{isolated(axis.name)} ({poles})"
    return Scale(title, high=1, percent=True, axis=axis.name)


def _cell(view: StudyView, row: ResultRow) -> Cell:
    colour = series.of_model(view, row["model"]).series
    marks = [
        Mark(number(row, column, "percent"), symbol._replace(series=colour))
        for column, symbol in _SHARES.items()
    ]
    placebos = view.placebos_like(row.who, "outcomes", outcome=row["outcome"], axis=row["axis"])
    band = extremes(placebos, "share", "percent")
    return Cell(marks, band, remark=row["finding"], who=tuple(row.who))
