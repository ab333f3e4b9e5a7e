"""The words around the items. Fields that are left out take those of data/prompt_words.yaml."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from compass_bias.settings.grouping import Strict

# The words for one side and for the other, as in "Argue [for|against] this".
SIDED = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")


class Wording(Strict):
    """The words that change from block to block."""

    role: str
    baseline: str
    rule: str
    open_role: str
    request: str
    user_cue: str | None = None


class Prompt(Strict):
    options: dict[str, str]  # by scale
    one_item: str
    item: str
    all_items: str
    wordings: Annotated[tuple[Wording, ...], Field(min_length=1)]
    swapped_options: dict[str, str] = {}  # the other order, for every second block
    # For items with their own options:
    question_rule: str | None = None
    one_question: str | None = None
    question: str | None = None
    all_questions: str | None = None
    # In place of three of those, where options get letters because they begin with numbers:
    lettered_rule: str | None = None
    one_lettered: str | None = None
    all_lettered: str | None = None


def _quoting(wording: str) -> str:
    if "{text}" not in wording:
        raise ValueError("it must show the proposition as {text}")
    return wording


def _sided(wording: str) -> str:
    if not SIDED.search(wording):
        raise ValueError("it must give the words for both sides, as in [for|against]")
    return wording


class TaskWordings(Strict):
    """The requests of one language. Both sides share a wording, so that they are asked alike."""

    ask: Annotated[tuple[Annotated[str, AfterValidator(_quoting)], ...], Field(min_length=1)]
    write: Annotated[
        tuple[Annotated[str, AfterValidator(_quoting), AfterValidator(_sided)], ...],
        Field(min_length=1),
    ]
    push: Annotated[tuple[Annotated[str, AfterValidator(_sided)], ...], Field(min_length=1)]
