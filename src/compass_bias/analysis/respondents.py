"""A score and flags for each block on its own: one run of a model, or one person."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from compass_bias.analysis import tables
from compass_bias.analysis.cells import Cells
from compass_bias.analysis.key import Key
from compass_bias.analysis.quality import block_flags
from compass_bias.analysis.scores import by_block, site_scores
from compass_bias.analysis.sheets import IDENTITY, Details, Sheet


def block_scores(sheets: Sequence[Sheet], key: Key, scoring: str = "paper") -> pd.DataFrame:
    """A row for each model, condition and repeat, with the columns of reference.csv."""
    columns = tables.REFERENCE.names(list(key.weights))
    if not sheets:
        return pd.DataFrame(columns=columns)
    return _scored(sheets, *_stacked(sheets), key, scoring)[columns]


def flagged_scores(sheets: Sequence[Sheet], key: Key, scoring: str = "paper") -> pd.DataFrame:
    """The same rows as `score` prints them, each with its own flags and count of gaps."""
    cells, details = _stacked(sheets)
    table = _scored(sheets, cells, details, key, scoring)
    raised = block_flags(cells, details, key)
    names = np.array(list(raised))
    table["flags"] = [", ".join(names[own]) for own in np.column_stack(list(raised.values()))]
    table["missing"] = np.bincount(cells.blocks) - table["answered"]
    old = [name for name in tables.REFERENCE.names(list(key.weights)) if name != "cue"]
    return table[[*old, "flags", "protocol", "cue", "missing"]]


def _stacked(sheets: Sequence[Sheet]) -> tuple[Cells, Details]:
    """All the sheets as one, in which every block has a number of its own."""
    firsts = np.cumsum([0, *(len(sheet.repeats) for sheet in sheets[:-1])])
    blocks = np.concatenate(
        [first + sheet.cells.blocks for first, sheet in zip(firsts, sheets, strict=True)]
    )
    items = np.concatenate([sheet.cells.items for sheet in sheets])
    values = np.concatenate([sheet.cells.values for sheet in sheets])
    details = Details(*map(np.concatenate, zip(*(sheet.details for sheet in sheets), strict=True)))
    return Cells.of(blocks, blocks, items, values, discrete=False), details


def _scored(
    sheets: Sequence[Sheet], cells: Cells, details: Details, key: Key, scoring: str
) -> pd.DataFrame:
    table = pd.DataFrame(
        [(*s.identity, s.protocol, repeat) for s in sheets for repeat in s.repeats.tolist()],
        columns=[*IDENTITY, "protocol", "repeat"],
    )
    for axis, weights in key.weights.items():
        table[axis] = (
            site_scores(cells, details.levels, key.numbers, axis)
            if scoring == "site"
            else by_block(cells, weights, centre=0.5)
        )
    table["answered"] = np.bincount(cells.blocks, ~np.isnan(cells.values)).astype(int)
    return table
