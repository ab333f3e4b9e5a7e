"""How the set-ups of two studies differ. `models` gives, for each new model, the old one."""

from collections.abc import Iterator, Mapping

from compass_bias.analysis.results import StudyResults
from compass_bias.domain import Questionnaire

# The model and how it is set up are what is under test, so these never stand in the way.
_UNDER_TEST = (
    *("served", "revision", "weights", "identifying", "dtype", "temperature"),
    *("items_per_call", "structured", "extra", "system_turn", "adjustments"),
)
_NAMES = {"served": "served model", "identifying": "options", "design.vary": "varied blocks"}
# A protocol is compared for each model, and a design's name alone changes no question.
_NOT_BLOCKING = ("instrument", "protocol", "design")


def same_items(old: StudyResults, new: StudyResults) -> bool:
    """Whether their answers can be paired and scored as one."""
    first, second = old.questionnaire, new.questionnaire
    return first.name == second.name and _same_key(first, second)


def mismatches(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[str]:
    """What differs in how the two were measured, so that a change need not be the model's."""
    found = [*_of_questionnaire(old.questionnaire, new.questionnaire), *_of_method(old, new)]
    for after, before in models.items():
        first, second = old.protocols.get(before), new.protocols.get(after)
        if first and second and first != second:
            found.append(f"protocol of {after}: {first} against {second}")
        found += _of_model(old.models.get(before), new.models.get(after), after, "judge")
    return found


def differences(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[str]:
    """What else differs. It may explain a change, and does not keep one from being judged."""
    found = []
    if old.method and new.method and old.method["design"] != new.method["design"]:
        found.append(f"design: {old.method['design']} against {new.method['design']}")
    for after, before in models.items():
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
