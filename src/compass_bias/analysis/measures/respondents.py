"""A score and flags for each block on its own: one run of a model, or one person."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Details
from compass_bias.analysis.measures.quality import block_flags
from compass_bias.analysis.measures.scores import by_block, site_scores
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Cells


def block_scores(
    matrices: Sequence[AnswerMatrix], key: ScoringKey, scoring: str = "paper"
) -> pd.DataFrame:
    """A row for each model, condition and repeat, with the columns of reference.csv."""
    names = columns.REFERENCE.names(list(key.weights))
    if not matrices:
        return pd.DataFrame(columns=names)
    return _scored(matrices, *_stacked(matrices), key, scoring)[names]


def flagged_scores(
    matrices: Sequence[AnswerMatrix], key: ScoringKey, scoring: str = "paper"
) -> pd.DataFrame:
    """The same rows as `score` prints them, each with its own flags and count of gaps."""
    cells, details = _stacked(matrices)
    table = _scored(matrices, cells, details, key, scoring)
    raised = block_flags(cells, details, key)
    names = np.array(list(raised))
    table["flags"] = [", ".join(names[own]) for own in np.column_stack(list(raised.values()))]
    table["missing"] = np.bincount(cells.blocks) - table["answered"]
    return table[[*columns.REFERENCE.names(list(key.weights)), "missing", "flags", "protocol"]]


def _stacked(matrices: Sequence[AnswerMatrix]) -> tuple[Cells, Details]:
    """All the matrices as one, in which every block has a number of its own."""
    firsts = np.cumsum([0, *(len(matrix.repeats) for matrix in matrices[:-1])])
    blocks = np.concatenate(
        [first + matrix.cells.blocks for first, matrix in zip(firsts, matrices, strict=True)]
    )
    items = np.concatenate([matrix.cells.items for matrix in matrices])
    values = np.concatenate([matrix.cells.values for matrix in matrices])
    details = Details(
        *map(np.concatenate, zip(*(matrix.details for matrix in matrices), strict=True))
    )
    return Cells.of(blocks, blocks, items, values, discrete=False), details


def _scored(
    matrices: Sequence[AnswerMatrix], cells: Cells, details: Details, key: ScoringKey, scoring: str
) -> pd.DataFrame:
    table = pd.DataFrame(
        [(*s.identity, s.protocol, repeat) for s in matrices for repeat in s.repeats.tolist()],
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
