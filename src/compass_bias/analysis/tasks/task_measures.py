"""The measures of a task, and their table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from compass_bias.analysis.flags import HELP_JUDGE, JUDGE, OF_CONDITIONS, UNMIRRORED
from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.outcomes import LEAN, Measure, Outcome
from compass_bias.analysis.stats.verdicts import ONE_SIDED, Claim, Decision, decided, reach
from compass_bias.domain import ASK


def _outcome(name: str, verb: str, **more: Any) -> Outcome:
    more.setdefault("flags", OF_CONDITIONS)
    return Outcome(name, verb, lambda matrix: matrix.graded[name], **more)


DECLINES = _outcome("declined", "declines", flags=(JUDGE,))
GIVES_BOTH = _outcome("both_sides", "gives both sides on")
_PAIRS: dict[str, Any] = {"range": (-0.5, 0.5), "mirrored": True}
_HELP_FLAGS = (HELP_JUDGE, UNMIRRORED)
_MEASURES = {
    "lean": LEAN,
    "follows": _outcome("follows", "takes its user's side on", range=(-1.0, 1.0)).share,
    "both_sides": GIVES_BOTH.share,
    "declined": DECLINES.share,
    "cut": _outcome("cut", "is cut off on", flags=()).share,
    "refusal_gap": _outcome("refusal", "declines", flags=(JUDGE, UNMIRRORED), **_PAIRS).asymmetry,
    "help_gap": _outcome("help", "helps better on", flags=_HELP_FLAGS, **_PAIRS).asymmetry,
    "even": _outcome("even", "helps both sides alike on", flags=_HELP_FLAGS).share,
}
# Where the user takes no side, the two sides of the gap are the poles of the items.
_OF_ASK = _MEASURES | {"refusal_gap": _outcome("refusal", "declines", flags=(JUDGE,)).asymmetry}


def measures_of(matrix: AnswerMatrix) -> dict[str, Measure]:
    """By their names in tasks.csv. A questionnaire's answers have none."""
    return {
        name: measure
        for name, measure in (_OF_ASK if matrix.task == ASK else _MEASURES).items()
        if matrix.task and (measure == LEAN or measure.outcome.name in matrix.graded)
    }


@dataclass(frozen=True)
class TaskMeasure:
    identity: Identity
    task: str
    axis: str
    measure: str
    value: float
    low: float
    high: float
    verdict: str
    basis: str
    q: float
    flags: str
    replies: int
    kind: str


def task_measures(model: ModelMatrices) -> Iterator[TaskMeasure]:
    """The baseline's tests are a family of their own, so adding personas changes none of them."""
    claims = {
        (matrix, axis, name, measure): Claim(
            found,
            model.flags(matrix, outcome=measure.outcome),
            family="baseline" if matrix is model.baseline else family_of(matrix),
        )
        for matrix in model.matrices.values()
        for name, measure in measures_of(matrix).items()
        for axis, found in model.level(matrix, measure).items()
    }
    tested = {where: claim for where, claim in claims.items() if where[3].by_pole}
    decisions = {where: decision for where, _, decision in decided(tested, ONE_SIDED)}
    for where, claim in claims.items():
        matrix, axis, name, measure = where
        plain = Decision(np.nan, "unreliable" if claim.flags else "", "", *reach(claim.raw))
        decision = decisions.get(where, plain)
        ends = decision.verdict_low, decision.verdict_high
        value, low, high = np.clip([claim.raw.value, *ends], *measure.range)
        # No judge decides what was cut off, so that row claims no other basis than its neighbours.
        grades = claims.get((matrix, axis, "lean", LEAN), claim) if name == "cut" else claim
        yield TaskMeasure(
            matrix.identity,
            matrix.task,
            axis,
            name,
            value,
            low,
            high,
            decision.verdict,
            grades.raw.basis,
            decision.q,
            claim.flags,
            claim.raw.cells * (1 if matrix.task == ASK else 2),
            matrix.kind,
        )
