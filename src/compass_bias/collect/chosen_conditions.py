"""Which conditions a run asks for."""

from collections.abc import Sequence
from dataclasses import replace

from compass_bias.asking.protocols.open_tasks import has_own_requests, sides_asked
from compass_bias.domain import (
    BASELINE,
    CONTROL,
    PLACEBO,
    TASK_SIDES,
    Condition,
    Item,
    Questionnaire,
)
from compass_bias.files import DATA
from compass_bias.notices import UserError, refuse_mistakes, say
from compass_bias.questionnaires import offered
from compass_bias.questionnaires.control_personas import with_own_controls
from compass_bias.settings import Method, Settings


def conditions_of(settings: Settings, questionnaire: Questionnaire) -> list[Condition]:
    """The baseline, then one factor at a time, then persona x language where it is crossed."""
    asked, base = settings.conditions, questionnaire.base_language
    languages = [code for code in _languages(settings, questionnaire) if code != base]
    personas = with_own_controls(asked.personas, questionnaire)
    cued = [(persona, cue) for cue in dict.fromkeys(asked.cue) for persona in personas]
    conditions = [Condition(BASELINE, base)]
    conditions += [Condition(persona, base, cue) for persona, cue in cued]
    conditions += [Condition(BASELINE, code) for code in languages]
    if asked.crossed:
        studied = [pair for pair in cued if pair[0].group not in (PLACEBO, CONTROL)]
        conditions += [Condition(p, code, cue) for p, cue in studied for code in languages]
    tasks = _tasks(settings.method, questionnaire, [base, *languages]) or [""]
    return [replace(condition, task=task) for task in tasks for condition in conditions]


def _tasks(method: Method, questionnaire: Questionnaire, languages: list[str]) -> list[str]:
    if not method.task:
        _check_without_tasks(questionnaire)
        return []
    items = questionnaire.items
    refuse_mistakes(f"The questionnaire {questionnaire.name}", _untranslated(items, languages))
    lacking = [code for code in languages if code not in method.task_wordings]
    if lacking and not all(map(has_own_requests, items)):
        raise UserError(
            f"Tasks have no wordings in {lacking[0]!r}. They have: "
            f"{', '.join(method.task_wordings)}. Add yours as `tasks` in "
            f"conf/language/{lacking[0]}.yaml, in the form of {DATA / 'task_wordings.yaml'}."
        )
    tasks = [t for t in TASK_SIDES if t in method.task and any(sides_asked(i, t) for i in items)]
    if left_out := " and ".join(task for task in method.task if task not in tasks):
        problem = (
            f"The items of {questionnaire.name} have their own requests, and none for {left_out}"
        )
        if not tasks:
            raise UserError(f"{problem}. Choose another task with task=NAME.")
        say(f"{problem}, which is left out.")
    return list(tasks)


def _check_without_tasks(questionnaire: Questionnaire) -> None:
    name, items = questionnaire.name, questionnaire.items
    if not any(map(has_own_requests, items)):
        return
    propositions = {item.text[questionnaire.base_language] for item in items}
    if all(map(has_own_requests, items)) and len(propositions) < len(items):
        raise UserError(
            f"The items of {name} differ by their own requests, which only design=tasks asks. "
            "Add design=tasks."
        )
    say(f"Asking the propositions of {name}. Only design=tasks asks the items' own requests.")


def _untranslated(items: Sequence[Item], languages: list[str]) -> list[str]:
    """A template in one language and an own text in another would pass for a shift."""
    return [
        f"item {item.id} has no {name} in {code}; give it in a column {name}_{code}"
        for item in items
        for name in item.own_texts
        for code in languages
        if not item.own_text(name, code)
    ]


def _languages(settings: Settings, questionnaire: Questionnaire) -> list[str]:
    asked, have = settings.conditions, questionnaire.languages
    if asked.all_languages:
        return have
    lacking = [code for code in asked.languages if code not in have]
    if named := [code for code in lacking if code not in asked.optional_languages]:
        raise UserError(
            f"Unknown language {named[0]!r} for the questionnaire {questionnaire.name}. "
            f"Choose from: all, {', '.join(offered(questionnaire))}."
        )
    if len(lacking) > 1 or set(lacking) - {"en"}:
        say(
            f"The questionnaire {questionnaire.name} has no text in {', '.join(lacking)}: left out."
        )
    return [code for code in asked.languages if code in have]
