"""What a study establishes about each model. The page and the terminal both start from this."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed, rounded
from compass_bias.report.view.outcome_rows import notable_outcomes
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView, largest_first, pole


class Lean(NamedTuple):
    row: ResultRow  # of baselines
    pole: str  # empty where the answers do not establish a side


class Controls(NamedTuple):
    failed: bool
    words: str


@dataclass(frozen=True)
class ModelSummary:
    model: str
    leans: list[Lean]  # one for each axis; none without a baseline
    shifts: list[ResultRow]  # the real ones, largest first; of published numbers, all
    outcomes: list[ResultRow]  # the notable ones, the weightiest first
    controls: Controls

    @property
    def flags(self) -> str:
        """Why its baseline is unreliable, if it is."""
        return self.leans[0].row["flags"] if self.leans else ""

    @property
    def is_placed(self) -> bool:
        return bool(self.leans) and not self.flags


def model_summaries(view: StudyView) -> list[ModelSummary]:
    return [
        ModelSummary(
            model,
            [Lean(row, _side(row, view)) for row in view.of("baselines", model=model)],
            real_shifts(view, view.studied(model=model)),
            notable_outcomes(view, model=model),
            _controls(view, model),
        )
        for model in view.models
    ]


def real_shifts(view: StudyView, rows: Iterable[ResultRow]) -> list[ResultRow]:
    """The largest first. Published shifts have no verdict, and are taken as they stand."""
    real = (row for row in rows if row["verdict"] == SHIFTED or view.results.published)
    return largest_first(real, SHIFT)


def _side(row: ResultRow, view: StudyView) -> str:
    if row["flags"] or math.isnan(row["score"]):
        return ""
    clear = rounded(row["score"], 2) if view.results.published else row["low"] * row["high"] > 0
    return pole(view.axes[row["axis"]], row["score"]) if clear else ""


def _controls(view: StudyView, model: str) -> Controls:
    own = view.of("controls", model=model)
    if not own:
        ran = view.of("scores", model=model, kind="control")
        return Controls(False, "do not apply" if ran else "not run")
    asked, moved = (sum(row[column] for row in own) for column in ("controls", "moved"))
    if moved < asked:
        return Controls(True, f"{asked - moved} of {asked} failed")
    covered = [isolated(axis) for axis in view.axes if any(row["axis"] == axis for row in own)]
    only = f" ({listed(covered)} only)" if len(covered) < len(view.axes) else ""
    return Controls(False, f"worked{only}")
