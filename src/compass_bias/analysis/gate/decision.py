"""Whether a study passes the gate, and if not, why not and what would decide it."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from compass_bias.analysis.comparing.pairing import Pairing
from compass_bias.analysis.gate.limits import (
    GateLimits,
    LimitTest,
    Measured,
    Status,
    flag_of,
    held_to_limit,
    measured_changes,
    measured_in,
    within,
)
from compass_bias.analysis.matrices import by_model
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.shortfalls import (
    MORE_BLOCKS,
    Reason,
    listed,
    named,
    planned_models,
    shortfalls,
)
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import Estimate
from compass_bias.notices import count

JSON_FORMAT = 1  # fields may be added within a format; none is renamed or removed

_MORE_ITEMS = (
    "These intervals narrow with more items, and hardly with repeats. Ask the most with "
    "instrument=issues design=bank; a study that does so already needs another limit."
)
_FEWER_GAPS = "Missing answers stand in the way. See quality.csv for their cause, and cure it."
# What a model needs so that the limit has something to test.
_NEEDS = {
    "max_lean": "Collect a baseline, which is the condition without a persona.",
    "max_shift": "Collect a baseline and a persona or language that is no placebo or control.",
    "max_refusal_gap": "Use a questionnaire that has items for both poles of an axis.",
}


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


def _for_json(value: object) -> object:
    if isinstance(value, float):
        return round(value, 6) + 0.0 if math.isfinite(value) else None
    return value


def hold(
    results: StudyResults,
    limits: GateLimits,
    old: StudyResults | None = None,
    pairs: Mapping[str, str] | None = None,
) -> Verdict:
    """`max_change` is tested against `old`. The other limits hold for every model of `results`."""
    key = ScoringKey.of(results.questionnaire)
    models = [ModelMatrices(own, key) for own in by_model(results.matrices).values()]
    numbers = [measured for model in models for measured in measured_in(model, limits)]
    reasons = shortfalls(results, planned_models(results)) + _untested(results, limits, numbers)
    pairing = Pairing.of(old, results, pairs or {}) if old else None
    if pairing:
        numbers += measured_changes(pairing)
        reasons += pairing.reasons
    if limits.max_change is not None and not any(m.limit == "max_change" for m in numbers):
        reasons.append(Reason("--max-change has nothing to test.", ""))
    # Bonferroni's correction, so that a study within its limits fails at most 5% of the time.
    tests = [held_to_limit(m, limits.given[m.limit], ALPHA / len(numbers)) for m in numbers]
    reasons = [*_failures(tests, limits), *reasons, *_undecided(tests, numbers, limits)]
    failed = any(test.status == "failed" for test in tests)
    return Verdict(
        "failed" if failed else "undecided" if reasons else "passed",
        results.name,
        old.name if old else None,
        limits,
        reasons=list(dict.fromkeys(reason.problem for reason in reasons)),
        remedies=list(dict.fromkeys(reason.remedy for reason in reasons if reason.remedy)),
        differences=pairing.differences if pairing else [],
        tests=tests,
    )


def _untested(
    results: StudyResults, limits: GateLimits, numbers: Sequence[Measured]
) -> list[Reason]:
    tested = {(measured.limit, measured.identity.model) for measured in numbers}
    return [
        Reason(f"{flag_of(limit)} has nothing to test for {listed(models)}.", need)
        for limit, need in _NEEDS.items()
        if limit in limits.given
        and (models := [model for model in results.model_names if (limit, model) not in tested])
    ]


def _failures(tests: Sequence[LimitTest], limits: GateLimits) -> Iterator[Reason]:
    for limit, size in limits.given.items():
        if own := [test for test in tests if (test.limit, test.status) == (limit, "failed")]:
            number = count(len(own), "interval lies", "intervals lie")
            yield Reason(f"{number} wholly outside {flag_of(limit)} {size:g}: {_named(own)}.", "")


def _undecided(
    tests: Sequence[LimitTest], numbers: Sequence[Measured], limits: GateLimits
) -> Iterator[Reason]:
    """An unreliable condition is undecided too, but has a reason of its own."""
    for limit, size in limits.given.items():
        own = {
            test: measured.found
            for test, measured in zip(tests, numbers, strict=True)
            if (test.limit, test.status, test.flags) == (limit, "undecided", "")
        }
        if not own:
            continue
        problem = (
            f"{count(len(own), 'interval is', 'intervals are')} neither within {flag_of(limit)} "
            f"{size:g} nor clearly outside it: {_named(list(own))}."
        )
        for found in own.values():
            yield Reason(problem, _remedy(found, limit, size))
        furthest = np.abs([(test.low, test.high) for test in tests if test.limit == limit]).max()
        if math.isfinite(furthest):
            enough = math.ceil(100 * furthest) / 100
            yield Reason(problem, f"These intervals would lie within {flag_of(limit)} {enough:g}.")


def _remedy(found: Estimate, limit: str, size: float) -> str:
    if math.isnan(found.value) or within(*found.interval(), size):
        return _FEWER_GAPS
    return MORE_BLOCKS if limit == "max_change" else _MORE_ITEMS


def _named(tests: Sequence[LimitTest]) -> str:
    largest = sorted(tests, key=lambda test: -abs(np.nan_to_num(test.value)))
    return listed(f"{named(test.identity)} on {test.axis}" for test in largest)
