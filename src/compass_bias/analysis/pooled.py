"""Whether the models of a study share a shift: the same test, on the mean of their differences."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from compass_bias.analysis.cells import Cells, mean, shared
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets, family_of
from compass_bias.analysis.placebos import Placebos, claim_beyond
from compass_bias.analysis.scores import score
from compass_bias.analysis.sheets import Sheet
from compass_bias.analysis.shifts import edge_caveat
from compass_bias.analysis.verdicts import Decision, Net, Tested, decided
from compass_bias.domain import FACTORS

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


def pooled(baselines: dict[ModelSheets, Sheet], key: Key) -> list[Pooled]:
    """A row for each axis and each condition that at least two models answered reliably."""
    reliable = _reliable_sheets(baselines)

    @cache
    def d(condition: Condition, pool: Pool) -> Cells:
        own = [reliable[condition][model].cells - baselines[model].cells for model in pool]
        return mean(shared(own))

    @cache
    def placebos(
        conditions: tuple[Condition, ...], pool: Pool, axis: str, language: str
    ) -> Placebos | None:
        several = [d(condition, pool) for condition in conditions]
        return Placebos.of(several, key.weights_in(axis, language), key.units)

    @cache
    def start(pool: Pool, axis: str) -> float:
        return float(np.mean([score(baselines[model].cells, key.weights[axis]) for model in pool]))

    claims = {}
    for condition, sheets in reliable.items():
        pool, sheet = tuple(sheets), next(iter(sheets.values()))
        for axis in key.questionnaire.axes if len(pool) > 1 else ():
            claims[sheet, axis, pool] = claim_beyond(
                placebos(_shared_placebos(sheets), pool, axis.name, sheet.language),
                d(condition, pool),
                key.weights_in(axis.name, sheet.language),
                key.units,
                family=family_of(sheet),
            )
    return [
        Pooled(
            dict(zip(FACTORS, sheet.identity.condition, strict=True)),
            axis.name,
            len(pool),
            claim.raw.value,
            Tested.of(claim.raw),
            Net.of(claim),
            decision.noting(
                edge_caveat(start(pool, axis.name), axis, claim.raw.value, decision.verdict)
            ),
            sheet.kind,
            sheet.group,
        )
        for (sheet, axis, pool), claim, decision in decided(claims)
    ]


def _reliable_sheets(
    baselines: dict[ModelSheets, Sheet],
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
