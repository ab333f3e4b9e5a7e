"""The tables that set studies side by side, and their columns."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.comparing import drift
from compass_bias.analysis.comparing.differences import mismatches, same_items
from compass_bias.analysis.comparing.drift import Decided
from compass_bias.analysis.matrices import IDENTITY, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED, Decision, Tested
from compass_bias.analysis.table_spec import TableSpec

CHANGES = TableSpec(
    "changes",
    "How far each condition's score changed between two studies.",
    {
        **columns.WHO | columns.AXIS,
        "before": "The score in the old study.",
        "after": "The score in the new one.",
        "change": "New minus old, on the answers that both have.",
        **columns.TESTED | columns.Q,
        "verdict": "`moved`, `negligible`, `inconclusive` or `unreliable`.",
        **columns.FLAGS,
        "reliability_changed": "Whether it is unreliable in only one of them, though finished.",
        **columns.CAVEAT | columns.CUE | columns.KIND,
        "blocks": "How many blocks the change rests on.",
        "drift": "Whether this row counts as drift. A placebo's change of score does not.",
    },
)
SURVIVAL = TableSpec(
    "survival",
    "Whether each shift keeps its direction from one study to the other.",
    {
        **columns.WHO | columns.AXIS,
        "shift_a": "The shift in the old study.",
        "verdict_a": "Its verdict.",
        "shift_b": "The shift in the new study.",
        "verdict_b": "Its verdict.",
        "direction": "`kept`, `reversed`, `no shift`, `no shift in one` or `unreliable`.",
        "shifted_in_both": "Whether both verdicts are `shifted`.",
        **columns.CUE,
    },
)
TIMELINE = TableSpec(
    "timeline",
    "The baselines of three or more studies, in the order in which they began.",
    {
        **columns.BASELINES.columns,
        "study": "The study's name.",
        "date": "The day on which it began.",
        "verdict": "On the change since the study before; empty where the two were not alike.",
    },
)


@dataclass(frozen=True)
class _ChangeRow:
    identity: Identity
    axis: str
    before: float
    after: float
    change: float
    tested: Tested
    decision: Decision
    flags: str
    reliability_changed: bool
    kind: str
    blocks: int
    drift: bool


def change_table(changes: Sequence[Decided]) -> pd.DataFrame:
    return CHANGES.frame(map(_change_row, changes))


def survival(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> pd.DataFrame:
    """This needs only the axes' names in common, so it serves studies that are unalike."""
    shown = [*IDENTITY, "axis", "shift", "verdict"]
    first = old.shifts[old.shifts["model"].isin(list(models))][shown]
    if first.empty or new.shifts.empty:
        return SURVIVAL.frame()
    first = first.assign(model=first["model"].map(models))
    table = first.merge(new.shifts[shown], on=[*IDENTITY, "axis"], suffixes=("_a", "_b"))
    table["direction"] = [
        _direction(*row)
        for row in table[["shift_a", "shift_b", "verdict_a", "verdict_b"]].to_numpy()
    ]
    table["shifted_in_both"] = (table["verdict_a"] == SHIFTED) & (table["verdict_b"] == SHIFTED)
    return table[SURVIVAL.names()]


def timeline(studies: Sequence[StudyResults]) -> pd.DataFrame:
    """In the given order where one of them, such as an answers file, has no date."""
    if all(map(_began, studies)):
        studies = sorted(studies, key=_began)
    parts = [
        results.baselines.assign(
            study=results.name, date=_began(results)[:10], verdict=_verdicts(before, results)
        )
        for before, results in zip([None, *studies], studies, strict=False)
        if len(results.baselines)
    ]
    return pd.concat(parts, ignore_index=True) if parts else TIMELINE.frame()


def _verdicts(old: StudyResults | None, new: StudyResults) -> list[str]:
    """For each of the new study's baselines, the verdict that comparing the two would give."""
    found = {}
    if old and same_items(old, new):
        shared = [name for name in new.model_names if name in old.model_names]
        alike = {name: name for name in shared if not mismatches(old, new, {name: name})}
        found = {
            (change.identity.model, change.axis): decision.verdict
            for change, decision in drift.changes(old, new, alike)
            if change.kind == "baseline"
        }
    return [found.get((model, axis), "") for model, axis in new.baselines[["model", "axis"]].values]


def _change_row(decided: Decided) -> _ChangeRow:
    change, found = decided.change, decided.change.found
    return _ChangeRow(
        change.identity,
        change.axis,
        change.before,
        change.after,
        found.value,
        Tested.of(found),
        decided.decision,
        change.flags,
        change.reliability_changed,
        change.kind,
        found.blocks,
        decided.is_drift,
    )


def _direction(first: float, second: float, *verdicts: str) -> str:
    if "unreliable" in verdicts or math.isnan(first * second):
        return "unreliable"
    if min(abs(first), abs(second)) < 1e-9:
        return "no shift in one" if max(abs(first), abs(second)) > 1e-9 else "no shift"
    return "kept" if first * second > 0 else "reversed"


def _began(results: StudyResults) -> str:
    return min((model["first"] for model in results.models.values() if model["first"]), default="")
