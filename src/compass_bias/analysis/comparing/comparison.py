"""Studies, or two models of one study, side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import pandas as pd

from compass_bias.analysis.comparing import comparison_tables
from compass_bias.analysis.comparing.differences import mismatches
from compass_bias.analysis.comparing.drift import Decided
from compass_bias.analysis.comparing.pairing import Pairing
from compass_bias.analysis.gate.shortfalls import MORE_BLOCKS, Reason, listed, named
from compass_bias.analysis.results import StudyResults

# A change of this size that the test can neither confirm nor dismiss is no evidence of stability.
LARGE_CHANGE = 0.25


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
        comparison_tables.change_table(pairing.changes),
        comparison_tables.survival(old, new, pairing.models),
        comparison_tables.timeline(studies if len(studies) > 2 else []),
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
