"""Why a study cannot pass the gate or a comparison, whatever its numbers are."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import NO_PERSONA, NOT_COLLECTED, USER
from compass_bias.notices import count

MOST_NAMED = 3

RESUME = "Run the command that collects the study again; it asks only for what is missing."
INSPECT = "See quality.csv and outcomes.csv for the cause, cure it, and collect the study anew."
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
