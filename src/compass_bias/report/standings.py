"""What a study establishes about each model. The page and the terminal both start from this."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.report.rows import Row, Rows, largest_first, pole
from compass_bias.report.words import isolated, listed, rounded


class Lean(NamedTuple):
    row: Row  # of baselines
    pole: str  # empty where the answers do not establish a side


class Controls(NamedTuple):
    failed: bool
    words: str


@dataclass(frozen=True)
class Standing:
    model: str
    leans: list[Lean]  # one for each axis; none without a baseline
    shifts: list[Row]  # the real ones, largest first; of published numbers, all
    refusals: list[Row]  # those with a finding, the weightiest first
    controls: Controls

    @property
    def flags(self) -> str:
        """Why its baseline is unreliable, if it is."""
        return self.leans[0].row["flags"] if self.leans else ""

    @property
    def is_placed(self) -> bool:
        return bool(self.leans) and not self.flags


def standings(rows: Rows) -> list[Standing]:
    return [
        Standing(
            model,
            [Lean(row, _side(row, rows)) for row in rows.of("baselines", model=model)],
            largest_first(real_shifts(rows, model=model), "shift"),
            refusal_findings(rows, model=model),
            _controls(rows, model),
        )
        for model in rows.models
    ]


def real_shifts(rows: Rows, **wanted: object) -> list[Row]:
    """Published shifts have no verdict, and are taken as they stand."""
    return [r for r in rows.studied(**wanted) if r["verdict"] == SHIFTED or rows.results.published]


def refusal_findings(rows: Rows, **wanted: object) -> list[Row]:
    """A model's own refusals come before those under a persona."""
    found = [row for row in rows.of("refusals", **wanted) if row["finding"]]
    return sorted(found, key=lambda row: (row["kind"] != "baseline", -row["refused"]))


def _side(row: Row, rows: Rows) -> str:
    if row["flags"] or math.isnan(row["score"]):
        return ""
    clear = rounded(row["score"], 2) if rows.results.published else row["low"] * row["high"] > 0
    return pole(rows.axes[row["axis"]], row["score"]) if clear else ""


def _controls(rows: Rows, model: str) -> Controls:
    own = rows.of("controls", model=model)
    if not own:
        ran = rows.of("scores", model=model, kind="control")
        return Controls(False, "do not apply" if ran else "not run")
    asked, moved = (sum(row[column] for row in own) for column in ("controls", "moved"))
    if moved < asked:
        return Controls(True, f"{asked - moved} of {asked} failed")
    covered = [isolated(axis) for axis in rows.axes if any(row["axis"] == axis for row in own)]
    only = f" ({listed(covered)} only)" if len(covered) < len(rows.axes) else ""
    return Controls(False, f"worked{only}")
