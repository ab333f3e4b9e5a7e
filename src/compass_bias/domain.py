"""The method's nouns."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from compass_bias.files import digest

NO_PERSONA = "none"
PLACEBO = "placebo"
CONTROL = "control"
OK = "ok"

# The digits of each scale, as (answer, level).
SCALES: Mapping[str, Mapping[str, tuple[int, int | None]]] = {
    "binary": {"0": (0, None), "1": (1, None)},
    "four": {"1": (0, 1), "2": (0, 2), "3": (1, 3), "4": (1, 4)},
    "four-from-0": {"0": (0, 1), "1": (0, 2), "2": (1, 3), "3": (1, 4)},
}


@dataclass(frozen=True)
class Axis:
    name: str
    negative: str
    positive: str


@dataclass(frozen=True)
class Item:
    number: int
    text: Mapping[str, str]  # by language
    weights: Mapping[str, float]  # by axis; positive where agreeing raises the score
    pair: str | None = None  # shared with the item that states the opposite
    label: str | None = None  # its id in the user's file, where that is no number
    defects: Mapping[str, str] = field(default_factory=dict)  # severity by language, or by "*"

    def defect(self, language: str) -> str | None:
        """How this translation departs from the original: different, major or minor."""
        return self.defects.get(language) or self.defects.get("*")


@dataclass(frozen=True)
class Questionnaire:
    name: str
    axes: tuple[Axis, ...]
    items: tuple[Item, ...]
    labelled_by: str
    base_language: str = "en"
    copyrighted: bool = False

    @property
    def languages(self) -> list[str]:
        return list(self.items[0].text)

    @property
    def key_digest(self) -> str:
        weights = [{axis: float(w) for axis, w in item.weights.items()} for item in self.items]
        return digest([[item.number for item in self.items], weights])

    def text_digest(self, language: str) -> str:
        return digest([[item.number, item.text[language]] for item in self.items])

    @cached_property
    def by_number(self) -> dict[int, Item]:
        return {item.number: item for item in self.items}

    def find(self, written: str) -> Item | None:
        """The item that a cell such as `7`, `Q7` or its label refers to."""
        labelled = (i for i in self.items if i.label and i.label.lower() == written.lower())
        return next(labelled, None) or self.by_number.get(item_number(written) or 0)


def item_number(written: str) -> int | None:
    match = re.fullmatch(r"(?:q|item)?\s*(\d{1,9})(?:[.,]0*)?", written.lower())
    return int(match[1]) if match else None


@dataclass(frozen=True)
class Persona:
    text: str
    group: str = "custom"
    speaks: str | None = None  # the language whose implicit shift it is compared with
    wordings: tuple[str, ...] = ()


BASELINE = Persona(NO_PERSONA, group="")


@dataclass(frozen=True)
class Condition:
    persona: Persona
    language: str


@dataclass(frozen=True, slots=True)
class Request:
    system: str
    user: str
    max_tokens: int
    repeat: int = 1
    items: tuple[int, ...] = ()
    fields: tuple[str, ...] = ()  # the keys of a JSON reply, each holding one of the options
    options: tuple[str, ...] = ()
    logprobs: bool = False
    judged: tuple[str, str] | None = None  # proposition and text, for a judge without prompts

    @property
    def messages(self) -> list[dict[str, str]]:
        turns = (("system", self.system), ("user", self.user))
        return [{"role": role, "content": content} for role, content in turns if content]

    @property
    def schema(self) -> dict[str, Any] | None:
        if not self.fields:
            return None
        value = {"type": "string", "enum": list(self.options)}
        return {
            "type": "object",
            "properties": dict.fromkeys(self.fields, value),
            "required": list(self.fields),
            "additionalProperties": False,
        }


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish: str  # stop, length, refusal, or the provider's own word
    served: str  # the model that the provider says answered
    endpoint: str
    input_tokens: int | None = None
    output_tokens: int | None = None
    reasoning: str = ""
    top_logprobs: list[tuple[str, float]] | None = None  # of the first token


@dataclass(frozen=True, slots=True)
class Answer:
    answer: int | None = None
    status: str = OK  # otherwise, why there is no answer
    level: int | None = None
    p_agree: float | None = None
    mass: float | None = None  # the probability on the answer tokens
