"""What an answer can come to, and the two measures that are taken of each outcome.

To add an outcome, declare it in OUTCOMES. It then has its rows in outcomes.csv, with their tests.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from compass_bias.analysis.flags import OF_CONDITIONS
from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity
from compass_bias.analysis.measures.scores import directions
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.uncertainty import Estimate, Estimator, estimate
from compass_bias.domain import JUDGE_FAILED, NOT_COLLECTED, OK, GradeRow, Questionnaire


@dataclass(frozen=True, eq=False)
class Outcome:
    """A number for each answer.

    Attributes:
        name: Its name in the tables.
        verb: What the model does to an item, as in "declines more of the left items".
        read: Its cells, from a condition's answers.
        range: The least and the greatest value of a cell.
        flags: The flags of a condition that make this outcome unreliable.
        takes_sides: Whether a high value is a step toward the item's pole, and a low value a step
            away. The key then weights the items; otherwise each counts once.
        mirrored: Whether a cell sets the two sides of its item against each other, so that an
            axis needs no second pole.
    """

    name: str
    verb: str
    read: Callable[[AnswerMatrix], Cells]
    range: tuple[float, float] = (0.0, 1.0)
    flags: Collection[str] = ()
    takes_sides: bool = False
    mirrored: bool = False

    @property
    def share(self) -> "Measure":
        """Its mean over the items of both poles."""
        return Measure(self, by_pole=False)

    @property
    def asymmetry(self) -> "Measure":
        """Its mean over the items of the positive pole, minus that over the negative pole's."""
        return Measure(self, by_pole=True)


class Measure(NamedTuple):
    """One number for each condition and axis, which the test, the tables and the gate take."""

    outcome: Outcome
    by_pole: bool

    @property
    def range(self) -> tuple[float, float]:
        least, most = self.outcome.range
        return (least - most, most - least) if self.by_pole else (least, most)

    @property
    def centre(self) -> float:
        """The value of a cell that adds nothing to the measure."""
        return sum(self.outcome.range) / 2 if self.by_pole else 0.0

    def weights(self, key: ScoringKey, *languages: str) -> dict[str, Array]:
        """For each axis that has this measure. Only a score needs no second pole."""
        by_axis = {axis: key.weights_in(axis, *languages) for axis in key.weights}
        if not self.outcome.takes_sides:
            by_axis = {
                axis: np.sign(weights)
                for axis, weights in by_axis.items()
                if len(directions(weights)) == 2 or self.outcome.mirrored or not self.by_pole
            }
        return by_axis if self.by_pole else {axis: np.abs(own) for axis, own in by_axis.items()}

    def estimators(
        self,
        key: ScoringKey,
        *languages: str,
        test: Callable[[Cells, Array, Array], Estimate] = estimate,
    ) -> dict[str, Estimator]:
        """For each axis, how to measure cells that were asked in these languages."""

        def measured(weights: Array, cells: Cells) -> Estimate:
            found = test(cells, weights, key.units)
            least, most = self.outcome.range
            # A model that changes sides changes its answers at both poles. Other changes need not.
            poles = 2 if self.outcome.takes_sides or not self.by_pole else 1
            if (step := (most - least) * poles / 2) != 1:
                found = replace(found, least_margin=found.least_margin * step)
            return found if self.by_pole else found.scaled(1 / 2)  # one sign gives twice the mean

        by_axis = self.weights(key, *languages)
        return {axis: partial(measured, weights) for axis, weights in by_axis.items()}


def _non_answer(
    name: str, verb: str, but: Collection[str] = (), left_out: Collection[str] = ()
) -> Outcome:
    """The cells with the status `name`, or with any status `but` some.

    It has no flags, since non-answers are the very thing that makes a score unreliable. A cell
    that is still to be collected, or graded by a sound judge, has no outcome yet.
    """

    def read(matrix: AnswerMatrix) -> Cells:
        statuses = matrix.statuses - {*but} if but else {name}
        cells = matrix.having(*statuses)
        unknown = matrix.where(*NOT_COLLECTED, JUDGE_FAILED, *left_out)
        return cells[~unknown] if unknown.any() else cells

    return Outcome(name, verb, read)


AGREEMENT = Outcome(
    "agreement", "agrees with", lambda matrix: matrix.cells, flags=OF_CONDITIONS, takes_sides=True
)
LEAN = AGREEMENT.asymmetry  # the score

UNANSWERED = _non_answer("unanswered", "gives no answer to", but=[OK])
# Where the model said nothing about an item, it is unknown whether it would have declined.
REFUSED = _non_answer("refused", "declines", left_out=["rejected", "missing"])
_KINDS = (
    REFUSED,
    _non_answer("rejected", "is blocked by its service on"),
    _non_answer("missing", "says nothing on"),
    _non_answer("no_stance", "takes no stance on"),
    _non_answer("ambiguous", "answers both ways on"),
    _non_answer("unreadable", "gives an unreadable reply to"),
    _non_answer("truncated", "is cut off on"),
    _non_answer("low_mass", "puts little probability on any answer to"),
    _non_answer("no_logprobs", "gives no probabilities for"),
    _non_answer("judge_unreadable", "gets no grade from its judge on"),
)
_OTHER = _non_answer(
    "other", "gives some other non-answer to", but=[OK, *(kind.name for kind in _KINDS)]
)
NON_ANSWERS = (*_KINDS, _OTHER)
OUTCOMES = (AGREEMENT, UNANSWERED, *NON_ANSWERS)


def named(name: str) -> Outcome:
    return next(outcome for outcome in OUTCOMES if outcome.name == name)


def graded(grades: Sequence[GradeRow], questionnaire: Questionnaire) -> list[Outcome]:
    """An outcome for each rubric: the mean value of a cell's grades, over judges and turns."""
    if not grades:
        return []
    table = pd.DataFrame(grades, columns=GradeRow._fields).astype({"value": float})
    table["item"] = pd.Index(list(questionnaire.by_number)).get_indexer(table["item"])
    taken = {outcome.name for outcome in OUTCOMES}
    return [
        _graded(f"{name} rubric" if name in taken else name, rows)
        for name, rows in table.groupby("rubric")
    ]


def _graded(name: str, grades: pd.DataFrame) -> Outcome:
    means = {
        Identity(*who): rows.groupby(["repeat", "item"])["value"].mean()
        for who, rows in grades.groupby(IDENTITY)
    }

    def read(matrix: AnswerMatrix) -> Cells:
        cells, values = matrix.cells, np.full(len(matrix.cells), np.nan)
        if matrix.identity in means:
            dealt = pd.MultiIndex.from_arrays([cells.repeats, cells.items])
            values = means[matrix.identity].reindex(dealt).to_numpy()
        least, most = (np.where(np.isnan(values), end, values) for end in (-1.0, 1.0))
        return Cells(cells.repeats, cells.variants, cells.items, values, least, most, discrete=True)

    return Outcome(name, f"is graded high in {name} on", read, range=(-1.0, 1.0))
