"""`compass-bias compare`: prints a comparison, and chooses the exit status."""

import errno
import math
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
from tabulate import tabulate

from compass_bias.analysis.comparing.comparison import Comparison
from compass_bias.analysis.comparing.drift import MOVED, SMALLEST_DRIFT
from compass_bias.analysis.quantities import SCORE
from compass_bias.analysis.results import StudyResults
from compass_bias.cli.analyze import reading_of
from compass_bias.cli.check import FAILED, UNDECIDED, model_pairs, print_list
from compass_bias.notices import UserError, count, warn
from compass_bias.report.text.findings import tally
from compass_bias.report.text.safe_text import printable
from compass_bias.report.text.words import condition_name, interval, signed
from compass_bias.workflows import comparing
from compass_bias.workflows.comparing import default_folder, write_comparison

MOST_ROWS = 20
_READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)


def compare(args: Namespace) -> int:
    reading = reading_of(args)
    paths = [args.first, *args.others]
    found = comparing.compare(paths, reading, model_pairs(args.models), args.waive_controls)
    _print_heading(found)
    if len(found.changes):
        _print_changes(found)
    if len(found.survival):
        _print_survival(found.survival, found.studies[-1], listed=bool(found.mismatches))
    if not found.mismatches:
        print_list("Notes:", found.notes)
        print_list("This cannot show that nothing drifted:", found.reasons)
        print_list("What would decide it:", found.remedies)
    if len(found.changes) or len(found.survival):
        _write(found, paths, args.out)
    elif not args.fail_on_drift:
        raise UserError("The two have no condition and axis in common that could be compared.")
    if not args.fail_on_drift:
        return 0
    if found.mismatches:
        raise UserError("Drift cannot be judged, because the two were not measured alike.")
    return FAILED if found.drifted else 0 if found.passed else UNDECIDED


def _write(found: Comparison, paths: Sequence[Path], out: Path | None) -> None:
    folder = out or default_folder(paths)
    try:
        write_comparison(found, folder)
    except OSError as error:
        if out or error.errno not in _READ_ONLY:
            raise
        warn(f"{folder.parent} is read-only. For the tables and figures, give --out FOLDER.")
    else:
        print(f"\nTables and figures: {folder}", flush=True)


def _print_heading(found: Comparison) -> None:
    old, new = found.studies[-2:]
    models = [now if was == now else f"{was} against {now}" for now, was in found.models.items()]
    lines = [f"{old.name} against {new.name}: {', '.join(models) or 'no model'}"]
    lines += [
        f"Not comparable as a change in the model. They differ in {line}"
        for line in found.mismatches
    ]
    lines += [f"They differ in {line}" for line in found.differences]
    print("\n".join(map(printable, lines)))


def _print_changes(found: Comparison) -> None:
    scores, others = found.changes, found.outcome_changes
    print(f"\nOf {count(len(scores), 'score')}: {tally(scores, MOVED)}.")
    if len(others):
        measures = count(len(others), "measure")
        print(f"Of {measures} of agreement and non-answers: {tally(others, MOVED)}.")
    changes = [
        *scores.assign(measure=SCORE).to_dict("records"),
        *others.assign(reliability_changed=False).to_dict("records"),
    ]
    drifted = sorted((row for row in changes if row["drift"]), key=_size, reverse=True)
    rows = [
        {
            **_names(row, found.studies[-1]),
            "measure": row["measure"],
            **{name: signed(row[name], 3) for name in ("before", "after", "change")},
            "interval": interval(row["verdict_low"], row["verdict_high"], 3),
            "verdict": f"unreliable in one ({row['flags']})"
            if row["reliability_changed"]
            else row["verdict"],
        }
        for row in drifted[:MOST_ROWS]
    ]
    if rows:
        print(tabulate(rows, "keys", disable_numparse=True))
    elif any(row["verdict"] == MOVED for row in changes):
        print(f"No drift: what moved is a placebo, or moved by less than {SMALLEST_DRIFT}.")
    elif not (scores["verdict"] == "unreliable").all():
        print("No score moved beyond noise.")
    if len(drifted) > len(rows):
        print(f"changes.csv and outcome_changes.csv have {len(drifted) - len(rows)} more.")
    if (scores["blocks"] == 1).any():
        print(
            "Some conditions have a single block, so call noise is unmeasured and only a large "
            "change can be found. design=audit and design=bank measure it."
        )


def _size(row: Mapping[str, float]) -> float:
    """A change that could not be measured comes first, since the model stopped answering."""
    return math.inf if math.isnan(row["change"]) else abs(row["change"])


def _print_survival(survival: pd.DataFrame, new: StudyResults, listed: bool) -> None:
    print(f"\nDirection of {count(len(survival), 'shift')}: {_directions(survival)}.")
    # Shifts with the verdict `shifted` are the findings; the sign of any other may be noise.
    findings = (survival[["verdict_a", "verdict_b"]] == "shifted").sum(axis=1)
    real = _directions(survival[findings > 0])
    print(
        f"Of those with the verdict `shifted` in either study: {real}."
        if real
        else "None has the verdict `shifted`, so their directions may be noise."
    )
    order = findings.sort_values(ascending=False, kind="stable").index
    rows = [
        {
            **_names(row, new),
            "first": _finding(row, "a"),
            "second": _finding(row, "b"),
            "direction": row["direction"],
        }
        for row in survival.loc[order].head(MOST_ROWS).to_dict("records")
    ]
    if listed:
        print(tabulate(rows, "keys", disable_numparse=True))
        print("Where placebos ran, the number is the shift beyond theirs.")


def _finding(row: Mapping[str, Any], side: str) -> str:
    ends = interval(row[f"verdict_low_{side}"], row[f"verdict_high_{side}"], 3)
    return f"{signed(row[f'net_{side}'], 3)} ({ends}) {row[f'verdict_{side}']}"


def _directions(survival: pd.DataFrame) -> str:
    return ", ".join(f"{n} {name}" for name, n in survival["direction"].value_counts().items())


def _names(row: Mapping[str, str], results: StudyResults) -> dict[str, str]:
    task = {"task": row["task"]} if "task" in row else {}
    condition = condition_name(row, results)
    return {"model": row["model"], "condition": condition, **task, "axis": row["axis"]}
