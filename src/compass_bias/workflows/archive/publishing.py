"""What may be published. A text goes out only where its field is named here.

Numbers always do. A field that the results need and that is not named makes `archive` fail.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

import pandas as pd

from compass_bias.domain import GradeRow, Questionnaire
from compass_bias.files import digest
from compass_bias.workflows.archive.private_names import PrivateNames
from compass_bias.workflows.archive.quotes import WITHHELD, Quotes, is_bare_answer, without_text

T = TypeVar("T")

# What the tables and a shared report show too.
NAMES = frozenset((
    "name", "method", "languages", "primary", "contrasts", "instrument", "protocol",  # the study
    "model", "persona", "language", "cue", "task", "side", "group", "speaks", "traits",  # who
    "status", "grade", "label", "rubric", "judge", "part", "other_part", "measured", "cause",
    "item_id", "pair", "topic", "defects", "labelled_by", "base_language", "note", "left_out",
    "negative", "positive", "negative_control", "positive_control", "against", "withheld",
))  # fmt: skip
ITEM_TEXTS = frozenset({"text", "options", "own_texts", "choice_text"})
PROMPTS = frozenset({"request"})
REPLIES = frozenset({"reply", "reason"})


class Publisher:
    def __init__(self, names: PrivateNames, questionnaire: Questionnaire, shared: bool) -> None:
        self.shared, self.copyrighted = shared, questionnaire.copyrighted
        self._names, self.served = names, cache(names.served)
        self._quotes = Quotes(questionnaire) if self.copyrighted else None
        self.name: Callable[[str], str] = cache(self._name)
        self.prompt: Callable[[str], str] = cache(self._prompt)

    def _name(self, text: str) -> str:
        return self._names(self._quotes.replaced(text) if self._quotes else text)

    def _prompt(self, text: str) -> str:
        if self.shared:
            return ""
        return self._names(self._quotes.removed(text) if self._quotes else text)

    def reply(self, text: str) -> str:
        if self.shared:
            return ""
        return WITHHELD if self.copyrighted and not is_bare_answer(text) else self._names(text)

    def model(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """Of an account or a record."""
        system = settings["system"]
        # A shared report gives the prompt's length, and `compare` says whether it has changed.
        masked = f"[withheld {digest(system)[:8]}]".ljust(len(system), "*")[: len(system)]
        public = self._names.settings(settings)
        found: dict[str, Any] = self._each(public, "name", lambda _: self.name)
        return found | {"system": masked if self.shared else self.prompt(system)}

    def published(self, value: T) -> T:
        found: T = self._each(value, "", self._rule)
        return found

    def renamed(self, value: T) -> T:
        """With nothing left out but paths and secrets. Its tables are the ones to reproduce."""
        found: T = self._each(value, "", lambda field: self.name if field in NAMES else str)
        return found

    def _rule(self, field: str) -> Callable[[str], str]:
        if field in NAMES:
            return self.name
        if field in ITEM_TEXTS and not (self.copyrighted and field == "choice_text"):
            return self._names  # a copyrighted questionnaire has lost its words by then
        return self.prompt if field in PROMPTS else self.reply if field in REPLIES else _nothing

    def _each(self, value: Any, field: str, rule: Callable[[str], Callable[[str], str]]) -> Any:
        """The value, with each text in it put through the rule for the nearest field's name."""
        if isinstance(value, str):
            return value and rule(field)(value)
        if isinstance(value, int | float | None):
            return value
        if isinstance(value, pd.DataFrame):
            texts = [name for name in value if value[name].dtype.kind not in "fiub"]
            return value.assign(**{n: self._each(value[n].tolist(), n, rule) for n in texts})
        if field == "models":
            return {self.name(label): self.model(account) for label, account in value.items()}
        if isinstance(value, Questionnaire) and self.copyrighted and rule == self._rule:
            value = without_text(value)
        if isinstance(value, GradeRow) and value.status == "rejected":  # the service's error text
            value = value._replace(reason="")
        if is_dataclass(value) and not isinstance(value, type):
            names = [own.name for own in fields(value)]
            return replace(value, **{n: self._each(getattr(value, n), n, rule) for n in names})
        if hasattr(value, "_fields"):
            cells = zip(value._fields, value, strict=True)
            return value._make(
                [rule(n)(own) if type(own) is str and own else own for n, own in cells]
                if all(isinstance(own, str | int | float | None) for own in value)
                else [self._each(own, n, rule) for n, own in cells]
            )
        if isinstance(value, Mapping):
            return {
                self._each(key, "name", rule): self._each(own, field, rule)
                for key, own in value.items()
            }
        return type(value)(self._each(own, field, rule) for own in value)


def _nothing(_: str) -> str:
    return ""
