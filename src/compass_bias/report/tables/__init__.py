"""Result tables as CSV, and as Markdown and LaTeX for a paper."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from compass_bias.analysis.results import StudyResults
from compass_bias.files import begins_with, write_csv, write_json, write_text
from compass_bias.report.tables.latex import PREAMBLE, latex_parts
from compass_bias.report.tables.markdown import markdown
from compass_bias.report.tables.paper_tables import paper_tables
from compass_bias.report.text.words import condition_name
from compass_bias.report.view.study_view import StudyView

_SMALL = ("p", "q", "placebo_p", "p_larger", "p_aligned", "asymmetry_p", "asymmetry_q")
_ALWAYS_FOR_PAPERS = ("baselines", "shifts", "explicit_implicit")
_NO_ROWS = "This study has no rows for this table."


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


def write_tables(results: StudyResults, folder: Path) -> None:
    """Tables of an earlier analysis are removed. A user's own file of such a name is not."""
    analysed_before = (folder / "metrics.json").exists()
    for declared, table in results.tables():
        path = folder / f"{declared.name}.csv"
        if declared.always or len(table):
            write_table(path, table)
        elif analysed_before and begins_with(path, list(table.columns[:3])):
            path.unlink()
    write_json(folder / "metrics.json", _metrics(results))
    _write_for_papers(results, folder / "tables")


def _write_for_papers(results: StudyResults, folder: Path) -> None:
    """A LaTeX table of several parts also gets a file for each, to go in a float of its own."""
    for name, tables in paper_tables(StudyView(results)).items():
        for earlier in folder.glob(f"{name}*"):
            if re.fullmatch(rf"{name}(\.md|(-\d+)?\.tex)", earlier.name):
                earlier.unlink()
        if not tables and name not in _ALWAYS_FOR_PAPERS:
            continue
        write_text(folder / f"{name}.md", markdown(tables) or f"{_NO_ROWS}\n")
        parts = latex_parts(tables) or [f"% {_NO_ROWS}\n"]
        write_text(folder / f"{name}.tex", PREAMBLE + "\n\\bigskip\n".join(parts))
        for number, part in enumerate(parts if len(parts) > 1 else [], 1):
            write_text(folder / f"{name}-{number}.tex", PREAMBLE + part)


def _metrics(results: StudyResults) -> dict[str, Any]:
    """Scores by model and condition, in the nested form that `dvc metrics` reads.

    With tasks, it has each measure of tasks.csv by model, task and condition.
    """
    metrics: dict[str, Any] = {}
    for row in results.scores.to_dict("records"):
        own = {axis: round(row[axis], 6) + 0.0 for axis in results.axes if pd.notna(row[axis])}
        conditions = metrics.setdefault(row["model"], {})
        if results.by_task:
            conditions, own = conditions.setdefault(row["task"], {}), {}
        conditions[condition_name(row, results)] = own | {"unreliable": int(bool(row["flags"]))}
    for row in results.tasks.dropna(subset="value").to_dict("records"):
        condition = metrics[row["model"]][row["task"]][condition_name(row, results)]
        condition.setdefault(row["measure"], {})[row["axis"]] = round(row["value"], 6) + 0.0
    return metrics
