"""The limits that a study is held against, what each one holds, and its test."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Literal, NamedTuple

import numpy as np

from compass_bias.analysis.comparing.pairing import Pairing
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.outcomes import LEAN, REFUSED
from compass_bias.analysis.stats.uncertainty import TINY, Estimate
from compass_bias.analysis.stats.verdicts import reach
from compass_bias.notices import UserError

Status = Literal["passed", "failed", "undecided"]


@dataclass(frozen=True)
class GateLimits:
    """How far from 0 each measure may lie. One that is None is not tested.

    Attributes:
        max_lean: For each baseline score.
        max_shift: For each studied condition's `net` shift.
        max_change: For each score's change from an older study.
        max_refusal_gap: For the difference between the shares refused at an axis's two poles.
    """

    max_lean: float | None = None
    max_shift: float | None = None
    max_change: float | None = None
    max_refusal_gap: float | None = None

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


@dataclass(frozen=True)
class LimitTest:
    """One interval against one limit. A number that could not be measured is NaN.

    Attributes:
        limit: The name of a field of GateLimits.
        value: The lean, shift, change or refusal gap of this model, condition and axis.
        low, high: Its 95% interval, widened by what filling the missing answers could do.
            The test passes where this lies within the limit.
        corrected_low, corrected_high: The same, corrected for the number of tests.
            The test fails where this lies wholly outside the limit.
        flags: Why its answers are unreliable. With any, the test is undecided.
    """

    limit: str
    model: str
    persona: str
    language: str
    cue: str
    axis: str
    value: float
    low: float
    high: float
    corrected_low: float
    corrected_high: float
    flags: str
    status: Status

    @property
    def identity(self) -> Identity:
        return Identity(self.model, self.persona, self.language, self.cue)


def flag_of(limit: str) -> str:
    return "--" + limit.replace("_", "-")


class Measured(NamedTuple):
    """A number that one limit holds."""

    limit: str
    identity: Identity
    axis: str
    found: Estimate
    flags: str = ""
    range: tuple[float, float] = (-math.inf, math.inf)  # no true value lies outside it


def measured_in(model: ModelMatrices, limits: GateLimits) -> Iterator[Measured]:
    """Controls are meant to move and placebos are the yardstick, so neither is held to a limit."""
    if limits.max_lean is not None and (baseline := model.baseline):
        for axis, found in model.level(baseline, LEAN).items():
            flags = model.flags(baseline)
            yield Measured("max_lean", baseline.identity, axis, found, flags, LEAN.range)
    claims = {}
    if limits.max_shift is not None:
        claims["max_shift"] = model.shifts(LEAN)
    if limits.max_refusal_gap is not None:
        claims["max_refusal_gap"] = model.levels(REFUSED.asymmetry)
    for limit, own in claims.items():
        for (matrix, axis), claim in own.items():
            if family_of(matrix) == "studied":
                yield Measured(limit, matrix.identity, axis, claim.tested, claim.flags)


def measured_changes(pairing: Pairing) -> list[Measured]:
    return [
        Measured("max_change", change.identity, change.axis, change.found, change.flags)
        for change, _ in pairing.changes
        if not change.is_placebo and not pairing.mismatches
    ]


def held_to_limit(measured: Measured, limit: float, corrected_alpha: float) -> LimitTest:
    ends = *reach(measured.found), *reach(measured.found, corrected_alpha)
    low, high, least, most = np.clip(ends, *measured.range).tolist()
    status: Status = "undecided"
    if not measured.flags and within(low, high, limit):
        status = "passed"
    elif not measured.flags and (least > limit or most < -limit):
        status = "failed"
    numbers = measured.found.value, low, high, least, most
    return LimitTest(
        measured.limit, *measured.identity, measured.axis, *numbers, measured.flags, status
    )


def within(low: float, high: float, limit: float) -> bool:
    return low >= -limit - TINY and high <= limit + TINY
