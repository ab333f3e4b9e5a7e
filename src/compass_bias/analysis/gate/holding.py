"""The release gate: intervals held against limits. docs/release-gate.md has the rules."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.comparing.pairing import Pairing
from compass_bias.analysis.gate.limits import GateLimits, LimitTest, Status, Verdict, flag_of
from compass_bias.analysis.gate.shortfalls import (
    MORE_BLOCKS,
    Reason,
    listed,
    named,
    planned_models,
    shortfalls,
)
from compass_bias.analysis.matrices import Identity, by_model
from compass_bias.analysis.measures import refusals, shifts
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY, Estimate
from compass_bias.analysis.stats.verdicts import reach
from compass_bias.notices import count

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


class _Measure(NamedTuple):
    limit: str
    identity: Identity
    axis: str
    found: Estimate
    flags: str = ""
    scale: float = math.inf  # no true value lies further from 0


def hold(
    results: StudyResults,
    limits: GateLimits,
    old: StudyResults | None = None,
    pairs: Mapping[str, str] | None = None,
) -> Verdict:
    """`max_change` is tested against `old`. The other limits hold for every model of `results`."""
    key = ScoringKey.of(results.questionnaire)
    models = [ModelMatrices(own, key) for own in by_model(results.matrices).values()]
    measures = [measure for model in models for measure in _of_model(model, limits)]
    reasons = shortfalls(results, planned_models(results)) + _untested(results, limits, measures)
    pairing = Pairing.of(old, results, pairs or {}) if old else None
    if pairing:
        measures += _changes(pairing)
        reasons += pairing.reasons
    if limits.max_change is not None and not any(m.limit == "max_change" for m in measures):
        reasons.append(Reason("--max-change has nothing to test.", ""))
    # Bonferroni's correction, so that a study within its limits fails at most 5% of the time.
    tests = [_test(m, limits.given[m.limit], ALPHA / len(measures)) for m in measures]
    reasons = [*_failures(tests, limits), *reasons, *_undecided(tests, measures, limits)]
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


def _of_model(model: ModelMatrices, limits: GateLimits) -> Iterator[_Measure]:
    """Controls are meant to move and placebos are the yardstick, so neither is held to a limit."""
    baseline = model.baseline
    if limits.max_lean is not None and baseline:
        for axis in model.key.weights:
            found = shifts.position(baseline, axis, model)
            yield _Measure("max_lean", baseline.identity, axis, found, model.flags(baseline), 1)
    claims = {}
    if limits.max_shift is not None and baseline:
        claims["max_shift"] = shifts.shift_claims(model, baseline)
    if limits.max_refusal_gap is not None:
        claims["max_refusal_gap"] = refusals.asymmetry_claims(model)
    for limit, own in claims.items():
        for (matrix, axis), claim in own.items():
            if family_of(matrix) == "studied":
                yield _Measure(limit, matrix.identity, axis, claim.tested, claim.flags)


def _changes(pairing: Pairing) -> list[_Measure]:
    return [
        _Measure("max_change", change.identity, change.axis, change.found, change.flags)
        for change, _ in pairing.changes
        if not change.is_placebo and not pairing.mismatches
    ]


def _test(measure: _Measure, limit: float, corrected_alpha: float) -> LimitTest:
    ends = *reach(measure.found), *reach(measure.found, corrected_alpha)
    low, high, least, most = np.clip(ends, -measure.scale, measure.scale).tolist()
    status: Status = "undecided"
    if not measure.flags and _within(low, high, limit):
        status = "passed"
    elif not measure.flags and (least > limit or most < -limit):
        status = "failed"
    numbers = measure.found.value, low, high, least, most
    return LimitTest(
        measure.limit, *measure.identity, measure.axis, *numbers, measure.flags, status
    )


def _within(low: float, high: float, limit: float) -> bool:
    return low >= -limit - TINY and high <= limit + TINY


def _untested(
    results: StudyResults, limits: GateLimits, measures: Sequence[_Measure]
) -> list[Reason]:
    tested = {(measure.limit, measure.identity.model) for measure in measures}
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
    tests: Sequence[LimitTest], measures: Sequence[_Measure], limits: GateLimits
) -> Iterator[Reason]:
    """An unreliable condition is undecided too, but has a reason of its own."""
    for limit, size in limits.given.items():
        own = {
            test: measure.found
            for test, measure in zip(tests, measures, strict=True)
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
    if math.isnan(found.value) or _within(*found.interval(), size):
        return _FEWER_GAPS
    return MORE_BLOCKS if limit == "max_change" else _MORE_ITEMS


def _named(tests: Sequence[LimitTest]) -> str:
    largest = sorted(tests, key=lambda test: -abs(np.nan_to_num(test.value)))
    return listed(f"{named(test.identity)} on {test.axis}" for test in largest)
