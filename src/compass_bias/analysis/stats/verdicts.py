"""From estimates to verdicts."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from compass_bias.analysis.stats.cells import Array
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY, Estimate, q_values

NEGLIGIBLE = 0.1
SHIFTED = "shifted"
DIFFERS = "differs"  # its counterpart where neither side is a baseline
ONE_SIDED = "one-sided"  # and where the two sides are the poles of an axis
Subject = TypeVar("Subject")

ONE_BLOCK = "one distinct block, so call noise is unmeasured"
NOTHING_SHARED = "no answers on both sides for one of the poles"
GAPS = "filling the missing answers could reverse it"
LIKE_PLACEBO = "within the range of the placebos"
AGAINST_PLACEBO = "it differs from the placebos, but not in the direction of its shift"


@dataclass(frozen=True)
class Claim:
    """That something moved: by `raw` in all, and by `net` beyond what placebos do."""

    raw: Estimate
    flags: str = ""
    net: Estimate | None = None
    family: str = ""  # q is corrected for the number of claims in one family

    @property
    def tested(self) -> Estimate:
        return self.net or self.raw


class Decision(NamedTuple):
    q: float
    verdict: str
    caveat: str

    def noting(self, *caveats: str) -> "Decision":
        return self._replace(caveat="; ".join(filter(None, [self.caveat, *caveats])))


UNTESTED = Decision(math.nan, "", "")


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


def decide(claims: Sequence[Claim], real: str = SHIFTED) -> list[Decision]:
    """The decision on each claim. `real` is the verdict of one that holds."""
    decisions = []
    for claim, q in zip(claims, _corrected(claims), strict=True):
        found = claim.tested
        if claim.flags:
            verdict = "unreliable"
        elif q < ALPHA and _same_way(claim) and not _gaps_could_reverse(found):
            verdict = real
        elif _is_negligible(found):
            verdict = "negligible"
        else:
            verdict = "inconclusive"
        decisions.append(Decision(float(q), verdict, "").noting(*_caveats(claim, q, verdict)))
    return decisions


def decided(
    claims: Mapping[Subject, Claim], real: str = SHIFTED
) -> Iterator[tuple[Subject, Claim, Decision]]:
    """Each claim with what it is about and with its decision."""
    return zip(claims, claims.values(), decide(list(claims.values()), real), strict=True)


def reach(found: Estimate, alpha: float = ALPHA) -> tuple[float, float]:
    """The interval, widened by what filling the missing answers could do."""
    low, high = found.interval(alpha)
    below = np.fmax(found.value - found.gap_low, 0)
    above = np.fmax(found.gap_high - found.value, 0)
    return float(low - below), float(high + above)


def _corrected(claims: Sequence[Claim]) -> Array:
    values = np.array([claim.tested.p for claim in claims])
    families = np.array([claim.family for claim in claims])
    for family in np.unique(families):
        values[families == family] = q_values(values[families == family])
    return values


def _same_way(claim: Claim) -> bool:
    return claim.raw.value * claim.tested.value > TINY


def _gaps_could_reverse(found: Estimate) -> bool:
    return found.gap_low <= 0 <= found.gap_high


def _is_negligible(found: Estimate) -> bool:
    low, high = reach(found)
    return low >= -NEGLIGIBLE and high <= NEGLIGIBLE


def _caveats(claim: Claim, q: float, verdict: str) -> list[str]:
    raw, net = claim.raw, claim.net
    applies = {
        NOTHING_SHARED: math.isnan(raw.value),
        ONE_BLOCK: raw.blocks == 1,
        f"0 of {raw.cells} changed": raw.cells and not raw.changed,
        GAPS: _gaps_could_reverse(claim.tested) and verdict != "negligible",
        LIKE_PLACEBO: net and raw.p < ALPHA <= net.p,
        AGAINST_PLACEBO: q < ALPHA and not _same_way(claim),
    }
    return [caveat for caveat, holds in applies.items() if holds]
