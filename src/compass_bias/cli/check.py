"""`compass-bias check`: prints the gate's verdict, and chooses the exit status."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import fields

from tabulate import tabulate

from compass_bias.analysis.comparing.pairing import Pairs
from compass_bias.analysis.gate.decision import Verdict
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.cli.analyze import reading_of
from compass_bias.notices import count
from compass_bias.report.text import gate_words
from compass_bias.report.text.safe_text import printable
from compass_bias.workflows import checking

FAILED = 3
UNDECIDED = 4
_EXIT = {"passed": 0, "failed": FAILED, "undecided": UNDECIDED}


def check(args: Namespace) -> int:
    reading, pairs = reading_of(args), model_pairs(args.models)
    limits = GateLimits(*(getattr(args, own.name) for own in fields(GateLimits)))
    checked = checking.check(args.source, limits, args.against, reading, pairs, args.waive_controls)
    if args.json:
        print(checked.verdict.to_json())
    elif args.markdown:
        print(checked.markdown(args.share))
    else:
        _print_verdict(checked.verdict)
    return _EXIT[checked.verdict.status]


def model_pairs(written: Sequence[str]) -> Pairs:
    """From the values of --models."""
    return [(old, new) for old, _, new in (pair.partition("=") for pair in written)]


def print_list(title: str, lines: Sequence[str]) -> None:
    if lines:
        print("\n- ".join([f"\n{title}", *map(printable, lines)]))


def _print_verdict(verdict: Verdict) -> None:
    for line in (gate_words.heading(verdict), *gate_words.overview(verdict)):
        print(printable(line))
    if worst := gate_words.worst_tests(verdict):
        print(f"\n{tabulate(map(gate_words.row_for, worst), 'keys', disable_numparse=True)}")
        print(gate_words.HOW_READ)
    if hidden := len(verdict.tests) - len(worst):
        print(f"--json gives {count(hidden, 'more test')}.")
    print_list("Notes:", verdict.notes)
    print_list("Why it does not pass:", verdict.reasons)
    print_list("What would decide it:", verdict.remedies)
