"""Each item's part of each shift. The parts add up to the shift."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from compass_bias.analysis import tables
from compass_bias.analysis.cells import Array, shared
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets
from compass_bias.analysis.scores import coefficients
from compass_bias.analysis.sheets import IDENTITY, Sheet


def item_table(baselines: Mapping[ModelSheets, Sheet]) -> pd.DataFrame:
    parts = {
        (*sheet.identity, axis): numbers
        for model, baseline in baselines.items()
        for sheet in model.others
        for axis, numbers in _parts(sheet, baseline, model.key)
    }
    if not parts:
        return tables.ITEMS.frame()
    names = pd.DataFrame(list(parts), columns=[*IDENTITY, "axis"])
    table = names.loc[names.index.repeat([len(numbers) for numbers in parts.values()])]
    table = table.reset_index(drop=True)
    table[["item", "baseline", "condition", "contribution"]] = np.concatenate(list(parts.values()))
    return table.astype({"item": int})[tables.ITEMS.names()]


def _parts(sheet: Sheet, baseline: Sheet, key: Key) -> Iterator[tuple[str, Array]]:
    """By axis, a row for each item: its number, both mean answers, and its contribution."""
    own, other = shared([sheet.cells, baseline.cells])
    complete = ~np.isnan(own.values - other.values)
    now, before = (cells[complete].item_means(len(key.numbers)) for cells in (own, other))
    for axis in key.weights:
        counts = coefficients(key.weights_in(axis, sheet.language), ~np.isnan(now))
        if counts is not None:
            numbers = np.column_stack([key.numbers, before, now, counts * (now - before)])
            yield axis, numbers[counts != 0]
