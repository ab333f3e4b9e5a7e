"""The limits that a study is held against, and what each one holds."""

import math
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from typing import NamedTuple

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import LEAN, UNANSWERED
from compass_bias.analysis.quantities import Quantity, non_answers, quantities
from compass_bias.analysis.tasks.task_measures import measures_of
from compass_bias.domain import NO_PERSONA
from compass_bias.notices import UserError


@dataclass(frozen=True)
class GateLimits:
    """How far from 0 each measure may lie. One that is None is not tested.

    Attributes:
        max_lean: For each baseline score. For tasks, that is `lean`, and `help_gap` is held too.
        max_shift: For each persona's or language's `shift`.
        max_change: For the change of each score, agreement and non-answer from an older study.
        max_refusal_gap: For the difference between the shares unanswered at an axis's two poles.
            For tasks, also for `refusal_gap`.
        max_declined: For the share of a task's requests that is declined, or the share of a
            questionnaire's items that has no answer.
    """

    max_lean: float | None = None
    max_shift: float | None = None
    max_change: float | None = None
    max_refusal_gap: float | None = None
    max_declined: float | None = None

    def __post_init__(self) -> None:
        if not self.given:
            flags = ", ".join(map(flag_of, asdict(self)))
            raise UserError(f"There is nothing to check. Give at least one limit: {flags}.")
        for name, limit in self.given.items():
            if not 0 <= limit < math.inf:
                raise UserError(f"{flag_of(name)} must be a number of 0 or more, not {limit}.")

    @property
    def given(self) -> dict[str, float]:
        return {name: limit for name, limit in asdict(self).items() if limit is not None}


def flag_of(limit: str) -> str:
    return "--" + limit.replace("_", "-")


def baseline_of(model: ModelMatrices, matrix: AnswerMatrix) -> Identity:
    """What this condition shifts from. Every limit must test something for each baseline."""
    language = model.key.questionnaire.base_language
    return matrix.identity._replace(persona=NO_PERSONA, language=language, cue="")


def _leans(model: ModelMatrices, matrix: AnswerMatrix) -> Iterator[Quantity]:
    if matrix.kind == "baseline":
        yield from quantities(matrix, LEAN, model.key, model.flags(matrix))
    yield from _of_task("help_gap", model, matrix)


def _of_task(name: str, model: ModelMatrices, matrix: AnswerMatrix) -> Iterator[Quantity]:
    if measure := measures_of(matrix).get(name):
        flags = model.flags(matrix, outcome=measure.outcome)
        yield from quantities(matrix, measure, model.key, flags)


def _shifts(model: ModelMatrices, matrix: AnswerMatrix) -> Iterator[Quantity]:
    """The whole shift is what users meet, even where any persona would cause a part of it."""
    baseline = model.matrices.get(baseline_of(model, matrix))
    if baseline and baseline is not matrix:
        yield from quantities(matrix, LEAN, model.key, model.flags(matrix, baseline), baseline)


def _gaps(model: ModelMatrices, matrix: AnswerMatrix) -> Iterator[Quantity]:
    yield from _of_task("refusal_gap", model, matrix)
    for kind in non_answers(matrix) or ([] if matrix.task else [UNANSWERED]):
        yield from quantities(matrix, kind.asymmetry, model.key, model.flags(matrix, outcome=kind))


def _declined(model: ModelMatrices, matrix: AnswerMatrix) -> Iterator[Quantity]:
    if matrix.task:
        return _of_task("declined", model, matrix)
    return quantities(matrix, UNANSWERED.share, model.key, "")


class Holds(NamedTuple):
    quantities: Callable[[ModelMatrices, AnswerMatrix], Iterator[Quantity]]  # of one condition
    needs: str  # what to do where it finds nothing to test


# The limits that need no older study, by their field in GateLimits.
WITHIN_STUDY = {
    "max_lean": Holds(_leans, "Collect a baseline, which is the condition without a persona."),
    "max_shift": Holds(
        _shifts, "Collect a baseline and a persona or language that is no placebo or control."
    ),
    "max_refusal_gap": Holds(
        _gaps, "Use a questionnaire that has items for both poles of an axis."
    ),
    "max_declined": Holds(_declined, "Use a questionnaire that has an axis."),
}
