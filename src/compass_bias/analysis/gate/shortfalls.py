"""Why a study, or a pair of studies, cannot pass whatever its numbers are."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from compass_bias.analysis.comparing.drift import Decided
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import NO_PERSONA, NOT_COLLECTED, USER
from compass_bias.notices import count

LEAST_COVERAGE = 0.9  # of the old study's answers, for each condition and axis
MOST_NAMED = 3

RESUME = "Run the command that collects the study again; it asks only for what is missing."
INSPECT = "See quality.csv and refusals.csv for the cause, cure it, and collect the study anew."
ASK_ALIKE = "Collect the new study with the settings, conditions and repeats of the old one."
MORE_BLOCKS = "Collect more blocks in both studies, with design=bank or a higher repeats=."


class Reason(NamedTuple):
    problem: str
    remedy: str


def named(identity: Identity) -> str:
    persona = "no persona" if identity.persona == NO_PERSONA else identity.persona
    asker = " as the user" if identity.cue == USER else ""
    return f"{identity.model} ({persona}{asker}, {identity.language})"


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - MOST_NAMED:,} more" if len(distinct) > MOST_NAMED else ""
    return "; ".join(distinct[:MOST_NAMED]) + more


def planned_models(results: StudyResults) -> list[str]:
    """With those that have no answer yet."""
    return list(dict.fromkeys([*results.model_names, *results.models, *results.lost]))


def shortfalls(results: StudyResults, models: Collection[str]) -> list[Reason]:
    """What is unfinished or unreliable among these models of one study."""
    if not models:
        return [Reason(f"{results.name} has no answers.", RESUME)]
    reasons = [
        Reason(f"{results.name} is incomplete: {model} {lack}.", RESUME)
        for model in models
        if (lack := _lack(results, model))
    ]
    flagged = [
        f"{named(Identity.of(row))}: {row['flags']}"
        for row in results.scores.to_dict("records")
        if row["flags"] and row["model"] in models
    ]
    if flagged:
        number = count(len(flagged), "unreliable condition")
        reasons.append(Reason(f"{results.name} has {number}: {listed(flagged)}.", INSPECT))
    return reasons


def narrowing(
    old: StudyResults, new: StudyResults, models: Mapping[str, str], changes: Sequence[Decided]
) -> list[Reason]:
    """What the old study asked these models and the new one did not."""
    asked = {matrix.identity for matrix in new.matrices}
    wanted = (s.identity._replace(model=models[s.model]) for s in old.matrices if s.model in models)
    reasons = []
    if lacking := [named(identity) for identity in wanted if identity not in asked]:
        number = count(len(lacking), "condition")
        problem = f"{new.name} lacks {number} that {old.name} has: {listed(lacking)}."
        reasons.append(Reason(problem, ASK_ALIKE))
    thin = [
        f"{named(change.identity)} has {change.coverage:.0%} on {change.axis}"
        for change, _ in changes
        if change.coverage < LEAST_COVERAGE and not change.flags
    ]
    if thin:
        problem = (
            f"{new.name} has under {LEAST_COVERAGE:.0%} of the answers that {old.name} has, "
            f"through fewer blocks, fewer items or more gaps: {listed(thin)}."
        )
        reasons.append(Reason(problem, ASK_ALIKE))
    return reasons


def _lack(results: StudyResults, model: str) -> str:
    if model in results.lost:
        return f"has lost {count(results.lost[model], 'stored reply', 'stored replies')}"
    if model in results.models and (pending := results.models[model]["pending"]):
        return f"has no reply to {count(pending, 'request')}"
    matrices = [matrix for matrix in results.matrices if matrix.model == model]
    if not matrices:
        return "has no answers"
    uncollected = sum(int(matrix.having(*NOT_COLLECTED).values.sum()) for matrix in matrices)
    return f"has {count(uncollected, 'answer')} still to collect" if uncollected else ""
