"""How a result table is declared, and how typed rows become its DataFrame."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from itertools import takewhile
from typing import Any

import pandas as pd

from compass_bias.domain import FACTORS

EACH_AXIS = "<axis>"  # stands for one column for each axis of the questionnaire
EACH_CAUSE = "gap_<cause>"  # and this for one for each status that occurs


@dataclass(frozen=True)
class TableSpec:
    name: str  # of its file, without .csv
    purpose: str
    columns: Mapping[str, str]  # the meaning of each, in their order
    always: bool = False  # whether its file is written even without rows

    def names(self, axes: Sequence[str] = (), gaps: Sequence[str] = ()) -> list[str]:
        spread = {EACH_AXIS: axes, EACH_CAUSE: gaps}
        return [name for column in self.columns for name in spread.get(column, [column])]

    def frame(
        self, rows: Iterable[object] = (), axes: Sequence[str] = (), gaps: Sequence[str] = ()
    ) -> pd.DataFrame:
        """A row is a dataclass or a NamedTuple, whose fields must be the declared columns.

        A field that is itself one of those, or a mapping, stands for its own fields.
        """
        names, records = self.names(axes, gaps), [_flattened(row) for row in rows]
        if records and (odd := records[0].keys() ^ set(names)):
            raise TypeError(f"the rows and the columns of {self.name} differ in {sorted(odd)}")
        return pd.DataFrame(records, columns=names)


def _flattened(row: object) -> dict[str, Any]:
    cells: dict[str, Any] = {}
    for name, value in (_fields(row) or {}).items():
        cells |= {name: value} if _fields(value) is None else _flattened(value)
    return cells


def _fields(value: object) -> Mapping[str, Any] | None:
    if isinstance(value, str | float | int):
        return None
    if is_dataclass(value):
        return vars(value)
    if isinstance(value, Mapping):
        return value
    return value._asdict() if hasattr(value, "_asdict") else None


def with_task(table: pd.DataFrame, task: str | Sequence[str]) -> pd.DataFrame:
    """With the column `task` after those that name the condition, as in a study of tasks."""
    if "task" in table:
        return table
    table, leading = table.copy(), takewhile({"model", *FACTORS}.__contains__, table)
    table.insert(len(list(leading)), "task", task)
    return table
