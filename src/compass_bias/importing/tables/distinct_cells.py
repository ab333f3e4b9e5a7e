"""Parsing the columns of a long table quickly: each distinct cell is parsed once."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from compass_bias.importing.tables.tabular import Table


class Columns:
    """Parses columns, and notes their mistakes by row."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.mistakes: list[str] = []

    def cells(self, name: str) -> pd.Series:
        """A column that the table lacks is empty."""
        return pd.Series(self.table.columns.get(name, ""), range(len(self.table.rows)), object)

    def parsed(
        self,
        name: str,
        parse: Callable[[Any], object],
        dtype: type = object,
        cells: pd.Series | None = None,
    ) -> pd.Series:
        """`parse` raises a ValueError for a mistake. `cells` stand in for the column's own."""
        codes, distinct = pd.factorize(self.cells(name) if cells is None else cells)
        values: Any = np.zeros(len(distinct), dtype)
        errors = {}
        for code, cell in enumerate(distinct):
            try:
                values[code] = parse(cell)
            except ValueError as error:
                errors[code] = error
        if errors:
            firsts = np.unique(codes, return_index=True)[1]
            self.mistakes += [
                f"row {self.table.rows[firsts[code]]}, column {name}: {error}"
                for code, error in errors.items()
            ]
        return pd.Series(values).take(codes).reset_index(drop=True)
