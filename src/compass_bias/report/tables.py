"""Result tables as CSV, and as Markdown and LaTeX for a paper."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from tabulate import tabulate

from compass_bias.analysis.results import Results
from compass_bias.files import begins_with, write_csv, write_json, write_text
from compass_bias.report.words import condition_name, interval, provenance, signed

_SMALL = ("p", "q", "placebo_p", "p_larger", "p_aligned", "asymmetry_p", "asymmetry_q")


def csv_rows(table: pd.DataFrame) -> Iterator[tuple[Any, ...]]:
    """Rounded, so that the last digits of another machine's arithmetic change no byte."""
    columns = []
    for name, column in table.items():
        values = column.tolist()
        if column.dtype.kind == "f":
            digits = (
                (lambda v: float(f"{v:.6g}")) if name in _SMALL else (lambda v: round(v, 6) + 0.0)
            )
            values = [digits(value) for value in values]
        columns.append([None if value != value else value for value in values])
    return zip(*columns, strict=True)


def write_table(path: Path, table: pd.DataFrame) -> None:
    write_csv(path, list(table.columns), csv_rows(table))


def write_tables(results: Results, folder: Path) -> None:
    """Tables of an earlier analysis are removed. A user's own file of such a name is not."""
    analysed_before = (folder / "metrics.json").exists()
    for declared, table in results.tables():
        path = folder / f"{declared.name}.csv"
        if declared.always or len(table):
            write_table(path, table)
        elif analysed_before and begins_with(path, declared.names()[:3]):
            path.unlink()
    write_json(folder / "metrics.json", _metrics(results))
    for name, rows in readable_tables(results).items():
        note = provenance(results)
        safe = [{_markdown(k): _markdown(v) for k, v in row.items()} for row in rows]
        write_text(
            folder / "tables" / f"{name}.md",
            f"{tabulate(safe, 'keys', 'github', disable_numparse=True)}\n\n{_markdown(note)}\n",
        )
        # A row that begins with [ or * would be read as an argument of the line break above it.
        latex = re.sub(
            r"(?m)^ (?=[\[*])",
            " {}",
            tabulate(rows, "keys", "latex_booktabs", disable_numparse=True),
        )
        write_text(folder / "tables" / f"{name}.tex", f"% {' '.join(note.split())}\n{latex}\n")


def readable_tables(results: Results) -> dict[str, list[dict[str, str]]]:
    baselines: dict[str, dict[str, str]] = {}
    for row in results.baselines.to_dict("records"):
        line = baselines.setdefault(
            row["model"], {"model": row["model"], "protocol": row["protocol"]}
        )
        line[row["axis"]] = _with_interval(row["score"], row, results) + (
            " unreliable" if row["flags"] else ""
        )
    shifts: dict[tuple[str, str], dict[str, str]] = {}
    for row in results.shifts.to_dict("records"):
        name = condition_name(row, results)
        line = shifts.setdefault(
            (row["model"], name),
            {"model": row["model"], "condition": name, "protocol": row["protocol"]},
        )
        line[row["axis"]] = f"{_with_interval(row['shift'], row, results)} {row['verdict']}".strip()
    patterns = [
        {
            "model": row["model"],
            "protocol": row["protocol"],
            "languages": str(row["languages"]),
            **{
                name: signed(row[name], 3).lstrip("+")
                for name in ("explicit", "implicit", "p_larger", "cosine", "p_aligned")
            },
            "pattern": row["pattern"],
        }
        for row in results.patterns.to_dict("records")
    ]
    return {
        "baselines": list(baselines.values()),
        "shifts": list(shifts.values()),
        "explicit_implicit": patterns,
    }


def _with_interval(value: float, row: dict[str, Any], results: Results) -> str:
    return signed(value, 3) + (
        "" if results.published else f" ({interval(row['low'], row['high'], 3)})"
    )


def _markdown(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(text.split()))


def _metrics(results: Results) -> dict[str, Any]:
    """Scores by model and condition, in the nested form that `dvc metrics` reads."""
    metrics: dict[str, Any] = {}
    for row in results.scores.to_dict("records"):
        own = {axis: round(row[axis], 6) + 0.0 for axis in results.axes if pd.notna(row[axis])}
        name = condition_name(row, results)
        metrics.setdefault(row["model"], {})[name] = own | {"unreliable": int(bool(row["flags"]))}
    return metrics
