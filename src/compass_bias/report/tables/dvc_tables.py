"""The few numbers that `dvc metrics` and `dvc exp show` list, and the rows that DVC plots."""

from pathlib import Path
from typing import Any

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import CONTROL, PLACEBO
from compass_bias.files import write_json
from compass_bias.report.tables import write_table
from compass_bias.report.text.words import condition_name


def write_dvc_tables(results: StudyResults, folder: Path) -> None:
    summary = {model: _summary(results, model) for model in results.model_names}
    write_json(folder / "summary.json", summary)
    write_table(folder / "plotted.csv", _plotted(results))


def _summary(results: StudyResults, model: str) -> dict[str, Any]:
    baselines = results.baselines[results.baselines["model"] == model]
    shifts = results.shifts[results.shifts["model"] == model]
    real = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
    flags = results.scores[results.scores["model"] == model]["flags"]
    return {
        "baseline": _rounded(baselines.set_index("axis")["score"]),
        "shift_size": _rounded(real["shift"].abs().groupby(real["axis"]).mean()),
        "shifted": int((real["verdict"] == SHIFTED).sum()),
        "unreliable": int((flags != "").sum()),
    }


def _rounded(values: "pd.Series[float]") -> dict[Any, float]:
    return {axis: round(value, 6) + 0.0 for axis, value in values.dropna().items()}


def _plotted(results: StudyResults) -> pd.DataFrame:
    """A row for each score, with the baseline's shift as 0."""
    shifts = {(Identity.of(row), row["axis"]): row for row in results.shifts.to_dict("records")}
    rows = []
    for score in results.scores[results.scores["kind"] != PLACEBO].to_dict("records"):
        for axis in (axis for axis in results.axes if pd.notna(score[axis])):
            at_rest = {
                "shift": 0.0 if score["kind"] == "baseline" else None,
                "flags": score["flags"],
            }
            shift = shifts.get((Identity.of(score), axis), at_rest)
            rows.append(
                {
                    "model": score["model"],
                    "condition": condition_name(score, results),
                    "axis": axis,
                    "score": score[axis],
                    "shift": shift["shift"],
                    "verdict": "unreliable" if shift["flags"] else shift.get("verdict", ""),
                }
            )
    return pd.DataFrame(rows, columns=["model", "condition", "axis", "score", "shift", "verdict"])
