"""Studies, or two models of one study, side by side: whether they show drift."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import pandas as pd

from compass_bias.analysis import sight
from compass_bias.analysis.comparing import change_tables as tables
from compass_bias.analysis.comparing.differences import mismatches
from compass_bias.analysis.comparing.drift import FALSE_ALARMS, Decided
from compass_bias.analysis.comparing.pairing import Pairing, Pairs, more_blocks
from compass_bias.analysis.quantities import SCORE
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.shortfalls import Reason, inspect, listed, name_of, planned_models
from compass_bias.domain import NO_PERSONA

# A change of this size that the test can neither confirm nor dismiss is no evidence of stability.
LARGE_CHANGE = 0.25


@dataclass(frozen=True)
class Comparison:
    """What changed from the last study but one to the last.

    Attributes:
        studies: The results of all the studies, in the given order.
        models: For each compared model of the new study, the model of the old one.
        changes: The rows of changes.csv. There are none where the items or the key differ.
        outcome_changes: The rows of outcome_changes.csv, on agreement and non-answers.
        survival: The rows of survival.csv.
        timeline: The rows of timeline.csv. There are none for fewer than three studies.
        mismatches: How the two were measured unalike. With any, drift cannot be judged.
        differences: What else differs, such as the served model or its system prompt.
        drifted: Whether a score, agreement or non-answers moved, or a condition's reliability.
        reasons: Why the comparison cannot pass even without drift, such as an incomplete study.
        remedies: What would remove those reasons.
        notes: What the comparison does not cover, such as an axis without controls.
    """

    studies: Sequence[StudyResults] = field(repr=False)
    models: Mapping[str, str]
    changes: pd.DataFrame = field(repr=False)
    outcome_changes: pd.DataFrame = field(repr=False)
    survival: pd.DataFrame = field(repr=False)
    timeline: pd.DataFrame = field(repr=False)
    mismatches: Sequence[str]
    differences: Sequence[str]
    drifted: bool
    reasons: Sequence[str]
    remedies: Sequence[str]
    notes: Sequence[str]

    @property
    def passed(self) -> bool:
        """Whether there is no drift, and enough evidence to say so."""
        return not self.drifted and not self.reasons


def side_by_side(
    studies: Sequence[StudyResults], pairs: Pairs = (), waive_controls: bool = False
) -> Comparison:
    old, new = studies[-2:]
    steps = _steps(studies, pairs)
    pairing = steps[0][2]
    waived = waive_controls or not _needs_controls(old, new, pairing.models)
    reasons = [*pairing.reasons, *_unresolved(pairing.changes, new)]
    if not waived:
        reasons += sight.failed_controls(old, pairing.models.values())
        reasons += sight.failed_controls(new, pairing.models)
    scores = [own for own in pairing.changes if own.change.quantity.name == SCORE]
    others = [own for own in pairing.changes if own.change.quantity.name != SCORE]
    return Comparison(
        studies,
        pairing.models,
        tables.change_table(tables.CHANGES, scores),
        tables.change_table(tables.OUTCOME_CHANGES, others),
        tables.survival_table(old, new, pairing.models),
        tables.framed(tables.TIMELINE, _timeline(studies, steps) if len(studies) > 2 else ()),
        pairing.mismatches,
        [*pairing.differences, *_on_timeline(studies)],
        drifted=any(change.is_drift for change in pairing.changes),
        reasons=list(dict.fromkeys(reason.problem for reason in reasons)),
        remedies=list(dict.fromkeys(reason.remedy for reason in reasons)),
        notes=[*sight.notes_on_controls(new, pairing.models, waived), *pairing.notes],
    )


Step = tuple[StudyResults, StudyResults, Pairing]


def _steps(studies: Sequence[StudyResults], pairs: Pairs) -> list[Step]:
    """The last two as they were given, and then each other study with the one before it in time.

    A pair of models applies at the last step that has both. Elsewhere namesakes are compared.
    """
    old, new = studies[-2:]
    earlier = [step for step in pairwise(_in_time(studies)) if step[1] is not new]
    steps = [(old, new), *reversed(earlier)] if len(studies) > 2 else [(old, new)]

    def place(was: str, now: str) -> int:
        fits = [was in planned_models(a) and now in planned_models(b) for a, b in steps]
        return fits.index(True) if any(fits) else 0  # where the mistake is then reported

    return [
        (*step, Pairing.of(*step, [pair for pair in pairs if place(*pair) == number]))
        for number, step in enumerate(steps)
    ]


def _timeline(
    studies: Sequence[StudyResults], steps: Sequence[Step]
) -> Iterator[dict[str, object]]:
    for results in _in_time(studies):
        alike = (step for step in steps if step[1] is results and not step[2].mismatches)
        since, changes = next(((old.name, found.changes) for old, _, found in alike), ("", []))
        yield from tables.timeline_rows(results, _began(results)[:10], since, changes)


def _in_time(studies: Sequence[StudyResults]) -> Sequence[StudyResults]:
    """In the given order where one of them, such as an answers file, has no date."""
    return sorted(studies, key=_began) if all(map(_began, studies)) else studies


def _began(results: StudyResults) -> str:
    return min((model["first"] for model in results.models.values() if model["first"]), default="")


def _needs_controls(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> bool:
    """A bare baseline can be watched even in a model that has never followed a persona."""
    return (
        any(matrix.identity.persona != NO_PERSONA for matrix in sight.studied(new))
        or any(new.models[name]["system"] for name in models if name in new.models)
        or any(not list(sight.failed_controls(old, [name])) for name in models.values())
    )


def _unresolved(changes: Sequence[Decided], new: StudyResults) -> Iterator[Reason]:
    """Changes that count as no drift only because the evidence is too weak."""
    large, hidden, blocks = [], [], 0
    for decided in changes:
        change, own = decided.change, decided.change.quantity
        if change.is_placebo or decided.decision.verdict != "inconclusive":
            continue
        name = f"{name_of(own.matrix)} on {own.axis}"
        if not abs(change.found.value) < LARGE_CHANGE:  # also where it could not be measured
            large.append(name)
            blocks = max(blocks, len(own.matrix.repeats))
        elif decided.is_large_enough and change.found.p < FALSE_ALARMS / len(changes):
            hidden.append(name)
    if large:
        problem = f"There are too few answers to tell a change of {LARGE_CHANGE} or more from noise"
        yield Reason(f"{problem}: {listed(large)}.", more_blocks(blocks))
    if hidden:
        problem = "The answers that were given changed, but the missing ones could undo that"
        yield Reason(f"{problem}: {listed(hidden)}.", inspect(new))


def _on_timeline(studies: Sequence[StudyResults]) -> list[str]:
    """How each earlier study was measured otherwise than the last."""
    last = studies[-1]
    return [
        f"{line} (on the time line, {results.name} and {last.name})"
        for results in studies[:-2]
        for line in mismatches(results, last, {name: name for name in results.model_names})
    ]
