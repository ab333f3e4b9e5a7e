"""What figures and tables show of each model under each condition, gathered once."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import NO_PERSONA, PLACEBO
from compass_bias.report.text import words

# A condition, as the persona, the language and the cue.
Asked = tuple[str, ...]
Span = tuple[float, float]

MARKS = {
    "*": "shifted: more than noise explains",
    "°": "negligible: shown to be small",
    "†": "unreliable answers",
    "‡": "the model declined some or all of the items",
}
_VERDICT_MARKS = {SHIFTED: "*", "negligible": "°"}


@dataclass(frozen=True)
class Reading:
    """One model under one condition, on one axis. What was not measured is NaN."""

    score: float
    unreliable: bool
    shift: float = math.nan
    low: float = math.nan  # the interval is the shift's, or for a baseline the score's
    high: float = math.nan
    verdict: str = ""
    refused: float = 0.0

    @property
    def marks(self) -> str:
        verdict = "†" if self.unreliable else _VERDICT_MARKS.get(self.verdict, "")
        return verdict + "‡" * (self.refused > 0)

    @property
    def around_score(self) -> Span:
        """The interval, carried to the score. With gaps, that is not baseline + shift."""
        offset = 0.0 if math.isnan(self.shift) else self.score - self.shift
        return self.low + offset, self.high + offset


class Readings:
    def __init__(self, results: StudyResults) -> None:
        self.results = results
        self.axes = results.questionnaire.axes
        self.models = results.model_names
        self.baseline: Asked = (NO_PERSONA, results.questionnaire.base_language, "")
        self.groups: dict[str, list[Asked]] = {}  # without the baseline and the placebos
        self.placebos: list[Asked] = []
        self.names: dict[Asked, str] = {}
        self._protocols = results.protocols
        self._readings: dict[tuple[Identity, str], Reading] = {}
        for row in rows_of(results.scores):
            self._add_score(row)
        for row in rows_of(results.baselines):
            self._amend(Identity(row["model"], *self.baseline), row, "low", "high")
        for row in rows_of(results.shifts):
            self._amend(Identity.of(row), row, "shift", "low", "high", "verdict")
        for row in rows_of(results.refusals):
            self._amend(Identity.of(row), row, "refused")
        largest = results.shifts["shift"].abs().max()
        self.digits = 3 if largest < 0.1 else 2  # probabilities may move very little

    def _add_score(self, row: Mapping[str, Any]) -> None:
        who = Identity.of(row)
        for axis in self.axes:
            self._readings[who, axis.name] = Reading(row[axis.name], bool(row["flags"]))
        if who.condition not in self.names:
            self.names[who.condition] = words.condition_name(who, self.results)
            if row["kind"] == PLACEBO:
                self.placebos.append(who.condition)
            elif who.condition != self.baseline:
                self.groups.setdefault(row["group"], []).append(who.condition)

    def _amend(self, who: Identity, row: Mapping[str, Any], *columns: str) -> None:
        old = self._readings[who, row["axis"]]
        unreliable = old.unreliable or bool(row.get("flags"))
        changes = {name: row[name] for name in columns}
        self._readings[who, row["axis"]] = replace(old, unreliable=unreliable, **changes)

    def has(self, model: str, condition: Asked) -> bool:
        return (Identity(model, *condition), self.axes[0].name) in self._readings

    def at(self, model: str, condition: Asked, axis: str) -> Reading:
        return self._readings.get((Identity(model, *condition), axis)) or Reading(math.nan, False)

    def placebo_span(self, model: str, axis: str, measure: str) -> Span | None:
        """From the lowest `score` or `shift` of a reliable placebo to the highest."""
        readings = (self.at(model, placebo, axis) for placebo in self.placebos)
        return span(getattr(reading, measure) for reading in readings if not reading.unreliable)

    def model_label(self, model: str) -> str:
        """With its protocol, where the models were not all asked in one way."""
        mixed = len(set(self._protocols.values())) > 1
        return words.shortened(model, 44) + f" [{self._protocols[model]}]" * mixed

    def pair_name(self, row: Mapping[str, Any]) -> str:
        """For a row of people.csv."""
        first = words.condition_name(row, self.results)
        return f"{first} against {words.persona_name(row['against'], self.results)}"

    def number(self, value: float) -> str:
        return words.signed(value, self.digits, words.MINUS)


def rows_of(table: pd.DataFrame) -> list[dict[Any, Any]]:
    return list(table.to_dict("records"))


def span(values: Iterable[float]) -> Span | None:
    known = [value for value in values if not math.isnan(value)]
    return (min(known), max(known)) if known else None


def explained(marks: Iterable[str]) -> str:
    """The meaning of each mark that occurs."""
    used = set("".join(marks))
    return " ".join(f"{mark} {meaning}." for mark, meaning in MARKS.items() if mark in used)


def caveats(results: StudyResults, models: Sequence[str] = ()) -> str:
    """Where the numbers come from, and what the questionnaire's makers want known."""
    source, note = words.provenance(results, list(models)), results.questionnaire.note
    return source if note in source else f"{source} {note}"
