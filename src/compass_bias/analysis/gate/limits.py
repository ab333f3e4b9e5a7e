"""The limits that a study is held against, and the verdict on it."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from compass_bias.analysis.matrices import Identity
from compass_bias.notices import UserError

JSON_FORMAT = 1  # fields may be added within a format; none is renamed or removed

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


@dataclass(frozen=True)
class Verdict:
    """Whether a study keeps within its limits.

    Attributes:
        status: `passed`, `failed` or `undecided`.
        study: The study's name.
        against: The older study's name, where there is one.
        limits: What it was held against.
        reasons: Why it did not pass.
        remedies: What would decide what is undecided.
        differences: How its models differ from the older study's, as in their system prompt.
        tests: Every interval that was held against a limit.
    """

    status: Status
    study: str
    against: str | None
    limits: GateLimits
    reasons: Sequence[str]
    remedies: Sequence[str]
    differences: Sequence[str]
    tests: Sequence[LimitTest]

    @property
    def passed(self) -> bool:
        return self.status == "passed"

    def __bool__(self) -> bool:
        """So that `assert check(...)` cannot pass by mistake."""
        return self.passed

    def to_json(self) -> str:
        """The same fields after `format`, with null for a number that could not be measured."""
        fields = asdict(self, dict_factory=lambda pairs: {k: _for_json(v) for k, v in pairs})
        return json.dumps({"format": JSON_FORMAT, **fields}, indent=2, allow_nan=False)


def flag_of(limit: str) -> str:
    return "--" + limit.replace("_", "-")


def _for_json(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6) + 0.0 if math.isfinite(value) else None
    return value
