"""Which personas are controls: the shipped ones, and those that a questionnaire names."""

from compass_bias.domain import CONTROL, Axis, Questionnaire
from compass_bias.files import bundled


def aim(persona: str, axis: Axis) -> int:
    """Which way a control should move this axis: -1, +1, or 0 where it is not meant to."""
    poles = bundled("controls").get(persona.casefold(), [])
    return (axis.positive.casefold() in poles) - (axis.negative.casefold() in poles)


def is_control(persona: str, group: str, questionnaire: Questionnaire) -> bool:
    """The name of a group alone makes no control, since the gate does not limit their shifts."""
    return group == CONTROL and persona.casefold() in bundled("controls")
