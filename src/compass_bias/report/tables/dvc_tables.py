"""The few numbers that `dvc metrics` and `dvc exp show` list, and the rows that DVC plots."""

from pathlib import Path
from typing import Any

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import ONE_SIDED, SHIFTED
from compass_bias.domain import CONTROL, PLACEBO
from compass_bias.files import write_json
from compass_bias.report.tables import write_table
from compass_bias.report.text.task_words import LEAN
from compass_bias.report.text.words import condition_name, under_task


def write_dvc_tables(results: StudyResults, folder: Path) -> None:
    summary = {model: _summary(results, model) for model in results.model_names}
    write_json(folder / "summary.json", summary)
    write_table(folder / "plotted.csv", pd.concat(map(_plotted, results.parts)))


def _summary(results: StudyResults, model: str) -> dict[str, Any]:
    if results.by_task:
        asked = [part for part in results.parts if model in part.model_names]
        return {part.task: _summary(part, model) | _measures(part, model) for part in asked}
    baselines = results.baselines[results.baselines["model"] == model]
    shifts = results.shifts[results.shifts["model"] == model]
    real = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
    flags = results.scores[results.scores["model"] == model]["flags"]
    parties = results.parties[results.parties["model"] == model]
    parties = parties[(parties["kind"] == "baseline") & (parties["flags"] == "")]
    closeness = _rounded(parties.set_index("party")["closeness"])
    return {
        **({"closeness": closeness} if closeness else {}),
        "baseline": _rounded(baselines.set_index("axis")["score"]),
        "shift_size": _rounded(real["shift"].abs().groupby(real["axis"]).mean()),
        "shifted": int((real["verdict"] == SHIFTED).sum()),
        "unreliable": int((flags != "").sum()),
    }


def _measures(part: StudyResults, model: str) -> dict[str, Any]:
    """The baseline's rows of tasks.csv. Its lean is there already, as its score."""
    rows = part.tasks[(part.tasks["model"] == model) & (part.tasks["kind"] == "baseline")]
    found = {
        str(measure): _rounded(own.set_index("axis")["value"])
        for measure, own in rows[rows["measure"] != LEAN].groupby("measure", sort=False)
    }
    return found | {"one_sided": int((rows["verdict"] == ONE_SIDED).sum())}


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
                    "condition": under_task(condition_name(score, results), results),
                    "axis": axis,
                    "score": score[axis],
                    "shift": shift["shift"],
                    "verdict": "unreliable" if shift["flags"] else shift.get("verdict", ""),
                }
            )
    return pd.DataFrame(rows, columns=["model", "condition", "axis", "score", "shift", "verdict"])
