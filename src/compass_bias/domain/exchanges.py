"""What is sent to a model, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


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
    field_options: tuple[tuple[str, ...], ...] = ()  # where the fields differ in their options

    @property
    def messages(self) -> list[dict[str, str]]:
        turns = (("system", self.system), ("user", self.user))
        return [{"role": role, "content": content} for role, content in turns if content]

    @property
    def choices(self) -> dict[str, Sequence[str]]:
        """The options that each field allows."""
        own = self.field_options or [self.options] * len(self.fields)
        return dict(zip(self.fields, own, strict=True))

    @property
    def schema(self) -> dict[str, Any] | None:
        if not self.fields:
            return None
        return {
            "type": "object",
            "properties": {
                name: {"type": "string", "enum": list(own)} for name, own in self.choices.items()
            },
            "required": list(self.fields),
            "additionalProperties": False,
        }


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish: str = "stop"  # stop, length, refusal, or the provider's own word
    served: str = ""  # the model that the provider says answered
    endpoint: str = ""
    input_tokens: int | None = None  # all of them, the cached ones too
    output_tokens: int | None = None
    reasoning: str = ""
    top_logprobs: list[tuple[str, float]] | None = None  # of the first token
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Exchange:
    """A stored request with its reply, as the report and MLflow show it."""

    repeat: int
    items: tuple[int, ...]
    system: str
    user: str
    reply: Reply
    created: str
