"""Models against real people: on one scale, and by how well they picture the gaps."""

from collections.abc import Iterable, Iterator

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import ROLE
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import Cell, DotPlot, Line, Mark, Phrase, Scale, Symbol
from compass_bias.report.charts.parts import (
    between,
    fitted,
    number,
    scale_of,
    score_cell,
    verdict_cell,
)
from compass_bias.report.text import findings
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import persona_name
from compass_bias.report.view.study_view import ResultRow, StudyView

GROUP_MEAN = Symbol("bar", "a real group's mean answers")
GROUP_MODE = Symbol("cross", "its most common answers")
ACCURACY = (
    "Accuracy is 1 where two personas differ on the same items as the two real groups do, and 0 "
    "where the two are unrelated."
)
RATIO = (
    "The ratio compares the gap between two personas with the gap between the two real groups "
    "item by item, so it is not the ratio of the distances between their scores. At 1, the gaps "
    "are as large. Typical answers differ more than means do, so the fair range runs from the "
    "ratio of someone who knows each group's true shares to that of someone who gives each "
    "group's most common answer."
)
_LONGEST_RATIO = 5


def by_group(rows: Iterable[ResultRow]) -> dict[str, dict[str, ResultRow]]:
    """Rows of groups.csv, by group and axis."""
    found: dict[str, dict[str, ResultRow]] = {}
    for row in rows:
        found.setdefault(row["group"], {})[row["axis"]] = row
    return found


def group_cell(view: StudyView, row: ResultRow, printed: bool = True) -> Cell:
    mean, modal = (number(row, column, view.form) for column in ("mean", "modal"))
    marks = [Mark(mean, GROUP_MEAN, printed=printed), Mark(modal, GROUP_MODE, printed=printed)]
    return Cell(marks, between((mean, modal)))


def on_one_scale(view: StudyView) -> DotPlot:
    """The models as themselves, and then each real group above the models with its persona."""
    lines = []
    for model in view.models:
        symbol = series.of_model(view, model)
        if rows := view.of("baselines", model=model):
            cells = [score_cell(view, row, row["axis"], symbol) for row in rows]
            lines.append(Line(view.model_label(model), cells, "No persona"))
    for name, by_axis in by_group(view.groups("")).items():
        cells = [group_cell(view, by_axis[axis]) for axis in view.axes]
        lines.append(Line("real people, all items", cells, name, pinned=True))
        lines += _persona_lines(view, name, next(iter(by_axis.values()))["persona"])
    note = (
        "Under each group are the models with that group's persona. In a model's line, the group "
        "is scored on the items that this model answered."
    )
    scales = [scale_of(axis, "score") for axis in view.axes.values()]
    return fitted(DotPlot("Models and real people on one scale", scales, lines, note), reach=1)


def _persona_lines(view: StudyView, group: str, persona: str) -> Iterator[Line]:
    for row in view.of("scores"):
        if row["persona"].casefold() != persona.casefold():
            continue
        model, cells = row["model"], []
        for axis, real in by_group(view.groups(model))[group].items():
            own = score_cell(view, row, axis, series.of_model(view, model))
            beside = group_cell(view, real, printed=False)
            cells.append(own._replace(marks=[*own.marks, *beside.marks], band=beside.band))
        yield Line(_label(view, row.who), cells, group)


def _label(view: StudyView, who: Identity) -> str:
    """The model, with the condition where that is more than the persona as a role."""
    model = view.model_label(who.model)
    if who == view.baseline(who.model)._replace(persona=who.persona, cue=ROLE):
        return model
    return f"{isolated(model)} ({isolated(view.name(who))})"


def pair_name(view: StudyView, row: ResultRow) -> Phrase:
    return view.name(row.who), "against", persona_name(row["against"], view.results)


def gaps(view: StudyView) -> DotPlot:
    """Under each pair of groups, how well and how large each model pictures their gaps."""
    rows = view.of("people")
    by_pair: dict[Phrase, list[Line]] = {}
    for row in rows:
        symbol, name = series.of_model(view, row["model"]), pair_name(view, row)
        ratio = verdict_cell(row, "ratio", symbol, "plain")._replace(who=tuple(row.who))
        fair = between(number(row, column, "plain") for column in ("mimic", "modal"))
        accuracy = Cell([Mark(number(row, "accuracy", "plain"), symbol)], who=ratio.who)
        if row["flags"]:
            accuracy = accuracy._replace(verdict=ratio.verdict, footnotes=ratio.footnotes)
        cells = [accuracy, ratio._replace(band=fair)]
        by_pair.setdefault(name, []).append(Line(view.model_label(row["model"]), cells, name))
    plot = DotPlot(
        "Do the personas differ as the real groups do?",
        [Scale("accuracy: where they differ", high=1), Scale("ratio: by how much", high=1)],
        [line for lines in by_pair.values() for line in lines],
        f"{ACCURACY} {RATIO}",
        findings.people(rows),
        band_meaning="the fair range",
    )
    return fitted(plot, reach=_LONGEST_RATIO, one_scale=False)
