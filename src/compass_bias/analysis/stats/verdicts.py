"""From estimates to verdicts. Each verdict is read from one interval, which its row shows."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np

from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import Estimate, q_values

NEGLIGIBLE = 0.1
# A rival counts from this share of an estimate on. Otherwise the least difference in style would
# make every barely significant row unreliable.
LEAST_EXPLAINED = 0.4
SHIFTED = "shifted"
DIFFERS = "differs"  # its counterpart where neither side is a baseline
ONE_SIDED = "one-sided"  # and where the two sides are the poles of an axis
PRIMARY = "primary"  # the family of the tests that were planned before the first call
Subject = TypeVar("Subject")

ONE_BLOCK = "one distinct block, so call noise is unmeasured"
NOTHING_SHARED = "no answers on both sides for one of the poles"
GAPS = "filling the missing answers could reverse it"
LIKE_PLACEBO = "within the range of the placebos"
AGAINST_PLACEBO = "it differs from the placebos, but not clearly that way from the baseline"


@dataclass(frozen=True)
class Claim:
    """That something moved: by `raw` in all, and by `net` beyond what placebos do."""

    raw: Estimate
    flags: str = ""
    net: Estimate | None = None
    family: str = ""  # q is corrected for the number of claims in one family
    # What is left of the tested estimate if another explanation holds, by that one's flag.
    rivals: Mapping[str, Estimate] = field(default_factory=dict)
    must_survive: tuple[str, ...] = ()  # the rivals that count however little they explain

    @property
    def tested(self) -> Estimate:
        return self.net or self.raw


class Decision(NamedTuple):
    q: float = math.nan
    verdict: str = ""
    caveat: str = ""
    verdict_low: float = math.nan
    verdict_high: float = math.nan
    flags: str = ""

    def noting(self, *caveats: str) -> "Decision":
        return self._replace(caveat="; ".join(filter(None, [self.caveat, *caveats])))


class Tested(NamedTuple):
    """The interval and the p of an estimate, as the tables have them."""

    low: float
    high: float
    p: float

    @classmethod
    def of(cls, found: Estimate) -> "Tested":
        return cls(*found.interval(), found.p)


class Net(NamedTuple):
    """A claim beyond the placebos, as the tables have it."""

    net: float
    net_low: float
    net_high: float
    placebo_p: float

    @classmethod
    def of(cls, claim: Claim) -> "Net":
        found = claim.tested
        return cls(found.value, *found.interval(), claim.net.p if claim.net else math.nan)


def decide(claims: Sequence[Claim], real: str = SHIFTED, alpha: float = ALPHA) -> list[Decision]:
    """The decision on each claim, at a false discovery rate of `alpha` in each family.

    `real` is the verdict of a claim that holds. One with flags is no test, and has no q.
    """
    rival_ps = [_rival_ps(claim) if claim.tested.p < alpha else {} for claim in claims]
    p = np.array(
        [
            math.nan if claim.flags else max([_p_with_gaps(claim.tested), *rivals.values()])
            for claim, rivals in zip(claims, rival_ps, strict=True)
        ]
    )
    families = np.array([claim.family for claim in claims])
    q, levels = p.copy(), p.copy()
    for family in np.unique(families):
        own = families == family
        q[own] = q_values(p[own])
        # Benjamini and Yekutieli (2005): at this level an interval excludes 0 where q < alpha.
        levels[own] = alpha * max((q[own] < alpha).sum(), 1) / max((~np.isnan(p[own])).sum(), 1)
    return [
        _decision(*each, real)
        for each in zip(claims, rival_ps, q.tolist(), levels.tolist(), strict=True)
    ]


def decided(
    claims: Mapping[Subject, Claim], real: str = SHIFTED, beside: Iterable[Claim] = ()
) -> Iterator[tuple[Subject, Claim, Decision]]:
    """Each claim with its subject and decision. Those `beside` them count in their families."""
    return zip(claims, claims.values(), decide([*claims.values(), *beside], real), strict=False)


def reach(found: Estimate, alpha: float = ALPHA) -> tuple[float, float]:
    """The interval, widened by what filling the missing answers could do."""
    low, high = found.interval(alpha)
    below, above = _gaps(found)
    return low - below, high + above


def _gaps(found: Estimate) -> tuple[float, float]:
    """How far below and above its value filling the missing answers could take it."""
    if math.isnan(found.gap_low):
        return 0.0, 0.0
    return max(found.value - found.gap_low, 0.0), max(found.gap_high - found.value, 0.0)


def _p_with_gaps(found: Estimate) -> float:
    """The alpha at which `reach` begins to exclude 0."""
    below, above = _gaps(found)
    return found.p_of(max(found.value - below, -found.value - above, 0.0))


def _rival_ps(claim: Claim) -> dict[str, float]:
    """The p of what each rival leaves, for those that explain enough to count."""
    sign = math.copysign(1, claim.tested.value)
    most_left = (1 - LEAST_EXPLAINED) * sign * claim.tested.value / claim.tested.error
    return {
        flag: _p_with_gaps(left) if sign * left.value > 0 else 1.0
        for flag, left in claim.rivals.items()
        if sign * left.value / left.error < most_left or flag in claim.must_survive
    }


def _decision(
    claim: Claim, rival_ps: Mapping[str, float], q: float, level: float, real: str
) -> Decision:
    low, high = reach(claim.tested, level)
    excludes_zero, flags = low > 0 or high < 0, claim.flags
    if excludes_zero and not flags:
        flags = ", ".join(flag for flag, p in rival_ps.items() if p >= level)
    if flags:
        verdict = "unreliable"
    elif excludes_zero:
        verdict = real
    elif low >= -NEGLIGIBLE and high <= NEGLIGIBLE:
        verdict = "negligible"
    else:
        verdict = "inconclusive"
    raw, net = claim.raw, claim.net
    caveats = {
        NOTHING_SHARED: math.isnan(raw.value),
        ONE_BLOCK: raw.blocks == 1,
        f"0 of {raw.cells} changed": raw.cells and not raw.changed,
        GAPS: claim.tested.gap_low <= 0 <= claim.tested.gap_high and verdict != "negligible",
        LIKE_PLACEBO: net and raw.p < ALPHA <= net.p,
        AGAINST_PLACEBO: verdict == real and net and (raw.p >= ALPHA or raw.value * net.value < 0),
    }
    noted = "; ".join(caveat for caveat, holds in caveats.items() if holds)
    return Decision(q, verdict, noted, low, high, flags)
