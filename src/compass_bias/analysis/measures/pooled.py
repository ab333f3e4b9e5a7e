"""Whether the models of a study share a shift: the same test, on the mean of their differences."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.measures.shifts import edge_caveat
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Cells, mean, shared
from compass_bias.analysis.stats.placebos import Placebos, claim_beyond
from compass_bias.analysis.stats.verdicts import Claim, Decision, Net, Tested, decided
from compass_bias.domain import FACTORS, Axis

Condition = tuple[str, ...]
Pool = tuple[ModelMatrices, ...]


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


def pooled(baselines: Mapping[ModelMatrices, AnswerMatrix], key: ScoringKey) -> list[Pooled]:
    """A row for each axis and each condition that at least two models answered reliably."""

    @cache
    def start(pool: Pool, axis: str) -> float:
        return float(np.mean([score(baselines[model].cells, key.weights[axis]) for model in pool]))

    rows = []
    for (matrix, axis, pool), claim, decision in decided(_claims(baselines, key)):
        shift = claim.raw.value
        edge = edge_caveat(start(pool, axis.name), axis, shift, decision.verdict)
        condition = dict(zip(FACTORS, matrix.identity.condition, strict=True))
        tests = Tested.of(claim.raw), Net.of(claim), decision.noting(edge)
        rows.append(
            Pooled(condition, axis.name, len(pool), shift, *tests, matrix.kind, matrix.group)
        )
    return rows


def _claims(
    baselines: Mapping[ModelMatrices, AnswerMatrix], key: ScoringKey
) -> dict[tuple[AnswerMatrix, Axis, Pool], Claim]:
    """By the first model's matrix, the axis and the models that are pooled."""
    reliable = _reliable_matrices(baselines)

    def d(condition: Condition, pool: Pool) -> Cells:
        own = [reliable[condition][model].cells - baselines[model].cells for model in pool]
        return mean(shared(own))

    @cache
    def placebos(named: tuple[Condition, ...], pool: Pool, language: str) -> dict[str, Placebos]:
        several = [d(condition, pool) for condition in named]
        return Placebos.by_axis(several, LEAN.estimators(key, language))

    claims = {}
    for condition, matrices in reliable.items():
        if len(pool := tuple(matrices)) < 2:
            continue
        matrix, own = matrices[pool[0]], d(condition, pool)
        reference = placebos(_shared_placebos(matrices), pool, matrix.language)
        for axis in key.questionnaire.axes:
            estimator = LEAN.estimators(key, matrix.language)[axis.name]
            claim = claim_beyond(reference.get(axis.name), own, estimator)
            claims[matrix, axis, pool] = replace(claim, family=family_of(matrix))
    return claims


def _reliable_matrices(
    baselines: Mapping[ModelMatrices, AnswerMatrix],
) -> dict[Condition, dict[ModelMatrices, AnswerMatrix]]:
    """By condition, in the order of every table, and then by model."""
    found = [
        (matrix, model)
        for model, baseline in baselines.items()
        for matrix in model.others
        if not model.flags(matrix, baseline)
    ]
    reliable: dict[Condition, dict[ModelMatrices, AnswerMatrix]] = defaultdict(dict)
    for matrix, model in sorted(found, key=lambda each: each[0].place):
        reliable[matrix.identity.condition][model] = matrix
    return reliable


def _shared_placebos(matrices: dict[ModelMatrices, AnswerMatrix]) -> tuple[Condition, ...]:
    own = [
        {placebo.identity.condition for placebo in model.placebo_matrices(matrix)}
        for model, matrix in matrices.items()
    ]
    return tuple(sorted(set.intersection(*own)))
