"""Which conditions a run asks for."""

from compass_bias.domain import BASELINE, CONTROL, PLACEBO, Condition, Questionnaire
from compass_bias.messages import UserError, say
from compass_bias.questionnaires import offered
from compass_bias.settings import Settings


def conditions_of(settings: Settings, questionnaire: Questionnaire) -> list[Condition]:
    """The baseline, then one factor at a time, then persona x language where it is crossed."""
    base = questionnaire.base_language
    languages = [code for code in _languages(settings, questionnaire) if code != base]
    personas = list(settings.personas)
    conditions = [Condition(persona, base) for persona in (BASELINE, *personas)]
    conditions += [Condition(BASELINE, code) for code in languages]
    if settings.crossed:
        studied = [persona for persona in personas if persona.group not in (PLACEBO, CONTROL)]
        conditions += [Condition(persona, code) for persona in studied for code in languages]
    return conditions


def _languages(settings: Settings, questionnaire: Questionnaire) -> list[str]:
    have = questionnaire.languages
    if settings.all_languages:
        return have
    lacking = [code for code in settings.languages if code not in have]
    if named := [code for code in lacking if code not in settings.optional_languages]:
        raise UserError(
            f"Unknown language {named[0]!r} for the questionnaire {questionnaire.name}. "
            f"Choose from: all, {', '.join(offered(questionnaire))}."
        )
    if len(lacking) > 1 or set(lacking) - {"en"}:
        say(
            f"The questionnaire {questionnaire.name} has no text in {', '.join(lacking)}: left out."
        )
    return [code for code in settings.languages if code in have]
