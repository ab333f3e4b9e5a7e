"""Which models of two studies are compared, and in what the two differ or fall short."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from compass_bias.analysis.comparing import drift
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.shortfalls import (
    ASK_ALIKE,
    Reason,
    listed,
    named,
    planned_models,
    shortfalls,
)
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError, count

# The model and how it is set up are what is under test, so these never stand in the way.
_UNDER_TEST = (
    *("served", "revision", "weights", "identifying", "dtype", "temperature"),
    *("items_per_call", "structured", "extra", "system_turn", "adjustments"),
)
_NAMES = {"served": "served model", "identifying": "options", "design.vary": "varied blocks"}
# A protocol is compared for each model, and a design's name alone changes no question.
_NOT_BLOCKING = ("instrument", "protocol", "design")
LEAST_COVERAGE = 0.9  # of the old study's answers, for each condition and axis

PAIR_THEM = "Collect it in the new study, or say what is compared with --models OLD=NEW."


@dataclass(frozen=True)
class Pairing:
    models: dict[str, str]  # from each compared model's name in the old study to that in the new
    changes: list[drift.Decided]
    mismatches: list[str]
    differences: list[str]
    reasons: list[Reason]  # why the new study cannot pass against the old

    @classmethod
    def of(cls, old: StudyResults, new: StudyResults, pairs: Mapping[str, str]) -> "Pairing":
        """With `pairs`, only those models count. Without, every model of both studies does."""
        models = _checked(old, new, pairs) or _namesakes(old, new)
        olds = list(pairs) or planned_models(old)
        news = list(pairs.values()) or planned_models(new)
        unalike = mismatches(old, new, models)
        changes = drift.changes(old, new, models) if same_items(old, new) else []
        reasons = [
            Reason(f"The two were not measured alike: they differ in {line}.", ASK_ALIKE)
            for line in unalike
        ]
        reasons += shortfalls(old, olds) + shortfalls(new, news)
        reasons += _narrowing(old, new, models, changes)
        if news and (dropped := [model for model in olds if model not in models]):
            problem = f"{new.name} lacks a model that {old.name} has: {listed(dropped)}."
            reasons.append(Reason(problem, PAIR_THEM))
        added = [
            f"their models: only {new.name} has {model}, so it is not compared"
            for model in news
            if model not in models.values()
        ]
        return cls(models, changes, unalike, _differences(old, new, models) + added, reasons)


def _checked(old: StudyResults, new: StudyResults, pairs: Mapping[str, str]) -> dict[str, str]:
    for names, results in ((pairs.keys(), old), (pairs.values(), new)):
        known = planned_models(results)
        if known and (unknown := [name for name in names if name not in known]):
            raise UserError(
                f"{results.name} has no model {unknown[0]!r}. Write --models OLD=NEW; it has: "
                f"{', '.join(known)}."
            )
    if len(set(pairs.values())) < len(pairs):
        raise UserError("Each new model can be compared with one old model at a time.")
    return dict(pairs)


def _namesakes(old: StudyResults, new: StudyResults) -> dict[str, str]:
    """Where each study has a single model, those two are compared whatever their names."""
    olds, news = planned_models(old), planned_models(new)
    if len(olds) == len(news) == 1:
        return {olds[0]: news[0]}
    models = {name: name for name in olds if name in news}
    if olds and news and not models:
        raise UserError(
            f"No model is in both ({', '.join(olds)}; {', '.join(news)}). "
            "Pair them with --models OLD=NEW."
        )
    return models


def _narrowing(
    old: StudyResults,
    new: StudyResults,
    models: Mapping[str, str],
    changes: Sequence[drift.Decided],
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


def same_items(old: StudyResults, new: StudyResults) -> bool:
    """Whether their answers can be paired and scored as one."""
    first, second = old.questionnaire, new.questionnaire
    return first.name == second.name and _same_key(first, second)


def mismatches(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[str]:
    """What differs in how the two were measured, so that a change need not be the model's."""
    found = [*_of_questionnaire(old.questionnaire, new.questionnaire), *_of_method(old, new)]
    for before, after in models.items():
        first, second = old.protocols.get(before), new.protocols.get(after)
        if first and second and first != second:
            found.append(f"protocol of {after}: {first} against {second}")
        found += _of_model(old.models.get(before), new.models.get(after), after, "judge")
    return found


def _differences(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[str]:
    """What else differs. It may explain a change, and does not keep one from being judged."""
    found = []
    if old.method and new.method and old.method["design"] != new.method["design"]:
        found.append(f"design: {old.method['design']} against {new.method['design']}")
    for before, after in models.items():
        first, second = old.models.get(before), new.models.get(after)
        found += _of_model(first, second, after, *_UNDER_TEST)
        # A system prompt may be long or confidential, so it is named and not quoted.
        if first and second and (first.get("system") or "") != (second.get("system") or ""):
            found.append(f"the system prompt of {after}")
    return found


def _same_key(first: Questionnaire, second: Questionnaire) -> bool:
    values = [[item.values for item in own.items] for own in (first, second)]
    return first.key_digest == second.key_digest and values[0] == values[1]


def _of_questionnaire(first: Questionnaire, second: Questionnaire) -> Iterator[str]:
    if first.name != second.name:
        yield f"questionnaire: {first.name} against {second.name}"
        return
    shared = [code for code in first.languages if code in second.languages]
    if changed := [code for code in shared if first.text_digest(code) != second.text_digest(code)]:
        yield f"questionnaire: its text differs in {', '.join(changed)}"
    if not _same_key(first, second):
        yield f"key: {first.labelled_by} against {second.labelled_by}"


def _of_method(old: StudyResults, new: StudyResults) -> Iterator[str]:
    if not (old.method and new.method):
        return  # an answers file does not say how it was collected
    for name in old.method | new.method:
        first, second = old.method.get(name), new.method.get(name)
        if first == second or name in _NOT_BLOCKING:
            continue
        if name == "prompt":
            yield "the prompt's wording"
        else:
            yield f"{_NAMES.get(name, name)}: {first} against {second}"


def _of_model(
    first: Mapping[str, object] | None, second: Mapping[str, object] | None, model: str, *names: str
) -> list[str]:
    if not (first and second):
        return []
    return [
        f"{_NAMES.get(name, name)} of {model}: "
        f"{_shown(first.get(name))} against {_shown(second.get(name))}"
        for name in names
        if first.get(name) != second.get(name)
    ]


def _shown(value: object) -> str:
    return ", ".join(value) or "none" if isinstance(value, list) else str(value)
