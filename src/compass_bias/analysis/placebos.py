"""Placebos as a reference: what any persona does, and how far meaningless ones lean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.cells import Array, Cells, mean
from compass_bias.analysis.thresholds import FEWEST_PLACEBOS
from compass_bias.analysis.uncertainty import Estimate, estimate
from compass_bias.analysis.verdicts import Claim


@dataclass(frozen=True)
class Placebos:
    """The placebos of one setting, on one axis."""

    reference: Cells  # their mean
    weights: Array
    units: Array
    count: int
    lean: float  # the variance of their own leans, tau squared

    @classmethod
    def of(cls, several: Sequence[Cells], weights: Array, units: Array) -> "Placebos | None":
        """None where too few placebos can be tested."""
        if len(several) < FEWEST_PLACEBOS:
            return None
        reference = mean(several)
        nets = [estimate(cells - reference, weights, units) for cells in several]
        nets = [net for net in nets if not np.isnan(net.variance)]
        if (count := len(nets)) < FEWEST_PLACEBOS:
            return None
        spread = np.var([net.value for net in nets], ddof=1)
        noise = np.mean([net.variance for net in nets]) * count / (count - 1)
        return cls(reference, weights, units, count, max(float(spread - noise), 0.0))

    @property
    def df(self) -> int:
        return self.count - 1

    def net(self, cells: Cells) -> Estimate:
        """What a persona does beyond any persona."""
        found = estimate(cells - self.reference, self.weights, self.units)
        return found.widened((1 + 1 / self.count) * self.lean, self.df)


def claim_beyond(
    placebos: Placebos | None,
    d: Cells,
    weights: Array,
    units: Array,
    flags: str = "",
    family: str = "",
) -> Claim:
    """The claim that d is not zero, where `placebos` were made from the placebos' own d."""
    return Claim(estimate(d, weights, units), flags, placebos.net(d) if placebos else None, family)
