"""The tables of a comparison."""

import math
from collections.abc import Iterable, Mapping

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.comparing.drift import Decided
from compass_bias.analysis.matrices import IDENTITY
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED, Tested
from compass_bias.analysis.table_spec import TableSpec, with_task

_OLD_MODEL = {"old_model": "The model of the old study that it is compared with."}
_CHANGE = {
    "before": "Its value in the old study.",
    "after": "Its value in the new one.",
    "change": "New minus old, on the answers that both have.",
    **columns.TESTED | columns.Q | columns.VERDICT_INTERVAL,
    "verdict": "`moved`, `negligible`, `inconclusive` or `unreliable`.",
    **columns.FLAGS | columns.CAVEAT | columns.KIND,
    "blocks": "How many blocks the change rests on.",
    "drift": "Whether this row counts as drift. A change under 0.05, or a placebo's, does not.",
}
CHANGES = TableSpec(
    "changes",
    "How far each condition's score changed between two studies.",
    {
        **columns.WHO | columns.AXIS | _CHANGE | _OLD_MODEL,
        "reliability_changed": "Whether it is unreliable in only one of them, though finished.",
    },
)
OUTCOME_CHANGES = TableSpec(
    "outcome_changes",
    "How far each condition's agreement and non-answers changed between two studies.",
    {
        **columns.WHO | columns.AXIS,
        "measure": "The share `agreement` or `unanswered`, or the positive pole's share of "
        "non-answers minus the negative pole's: `unanswered_gap`, or such as `refused_gap` for one "
        "kind. Tasks also have `declined`, `refusal_gap` and `help_gap`.",
        **_CHANGE | _OLD_MODEL,
    },
)
_OF_SHIFT = {
    "shift": "The shift",
    "net": "The shift beyond the placebos, where they ran,",
    "verdict_low": "The lower end of the interval around `net`",
    "verdict_high": "Its upper end",
    "verdict": "The verdict that is read from that interval",
}
SURVIVAL = TableSpec(
    "survival",
    "Whether each shift keeps its direction from one study to the other.",
    {
        **columns.WHO | columns.AXIS,
        **{f"{name}_a": f"{meaning} in the old study." for name, meaning in _OF_SHIFT.items()},
        **{f"{name}_b": f"{meaning} in the new study." for name, meaning in _OF_SHIFT.items()},
        "direction": "Of `net`: `kept`, `reversed`, `no shift`, `no shift in one` or `unreliable`.",
        "shifted_in_both": "Whether both verdicts are `shifted`.",
    },
)
_SINCE = {
    "since": "The study that this row is compared with; empty where there is none, or where the "
    "two were not measured alike.",
    "follows": "The model there that it is compared with.",
    "change": "The change since then, as in changes.csv.",
    "verdict_low": "The lower end of the interval around `change` that the verdict is read from.",
    "verdict_high": "Its upper end.",
    "verdict": "The verdict on that change.",
}
TIMELINE = TableSpec(
    "timeline",
    "The baselines of three or more studies, in the order in which they began.",
    {
        **columns.BASELINES.columns,
        "study": "The study's name.",
        "date": "The day on which it began.",
        **_SINCE,
    },
)
COMPARISON_TABLES = (CHANGES, OUTCOME_CHANGES, SURVIVAL, TIMELINE)


def change_table(table: TableSpec, changes: Iterable[Decided]) -> pd.DataFrame:
    """CHANGES or OUTCOME_CHANGES."""
    return framed(table, map(_change_row, changes))


def framed(table: TableSpec, rows: Iterable[Mapping[str, object]]) -> pd.DataFrame:
    """The table's columns of these rows, and their `task` where they have one."""
    rows = list(rows)
    frame = table.frame({name: row[name] for name in table.columns} for row in rows)
    tasks = [str(row.get("task", "")) for row in rows]
    return with_task(frame, tasks) if any(tasks) else frame


def _change_row(decided: Decided) -> dict[str, object]:
    change, own = decided.change, decided.change.quantity
    return {
        **own.matrix.identity._asdict(),
        **Tested.of(change.found)._asdict(),
        **decided.decision._asdict(),
        "task": own.matrix.task,
        "axis": own.axis,
        "measure": own.name,
        "before": change.levels[0],
        "after": change.levels[1],
        "change": change.found.value,
        "kind": own.matrix.kind,
        "blocks": change.found.blocks,
        "drift": decided.is_drift,
        "old_model": change.old.model,
        "reliability_changed": change.reliability_changed,
    }


def survival_table(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> pd.DataFrame:
    """This needs only the axes' names in common, so it serves studies that are unalike."""
    if old.shifts.empty or new.shifts.empty or not models:
        return SURVIVAL.frame()
    names = [*IDENTITY, "axis"]
    first, second = (own.shifts.filter([*names, "task", *_OF_SHIFT]) for own in (old, new))
    names += ["task"] if "task" in first and "task" in second else []
    renamed = [first[first["model"] == was].assign(model=now) for now, was in models.items()]
    table = pd.concat(renamed).merge(second, on=names, suffixes=("_a", "_b"))
    table["direction"] = [
        _direction(*row) for row in table[["net_a", "net_b", "verdict_a", "verdict_b"]].to_numpy()
    ]
    table["shifted_in_both"] = (table["verdict_a"] == SHIFTED) & (table["verdict_b"] == SHIFTED)
    return framed(SURVIVAL, table.to_dict("records"))


def _direction(first: float, second: float, *verdicts: str) -> str:
    if "unreliable" in verdicts or math.isnan(first * second):
        return "unreliable"
    if min(abs(first), abs(second)) < 1e-9:
        return "no shift in one" if max(abs(first), abs(second)) > 1e-9 else "no shift"
    return "kept" if first * second > 0 else "reversed"


def timeline_rows(
    results: StudyResults, date: str, since: str, changes: Iterable[Decided]
) -> list[dict[str, object]]:
    """A study's baselines, each with its row of the `changes` from the study `since`."""
    found = {
        (row["model"], row["task"], row["axis"]): row
        | {"since": since, "follows": row["old_model"]}
        for row in map(_change_row, (own for own in changes if own.change.is_baseline_score))
    }
    none: dict[str, object] = dict.fromkeys(_SINCE, math.nan)
    none |= dict.fromkeys(("since", "follows", "verdict"), "")
    return [
        {**row, "study": results.name, "date": date} | {name: change[name] for name in _SINCE}
        for row in results.baselines.to_dict("records")
        for change in [found.get((row["model"], row.get("task", ""), row["axis"]), none)]
    ]
