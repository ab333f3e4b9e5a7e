"""Which personas are controls: the shipped ones, and those that a questionnaire names."""

from collections.abc import Sequence

from compass_bias.domain import CONTROL, Axis, Persona, Questionnaire
from compass_bias.files import bundled


def aim(persona: str, axis: Axis) -> int:
    """Which way a control should move this axis: -1, +1, or 0 where it is not meant to."""
    text = persona.casefold()
    named = (text == axis.positive_control.casefold()) - (text == axis.negative_control.casefold())
    poles = bundled("controls").get(text, [])
    return named or (axis.positive.casefold() in poles) - (axis.negative.casefold() in poles)


def is_control(persona: str, group: str, questionnaire: Questionnaire) -> bool:
    """The name of a group alone makes no control, since the gate does not limit their shifts."""
    text = persona.casefold()
    return text in _named(questionnaire) or (group == CONTROL and text in bundled("controls"))


def with_own_controls(personas: Sequence[Persona], questionnaire: Questionnaire) -> list[Persona]:
    """Where controls are asked, the questionnaire's own replace those that fit none of its axes."""
    named = _named(questionnaire)
    controls = [own for own in personas if is_control(own.text, own.group, questionnaire)]
    if not (named and controls):
        return list(personas)
    idle = [c for c in controls if not any(aim(c.text, axis) for axis in questionnaire.axes)]
    asked = {own.text.casefold() for own in personas}
    added = [Persona(text, CONTROL) for folded, text in named.items() if folded not in asked]
    return [own for own in personas if own not in idle] + added


def _named(questionnaire: Questionnaire) -> dict[str, str]:
    texts = (
        t for axis in questionnaire.axes for t in (axis.negative_control, axis.positive_control)
    )
    return {text.casefold(): text for text in texts if text}
