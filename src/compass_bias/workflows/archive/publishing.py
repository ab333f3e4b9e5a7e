"""What may be published. A text goes out only where its field is named here.

Numbers always do. A field that the results need and that is not named makes `archive` fail.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any

import pandas as pd

from compass_bias.domain import REJECTED, GradeRow, Questionnaire
from compass_bias.files import digest
from compass_bias.workflows.archive.private_names import PrivateNames
from compass_bias.workflows.archive.quotes import WITHHELD, Quotes, is_bare_answer, without_text
from compass_bias.workflows.study_inputs import StudyInputs

Rule = Callable[[str], Callable[[str], str]]  # from a field's name, what becomes of its texts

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
        return self._names(self._quotes.in_name(text) if self._quotes else text)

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

    def published(self, inputs: StudyInputs) -> StudyInputs:
        if self.copyrighted:
            blank = without_text(inputs.setup.questionnaire)
            inputs = replace(inputs, setup=replace(inputs.setup, questionnaire=blank))
        found: StudyInputs = self._each(inputs, "", self._rule)
        return found

    def renamed(self, inputs: StudyInputs) -> StudyInputs:
        """With nothing left out but paths and secrets. Its tables are the ones to reproduce."""
        found: StudyInputs = self._each(inputs, "", lambda own: self.name if own in NAMES else str)
        return found

    def _rule(self, field: str) -> Callable[[str], str]:
        if field in NAMES:
            return self.name
        if field in ITEM_TEXTS and not (self.copyrighted and field == "choice_text"):
            return self._names  # a copyrighted questionnaire has lost its words by then
        return self.prompt if field in PROMPTS else self.reply if field in REPLIES else _nothing

    def _each(self, value: Any, field: str, rule: Rule) -> Any:
        """The value, with each text in it put through the rule for the nearest field's name."""
        if isinstance(value, str):
            return value and rule(field)(value)
        if isinstance(value, int | float | None):
            return value
        if isinstance(value, pd.DataFrame):
            texts = [name for name in value if value[name].dtype.kind not in "fiub"]
            return value.assign(**{n: self._column(value[n].tolist(), n, rule) for n in texts})
        if field == "models":
            return {self.name(label): self.model(account) for label, account in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            names = [own.name for own in fields(value)]
            return replace(value, **{n: self._each(getattr(value, n), n, rule) for n in names})
        if isinstance(value, Mapping):
            return {
                self._each(key, "name", rule): self._each(own, field, rule)
                for key, own in value.items()
            }
        if hasattr(value, "_fields"):
            return self._rows([value], rule)[0]
        if isinstance(value, list) and value and hasattr(value[0], "_fields"):
            return self._rows(value, rule)
        return type(value)(self._each(own, field, rule) for own in value)

    def _rows(self, rows: Sequence[Any], rule: Rule) -> list[Any]:
        if isinstance(first := rows[0], GradeRow):  # a rejection's reason is the service's error
            rows = [row._replace(reason="") if row.status == REJECTED else row for row in rows]
        columns = zip(first._fields, zip(*rows, strict=True), strict=True)
        public = (self._column(cells, name, rule) for name, cells in columns)
        return list(map(first._make, zip(*public, strict=True)))

    def _column(self, cells: Sequence[Any], field: str, rule: Rule) -> Sequence[Any]:
        if not set(map(type, cells)) <= {str, int, float, bool, type(None)}:
            return [self._each(cell, field, rule) for cell in cells]
        # Cells repeat, so each distinct text is looked at once.
        public = {own: self._each(own, field, rule) for own in set(cells) if isinstance(own, str)}
        return list(map(public.get, cells, cells)) if public else cells


def _nothing(_: str) -> str:
    return ""
