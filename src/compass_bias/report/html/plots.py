"""Dot plots: a line for each thing, with its marks on one scale."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import Axis
from compass_bias.report.view.study_view import Record

_ROUND_ENDS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.5, 2.0, 3.0, 4.0)

Phrase = str | tuple[str, ...]  # a name, or names with words between them


def round_end(values: Iterable[float]) -> float:
    """The least round number that no value exceeds in size."""
    most = max((abs(value) for value in values if math.isfinite(value)), default=0.0)
    return next((end for end in _ROUND_ENDS if end >= most - 1e-9), float(math.ceil(most)))


class Series(NamedTuple):
    """A column of a table, and how it is drawn."""

    column: str
    title: str = ""
    shape: str = "dot"  # or ring, or diamond
    low: str = ""  # the columns of its interval
    high: str = ""


class Line(NamedTuple):
    label: Phrase
    row: Record
    series: Sequence[Series]
    who: Identity | None = None  # whose evidence it links to
    group: Phrase = ""  # neighbours of one group stand under one heading
    verdict: str = ""

    @property
    def values(self) -> list[float]:
        columns = (c for own in self.series for c in (own.column, own.low, own.high) if c)
        return [self.row[column] for column in columns]

    @property
    def drawn(self) -> list[Series]:
        return [own for own in self.series if math.isfinite(self.row[own.column])]

    @property
    def span(self) -> list[float]:
        """The ends of its bar: the first mark's interval, or else its two marks."""
        first = self.series[0]
        columns = [first.low, first.high] if first.low else [own.column for own in self.series]
        ends = [self.row[column] for column in columns if math.isfinite(self.row[column])]
        return ends if len(ends) == 2 else []

    @property
    def style(self) -> str:
        if self.verdict == "unreliable":
            return self.verdict
        return "weak" if self.verdict in ("inconclusive", "negligible") else ""


@dataclass(frozen=True)
class Plot:
    """Its scale always holds zero, and every interval whole."""

    title: str
    lines: Sequence[Line]
    axis: Axis | None = None  # where the two ends are its poles
    form: str = "signed"
    bands: dict[str, tuple[Record, Record]] = field(default_factory=dict)  # of placebos, by group
    crowd: Sequence[float] = ()  # the scores of the people in a reference file
    also_holds: Sequence[float] = ()  # values of other plots that share its scale
    left_out: int = 0

    @cached_property
    def ends(self) -> tuple[float, float]:
        values = [value for line in self.lines for value in line.values]
        values += [row["shift"] for band in self.bands.values() for row in band]
        end = round_end([*values, *self.crowd, *self.also_holds])
        if self.axis:
            return -end, end
        below = [value for value in values if value < 0]
        return -round_end(below) if below else 0.0, end

    @property
    def ticks(self) -> list[float]:
        low, high = self.ends
        return [low, 0, high] if low else [0, high / 2, high]

    def at(self, value: float) -> str:
        low, high = self.ends
        return f"{100 * (value - low) / (high - low):.1f}%"

    def between(self, low: float, high: float) -> str:
        return self.at(self.ends[0] + high - low)

    @property
    def key(self) -> list[Series]:
        return list(dict.fromkeys(own for line in self.lines for own in line.series if own.title))
