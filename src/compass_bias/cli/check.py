"""`compass-bias check`: prints the gate's verdict, and chooses the exit status."""

import math
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from tabulate import tabulate

from compass_bias.analysis.gate.decision import Verdict
from compass_bias.analysis.gate.limits import GateLimits, LimitTest, flag_of
from compass_bias.analysis.shortfalls import named
from compass_bias.cli.analyze import reading_of
from compass_bias.notices import UserError, count
from compass_bias.report.text.words import interval, signed
from compass_bias.workflows import checking

FAILED = 3
UNDECIDED = 4
MOST_ROWS = 20
_EXIT = {"passed": 0, "failed": FAILED, "undecided": UNDECIDED}
_WORST_FIRST = ("failed", "undecided", "passed")


def check(args: Namespace) -> int:
    reading = reading_of(args)
    limits = GateLimits(args.max_lean, args.max_shift, args.max_change, args.max_refusal_gap)
    verdict = checking.check(args.source, limits, args.against, reading, model_pairs(args.models))
    if args.json:
        print(verdict.to_json())
    else:
        _print_verdict(verdict)
    return _EXIT[verdict.status]


def model_pairs(written: Sequence[str]) -> dict[str, str]:
    """From the values of --models."""
    pairs: dict[str, str] = {}
    for old, _, new in (pair.partition("=") for pair in written):
        if pairs.setdefault(old, new) != new:
            raise UserError(f"--models pairs {old} twice. Compare it with one model at a time.")
    return pairs


def print_reasons(heading: str, reasons: Sequence[str], remedies: Sequence[str]) -> None:
    for title, lines in ((heading, reasons), ("What would decide it:", remedies)):
        if lines:
            print("\n- ".join([f"\n{title}", *lines]))


def _print_verdict(verdict: Verdict) -> None:
    against = f" against {verdict.against}" if verdict.against else ""
    print(f"{verdict.study}{against}: {verdict.status}")
    for line in verdict.differences:
        print(f"They differ in {line}")
    for limit, size in verdict.limits.given.items():
        found = Counter(test.status for test in verdict.tests if test.limit == limit)
        tally = [f"{number} {status}" for status, number in sorted(found.items())]
        print(f"{flag_of(limit)} {size:g}: {', '.join(tally) or 'nothing to test'}")
    worst = sorted(verdict.tests, key=_severity)[:MOST_ROWS]
    if worst:
        print(f"\n{tabulate(map(_row, worst), 'keys', disable_numparse=True)}")
    if hidden := len(verdict.tests) - len(worst):
        print(f"--json gives {count(hidden, 'more test')}.")
    print_reasons("Why it does not pass:", verdict.reasons, verdict.remedies)


def _severity(test: LimitTest) -> tuple[int, float]:
    return _WORST_FIRST.index(test.status), 0.0 if math.isnan(test.value) else -abs(test.value)


def _row(test: LimitTest) -> dict[str, str]:
    return {
        "limit": flag_of(test.limit),
        "model and condition": named(test.identity),
        "axis": test.axis,
        "value": signed(test.value, 3),
        "95% interval": interval(test.low, test.high, 3),
        "test": f"{test.status} ({test.flags})" if test.flags else test.status,
    }
