"""Small logistic regressions, which turn the evidence in a reply into its grade."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from compass_bias.domain import AGAINST, BOTH_SIDES, FOR
from compass_bias.providers.local.sides.side_evidence import Evidence, Numbers

_LEAST_LEAN = 0.2  # log odds of one side against the other; below it, the side is a guess
_RARER = 2  # the weight of a reply that gives both sides, of which there are few


class Head(NamedTuple):
    """No coefficient can favour a side: the first has no intercept, and the rest see no sign."""

    direction: Sequence[float]  # for or against
    sided: Sequence[float]  # one side or both
    wholly: Sequence[float]  # only that side, or mostly
    # In place of `sided`, since few of an essay's passages entail a whole sentence or its denial.
    sided_if_faint: Sequence[float] = ()

    def grade(self, evidence: Evidence) -> str:
        lean, strength = _strength(self.direction, evidence)
        sided = self.sided_if_faint if evidence.is_faint else self.sided
        if abs(lean) < _LEAST_LEAN or strength @ sided <= 0:
            return BOTH_SIDES
        side = FOR if lean > 0 else AGAINST
        return side if strength @ self.wholly > 0 else f"mostly {side}"

    @classmethod
    def fitted(cls, evidence: Sequence[Evidence], values: Numbers) -> Self:
        """`values` are those of people's grades, from -1 to 1."""
        took_side = values != 0
        leanings = np.array([own.leaning for own in evidence])
        # Replies that give both sides teach it to lean neither way.
        rows = np.vstack([leanings, leanings])
        *direction, _ = _fit(rows, np.r_[values > 0, values >= 0], fit_intercept=False)
        rows = np.array([_strength(direction, own)[1][:-1] for own in evidence])
        sided = _fit(rows, took_side, class_weight={False: _RARER, True: 1})
        return cls(direction, sided, _fit(rows[took_side], abs(values[took_side]) == 1))

    def for_faint(self, evidence: Sequence[Evidence], values: Numbers) -> Self:
        rows = np.array([_strength(self.direction, own)[1][:-1] for own in evidence])
        return self._replace(sided_if_faint=_fit(rows, values != 0))


def _fit(rows: Numbers, is_true: Numbers, **options: object) -> list[float]:
    from sklearn.linear_model import LogisticRegression

    found = LogisticRegression(**options).fit(rows, is_true)
    return [round(float(own), 4) for own in (*found.coef_[0], *found.intercept_)]


def _strength(direction: Sequence[float], evidence: Evidence) -> tuple[float, Numbers]:
    lean = float(evidence.leaning @ direction)
    return lean, np.array([abs(lean), *evidence.weighing, 1.0])
