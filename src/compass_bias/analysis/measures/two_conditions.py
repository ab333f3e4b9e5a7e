"""The claim that two conditions differ, or that two such differences do."""

from typing import NamedTuple

import numpy as np

from compass_bias.analysis.flags import EDGE
from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.cells import Cells
from compass_bias.analysis.stats.placebos import with_leans
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import Claim


class TwoConditions(NamedTuple):
    """Of one model. The difference is the first minus the second."""

    model: ModelMatrices
    first: AnswerMatrix
    second: AnswerMatrix

    @property
    def conditions(self) -> tuple[tuple[str, ...], ...]:
        return self.first.identity.condition, self.second.identity.condition

    @property
    def d(self) -> Cells:
        return self.first.cells - self.second.cells


def difference(pair: TwoConditions, less: TwoConditions | None = None) -> dict[str, Claim]:
    """By axis. Two differences must also differ in d′, where the scale has no ends."""
    pairs = [pair, less] if less else [pair]
    sides = [(own.model, matrix) for own in pairs for matrix in (own.first, own.second)]
    flags = dict.fromkeys(flag for model, matrix in sides for flag in model.quality[matrix].flags)
    ds, moves = [own.d for own in pairs], [model.move(*both) for model, *both in pairs]
    pulls = moves[0].pulls.less(moves[1].pulls) if less else moves[0].pulls
    d = ds[0] - ds[1] if less else ds[0]
    estimators = LEAN.estimators(pair.model.key, *(matrix.language for _, matrix in sides))
    claims = {}
    for number, (axis, estimator) in enumerate(estimators.items()):
        # Two meaningless personas differ too, by the leans that the placebos show.
        placebos = [own for model, matrix in sides if (own := model.placebos(matrix, axis))]
        found = with_leans(estimator(d), placebos)
        rivals = pulls.rivals(found, number)
        # From one start, equal pushes give equal moves, so the scale's end explains nothing.
        start, *others = (move.reference.poles[number] for move in moves)
        apart = any(not np.allclose(start, other, equal_nan=True) for other in others)
        if apart and found.p < ALPHA:  # otherwise there is nothing to explain
            one, other = (move.stretch[number] for move in moves)
            stretched = ds[0].times(2 * one / (one + other)) - ds[1].times(
                2 * other / (one + other)
            )
            rivals[EDGE] = with_leans(estimator(stretched), placebos)
        claims[axis] = Claim(found, ", ".join(flags), rivals=rivals)
    return claims
