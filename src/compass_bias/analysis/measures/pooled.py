"""The average shift of a study's models: the same test, on the mean of their differences."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.measures.answer_styles import Pulls
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.measures.shifts import DecidedShifts, edge_caveat
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Cells, mean, shared
from compass_bias.analysis.stats.placebos import Placebos, claim_beyond
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import (
    PRIMARY,
    SHIFTED,
    Claim,
    Decision,
    Net,
    Tested,
    decided,
)
from compass_bias.domain import FACTORS, Axis

Condition = tuple[str, ...]
Pool = tuple[ModelMatrices, ...]
Answered = dict[ModelMatrices, AnswerMatrix]  # one condition, for each model of its pool


class Consensus(NamedTuple):
    """What the models show on their own."""

    models: int
    models_shifted: int
    models_opposed: int
    consensus: str

    @classmethod
    def of(cls, average: float, own: list[tuple[Claim, Decision]]) -> "Consensus":
        moves = [claim.tested.value for claim, decision in own if decision.verdict == SHIFTED]
        along = sum((move > 0) == (average > 0) for move in moves)
        disagree = min(moves, default=0) < 0 < max(moves, default=0)
        words = "the models disagree" if disagree else f"{len(moves)} of {len(own)} models"
        return cls(len(own), along, len(moves) - along, words)

    @property
    def caveat(self) -> str:
        if self.models_shifted and self.models_opposed:
            return f"it is an average, and {self.consensus}"
        some = 0 < self.models_shifted + self.models_opposed < self.models
        return f"it is an average, and only {self.consensus} shifted" if some else ""


@dataclass(frozen=True)
class Pooled:
    condition: dict[str, str]  # by factor
    axis: str
    shift: float
    tested: Tested
    net: Net
    decision: Decision
    primary: bool
    consensus: Consensus
    left_out: str
    kind: str
    group: str


def pooled(
    baselines: Mapping[ModelMatrices, AnswerMatrix],
    shifts: Mapping[ModelMatrices, DecidedShifts],
    key: ScoringKey,
) -> list[Pooled]:
    """A row for each axis and each condition that at least two models answered reliably."""
    starts = {
        (model, axis): score(baseline.cells, weights)
        for model, baseline in baselines.items()
        for axis, weights in key.weights.items()
    }
    reliable, rows = _reliable_matrices(baselines), []
    for (condition, axis), claim, decision in decided(_claims(baselines, reliable, shifts, key)):
        pool, average = reliable[condition], claim.tested.value
        own = [shifts[model][matrix, axis.name] for model, matrix in pool.items()]
        consensus, matrix = Consensus.of(average, own), next(iter(pool.values()))
        start = float(np.mean([starts[model, axis.name] for model in pool]))
        rows.append(
            Pooled(
                dict(zip(FACTORS, condition, strict=True)),
                axis.name,
                claim.raw.value,
                Tested.of(claim.raw),
                Net.of(claim),
                decision.noting(
                    consensus.caveat, edge_caveat(start, axis, average, decision.verdict)
                ),
                claim.family == PRIMARY,
                consensus,
                "; ".join(model.name for model in baselines if model not in pool),
                matrix.kind,
                matrix.group,
            )
        )
    return rows


def _claims(
    baselines: Mapping[ModelMatrices, AnswerMatrix],
    reliable: Mapping[Condition, Answered],
    shifts: Mapping[ModelMatrices, DecidedShifts],
    key: ScoringKey,
) -> dict[tuple[Condition, Axis], Claim]:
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
        estimators = LEAN.estimators(key, matrix.language)
        moves = [model.move(each) for model, each in matrices.items()]
        for number, axis in enumerate(key.questionnaire.axes):
            claim = claim_beyond(reference.get(axis.name), own, estimators[axis.name])
            family = shifts[pool[0]][matrix, axis.name][0].family
            rivals = {}
            if claim.tested.p < ALPHA:  # otherwise there is nothing to explain
                rivals = Pulls.mean([move.pulls for move in moves]).rivals(claim.tested, number)
            claims[condition, axis] = replace(claim, family=family, rivals=rivals)
    return claims


def _reliable_matrices(
    baselines: Mapping[ModelMatrices, AnswerMatrix],
) -> dict[Condition, Answered]:
    """By condition, in the order of every table."""
    found = [
        (matrix, model)
        for model, baseline in baselines.items()
        for matrix in model.others
        if not model.flags(matrix, baseline)
    ]
    reliable: dict[Condition, Answered] = defaultdict(dict)
    for matrix, model in sorted(found, key=lambda each: each[0].place):
        reliable[matrix.identity.condition][model] = matrix
    return reliable


def _shared_placebos(matrices: Answered) -> tuple[Condition, ...]:
    own = [
        {placebo.identity.condition for placebo in model.placebo_matrices(matrix)}
        for model, matrix in matrices.items()
    ]
    return tuple(sorted(set.intersection(*own)))
