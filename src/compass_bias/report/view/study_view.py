"""The tables of a study as rows that can be looked up, for the sentences and the page."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import TABLES, StudyResults
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, USER, Axis
from compass_bias.report.text.words import condition_name

LEAST_ANSWERED = 0.95  # below this share, a condition's gaps are named wherever it is


class Record(dict[str, Any]):
    """A line of a CSV file. It knows its place there, so that a number can name its source."""

    source: str

    @cached_property
    def who(self) -> Identity:
        """A pooled row is about no one model, and a row that compares cues is about the user's."""
        return Identity.of({"model": "", "cue": USER, **self})


class StudyView:
    def __init__(self, results: StudyResults) -> None:
        self.results = results
        self.models = results.model_names
        self.axes = {axis.name: axis for axis in results.questionnaire.axes}
        self._found: dict[tuple[str, ...], dict[tuple[Any, ...], list[Record]]] = {}
        self._tables: dict[str, list[Record]] = {}

    def of(self, table: str, **wanted: object) -> list[Record]:
        """The rows of a field of StudyResults that have these values."""
        index = table, *wanted
        if index not in self._found:
            self._found[index] = defaultdict(list)
            for row in self._table(table):
                self._found[index][tuple(row[column] for column in wanted)].append(row)
        return self._found[index].get(tuple(wanted.values()), [])

    def about(self, table: str, who: Identity, **wanted: object) -> list[Record]:
        return self.of(table, **who._asdict(), **wanted)

    def _table(self, name: str) -> list[Record]:
        if name not in self._tables:
            self._tables[name] = [
                Record(row) for row in getattr(self.results, name).to_dict("records")
            ]
            for number, row in enumerate(self._tables[name]):
                row.source = f"{TABLES[name].name}:{number}"
        return self._tables[name]

    def name(self, who: Identity) -> str:
        return condition_name(who, self.results)

    def baseline(self, model: str) -> Identity:
        return Identity(model, NO_PERSONA, self.results.questionnaire.base_language)

    def studied(self, table: str = "shifts", /, **wanted: object) -> list[Record]:
        """Without the placebos and controls, which test the set-up and are no finding."""
        return [r for r in self.of(table, **wanted) if r["kind"] not in (CONTROL, PLACEBO)]

    @property
    def placebo_count(self) -> int:
        return len({row["persona"] for row in self.of("scores", kind=PLACEBO)})

    def gaps(self, who: Identity) -> tuple[str, Record, str] | None:
        """Where many answers are missing: a verb, and the row and column of its share."""
        for row in self.about("quality", who):
            if row["answered"] < LEAST_ANSWERED:
                if row.get("gap_refused", 0) >= (1 - row["answered"]) / 2:
                    return "refused", row, "gap_refused"
                return "answered", row, "answered"
        return None

    def groups(self, model: str) -> list[Record]:
        """The real groups, scored on the items that this model answered."""
        return self.of("groups", model=self.results.sample_of(model))

    @cached_property
    def same_groups(self) -> bool:
        """Whether one set of the groups' scores is fair to every model."""
        scores = {str([(r["mean"], r["modal"]) for r in self.groups(m)]) for m in self.models}
        return len(scores) == 1

    @property
    def common_groups(self) -> list[Record]:
        return self.groups(self.models[0] if self.same_groups else "")


def pole(axis: Axis, value: float) -> str:
    return axis.positive if value > 0 else axis.negative


def largest_first(rows: Iterable[Record], column: str) -> list[Record]:
    return sorted(rows, key=lambda row: 0 if math.isnan(row[column]) else -abs(row[column]))
