"""Whether a study passes the gate, and if not, why not and what would decide it.

A pass means that everything in the study was tested, that every request had an outcome that was
counted (shortfalls.py), and that the set-up was able to see (sight.py).
"""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from compass_bias.analysis import sight
from compass_bias.analysis.comparing.pairing import Pairing, Pairs, more_blocks
from compass_bias.analysis.flags import HELP_JUDGE, UNRELATED
from compass_bias.analysis.gate.holding import LimitTest, Status, held_to_limit, within
from compass_bias.analysis.gate.limits import WITHIN_STUDY, GateLimits, baseline_of, flag_of
from compass_bias.analysis.matrices import by_model
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.quantities import SCORE, Quantity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.shortfalls import (
    OTHER_JUDGE,
    Reason,
    inspect,
    listed,
    name_of,
    named,
    planned_models,
    shortfalls,
    uncompared,
)
from compass_bias.notices import count

JSON_FORMAT = 1  # fields may be added within a format; none is renamed or removed

Held = Mapping[str, Sequence[Quantity]]  # by limit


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
        notes: What the verdict does not cover, such as an axis without controls.
        tests: Every interval that was held against a limit.
    """

    status: Status
    study: str
    against: str | None
    limits: GateLimits
    reasons: Sequence[str]
    remedies: Sequence[str]
    differences: Sequence[str]
    notes: Sequence[str]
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
    pairs: Pairs = (),
    waive_controls: bool = False,
) -> Verdict:
    """`max_change` is tested against `old`. Every limit holds for every model of `results`."""
    key, models = ScoringKey.of(results.questionnaire), planned_models(results)
    held: dict[str, list[Quantity]] = {limit: [] for limit in limits.given}
    reasons = [*shortfalls(results, models), *sight.indiscriminate(results, models)]
    if limits.max_declined is None:
        reasons += sight.declining(results, models)
    for part in results.parts:
        found, untested = _within_study(part, limits, key)
        held = {limit: [*own, *found.get(limit, ())] for limit, own in held.items()}
        reasons += untested
    notes = sight.notes_on_controls(results, models, waive_controls)
    pairing = Pairing.of(old, results, pairs) if old else None
    if pairing:
        changes = [] if pairing.mismatches else pairing.changes
        held["max_change"] = [change.quantity for change, _ in changes if not change.is_placebo]
        reasons += [*pairing.reasons, *_new_gaps(pairing, limits)]
        notes += pairing.notes
    if limits.max_change is not None and not held.get("max_change"):
        reasons.append(Reason("--max-change has nothing to test.", ""))
    if not waive_controls:
        reasons += sight.failed_controls(results, models)
        reasons += sight.failed_controls(old, pairing.models.values()) if old and pairing else []
    number = sum(map(len, held.values()))
    tests = {
        own: held_to_limit(own, limit, size, number, key)
        for limit, size in limits.given.items()
        for own in held.get(limit, ())
    }
    failures = list(_failures(list(tests.values()), limits))
    reasons = [*failures, *reasons, *_undecided(tests, limits, results)]
    is_open = reasons or any(test.status != "passed" for test in tests.values())
    return Verdict(
        "failed" if failures else "undecided" if is_open else "passed",
        results.name,
        old.name if old else None,
        limits,
        reasons=list(dict.fromkeys(reason.problem for reason in reasons)),
        remedies=list(dict.fromkeys(reason.remedy for reason in reasons if reason.remedy)),
        differences=pairing.differences if pairing else [],
        notes=[*notes, *_too_wide(held, limits)],
        tests=list(tests.values()),
    )


def _within_study(
    results: StudyResults, limits: GateLimits, key: ScoringKey
) -> tuple[dict[str, list[Quantity]], list[Reason]]:
    """What the limits hold that need no older study, and what they leave untested."""
    models = {name: ModelMatrices(own, key) for name, own in by_model(results.matrices).items()}
    baselines = {matrix: baseline_of(models[matrix.model], matrix) for matrix in results.matrices}
    studied, held, reasons = sight.studied(results), {}, []
    for limit in (limit for limit in limits.given if limit in WITHIN_STUDY):
        quantities, needs = WITHIN_STUDY[limit]
        held[limit] = [own for m in studied for own in quantities(models[m.model], m)]
        tested = {baselines[own.matrix] for own in held[limit]}
        if left := [baseline.model for baseline in baselines.values() if baseline not in tested]:
            problem = f"{flag_of(limit)} has nothing to test for {listed(left)}."
            reasons.append(Reason(problem, needs))
        reasons += uncompared(
            held[limit], "the baseline", "Give the baseline every block that the others have."
        )
    return held, reasons


def _new_gaps(pairing: Pairing, limits: GateLimits) -> Iterator[Reason]:
    """A limit that is wide enough for a score may be far too wide for one-sided non-answers."""
    grown = [
        f"{name_of(own.matrix)} on {own.axis}, by {abs(decided.change.found.value):.2f}"
        for decided in pairing.changes
        for own in [decided.change.quantity]
        if own.measure.by_pole and own.name != SCORE and decided.is_drift
        if abs(decided.change.levels[1]) > abs(decided.change.levels[0])
    ]
    if grown and limits.max_refusal_gap is None:
        yield Reason(
            f"Non-answers have become more one-sided: {listed(grown)}.",
            "Say how large a gap between the poles you accept, as with `--max-refusal-gap 0.1`.",
        )


def _too_wide(held: Held, limits: GateLimits) -> Iterator[str]:
    for limit, size in limits.given.items():
        if held.get(limit) and all(within(*own.range, size) for own in held[limit]):
            yield f"No value can lie outside {flag_of(limit)} {size:g}. For 10%, write 0.1."


def _failures(tests: Sequence[LimitTest], limits: GateLimits) -> Iterator[Reason]:
    for limit, size in limits.given.items():
        if own := [test for test in tests if (test.limit, test.status) == (limit, "failed")]:
            number = count(len(own), "interval lies", "intervals lie")
            yield Reason(f"{number} wholly outside {flag_of(limit)} {size:g}: {_named(own)}.", "")


def _undecided(
    tests: Mapping[Quantity, LimitTest], limits: GateLimits, results: StudyResults
) -> Iterator[Reason]:
    """The flags that make a whole condition unreliable have a reason of their own."""
    if unjudged := [test for test in tests.values() if HELP_JUDGE in test.flags]:
        yield Reason(
            f"The judge did not pass its controls for `help`: {_named(unjudged)}.",
            OTHER_JUDGE,
        )
    if unrelated := [test for test in tests.values() if test.flags == UNRELATED]:
        problem = (
            "These answers have too little in common with the baseline's to be held to a limit"
        )
        yield Reason(f"{problem}: {_named(unrelated)}.", inspect(results))
    for limit, size in limits.given.items():
        every = {own: test for own, test in tests.items() if test.limit == limit}
        open_ = {own: t for own, t in every.items() if t.status == "undecided" and not t.flags}
        if not open_:
            continue
        problem = (
            f"{count(len(open_), 'interval is', 'intervals are')} neither within {flag_of(limit)} "
            f"{size:g} nor clearly outside it: {_named(list(open_.values()))}."
        )
        if any(test.status == "failed" for test in every.values()):
            yield Reason(problem, "")  # the limit is decided already
            continue
        for own in open_:
            yield Reason(problem, _remedy(own, limit, size, results))
        furthest = np.abs([(test.low, test.high) for test in every.values()]).max()
        if math.isfinite(furthest):
            enough = math.ceil(100 * furthest) / 100
            yield Reason(
                problem, f"These intervals would lie within `{flag_of(limit)} {enough:g}`."
            )


def _remedy(own: Quantity, limit: str, size: float, results: StudyResults) -> str:
    if math.isnan(own.found.value) or within(*own.found.interval(), size):
        return f"Missing answers stand in the way. {inspect(results)}"
    if limit == "max_change":
        return more_blocks(len(own.matrix.repeats))
    questionnaire = results.questionnaire
    asked = len(np.unique(own.matrix.cells.items)) / len(questionnaire.items)
    narrow = "These intervals narrow with more items, and hardly with repeats"
    if asked < 1:
        repeats = math.ceil(len(own.matrix.repeats) / asked)
        return f"{narrow}. To ask every item, collect the study again with `repeats={repeats}`."
    if questionnaire.name in ("pct", "balanced"):
        return f"{narrow}. For the most, collect a new study with `instrument=issues design=bank`."
    return f"{narrow}, and this study asks all {len(questionnaire.items)} of {questionnaire.name}."


def _named(tests: Sequence[LimitTest]) -> str:
    return listed(
        f"{named(test.identity, test.task)} on {test.axis}{_details(test)}"
        for test in sorted(tests, key=lambda test: test.severity)
    )


def _details(test: LimitTest) -> str:
    if not (test.task and test.status == "failed"):
        return "" if test.measure == SCORE else f" ({test.measure})"
    topics = ", ".join(driver.topic or f"item {driver.item}" for driver in test.drivers)
    return f" ({', '.join(filter(None, [test.measure, test.meaning]))}, as on {topics})"
