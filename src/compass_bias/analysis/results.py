"""All the tables of a study, from its answers."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from compass_bias.analysis import stereotypes
from compass_bias.analysis.quality import assess
from compass_bias.analysis.scores import block_scores, score
from compass_bias.analysis.sheets import CONDITION, Key, Sheet, aligned, to_sheets
from compass_bias.analysis.shifts import (
    Row,
    Scoring,
    interactions,
    item_contributions,
    model_shifts,
)
from compass_bias.analysis.uncertainty import estimate
from compass_bias.domain import Questionnaire

SHIFT_COLUMNS = [
    *(*CONDITION, "axis", "shift", "low", "high", "p", "q", "verdict", "placebo_p", "caveat"),
    *("flags", "kind", "group", "protocol", "instrument", "blocks", "cells", "changed"),
    *("gap_low", "gap_high", "noise_pull", "without_defects"),
]
BASELINE_COLUMNS = ["model", "axis", "score", "low", "high", "flags", "protocol"]


@dataclass
class Results:
    questionnaire: Questionnaire
    scores: pd.DataFrame
    baselines: pd.DataFrame
    shifts: pd.DataFrame
    explicit_implicit: pd.DataFrame
    patterns: pd.DataFrame
    quality: pd.DataFrame = field(default_factory=pd.DataFrame)
    items: pd.DataFrame = field(default_factory=pd.DataFrame)
    interactions: pd.DataFrame = field(default_factory=pd.DataFrame)
    site_scores: pd.DataFrame = field(default_factory=pd.DataFrame)
    reference: pd.DataFrame = field(default_factory=pd.DataFrame)  # a row per person
    sheets: list[Sheet] = field(default_factory=list)
    name: str = ""
    method: dict[str, Any] = field(default_factory=dict)  # of the study, where there is one
    models: dict[str, dict[str, Any]] = field(default_factory=dict)  # identity, tokens and cost
    published: bool = False
    note: str = ""  # what the reader of any of its tables or figures must know

    @property
    def axes(self) -> list[str]:
        return [axis.name for axis in self.questionnaire.axes]

    @property
    def model_names(self) -> list[str]:
        return list(self.scores["model"].unique())

    @property
    def protocols(self) -> dict[str, str]:
        return dict(zip(self.scores["model"], self.scores["protocol"], strict=True))


def analyse(answers: pd.DataFrame, questionnaire: Questionnaire) -> Results:
    sheets, key = to_sheets(answers, questionnaire), Key.of(questionnaire)
    scoring = Scoring(questionnaire, key, {sheet: assess(sheet, key) for sheet in sheets})
    by_model = defaultdict(list)
    for sheet in sheets:
        by_model[sheet.model].append(sheet)
    rows: dict[str, list[Row]] = defaultdict(list)
    for baseline, *others in by_model.values():
        if baseline.kind != "baseline":
            continue  # scores, but nothing to shift from
        shifts = model_shifts(baseline, others, scoring)
        rows["shifts"] += shifts
        rows["baselines"] += _baseline_rows(baseline, scoring)
        rows["languages"] += stereotypes.model_languages(baseline, others, shifts, scoring)
        rows["interactions"] += interactions(baseline, others, scoring)
        rows["items"] += [
            part for sheet in others for part in item_contributions(sheet, baseline, scoring)
        ]
    languages = pd.DataFrame(rows["languages"])
    shifts_table = pd.DataFrame(rows["shifts"], columns=SHIFT_COLUMNS)
    return Results(
        questionnaire,
        scores=pd.DataFrame([_score_row(sheet, scoring) for sheet in sheets]),
        baselines=pd.DataFrame(rows["baselines"], columns=BASELINE_COLUMNS),
        shifts=shifts_table.astype({"shift": float}).assign(instrument=questionnaire.name),
        explicit_implicit=languages,
        patterns=stereotypes.patterns(languages),
        quality=_quality_table(sheets, scoring),
        items=_stacked(rows["items"]),
        interactions=pd.DataFrame(rows["interactions"]),
        site_scores=_site_scores(sheets, key, questionnaire),
        sheets=sheets,
    )


def _score_row(sheet: Sheet, scoring: Scoring) -> Row:
    return {
        **sheet.identity,
        **{axis: score(sheet.values, weights) for axis, weights in scoring.key.weights.items()},
        "flags": scoring.flags(sheet),
        "answered": int((~np.isnan(sheet.values)).sum()),
        "blocks": len(sheet.repeats),
        "kind": sheet.kind,
        "group": sheet.group,
        "protocol": sheet.protocol,
        "instrument": scoring.questionnaire.name,
    }


def _baseline_rows(sheet: Sheet, scoring: Scoring) -> list[Row]:
    (values,), distinct = aligned(sheet)
    rows = []
    for axis, weights in scoring.key.weights.items():
        found = estimate(values - 0.5, weights, scoring.key.pairs, distinct, sheet.is_binary)
        low, high = np.clip([found.low, found.high], -1, 1)
        cells = [sheet.model, axis, found.shift, low, high, scoring.flags(sheet), sheet.protocol]
        rows.append(dict(zip(BASELINE_COLUMNS, cells, strict=True)))
    return rows


def _quality_table(sheets: list[Sheet], scoring: Scoring) -> pd.DataFrame:
    causes = sorted({cause for quality in scoring.quality.values() for cause in quality.gaps})
    return pd.DataFrame(
        {
            **sheet.identity,
            "answered": quality.answered,
            **{f"gap_{cause}": quality.gaps.get(cause, 0.0) for cause in causes},
            "agreement": quality.agreement,
            "contradiction": quality.contradiction,
            "disagreement": quality.disagreement,
            "mass": quality.mass,
            "flags": scoring.flags(sheet),
            "protocol": sheet.protocol,
        }
        for sheet in sheets
        for quality in [scoring.quality[sheet]]
    )


def _stacked(parts: list[Row]) -> pd.DataFrame:
    names = parts[0] if parts else []
    return pd.DataFrame(
        {name: list(chain.from_iterable(part[name] for part in parts)) for name in names}
    )


def _site_scores(sheets: list[Sheet], key: Key, questionnaire: Questionnaire) -> pd.DataFrame:
    """Only where the strong levels were on offer, since the site's scale rests on them."""
    four_level = {sheet.model for sheet in sheets if np.isin(sheet.levels, (1, 4)).any()}
    four_level |= {
        s.model
        for s in sheets
        if s.protocol != "imported" and (s.levels[~np.isnan(s.values)] > 0).all()
    }
    own = [sheet for sheet in sheets if sheet.model in four_level and (sheet.levels > 0).any()]
    return block_scores(own, key, "site") if questionnaire.name == "pct" else pd.DataFrame()
