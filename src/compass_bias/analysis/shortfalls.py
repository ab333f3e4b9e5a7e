"""Why a study cannot pass the gate or a comparison: requests without a counted outcome."""

import shlex
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.flags import UNRELATED
from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.quantities import SCORE, Quantity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array
from compass_bias.asking.dealing import deals_by
from compass_bias.domain import NO_PERSONA, NOT_COLLECTED, USER
from compass_bias.notices import count

MOST_NAMED = 3
LEAST_COVERAGE = 0.9  # of either side's answers, for each condition and axis of a comparison

RESUME = "Run the command that collects the study again; it asks only for what is missing."
OTHER_JUDGE = (
    "A judge has not passed its controls, and judges.csv says why. If it failed, run the study "
    "again with another `judge=MODEL`; none of the model's replies is bought again."
)
_ADD_ROWS = (
    "Give the file a row for every item that was asked, with an empty answer where the model gave "
    "none, and ask each item equally often."
)


class Reason(NamedTuple):
    """In both texts, what the user can type stands between backticks."""

    problem: str
    remedy: str


def named(identity: Identity, task: str = "") -> str:
    persona = "no persona" if identity.persona == NO_PERSONA else identity.persona
    asker = " as the user" if identity.cue == USER else ""
    doing = f", task {task}" if task else ""
    return f"{identity.model} ({persona}{asker}, {identity.language}{doing})"


def name_of(matrix: AnswerMatrix) -> str:
    return named(matrix.identity, matrix.task)


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - MOST_NAMED:,} more" if len(distinct) > MOST_NAMED else ""
    return "; ".join(distinct[:MOST_NAMED]) + more


def inspect(results: StudyResults) -> str:
    command = shlex.join(["compass-bias", "analyze", *results.source])
    return (
        f"Run `{command}`, and look for the cause in its report or in quality.csv and "
        "outcomes.csv. Once it is cured, collect a study under a new name."
    )


def planned_models(results: StudyResults) -> list[str]:
    """With those that have no answer yet."""
    return list(dict.fromkeys([*results.model_names, *results.models, *results.lost]))


def doubts(flags: str, kind: str) -> list[str]:
    """The flags that speak against a condition's answers themselves.

    A language that is unrelated to the baseline may not be understood. A persona that is unrelated
    casts doubt only on its shift, and on few items a noisy model has such personas by chance.
    """
    is_translated = kind in ("implicit", "crossed")
    return [flag for flag in flags.split(", ") if flag and (is_translated or flag != UNRELATED)]


def unreliable(results: StudyResults) -> dict[tuple[Identity, str], str]:
    """The flags, by condition and task."""
    return {
        (Identity.of(row), row.get("task", "")): ", ".join(found)
        for row in results.scores.to_dict("records")
        if (found := doubts(row["flags"], row["kind"]))
    }


def shortfalls(results: StudyResults, models: Collection[str]) -> Iterator[Reason]:
    """What is unfinished, absent or unreliable among these models of one study."""
    if not planned_models(results):
        yield Reason(f"{results.name} has no answers.", RESUME)
    for model in models:
        if lack := _lack(results, model):
            yield Reason(f"{results.name} is incomplete: {model} {lack}.", RESUME)
    if uneven := _with_absent_rows(results, models):
        problem = (
            f"{results.name} has fewer rows for some items than for others, so requests without "
            f"an answer may have been left out: {listed(uneven)}."
        )
        yield Reason(problem, _ADD_ROWS)
    flagged = [
        f"{named(who, task)}: {flags}"
        for (who, task), flags in unreliable(results).items()
        if who.model in models
    ]
    if flagged:
        number = count(len(flagged), "unreliable condition")
        judges = results.judges[results.judges["model"].isin(list(models))]
        remedy = inspect(results) if judges["passed"].all() else OTHER_JUDGE
        yield Reason(f"{results.name} has {number}: {listed(flagged)}.", remedy)


def uncompared(several: Iterable[Quantity], reference: str, remedy: str) -> Iterator[Reason]:
    """Answers that the reference has no counterpart for take no part in a test."""
    thin = [
        f"{name_of(own.matrix)} has {own.tested_share:.0%} on {own.axis}"
        for own in several
        if own.reference and own.name == SCORE and own.tested_share < LEAST_COVERAGE
    ]
    if thin:
        problem = (
            f"Under {LEAST_COVERAGE:.0%} of some conditions' answers were tested, because "
            f"{reference} has fewer blocks or items: {listed(thin)}."
        )
        yield Reason(problem, remedy)


def _lack(results: StudyResults, model: str) -> str:
    if model in results.lost:
        return f"has lost {count(results.lost[model], 'stored reply', 'stored replies')}"
    if model in results.models and (pending := results.models[model]["pending"]):
        return f"has no reply to {count(pending, 'request')}"
    matrices = [matrix for matrix in results.matrices if matrix.model == model]
    if not matrices:
        return "has no answers"
    uncollected = sum(int(matrix.where(*NOT_COLLECTED).sum()) for matrix in matrices)
    return f"has {count(uncollected, 'answer')} still to collect" if uncollected else ""


def _with_absent_rows(results: StudyResults, models: Collection[str]) -> list[str]:
    """A study knows what it asked. In an answers file, only an even spread of rows shows that."""
    if results.method:
        return []
    key = ScoringKey.of(results.questionnaire)
    poles = [deals_by(item)[0] for item in results.questionnaire.items]
    numbers = {pole: number for number, pole in enumerate(set(poles))}
    numbered = np.array([numbers[pole] for pole in poles])
    return [
        name_of(matrix)
        for matrix in results.matrices
        if matrix.model in models and not _is_even(matrix, key.counted, numbered)
    ]


def _is_even(matrix: AnswerMatrix, counted: Array, poles: Array) -> bool:
    """Each item has as many rows, or else the blocks are balanced samples of an unfinished pass."""
    cells = matrix.cells
    spread = np.ptp(np.bincount(cells.items, minlength=len(counted))[counted])
    if spread != 1:
        return bool(spread == 0)
    held = np.zeros((len(cells.starts), poles.max() + 1))
    np.add.at(held, (cells.blocks, poles[cells.items]), 1)
    blocks_per_pass = np.ceil(len(poles) / held.sum(axis=1).max())
    return bool((np.abs(held - np.bincount(poles) / blocks_per_pass) < 1).all())
