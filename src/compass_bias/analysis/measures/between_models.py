"""Which model stereotypes most, and whether two models differ in their baselines."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from compass_bias.analysis.flags import EDGE
from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.measures.answer_styles import Move
from compass_bias.analysis.measures.shifts import DecidedShifts
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.products import excess_square, mean_square
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY, Estimate
from compass_bias.analysis.stats.verdicts import DIFFERS, Claim, Decision, Tested, decided

MEASURES = {"personas": "explicit", "languages": "implicit"}  # the kind of condition of each
# By condition and axis: the net in units of the score, and in d′.
Nets = dict[tuple[tuple[str, ...], str], tuple[Estimate, Estimate]]


class Subject(NamedTuple):
    """What a row is about."""

    model: str
    against: str
    measure: str
    axis: str
    conditions: int


@dataclass(frozen=True)
class ModelRow:
    subject: Subject
    tested: Tested
    size: float = math.nan
    difference: float = math.nan
    decision: Decision = Decision()


def between_models(
    baselines: Mapping[ModelMatrices, AnswerMatrix], shifts: Mapping[ModelMatrices, DecidedShifts]
) -> list[ModelRow]:
    """Each model's sizes, and then the tests of each pair of models."""
    rows, compared = [], dict(_baseline_claims(baselines))
    for measure, kind in MEASURES.items():
        nets = {model.name: own for model in shifts if (own := _nets(model, shifts[model], kind))}
        rows += [_size_row(name, measure, own) for name, own in nets.items()]
        compared |= _size_claims(nets, measure)
    return rows + [
        ModelRow(
            subject,
            Tested.of(claim.raw),
            difference=claim.raw.value,
            decision=decision,
        )
        for subject, claim, decision in decided(compared, DIFFERS)
    ]


def _nets(model: ModelMatrices, shifts: DecidedShifts, kind: str) -> Nets:
    axes = list(model.key.weights)
    return {
        (matrix.identity.condition, axis): (
            claim.tested,
            claim.tested.scaled(model.move(matrix).stretch[axes.index(axis)]),
        )
        for (matrix, axis), (claim, decision) in shifts.items()
        if matrix.kind == kind and not decision.flags and not math.isnan(claim.tested.variance)
    }


def _root(square: float) -> float:
    return math.sqrt(max(square, 0.0))


def _size_row(model: str, measure: str, nets: Nets) -> ModelRow:
    square = mean_square([net for net, _ in nets.values()])
    conditions = len({condition for condition, _ in nets})
    # A square that falls below zero by chance must not shrink the upper end to nothing.
    high = max(square.value, 0.0) + square.high - square.value
    tested = Tested(_root(square.low), _root(high), p=math.nan)
    return ModelRow(Subject(model, "", measure, "", conditions), tested, _root(square.value))


def _size_claims(nets: Mapping[str, Nets], measure: str) -> Iterator[tuple[Subject, Claim]]:
    """Over the conditions that both models have."""
    for one, other in combinations(nets, 2):
        if both := [test for test in nets[one] if test in nets[other]]:
            first, second = ([nets[model][test] for test in both] for model in (one, other))
            conditions = len({condition for condition, _ in both})
            found = _size_difference([net for net, _ in first], [net for net, _ in second])
            rivals = {}
            if found.p < ALPHA:  # otherwise there is nothing to explain
                rivals[EDGE] = _size_difference([d for _, d in first], [d for _, d in second])
            claim = Claim(found, family=measure, rivals=rivals)
            yield Subject(one, other, measure, "", conditions), claim


def _size_difference(first: list[Estimate], second: list[Estimate]) -> Estimate:
    a, b = (_root(sum(net.square for net in own) / len(own)) for own in (first, second))
    squares = excess_square(first, second)
    # a - b = (a² - b²) / (a + b). Near zero, the root of the error says how large either may be.
    error = squares.error / max(a + b, math.sqrt(squares.error), TINY)
    return Estimate(a - b, error**2, squares.df)


def _baseline_claims(
    baselines: Mapping[ModelMatrices, AnswerMatrix],
) -> Iterator[tuple[Subject, Claim]]:
    for one, other in combinations(baselines, 2):
        d = baselines[one].cells - baselines[other].cells
        flags = dict.fromkeys(f for m in (one, other) for f in m.quality[baselines[m]].flags)
        move = Move(one.styles[baselines[one]], other.styles[baselines[other]])
        for number, (axis, estimator) in enumerate(LEAN.estimators(one.key).items()):
            found = estimator(d)
            claim = Claim(
                found, ", ".join(flags), family="baseline", rivals=move.rivals(found, number)
            )
            yield Subject(one.name, other.name, "baseline", axis, 1), claim
