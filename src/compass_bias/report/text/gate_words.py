"""The gate's verdict as rows and lines, for the terminal and for Markdown."""

from collections import Counter
from collections.abc import Iterator

from compass_bias.analysis.gate.decision import Verdict
from compass_bias.analysis.gate.holding import LimitTest
from compass_bias.analysis.gate.limits import flag_of
from compass_bias.analysis.shortfalls import named
from compass_bias.report.text.safe_text import printable
from compass_bias.report.text.words import interval, signed

FEWEST_ROWS = 6
MOST_ROWS = 20
HOW_READ = (
    "A test passes where its 95% interval lies within the limit, and fails where the interval, "
    "widened for the number of tests, lies wholly outside."
)


def heading(verdict: Verdict) -> str:
    against = f" against {verdict.against}" if verdict.against else ""
    return f"{verdict.study}{against}: {verdict.status}"


def overview(verdict: Verdict) -> Iterator[str]:
    for line in verdict.differences:
        yield f"They differ in {line}"
    for limit, size in verdict.limits.given.items():
        found = Counter(test.status for test in verdict.tests if test.limit == limit)
        tally = [f"{number} {status}" for status, number in sorted(found.items())]
        yield f"{flag_of(limit)} {size:g}: {', '.join(tally) or 'nothing to test'}"


def worst_tests(verdict: Verdict) -> list[LimitTest]:
    """Those that did not pass, and the largest of the others where that leaves few rows."""
    open_ = sum(test.status != "passed" for test in verdict.tests)
    rows = min(max(open_, FEWEST_ROWS), MOST_ROWS)
    return sorted(verdict.tests, key=lambda test: test.severity)[:rows]


def row_for(test: LimitTest) -> dict[str, str]:
    return {
        "limit": flag_of(test.limit),
        "model and condition": printable(named(test.identity, test.task)),
        "axis": printable(test.axis),
        "measure": test.measure,
        "value": signed(test.value, 3),
        "95% interval": interval(test.low, test.high, 3),
        "widened interval": interval(test.corrected_low, test.corrected_high, 3),
        "test": f"{test.status} ({test.flags})" if test.flags else test.status,
    }
