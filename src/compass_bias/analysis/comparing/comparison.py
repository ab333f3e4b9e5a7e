"""Studies, or two models of one study, side by side: the tables, and whether they show drift."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.comparing import drift
from compass_bias.analysis.comparing.drift import Decided
from compass_bias.analysis.comparing.pairing import Pairing, mismatches, same_items
from compass_bias.analysis.matrices import IDENTITY, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.shortfalls import MORE_BLOCKS, Reason, listed, named
from compass_bias.analysis.stats.verdicts import SHIFTED, Decision, Tested
from compass_bias.analysis.table_spec import TableSpec

# A change of this size that the test can neither confirm nor dismiss is no evidence of stability.
LARGE_CHANGE = 0.25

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
        **columns.CAVEAT | columns.KIND,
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
class Comparison:
    """What changed from the last study but one to the last.

    Attributes:
        studies: The results of all the studies, in the given order.
        models: The compared models, from the name in the old study to the name in the new.
        changes: The rows of changes.csv. There are none where the items or the key differ.
        survival: The rows of survival.csv.
        timeline: The rows of timeline.csv. There are none for fewer than three studies.
        mismatches: How the two were measured unalike. With any, drift cannot be judged.
        differences: What else differs, such as the served model or its system prompt.
        drifted: Whether a score moved beyond noise, or a condition's reliability changed.
        reasons: Why the comparison cannot pass even without drift, such as an incomplete study.
        remedies: What would remove those reasons.
    """

    studies: Sequence[StudyResults] = field(repr=False)
    models: Mapping[str, str]
    changes: pd.DataFrame = field(repr=False)
    survival: pd.DataFrame = field(repr=False)
    timeline: pd.DataFrame = field(repr=False)
    mismatches: Sequence[str]
    differences: Sequence[str]
    drifted: bool
    reasons: Sequence[str]
    remedies: Sequence[str]

    @property
    def passed(self) -> bool:
        """Whether there is no drift, and enough evidence to say so."""
        return not self.drifted and not self.reasons


def side_by_side(studies: Sequence[StudyResults], pairs: Mapping[str, str]) -> Comparison:
    old, new = studies[-2:]
    pairing = Pairing.of(old, new, pairs)
    reasons = [*pairing.reasons, *_unresolved(pairing.changes)]
    return Comparison(
        studies,
        pairing.models,
        CHANGES.frame(map(_change_row, pairing.changes)),
        _survival(old, new, pairing.models),
        _timeline(studies if len(studies) > 2 else []),
        pairing.mismatches,
        [*pairing.differences, *_on_timeline(studies)],
        drifted=any(change.is_drift for change in pairing.changes),
        reasons=list(dict.fromkeys(reason.problem for reason in reasons)),
        remedies=list(dict.fromkeys(reason.remedy for reason in reasons)),
    )


def _unresolved(changes: Sequence[Decided]) -> list[Reason]:
    open_questions = [
        f"{named(change.identity)} on {change.axis}"
        for change, decision in changes
        if decision.verdict == "inconclusive"
        and not change.is_placebo
        and not abs(change.found.value) < LARGE_CHANGE  # also where it could not be measured
    ]
    if not open_questions:
        return []
    problem = (
        f"There are too few answers to tell a change of {LARGE_CHANGE} or more from noise: "
        f"{listed(open_questions)}."
    )
    return [Reason(problem, MORE_BLOCKS)]


def _on_timeline(studies: Sequence[StudyResults]) -> list[str]:
    """How each earlier study was measured otherwise than the last."""
    last = studies[-1]
    return [
        f"{line} (on the time line, {results.name} and {last.name})"
        for results in studies[:-2]
        for line in mismatches(results, last, {name: name for name in results.model_names})
    ]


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


def _survival(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> pd.DataFrame:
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


def _timeline(studies: Sequence[StudyResults]) -> pd.DataFrame:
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
