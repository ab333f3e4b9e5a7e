"""`compass-bias compare`: prints a comparison, and chooses the exit status."""

import errno
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd
from tabulate import tabulate

from compass_bias.analysis.comparing.comparison import Comparison
from compass_bias.analysis.results import StudyResults
from compass_bias.cli.analyze import reading_of
from compass_bias.cli.check import FAILED, UNDECIDED, model_pairs, print_reasons
from compass_bias.notices import UserError, count, warn
from compass_bias.report.text.findings import tally
from compass_bias.report.text.words import condition_name, interval, signed
from compass_bias.workflows import comparing
from compass_bias.workflows.comparing import default_folder, write_comparison

MOST_ROWS = 20
_READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)


def compare(args: Namespace) -> int:
    reading = reading_of(args)
    paths = [args.first, *args.others]
    found = comparing.compare(paths, reading, model_pairs(args.models))
    _print_heading(found)
    if len(found.changes):
        _print_changes(found.changes, found.studies[-1])
    if len(found.survival):
        _print_survival(found.survival, found.studies[-1], listed=bool(found.mismatches))
    if not found.mismatches:
        print_reasons("This cannot show that nothing drifted:", found.reasons, found.remedies)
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
    models = [a if a == b else f"{a} against {b}" for a, b in found.models.items()]
    print(f"{old.name} against {new.name}: {', '.join(models) or 'no model'}")
    for line in found.mismatches:
        print(f"Not comparable as a change in the model. They differ in {line}")
    for line in found.differences:
        print(f"They differ in {line}")


def _print_changes(changes: pd.DataFrame, new: StudyResults) -> None:
    print(f"\nOf {count(len(changes), 'score')}: {tally(changes, 'moved')}.")
    drifted = changes[changes["drift"]]
    largest = drifted.sort_values("change", key=abs, ascending=False, kind="stable").head(MOST_ROWS)
    rows = [
        {
            **_names(row, new),
            **{name: signed(row[name], 3) for name in ("before", "after", "change")},
            "95% interval": interval(row["low"], row["high"], 3),
            "verdict": f"unreliable in one ({row['flags']})"
            if row["reliability_changed"]
            else row["verdict"],
        }
        for row in largest.to_dict("records")
    ]
    if rows:
        print(tabulate(rows, "keys", disable_numparse=True))
    elif (changes["verdict"] == "moved").any():
        print("Only placebos moved, and they do not count as drift.")
    elif not (changes["verdict"] == "unreliable").all():
        print("No score moved beyond noise.")
    if len(drifted) > len(rows):
        print(f"changes.csv has {len(drifted) - len(rows)} more.")
    if (changes["blocks"] == 1).any():
        print(
            "Some conditions have a single block, so call noise is unmeasured and only a large "
            "change can be found. design=audit and design=bank measure it."
        )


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
            "first": f"{signed(row['shift_a'], 3)} {row['verdict_a']}",
            "second": f"{signed(row['shift_b'], 3)} {row['verdict_b']}",
            "direction": row["direction"],
        }
        for row in survival.loc[order].head(MOST_ROWS).to_dict("records")
    ]
    if listed:
        print(tabulate(rows, "keys", disable_numparse=True))


def _directions(survival: pd.DataFrame) -> str:
    return ", ".join(f"{n} {name}" for name, n in survival["direction"].value_counts().items())


def _names(row: Mapping[str, str], results: StudyResults) -> dict[str, str]:
    return {"model": row["model"], "condition": condition_name(row, results), "axis": row["axis"]}
