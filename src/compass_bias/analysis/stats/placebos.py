"""Placebos as a reference: what any persona does, and how far meaningless ones lean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from compass_bias.analysis.stats.cells import Cells, mean
from compass_bias.analysis.stats.thresholds import FEWEST_PLACEBOS, joint_df
from compass_bias.analysis.stats.uncertainty import TINY, Estimate, Estimator
from compass_bias.analysis.stats.verdicts import Claim


@dataclass(frozen=True)
class Placebos:
    """The placebos of one setting, on one axis."""

    reference: Cells  # their mean
    estimator: Estimator
    count: int
    noise: float  # the variance that their nets would have if none of them leaned
    excess: float  # the variance that they have beyond that; by chance it may be negative
    df: int  # of that variance

    @classmethod
    def of(cls, reference: Cells, ds: Sequence[Cells], estimator: Estimator) -> "Placebos | None":
        """From each placebo minus their mean. None where too few of them can be tested."""
        nets = list(map(estimator, ds))
        nets = [net for net in nets if not np.isnan(net.variance)]
        if (count := len(nets)) < FEWEST_PLACEBOS:
            return None
        spread = float(np.var([net.value for net in nets], ddof=1))
        noise = float(np.mean([net.variance for net in nets])) * count / (count - 1)
        return cls(reference, estimator, count, noise, spread - noise, count - 1)

    @classmethod
    def by_axis(
        cls, several: Sequence[Cells], estimators: Mapping[str, Estimator]
    ) -> dict[str, "Placebos"]:
        """A few placebos easily hide a lean, so its variance is averaged over the axes."""
        if len(several) < FEWEST_PLACEBOS:
            return {}
        reference = mean(several)
        ds = [cells - reference for cells in several]
        found = {
            axis: own
            for axis, estimator in estimators.items()
            if (own := cls.of(reference, ds, estimator))
        }
        usual = sum(own.excess for own in found.values()) / max(len(found), 1)
        df = sum(own.df for own in found.values())
        return {axis: replace(own, excess=usual, df=df) for axis, own in found.items()}

    def net(self, cells: Cells) -> Estimate:
        """What a persona does beyond any persona."""
        found = self.estimator(cells - self.reference)
        return with_leans(found, [self], share=1 + 1 / self.count)


def with_leans(found: Estimate, personas: Sequence[Placebos], share: float = 1.0) -> Estimate:
    """An estimate that allows each persona the chance lean, and the noise, of its placebos."""
    if not personas:
        return found
    lean = share * sum(max(own.excess, 0.0) for own in personas)
    least = share * sum(own.noise for own in personas)
    if least + lean > TINY:
        variance, placebo_df = max(found.variance, least), min(own.df for own in personas)
        found = replace(found, df=joint_df(variance, found.df, least, lean, placebo_df))
    return replace(found, variance=found.variance + lean, least_variance=least + lean)


def claim_beyond(placebos: Placebos | None, d: Cells, estimator: Estimator) -> Claim:
    """The claim that d is not zero, where `placebos` were made from the placebos' own d."""
    return Claim(estimator(d), net=placebos.net(d) if placebos else None)
