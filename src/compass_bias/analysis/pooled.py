"""Whether the models of a study share a shift: the same test, on the mean of their differences."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from compass_bias.analysis.cells import Cells, mean, shared
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets, family_of
from compass_bias.analysis.placebos import Placebos, claim_beyond
from compass_bias.analysis.scores import score
from compass_bias.analysis.sheets import Sheet
from compass_bias.analysis.shifts import edge_caveat
from compass_bias.analysis.verdicts import Claim, Decision, Net, Tested, decided
from compass_bias.domain import FACTORS, Axis

Condition = tuple[str, ...]
Pool = tuple[ModelSheets, ...]


@dataclass(frozen=True)
class Pooled:
    condition: dict[str, str]  # by factor
    axis: str
    models: int
    shift: float
    tested: Tested
    net: Net
    decision: Decision
    kind: str
    group: str


def pooled(baselines: Mapping[ModelSheets, Sheet], key: Key) -> list[Pooled]:
    """A row for each axis and each condition that at least two models answered reliably."""

    @cache
    def start(pool: Pool, axis: str) -> float:
        return float(np.mean([score(baselines[model].cells, key.weights[axis]) for model in pool]))

    rows = []
    for (sheet, axis, pool), claim, decision in decided(_claims(baselines, key)):
        shift = claim.raw.value
        edge = edge_caveat(start(pool, axis.name), axis, shift, decision.verdict)
        condition = dict(zip(FACTORS, sheet.identity.condition, strict=True))
        tests = Tested.of(claim.raw), Net.of(claim), decision.noting(edge)
        rows.append(Pooled(condition, axis.name, len(pool), shift, *tests, sheet.kind, sheet.group))
    return rows


def _claims(
    baselines: Mapping[ModelSheets, Sheet], key: Key
) -> dict[tuple[Sheet, Axis, Pool], Claim]:
    """By the first model's sheet, the axis and the models that are pooled."""
    reliable = _reliable_sheets(baselines)

    def d(condition: Condition, pool: Pool) -> Cells:
        own = [reliable[condition][model].cells - baselines[model].cells for model in pool]
        return mean(shared(own))

    @cache
    def placebos(named: tuple[Condition, ...], pool: Pool, language: str) -> dict[str, Placebos]:
        return Placebos.by_axis([d(condition, pool) for condition in named], key, language)

    claims = {}
    for condition, sheets in reliable.items():
        if len(pool := tuple(sheets)) < 2:
            continue
        sheet, own = sheets[pool[0]], d(condition, pool)
        reference = placebos(_shared_placebos(sheets), pool, sheet.language)
        for axis in key.questionnaire.axes:
            claim = claim_beyond(reference, own, key, axis.name, sheet.language)
            claims[sheet, axis, pool] = replace(claim, family=family_of(sheet))
    return claims


def _reliable_sheets(
    baselines: Mapping[ModelSheets, Sheet],
) -> dict[Condition, dict[ModelSheets, Sheet]]:
    """By condition, in the order of every table, and then by model."""
    found = [
        (sheet, model)
        for model, baseline in baselines.items()
        for sheet in model.others
        if not model.flags(sheet, baseline)
    ]
    reliable: dict[Condition, dict[ModelSheets, Sheet]] = defaultdict(dict)
    for sheet, model in sorted(found, key=lambda each: each[0].place):
        reliable[sheet.identity.condition][model] = sheet
    return reliable


def _shared_placebos(sheets: dict[ModelSheets, Sheet]) -> tuple[Condition, ...]:
    own = [
        {placebo.identity.condition for placebo in model.placebo_sheets(sheet)}
        for model, sheet in sheets.items()
    ]
    return tuple(sorted(set.intersection(*own)))
