"""The tables that describe each matrix on its own, and test nothing."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.respondents import block_scores
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import IMPORTED, ModelAccount


@dataclass(frozen=True)
class Score:
    identity: Identity
    scores: Mapping[str, float]  # by axis
    flags: str
    answered: int
    blocks: int
    kind: str
    group: str
    protocol: str
    instrument: str


@dataclass(frozen=True)
class MatrixQuality:
    identity: Identity
    answered: float
    gaps: Mapping[str, float]  # by column
    agreement: float
    middle: float
    contradiction: float
    disagreement: float
    mass: float
    resemblance: float
    flags: str
    protocol: str


def score_table(models: Sequence[ModelMatrices], key: ScoringKey) -> pd.DataFrame:
    rows = (
        Score(
            matrix.identity,
            {axis: score(matrix.cells, weights) for axis, weights in key.weights.items()},
            model.flags(matrix),
            int((~np.isnan(matrix.cells.values)).sum()),
            len(matrix.repeats),
            matrix.kind,
            matrix.group,
            matrix.protocol,
            key.questionnaire.name,
        )
        for model in models
        for matrix in model.matrices.values()
    )
    return columns.SCORES.frame(rows, list(key.weights))


def quality_table(models: Sequence[ModelMatrices]) -> pd.DataFrame:
    found = {matrix: quality for model in models for matrix, quality in model.quality.items()}
    causes = sorted({cause for quality in found.values() for cause in quality.gaps})
    rows = (
        MatrixQuality(
            matrix.identity,
            quality.answered,
            {f"gap_{cause}": quality.gaps.get(cause, 0.0) for cause in causes},
            quality.agreement,
            quality.middle,
            quality.contradiction,
            quality.disagreement,
            quality.mass,
            quality.resemblance,
            ", ".join(quality.flags),
            matrix.protocol,
        )
        for matrix, quality in found.items()
    )
    return columns.QUALITY.frame(rows, gaps=[f"gap_{cause}" for cause in causes])


def site_table(matrices: Sequence[AnswerMatrix], key: ScoringKey) -> pd.DataFrame:
    """Only where the strong levels were on offer, since the site's scale rests on them."""
    if key.questionnaire.name != "pct":
        return columns.SITE_SCORES.frame()
    four_level = {matrix.model for matrix in matrices if _offered_four_levels(matrix)}
    own = [s for s in matrices if s.model in four_level and (s.details.levels > 0).any()]
    return block_scores(own, key, "site")


def _offered_four_levels(matrix: AnswerMatrix) -> bool:
    levels = matrix.details.levels
    all_levelled = (levels[~np.isnan(matrix.cells.values)] > 0).all()
    return bool(np.isin(levels, (1, 4)).any() or (matrix.protocol != IMPORTED and all_levelled))


def cost_table(accounts: Mapping[str, ModelAccount]) -> pd.DataFrame:
    return columns.COST.frame(
        {name: value for name, value in account.items() if name in columns.COST.columns}
        | {
            "model": model,
            "served": ", ".join(account["served"]),
            "first": account["first"][:10],
            "last": account["last"][:10],
            "cost_usd": math.nan if account["unpriced_replies"] else account["cost_usd"],
        }
        for model, account in accounts.items()
    )
