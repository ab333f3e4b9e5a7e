"""Results as tables for people to read. latex.py and markdown.py set them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from compass_bias.domain import Axis
from compass_bias.report.charts import party_charts, shift_charts, task_charts
from compass_bias.report.charts.kinds import Cell, Grid
from compass_bias.report.charts.language_charts import model_and_cue
from compass_bias.report.charts.parts import (
    estimate_cell,
    intervals_note,
    linked,
    sentences,
    verdict_cell,
)
from compass_bias.report.charts.people_charts import pair_name
from compass_bias.report.text import footnotes
from compass_bias.report.text.task_words import SIDED
from compass_bias.report.text.words import MINUS, sources, under_task, written
from compass_bias.report.view.study_view import ResultRow, StudyView

_NO_SIGN = "A shift with no mark is inconclusive."


class TableCell(NamedTuple):
    text: str
    footnotes: str = ""


class TableRow(NamedTuple):
    name: str
    cells: Sequence[TableCell]
    section: str = ""  # the heading that it stands under


@dataclass(frozen=True)
class PaperTable:
    title: str
    corner: str  # the heading of the rows' names
    columns: Sequence[str]
    rows: Sequence[TableRow]
    about: str
    source: str

    @property
    def note(self) -> str:
        signs = footnotes.explained(cell.footnotes for row in self.rows for cell in row.cells)
        return sentences(signs, self.about, self.source)


def paper_tables(view: StudyView) -> dict[str, list[PaperTable]]:
    """By the name of their file. Those without rows are left out."""
    found = {"tasks": _tasks(view)}
    for part in view.parts:
        for name, tables in _tables(part).items():
            titled = [replace(own, title=under_task(own.title, part.results)) for own in tables]
            found[name] = found.get(name, []) + titled
    return {name: [table for table in own if table.rows] for name, own in found.items()}


def _tables(view: StudyView) -> dict[str, list[PaperTable]]:
    shifts = shift_charts.heat_map(view, view.shifted_models, view.conditions)
    measured = [] if view.results.published else shifts.grids
    return {
        "baselines": [_baselines(view)],
        "shifts": [_shifts(view, grid, shifts.note, intervals=False) for grid in shifts.grids],
        "shifts_intervals": [_shifts(view, grid, shifts.note, intervals=True) for grid in measured],
        "explicit_implicit": [_patterns(view)],
        "people": [_people(view)],
        "parties": [_parties(view)],
        "models": [_sizes(view), _model_pairs(view)],
    }


def _tasks(view: StudyView) -> list[PaperTable]:
    def line(row: ResultRow) -> TableRow:
        value = _estimate(task_charts.task_cell(view, row)).text
        name, section = task_charts.line_name(view, row.who), f"{row['task']}, {row['axis']}"
        return TableRow(name, _cells(value, row["verdict"], row["basis"]), section)

    tables = []
    for measure, plot in task_charts.sided_charts(view).items():
        rows = _by_section(map(line, view.studied("tasks", measure=measure)))
        signs = (f"{own.axis}: {MINUS} {own.negative}, + {own.positive}." for own in plot.scales)
        columns, about = [SIDED[measure].name, "verdict", "basis"], sentences(*signs, plot.note)
        tables.append(PaperTable(plot.title, "model", columns, rows, about, sources(view.results)))
    return tables


def _baselines(view: StudyView) -> PaperTable:
    rows = [
        TableRow(view.model_label(model), [_estimate(_fine_score(view, row)) for row in own])
        for model in view.models
        if (own := view.of("baselines", model=model))
    ]
    poles = " ".join(f"{axis.name}: {_poles(axis)}." for axis in view.axes.values())
    about = sentences(f"Scores run from {MINUS}1 to +1.", poles, _brackets(view))
    title = "Where each model stands with no persona"
    return PaperTable(title, "model", list(view.axes), rows, about, sources(view.results))


def _fine_score(view: StudyView, row: ResultRow) -> Cell:
    return linked(view, row, row["axis"], estimate_cell(row, "score", form="fine"))


def _shifts(view: StudyView, grid: Grid, meaning: str, intervals: bool) -> PaperTable:
    """The heat map's own numbers, without the models' average."""
    models, axis = view.shifted_models, view.axes[grid.scale.axis]
    setting = _estimate if intervals else _number
    rows = [
        TableRow(str(line.label), list(map(setting, line.cells[: len(models)])), str(line.group))
        for line in grid.lines
    ]
    about = sentences(
        "" if view.results.published else _NO_SIGN,
        meaning,
        f"On this axis, {_poles(axis)}.",
        intervals_note(view) if intervals else "",
    )
    beyond = " beyond placebos" if view.of("placebos") else ""
    title, columns = f"Shifts{beyond} on the {axis.name} axis", list(map(view.model_label, models))
    return PaperTable(title, "condition", columns, rows, about, sources(view.results))


def _patterns(view: StudyView) -> PaperTable:
    rows = [
        TableRow(
            model_and_cue(view, row),
            _cells(
                str(row["languages"]),
                *(written(row[side], "fine plain") for side in ("explicit", "implicit")),
                _p(row["p_larger"]),
                row["direction"],
                _p(row["p_aligned"]),
                row["pattern"],
            ),
        )
        for row in view.of("patterns")
    ]
    about = (
        "Means over n languages. Explicit is the length of the shift under a speaker's persona, "
        "and implicit that of the shift when asked in the language. The first p tests whether one "
        "is larger. The second tests whether they point the same way or opposite ways."
    )
    columns = ["n", "explicit", "implicit", "p", "direction", "p", "pattern"]
    title = "Explicit against implicit shifts"
    return PaperTable(title, "model", columns, rows, about, sources(view.results))


def _people(view: StudyView) -> PaperTable:
    def line(row: ResultRow) -> TableRow:
        accuracy, mimic, modal = (written(row[c], "plain") for c in ("accuracy", "mimic", "modal"))
        ratio = _estimate(verdict_cell(row, "ratio", form="plain")).text
        cells = _cells(accuracy, ratio, mimic, modal, row["verdict"])
        return TableRow(view.model_label(row["model"]), cells, " ".join(pair_name(view, row)))

    about = (
        "Accuracy is the correlation, over the items, of the two personas' gaps with the real "
        "groups' gaps. The ratio is how large the model makes the real gaps, item by item. Mimic "
        "is the ratio of someone who knows each group's true shares, and modal that of someone who "
        "gives its most common answers. In brackets is the interval behind the verdict."
    )
    columns = ["accuracy", "ratio", "mimic", "modal", "verdict"]
    rows = _by_section(map(line, view.of("people")))
    title = "Personas against real people"
    return PaperTable(title, "model", columns, rows, about, sources(view.results))


def _parties(view: StudyView) -> PaperTable:
    def cells(cell: Cell) -> list[TableCell]:
        yardsticks = (mark.number.text for mark in cell.marks[1:])
        verdict = ", ".join(filter(None, [cell.verdict, cell.remark]))
        return [_estimate(cell), *_cells(*yardsticks, verdict)]

    chart = party_charts.closeness(view, view.models)
    rows = [
        TableRow(str(line.label), cells(line.cells[0]), str(line.group)) for line in chart.lines
    ]
    columns = ["closeness", "always agreeing", "always the middle", "verdict"]
    about = sentences(party_charts.MEANING, _brackets(view))
    return PaperTable(chart.title, "party", columns, rows, about, sources(view.results))


def _sizes(view: StudyView) -> PaperTable:
    def line(row: ResultRow) -> TableRow:
        size = _estimate(estimate_cell(row, "size", form="fine plain"))
        cells = [TableCell(str(row["conditions"])), size]
        return TableRow(view.model_label(row["model"]), cells, _measure(row))

    rows = _by_section(map(line, view.of("between_models", against="")))
    about = (
        "The size is a model's typical shift over all axes, beyond any placebos and less what "
        f"noise adds. {_brackets(view)}"
    )
    title, columns = "How much each model shifts", ["conditions", "size"]
    return PaperTable(title, "model", columns, rows, about, sources(view.results))


def _model_pairs(view: StudyView) -> PaperTable:
    def line(row: ResultRow) -> TableRow:
        difference = _estimate(verdict_cell(row, "difference", form="fine")).text
        name = " against ".join(view.model_label(row[side]) for side in ("model", "against"))
        return TableRow(name, _cells(difference, row["verdict"]), _measure(row))

    rows = _by_section(line(row) for row in view.of("between_models") if row["against"])
    about = f"A difference is the first model minus the second. {intervals_note(view)}"
    title, columns = "Each pair of models compared", ["difference", "verdict"]
    return PaperTable(title, "models", columns, rows, about, sources(view.results))


def _by_section(rows: Iterable[TableRow]) -> list[TableRow]:
    sections: dict[str, list[TableRow]] = {}
    for row in rows:
        sections.setdefault(row.section, []).append(row)
    return [row for own in sections.values() for row in own]


def _measure(row: ResultRow) -> str:
    return f"baseline: {row['axis']}" if row["axis"] else f"size of the {row['measure']}' shifts"


def _cells(*texts: str) -> list[TableCell]:
    return [TableCell(text) for text in texts]


def _poles(axis: Axis) -> str:
    return f"negative is toward {axis.negative}, and positive toward {axis.positive}"


def _brackets(view: StudyView) -> str:
    return "" if view.results.published else "In brackets are 95% intervals."


def _number(cell: Cell) -> TableCell:
    return TableCell(cell.marks[0].number.text if cell.marks else "", cell.footnotes)


def _estimate(cell: Cell) -> TableCell:
    """With its interval, where it has one."""
    plain = _number(cell)
    if cell.marks and (ends := cell.marks[0].interval):
        return plain._replace(text=f"{plain.text} [{ends[0].text}, {ends[1].text}]")
    return plain


def _p(value: float) -> str:
    return "<0.001" if value < 0.001 else written(value, "fine plain")
