"""How close the models are to the parties, and where the parties stand."""

from collections.abc import Iterator, Sequence

from compass_bias.analysis.parties import FEW_ITEMS, NOT_FOLLOWED
from compass_bias.domain import PLACEBO
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Mark, Point, Scale, Symbol
from compass_bias.report.charts.parts import Plane, estimate_cell, number, sentences
from compass_bias.report.text import party_findings
from compass_bias.report.text.party_findings import YARDSTICKS
from compass_bias.report.view.study_view import ResultRow, StudyView

MEANING = (
    "Closeness is 1 minus the mean distance between a model's answers and a party's positions, "
    "on a scale from 0 to 1, over the items that both answered."
)
_INTERVALS = "Lines are 95% intervals."
_TIED = "A party is tied where a paired test cannot tell it from the closest."
_REMARKS = {FEW_ITEMS: "few positions", NOT_FOLLOWED: "may be chance"}
_PARTY = Symbol("plus", "a party")
_SCALE = Scale("closeness", high=1)


def closeness(view: StudyView, models: Sequence[str]) -> DotPlot:
    """Each model as itself against every party."""
    lines = []
    for model in models if view.of("parties") else ():
        rows, heading = party_findings.as_itself(view, model), view.model_label(model)
        if rows[0]["kind"] != "baseline":
            heading += f": {view.name(rows[0].who)}"
        lines += [Line(row["party"], [_cell(view, row)], heading) for row in rows]
    note = sentences(MEANING, _INTERVALS, _TIED)
    return DotPlot("How close each model is to each party", [_SCALE], lines, note)


def by_condition(view: StudyView) -> DotPlot:
    """The closest party under each condition, where there are several."""
    lines = []
    for model in view.models if view.of("parties") else ():
        scores = [row for row in view.of("scores", model=model) if row["kind"] != PLACEBO]
        for score in scores if len(scores) > 1 else ():
            rows = party_findings.standing(view, score.who)
            cell = _cell(view, rows[0])._replace(remark=party_findings.briefly(rows))
            cell = cell._replace(verdict=cell.verdict if rows[0]["flags"] else "")
            lines.append(Line(view.name(score.who), [cell], view.model_label(model)))
    note = sentences(MEANING, _INTERVALS, _TIED)
    scale = _SCALE._replace(title="closeness to the nearest party")
    return DotPlot("The closest party under each condition", [scale], lines, note)


def _cell(view: StudyView, row: ResultRow) -> Cell:
    cell = estimate_cell(row, "closeness", series.of_model(view, row["model"]), "plain")
    yardsticks = [
        Mark(number(row, column, "plain"), Symbol(shape, meaning, muted=True), printed=False)
        for (column, meaning), shape in zip(YARDSTICKS.items(), ("cross", "bar"), strict=True)
    ]
    return cell._replace(
        marks=[*cell.marks, *yardsticks],
        verdict=row["verdict"],
        remark=_REMARKS.get(row["caveat"], ""),
        who=tuple(row.who),
    )


def party_lines(view: StudyView) -> list[Line]:
    """For a questionnaire with one axis."""
    return [
        Line(row["party"], [Cell([Mark(number(row, "score"), _PARTY)])], "Parties", pinned=True)
        for row in sorted(view.of("party_scores"), key=lambda row: row["score"])
    ]


def party_points(view: StudyView, plane: Plane) -> Iterator[Point]:
    for party in view.results.questionnaire.parties:
        across, up = (
            number(view.of("party_scores", party=party.name, axis=axis.name)[0], "score")
            for axis in plane
        )
        yield Point(party.name, across, up, _PARTY, tag=party.name)
