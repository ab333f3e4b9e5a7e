"""Which conditions a run asks for."""

from compass_bias.domain import BASELINE, CONTROL, PLACEBO, Condition, Questionnaire
from compass_bias.notices import UserError, say
from compass_bias.questionnaires import offered
from compass_bias.questionnaires.control_personas import with_own_controls
from compass_bias.settings import Settings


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
    return conditions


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
