"""The words around the items. Fields that are left out take those of data/prompt_words.yaml."""

from typing import Annotated

from pydantic import Field

from compass_bias.settings.grouping import Strict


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
