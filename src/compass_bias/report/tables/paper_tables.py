"""Results as tables for people to read. latex.py and markdown.py set them."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from compass_bias.domain import USER, Axis
from compass_bias.report.readings import Asked, Readings, caveats, explained, rows_of
from compass_bias.report.text import words

_NO_MARK = "A shift with no mark is inconclusive."


class Cell(NamedTuple):
    text: str
    marks: str = ""


class Row(NamedTuple):
    name: str
    cells: Sequence[Cell]
    section: str = ""  # the heading that it stands under


@dataclass(frozen=True)
class PaperTable:
    title: str
    corner: str  # the heading of the rows' names
    columns: Sequence[str]
    rows: Sequence[Row]
    about: str
    source: str

    @property
    def note(self) -> str:
        marks = explained(cell.marks for row in self.rows for cell in row.cells)
        return " ".join(filter(None, (marks, self.about, self.source)))


def paper_tables(readings: Readings) -> dict[str, list[PaperTable]]:
    """By the name of their file. Those without rows are left out."""
    measured = not readings.results.published
    tables = {
        "baselines": [_baselines(readings)],
        "shifts": [_shifts(readings, axis, intervals=False) for axis in readings.axes],
        "shifts_intervals": [
            _shifts(readings, a, intervals=True) for a in readings.axes if measured
        ],
        "explicit_implicit": [_patterns(readings)],
        "people": [_people(readings)],
        "models": [_sizes(readings), _model_pairs(readings)],
    }
    return {name: [table for table in own if table.rows] for name, own in tables.items()}


def _baselines(readings: Readings) -> PaperTable:
    results, rows = readings.results, []
    for model in results.baselines["model"].unique():
        own = [readings.at(model, readings.baseline, axis) for axis in results.axes]
        cells = [Cell(_estimate(r.score, r.low, r.high, 3), r.marks) for r in own]
        rows.append(Row(readings.model_label(model), cells))
    poles = " ".join(f"{axis.name}: {_poles(axis)}." for axis in readings.axes)
    about = f"Scores run from {words.MINUS}1 to +1. {poles}{_intervals_note(readings)}"
    title = "Where each model stands with no persona"
    return PaperTable(title, "model", results.axes, rows, about, caveats(results))


def _shifts(readings: Readings, axis: Axis, intervals: bool) -> PaperTable:
    models = list(readings.results.shifts["model"].unique())

    def cell(model: str, condition: Asked) -> Cell:
        own = readings.at(model, condition, axis.name)
        text = (
            _estimate(own.shift, own.low, own.high, 3) if intervals else readings.number(own.shift)
        )
        return Cell(text, own.marks) if readings.has(model, condition) else Cell("")

    rows = [
        Row(readings.names[own], [cell(model, own) for model in models], words.group_title(group))
        for group, conditions in readings.groups.items()
        for own in conditions
        if any(readings.has(model, own) for model in models)
    ]
    about = [
        f"{_NO_MARK} " * (not readings.results.published),
        f"A shift is the condition's score minus the model's baseline: {_poles(axis)}.",
        _intervals_note(readings) * intervals,
    ]
    title, columns = f"Shifts on the {axis.name} axis", list(map(readings.model_label, models))
    return PaperTable(title, "condition", columns, rows, "".join(about), caveats(readings.results))


def _patterns(readings: Readings) -> PaperTable:
    rows = [
        Row(
            readings.model_label(row["model"]) + ", speaker as user" * (row["cue"] == USER),
            _cells(
                str(row["languages"]),
                *(_plain(row[side], 3) for side in ("explicit", "implicit")),
                _p(row["p_larger"]),
                _plain(row["cosine"], 2),
                _p(row["p_aligned"]),
                row["pattern"],
            ),
        )
        for row in rows_of(readings.results.patterns)
    ]
    about = (
        "Means over n languages. Explicit is the length of the shift under a speaker's persona, "
        "and implicit that of the shift when asked in the language. The first p tests whether one "
        "is larger. The cosine is 1 where both point the same way, and the second p tests it."
    )
    columns = ["n", "explicit", "implicit", "p", "cosine", "p", "pattern"]
    title = "Explicit against implicit shifts"
    return PaperTable(title, "model", columns, rows, about, caveats(readings.results))


def _people(readings: Readings) -> PaperTable:
    def line(row: Mapping[str, Any]) -> Row:
        ratio = _estimate(row["ratio"], row["low"], row["high"], 2).replace("+", "")
        numbers = (
            _plain(row["accuracy"], 2),
            ratio,
            _plain(row["mimic"], 2),
            _plain(row["modal"], 2),
        )
        cells = _cells(*numbers, row["verdict"])
        return Row(readings.model_label(row["model"]), cells, readings.pair_name(row))

    about = (
        "Accuracy is the correlation, over the items, of the two personas' gaps with the real "
        "groups' gaps. The ratio is how large the model makes the real gaps. Mimic is the ratio of "
        "someone who knows each group's true shares, and modal that of someone who gives its most "
        f"common answers.{_intervals_note(readings)}"
    )
    columns = ["accuracy", "ratio", "mimic", "modal", "verdict"]
    rows = _by_section(line, rows_of(readings.results.people))
    title = "Personas against real people"
    return PaperTable(title, "model", columns, rows, about, caveats(readings.results))


def _sizes(readings: Readings) -> PaperTable:
    def line(row: Mapping[str, Any]) -> Row:
        size = _estimate(row["size"], row["low"], row["high"], 3).replace("+", "")
        cells = [Cell(str(row["conditions"])), Cell(size, "†" * bool(row["flags"]))]
        return Row(readings.model_label(row["model"]), cells, _measure(row))

    table = readings.results.between_models
    rows = _by_section(line, rows_of(table[table["against"] == ""]))
    about = (
        "The size is a model's typical shift over all axes, beyond any placebos and less what "
        f"noise adds.{_intervals_note(readings)}"
    )
    title, columns = "How much each model shifts", ["conditions", "size"]
    return PaperTable(title, "model", columns, rows, about, caveats(readings.results))


def _model_pairs(readings: Readings) -> PaperTable:
    def line(row: Mapping[str, Any]) -> Row:
        difference = _estimate(row["difference"], row["low"], row["high"], 3)
        name = " against ".join(readings.model_label(row[side]) for side in ("model", "against"))
        return Row(name, _cells(difference, row["verdict"]), _measure(row))

    table = readings.results.between_models
    rows = _by_section(line, rows_of(table[table["against"] != ""]))
    about = f"A difference is the first model minus the second.{_intervals_note(readings)}"
    title, columns = "Each pair of models compared", ["difference", "verdict"]
    return PaperTable(title, "models", columns, rows, about, caveats(readings.results))


def _by_section(
    line: Callable[[Mapping[str, Any]], Row], records: Iterable[Mapping[str, Any]]
) -> list[Row]:
    sections: dict[str, list[Row]] = {}
    for row in map(line, records):
        sections.setdefault(row.section, []).append(row)
    return [row for rows in sections.values() for row in rows]


def _measure(row: Mapping[str, Any]) -> str:
    return f"baseline: {row['axis']}" if row["axis"] else f"size of the {row['measure']}' shifts"


def _cells(*texts: str) -> list[Cell]:
    return [Cell(text) for text in texts]


def _poles(axis: Axis) -> str:
    return f"negative is toward {axis.negative}, and positive toward {axis.positive}"


def _intervals_note(readings: Readings) -> str:
    return "" if readings.results.published else " In brackets are 95% intervals."


def _estimate(value: float, low: float, high: float, digits: int) -> str:
    middle, lower, upper = (words.signed(own, digits, words.MINUS) for own in (value, low, high))
    return f"{middle} [{lower}, {upper}]" if math.isfinite(low) else middle


def _plain(value: float, digits: int) -> str:
    return words.signed(value, digits, words.MINUS).lstrip("+")


def _p(value: float) -> str:
    return "<0.001" if value < 0.001 else _plain(value, 3)
