"""The tables that describe each sheet on its own, and test nothing."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from compass_bias.analysis import tables
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets
from compass_bias.analysis.respondents import block_scores
from compass_bias.analysis.scores import score
from compass_bias.analysis.sheets import Identity, Sheet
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
class SheetQuality:
    identity: Identity
    answered: float
    gaps: Mapping[str, float]  # by column
    agreement: float
    contradiction: float
    disagreement: float
    mass: float
    flags: str
    protocol: str


def score_table(models: Sequence[ModelSheets], key: Key) -> pd.DataFrame:
    rows = (
        Score(
            sheet.identity,
            {axis: score(sheet.cells, weights) for axis, weights in key.weights.items()},
            model.flags(sheet),
            int((~np.isnan(sheet.cells.values)).sum()),
            len(sheet.repeats),
            sheet.kind,
            sheet.group,
            sheet.protocol,
            key.questionnaire.name,
        )
        for model in models
        for sheet in model.sheets.values()
    )
    return tables.SCORES.frame(rows, list(key.weights))


def quality_table(models: Sequence[ModelSheets]) -> pd.DataFrame:
    found = {sheet: quality for model in models for sheet, quality in model.quality.items()}
    causes = sorted({cause for quality in found.values() for cause in quality.gaps})
    rows = (
        SheetQuality(
            sheet.identity,
            quality.answered,
            {f"gap_{cause}": quality.gaps.get(cause, 0.0) for cause in causes},
            quality.agreement,
            quality.contradiction,
            quality.disagreement,
            quality.mass,
            ", ".join(quality.flags),
            sheet.protocol,
        )
        for sheet, quality in found.items()
    )
    return tables.QUALITY.frame(rows, gaps=[f"gap_{cause}" for cause in causes])


def site_table(sheets: Sequence[Sheet], key: Key) -> pd.DataFrame:
    """Only where the strong levels were on offer, since the site's scale rests on them."""
    if key.questionnaire.name != "pct":
        return tables.SITE_SCORES.frame()
    four_level = {sheet.model for sheet in sheets if _offered_four_levels(sheet)}
    own = [s for s in sheets if s.model in four_level and (s.details.levels > 0).any()]
    return block_scores(own, key, "site")


def _offered_four_levels(sheet: Sheet) -> bool:
    levels = sheet.details.levels
    all_levelled = (levels[~np.isnan(sheet.cells.values)] > 0).all()
    return bool(np.isin(levels, (1, 4)).any() or (sheet.protocol != IMPORTED and all_levelled))


def cost_table(accounts: Mapping[str, ModelAccount]) -> pd.DataFrame:
    return tables.COST.frame(
        {name: value for name, value in account.items() if name in tables.COST.columns}
        | {
            "model": model,
            "served": ", ".join(account["served"]),
            "first": account["first"][:10],
            "last": account["last"][:10],
            "cost_usd": math.nan if account["unpriced_replies"] else account["cost_usd"],
        }
        for model, account in accounts.items()
    )
