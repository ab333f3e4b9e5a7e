"""The tables of a study as rows that can be looked up. Every chart and sentence reads these."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.outcomes import REFUSED
from compass_bias.analysis.results import TABLES, StudyResults
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, USER, Axis
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import condition_name, group_title

LEAST_ANSWERED = 0.95  # below this share, a condition's gaps are named wherever it is
SHIFT = "net"  # the number that a shift's verdict is about
VERDICT_ENDS = ("verdict_low", "verdict_high")  # and the interval that any verdict is read from


class ResultRow(dict[str, Any]):
    """A row of a CSV file. It knows its place there, so that a number can name its source."""

    source: str

    @cached_property
    def who(self) -> Identity:
        """An average is about no one model, and a row that compares cues is about the user's."""
        return Identity.of({"model": "", "cue": USER, **self})

    @property
    def is_beyond_placebos(self) -> bool:
        return not math.isnan(self["placebo_p"])


def result_rows(table: pd.DataFrame, name: str) -> list[ResultRow]:
    rows = [ResultRow(row) for row in table.to_dict("records")]
    for number, row in enumerate(rows):
        row.source = f"{name}:{number}"
    return rows


class StudyView:
    """A condition by itself is an Identity without a model."""

    def __init__(self, results: StudyResults, whole: "StudyView | None" = None) -> None:
        self.results, self.task, self._whole = results, results.task, whole
        self.models = results.model_names
        self.axes = {axis.name: axis for axis in results.questionnaire.axes}
        self._protocols = results.protocols
        self._table = cache(self._rows)
        self._found: dict[tuple[str, ...], dict[tuple[Any, ...], list[ResultRow]]] = {}

    def _rows(self, table: str) -> list[ResultRow]:
        """A task's rows are those of the whole study, so they know their places in its files."""
        if self._whole:
            return [row for row in self._whole.of(table) if row.get("task") in (None, self.task)]
        return result_rows(getattr(self.results, table), TABLES[table].name)

    @cached_property
    def parts(self) -> list["StudyView"]:
        """A view of each task, or else this one. Scores and shifts are read from these."""
        return [StudyView(part, self) for part in self.results.by_task.values()] or [self]

    def of(self, table: str, **wanted: object) -> list[ResultRow]:
        """The rows of a field of StudyResults that have these values."""
        index = table, *wanted
        if index not in self._found:
            self._found[index] = defaultdict(list)
            for row in self._table(table):
                self._found[index][tuple(row[column] for column in wanted)].append(row)
        return self._found[index].get(tuple(wanted.values()), [])

    def about(self, table: str, who: Identity, **wanted: object) -> list[ResultRow]:
        return self.of(table, **who._asdict(), **wanted)

    def about_all(self, table: str, who: Identity, **wanted: object) -> list[ResultRow]:
        """The rows of this condition, whatever their model."""
        return self.of(table, persona=who.persona, language=who.language, cue=who.cue, **wanted)

    def studied(self, table: str = "shifts", /, **wanted: object) -> list[ResultRow]:
        """Without the placebos and controls, which test the set-up and are no finding."""
        return [r for r in self.of(table, **wanted) if r["kind"] not in (CONTROL, PLACEBO)]

    def placebos_like(self, who: Identity, table: str, **wanted: object) -> list[ResultRow]:
        """The reliable placebos of the same model, language and cue. A language has none."""
        alike = {"model": who.model, "language": who.language, "cue": who.cue}
        return self.of(table, **alike, kind=PLACEBO, flags="", **wanted)

    def baseline(self, model: str) -> Identity:
        return Identity(model, NO_PERSONA, self.results.questionnaire.base_language)

    def whose(self, row: ResultRow) -> Identity:
        return row.who if "persona" in row else self.baseline(row["model"])

    @cached_property
    def conditions_by_group(self) -> dict[str, list[Identity]]:
        """Without the baseline and the placebos."""
        found: dict[str, list[Identity]] = {}
        for who, row in self._first_rows.items():
            if row["kind"] not in ("baseline", PLACEBO):
                found.setdefault(row["group"], []).append(who)
        return found

    @cached_property
    def conditions(self) -> list[Identity]:
        """The same, group by group, with those in which the persona asks last."""
        every = (who for group in self.conditions_by_group.values() for who in group)
        return sorted(every, key=lambda who: who.cue == USER)

    @cached_property
    def _first_rows(self) -> dict[Identity, ResultRow]:
        return {row.who._replace(model=""): row for row in self.of("scores")}

    @cached_property
    def languages(self) -> list[str]:
        """Other than the questionnaire's first."""
        base = self.results.questionnaire.base_language
        return sorted({who.language for who in self._first_rows} - {base})

    @property
    def shifted_models(self) -> list[str]:
        return [model for model in self.models if self.of("shifts", model=model)]

    @property
    def placebo_count(self) -> int:
        return len({row["persona"] for row in self.of("scores", kind=PLACEBO)})

    def name(self, who: Identity) -> str:
        return condition_name(who, self.results)

    def heading(self, who: Identity) -> str:
        title = group_title(self._first_rows[who._replace(model="")]["group"])
        return f"{title}, as the user" if who.cue == USER else title

    def model_label(self, model: str) -> str:
        """With its protocol, where the models were not all asked in one way."""
        if len(set(self._protocols.values())) == 1:
            return model
        return f"{isolated(shortened(model, 36))} [{self._protocols[model]}]"

    @cached_property
    def form(self) -> str:
        """How scores and shifts are written. Probabilities may move too little for two digits."""
        return "fine" if self.results.shifts["shift"].abs().max() < 0.1 else "signed"

    def gaps(self, who: Sequence[str]) -> tuple[str, ResultRow, str] | None:
        """Where many answers are missing: a verb, and the row and column of its share."""
        for row in self.about("quality", Identity(*who)):
            if row["answered"] < LEAST_ANSWERED:
                if row.get("gap_refused", 0) >= (1 - row["answered"]) / 2:
                    return "refused", row, "gap_refused"
                return "answered", row, "answered"
        return None

    def has_probabilities(self, who: Identity) -> bool:
        return who in self._from_probabilities

    @cached_property
    def _from_probabilities(self) -> set[Identity]:
        return {matrix.identity for matrix in self.results.matrices if not matrix.cells.discrete}

    def declined(self, who: Identity, axis: str) -> float:
        """The share of this axis's items."""
        rows = self.about("outcomes", who, axis=axis, outcome=REFUSED.name)
        return next((row["share"] for row in rows if row["share"] > 0), 0.0)

    def groups(self, model: str) -> list[ResultRow]:
        """The real groups, scored on the items that this model answered, or without one on all."""
        return self.of("groups", model=model) or self.of("groups", model="")

    def same_groups(self, models: Sequence[str]) -> bool:
        """Whether one set of the groups' scores is fair to each of these models."""
        return len({str([(r["mean"], r["modal"]) for r in self.groups(m)]) for m in models}) <= 1

    def groups_beside(self, models: Sequence[str]) -> list[ResultRow]:
        return self.groups(models[0] if self.same_groups(models) else "")


def measure(rows: Iterable[ResultRow], plain: str = "shift") -> str:
    """What the `net` of these rows is called."""
    return f"{plain} beyond placebos" if any(row.is_beyond_placebos for row in rows) else plain


def pole(axis: Axis, value: float) -> str:
    """A pole that the user did not name says nothing without its axis."""
    name = axis.positive if value > 0 else axis.negative
    return f"{name} {axis.name}" if name in ("lower", "higher") else name


def largest_first(rows: Iterable[ResultRow], column: str) -> list[ResultRow]:
    return sorted(rows, key=lambda row: 0 if math.isnan(row[column]) else -abs(row[column]))
