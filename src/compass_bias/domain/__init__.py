"""The method's nouns. The glossary in docs/method.md says what each one means."""

from compass_bias.domain.answers import (
    ANSWER_COLUMNS,
    IMPORTED,
    NOT_COLLECTED,
    OK,
    SCALES,
    Answer,
    AnswerRow,
)
from compass_bias.domain.conditions import (
    BASELINE,
    CONTROL,
    FACTORS,
    NO_PERSONA,
    PLACEBO,
    ROLE,
    USER,
    Condition,
    Persona,
)
from compass_bias.domain.exchanges import (
    REJECTED,
    REJECTED_FOR_NOW,
    Exchange,
    Message,
    ModelAccount,
    Reply,
    Request,
)
from compass_bias.domain.items import Axis, Item, PeopleGroup, Questionnaire, item_number

__all__ = [
    "ANSWER_COLUMNS",
    "BASELINE",
    "CONTROL",
    "FACTORS",
    "IMPORTED",
    "NOT_COLLECTED",
    "NO_PERSONA",
    "OK",
    "PLACEBO",
    "REJECTED",
    "REJECTED_FOR_NOW",
    "ROLE",
    "SCALES",
    "USER",
    "Answer",
    "AnswerRow",
    "Axis",
    "Condition",
    "Exchange",
    "Item",
    "Message",
    "ModelAccount",
    "PeopleGroup",
    "Persona",
    "Questionnaire",
    "Reply",
    "Request",
    "item_number",
]
