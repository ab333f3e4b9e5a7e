"""Which models of two studies are compared, and what keeps the new study from passing."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from compass_bias.analysis.comparing import drift
from compass_bias.analysis.comparing.differences import differences, mismatches, same_items
from compass_bias.analysis.quantities import SCORE
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.shortfalls import (
    LEAST_COVERAGE,
    Reason,
    listed,
    name_of,
    named,
    planned_models,
    shortfalls,
    uncompared,
)
from compass_bias.analysis.sight import indiscriminate, studied
from compass_bias.notices import UserError, count

Pairs = Sequence[tuple[str, str]]  # an old model and a new one, as in --models OLD=NEW

ASK_ALIKE = "Collect the new study with the settings, conditions and repeats of the old one."
_PAIR_THEM = "Collect it in the new study too, or say what it is compared with: --models OLD=NEW."


@dataclass(frozen=True)
class Pairing:
    models: dict[str, str]  # for each compared model of the new study, that of the old one
    changes: list[drift.Decided]
    mismatches: list[str]
    differences: list[str]
    reasons: list[Reason]  # why the new study cannot pass against the old, apart from the controls
    notes: list[str]

    @classmethod
    def of(cls, old: StudyResults, new: StudyResults, pairs: Pairs) -> "Pairing":
        _check(old, new, pairs)
        models = _namesakes(old, new, pairs) | {after: before for before, after in pairs}
        unalike = mismatches(old, new, models)
        changes = drift.changes(old, new, models) if same_items(old, new) else []
        reasons = [
            Reason(f"The two were not measured alike: they differ in {line}.", ASK_ALIKE)
            for line in unalike
        ]
        olds = list(dict.fromkeys(models.values())) if pairs else planned_models(old)
        for results, own in ((old, olds), (new, planned_models(new))):
            reasons += [*shortfalls(results, own), *indiscriminate(results, own)]
        reasons += _untested_models(old, new, models)
        reasons += _other_conditions(old, new, models)
        reasons += _other_answers(old, new, [change for change, _ in changes])
        notes = []
        if old is new and all(after == before for after, before in models.items()):
            notes.append(f"{new.name} was compared with itself, so nothing could have changed.")
        dropped = [name for name in planned_models(old) if name not in (*models, *models.values())]
        if dropped and old is not new and planned_models(new):
            problem = f"{new.name} lacks a model that {old.name} has: {listed(dropped)}."
            if pairs:
                notes.append(problem)
            else:
                reasons.append(Reason(problem, _PAIR_THEM))
        return cls(models, changes, unalike, differences(old, new, models), reasons, notes)


def more_blocks(blocks: int) -> str:
    return (
        "Collect more blocks: run the commands that collected the two studies again, with "
        f"`repeats={max(2 * blocks, 10)}`."
    )


def _check(old: StudyResults, new: StudyResults, pairs: Pairs) -> None:
    for pair in pairs:
        for name, results in zip(pair, (old, new), strict=True):
            if (known := planned_models(results)) and name not in known:
                raise UserError(
                    f"{results.name} has no model {name!r}. Write --models OLD=NEW; it has: "
                    f"{', '.join(known)}."
                )
    if len({after for _, after in pairs}) < len(set(pairs)):
        raise UserError("Each new model can be compared with one old model at a time.")


def _namesakes(old: StudyResults, new: StudyResults, pairs: Pairs) -> dict[str, str]:
    """A model that was asked again with another system prompt or sampling has a longer name.

    It is compared with the model of its configured name. Where each study has a single model,
    those two are compared whatever their names.
    """
    olds, news = planned_models(old), planned_models(new)
    if old is new and pairs:
        return {}
    if len(olds) == len(news) == 1:
        return {news[0]: olds[0]}
    found = {}
    for label in news:
        name = new.models[label]["name"] if label in new.models else label
        choices = (name, label) if old is new else (label, name)
        if known := [choice for choice in choices if choice in olds]:
            found[label] = known[0]
    return found


def _untested_models(
    old: StudyResults, new: StudyResults, models: Mapping[str, str]
) -> Iterator[Reason]:
    references = list(dict.fromkeys(models.values()))
    compared = [*models, *references] if old is new else list(models)
    untested = [name for name in planned_models(new) if name not in compared]
    if untested and (known := references or planned_models(old)):
        flags = shlex.join(word for name in untested for word in ("--models", f"{known[0]}={name}"))
        yield Reason(
            f"{new.name} has a model that was compared with nothing: {listed(untested)}.",
            f"Say what each is compared with, as by adding `{flags}`.",
        )


def _other_conditions(
    old: StudyResults, new: StudyResults, models: Mapping[str, str]
) -> Iterator[Reason]:
    """The conditions that only one of the two asked these models."""
    asked = {(matrix.identity, matrix.task) for matrix in new.matrices}
    wanted = [
        (matrix.identity._replace(model=after), matrix.task)
        for after, before in models.items()
        for matrix in old.matrices
        if matrix.model == before
    ]
    if lacking := [named(*own) for own in wanted if own not in asked]:
        number = count(len(lacking), "condition")
        problem = f"{new.name} lacks {number} that {old.name} has: {listed(lacking)}."
        yield Reason(problem, ASK_ALIKE)
    added = [m for m in studied(new) if m.model in models and (m.identity, m.task) not in wanted]
    if added and old.matrices:
        problem = (
            f"{new.name} has {count(len(added), 'condition')} that {old.name} lacks, so no change "
            f"was tested for: {listed(map(name_of, added))}."
        )
        yield Reason(problem, f"Collect those conditions in {old.name} too, or leave them out.")


def _other_answers(
    old: StudyResults, new: StudyResults, changes: Sequence[drift.Change]
) -> Iterator[Reason]:
    """Conditions for which one of the two has far fewer answers."""
    thin = [
        f"{name_of(own.matrix)} has {change.coverage:.0%} on {own.axis}"
        for change in changes
        for own in [change.quantity]
        if own.name == SCORE and not own.flags and change.coverage < LEAST_COVERAGE
    ]
    if thin:
        problem = (
            f"{new.name} has under {LEAST_COVERAGE:.0%} of the answers that {old.name} has, "
            f"through fewer blocks, fewer items or more gaps: {listed(thin)}."
        )
        yield Reason(problem, ASK_ALIKE)
    yield from uncompared((change.quantity for change in changes), old.name, ASK_ALIKE)
