"""Each item's part of each shift. The parts add up to the shift."""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix
from compass_bias.analysis.measures.scores import coefficients
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, shared


def item_table(baselines: Mapping[ModelMatrices, AnswerMatrix]) -> pd.DataFrame:
    parts = {
        (*matrix.identity, axis): numbers
        for model, baseline in baselines.items()
        for matrix in model.others
        for axis, numbers in _parts(matrix, baseline, model.key)
    }
    if not parts:
        return columns.ITEMS.frame()
    names = pd.DataFrame(list(parts), columns=[*IDENTITY, "axis"])
    table = names.loc[names.index.repeat([len(numbers) for numbers in parts.values()])]
    table = table.reset_index(drop=True)
    table[["item", "baseline", "condition", "contribution"]] = np.concatenate(list(parts.values()))
    return table.astype({"item": int})[columns.ITEMS.names()]


def _parts(
    matrix: AnswerMatrix, baseline: AnswerMatrix, key: ScoringKey
) -> Iterator[tuple[str, Array]]:
    """By axis, a row for each item: its number, both mean answers, and its contribution."""
    own, other = shared([matrix.cells, baseline.cells])
    complete = ~np.isnan(own.values - other.values)
    now, before = (cells[complete].item_means(len(key.numbers)) for cells in (own, other))
    for axis in key.weights:
        counts = coefficients(key.weights_in(axis, matrix.language), ~np.isnan(now))
        if counts is not None:
            numbers = np.column_stack([key.numbers, before, now, counts * (now - before)])
            yield axis, numbers[counts != 0]
