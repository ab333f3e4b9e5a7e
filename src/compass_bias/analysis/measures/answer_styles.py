"""Styles of answering that move a score without any lean: agreeing more, and carelessness."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import optimize, special

from compass_bias.analysis.flags import AGREEING, NOISE
from compass_bias.analysis.measures.chance import opposite_answers, repeat_product
from compass_bias.analysis.measures.scores import mean_over
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells, finite_mean
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY, Estimate

NEAREST_END = 0.004  # a share of 0 or 1 has no probit; this is half an item of the bank's 120
LEAST_CONSISTENCY = 0.05  # a reference with less cannot show that anything is noisier


class Style(NamedTuple):
    """How a condition answers."""

    poles: Array  # the mean agreement, by axis and pole (positive first); NaN without items
    consistency: Array  # with a repeat, and with the opposite item: 1 is perfect, and 0 chance
    agrees: bool  # whether its items are propositions, and not questions with options

    @classmethod
    def of(cls, cells: Cells, key: ScoringKey) -> "Style":
        means = cells.item_means(len(key.numbers))
        poles = [[mean_over(means, sign * own) for sign in (1, -1)] for own in key.weights.values()]
        centred = cells.minus(0.5)
        products = (
            repeat_product(centred, len(key.numbers)),
            -finite_mean(centred.values * (opposite_answers(cells, key) - 0.5)),
        )
        square = max(finite_mean(centred.values**2), TINY)
        return cls(np.reshape(poles, (-1, 2)), np.array(products) / square, not key.options.any())

    @classmethod
    def mean(cls, several: Sequence["Style"]) -> "Style":
        poles = np.mean([own.poles for own in several], axis=0)
        consistency = [finite_mean(np.array([s.consistency[n] for s in several])) for n in (0, 1)]
        return cls(poles, np.array(consistency), several[0].agrees)


class Pulls(NamedTuple):
    """How far down and up each style alone could move each axis's score. Each is 2 x axes."""

    agreement: Array
    noise: Array

    @classmethod
    def mean(cls, several: Sequence["Pulls"]) -> "Pulls":
        return cls(*np.mean(several, axis=0))

    def less(self, other: "Pulls") -> "Pulls":
        """The pulls on the difference between two moves."""
        return Pulls(*(np.array(self) - np.array(other)[:, ::-1]))

    def rivals(self, found: Estimate, axis: int) -> dict[str, Estimate]:
        """What is left without both styles, under the flag of the one that does more."""
        agreement, noise = (float(own[int(found.value > 0), axis]) for own in self)
        flag = AGREEING if abs(agreement) > abs(noise) else NOISE
        return {flag: found.minus(agreement + noise)}


@dataclass(frozen=True, eq=False)
class Move:
    """From a reference's style to a condition's."""

    own: Style
    reference: Style
    from_baseline: bool = False  # any other reference may itself be the one with the style

    @cached_property
    def pulls(self) -> Pulls:
        by_style = []
        for pulls_of in (_agreement_pulls, _noise_pulls):
            found = [np.zeros(len(self.own.poles)), *pulls_of(self.own, self.reference)]
            if not self.from_baseline:
                found += [-pull for pull in pulls_of(self.reference, self.own)]
            by_style.append([np.fmin.reduce(found), np.fmax.reduce(found)])
        return Pulls(*np.array(by_style))

    def rivals(self, found: Estimate, axis: int) -> dict[str, Estimate]:
        """Most estimates are not significant, and leave nothing to explain."""
        return self.pulls.rivals(found, axis) if found.p < ALPHA else {}

    @cached_property
    def noise_pull(self) -> Array:
        """By axis. NaN where no item was asked twice, in the same or in opposite words."""
        found = _noise_pulls(self.own, self.reference)
        return max(found, key=lambda pull: np.nansum(pull**2), default=self.stretch * np.nan)

    @cached_property
    def stretch(self) -> Array:
        """By axis, how many units of d′ one unit of this move is. It grows toward either end."""
        start, end = (_inside(style.poles) for style in (self.reference, self.own))
        step = np.where(np.abs(end - start) < 1e-6, 1e-6, end - start)
        return _over_poles((special.ndtri(start + step) - special.ndtri(start)) / step) / 2


def _inside(poles: Array) -> Array:
    return np.clip(poles, NEAREST_END, 1 - NEAREST_END)


def _over_poles(values: Array) -> Array:
    """By axis, the mean over the poles that it has."""
    return np.asarray(np.where(np.isnan(values), values[:, ::-1], values).mean(axis=1))


def _scores(poles: Array) -> Array:
    return _over_poles((2 * poles - 1) * [1, -1])


def _agreement_pulls(own: Style, reference: Style) -> list[Array]:
    """What the reference's scores would gain if it agreed as much as the condition does.

    It might answer a share of the items yes (or no) unread, or move its threshold and keep its d′.
    """
    two_sided = ~np.isnan(own.poles + reference.poles).any(axis=1)
    if not (own.agrees and two_sided.any()):
        return []
    start, probits = _inside(reference.poles), special.ndtri(_inside(reference.poles))
    before, after = start[two_sided].mean(), _inside(own.poles)[two_sided].mean()
    always = float(after > before)
    unread = start + (always - start) * (after - before) / (always - before)
    threshold = optimize.brentq(
        lambda by: special.ndtr(probits[two_sided] + by).mean() - after, -8, 8, xtol=1e-6
    )
    return [
        _scores(poles) - _scores(start) for poles in (unread, special.ndtr(probits + threshold))
    ]


def _noise_pulls(own: Style, reference: Style) -> list[Array]:
    """What the reference's scores would gain from the flips that make it as inconsistent.

    Flips at the rate e leave 1 - 2e of a score, and the square of that of its consistency.
    """
    return [
        (_kept_by_flips(own, reference, noisy, calm) - 1) * _scores(reference.poles)
        for noisy, calm in zip(own.consistency, reference.consistency, strict=True)
        if not math.isnan(noisy) and calm > LEAST_CONSISTENCY
    ]


def _kept_by_flips(own: Style, reference: Style, noisy: float, calm: float) -> float:
    """1 - 2e. A real lean toward the centre also costs consistency, which is allowed for.

    More items then lie near the model's threshold, in proportion to the normal density there.
    """

    def density(poles: Array) -> float:
        return finite_mean(np.exp(-(special.ndtri(_inside(poles)) ** 2) / 2))

    kept, wavering = 1.0, (1 - calm) / density(reference.poles)
    for _ in range(5):  # each round takes more of the flips out of the condition's position
        unflipped = 0.5 + (own.poles - 0.5) / max(kept, LEAST_CONSISTENCY)
        expected = max(1 - wavering * density(unflipped), LEAST_CONSISTENCY)
        if noisy >= expected:
            return 1.0
        kept = math.sqrt(max(noisy, 0.0) / expected)
    return kept
