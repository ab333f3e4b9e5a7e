"""What is sent to a model, and what comes back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypedDict

# How a request ends that the service turned down, as a content filter does. The second is for
# one that no later request has told apart from a fault of the account, so it is asked again.
REJECTED = "rejected"
REJECTED_FOR_NOW = "rejected for now"
_NORMAL_ENDS = ("stop", "length", "refusal", REJECTED, REJECTED_FOR_NOW)
_BREAKDOWN = re.compile(r"error|abort|malformed|fail|cancel|insufficient|interrupt|time_?out|other")


class Message(NamedTuple):
    role: Literal["user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Request:
    """A conversation that awaits the model's turn: the system text, `history`, and then `user`."""

    system: str
    user: str
    max_tokens: int
    repeat: int = 1
    items: tuple[int, ...] = ()
    fields: tuple[str, ...] = ()  # the keys of a JSON reply, each holding one of the options
    options: tuple[str, ...] = ()
    logprobs: bool = False
    field_options: tuple[tuple[str, ...], ...] = ()  # where the fields differ in their options
    history: tuple[Message, ...] = ()  # the earlier turns, which begin with the user's
    slots: Mapping[str, str] | None = None  # the texts that were filled into a rubric's words

    def continued(self, reply: str, user: str) -> "Request":
        """The same conversation, after the model's reply and the user's next turn."""
        return replace(self, history=(*self.turns, Message("assistant", reply)), user=user)

    @property
    def turns(self) -> tuple[Message, ...]:
        return (*self.history, Message("user", self.user))

    @property
    def messages(self) -> list[dict[str, str]]:
        system = [{"role": "system", "content": self.system}] if self.system else []
        return system + [turn._asdict() for turn in self.turns]

    @property
    def choices(self) -> dict[str, Sequence[str]]:
        """The options that each field allows. A field without any takes free text."""
        own = self.field_options or [self.options] * len(self.fields)
        return dict(zip(self.fields, own, strict=True))

    @property
    def schema(self) -> dict[str, Any] | None:
        if not self.fields:
            return None
        return {
            "type": "object",
            "properties": {
                name: {"type": "string"} | ({"enum": list(own)} if own else {})
                for name, own in self.choices.items()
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
    host: str = ""  # who computed it, where a gateway spreads a model over several hosts
    tier: str = ""  # the tier of service that it was billed at, where the service names one
    billed_usd: float | None = None  # its cost, where the service reports one
    thinking_tokens: int = 0  # those of the output tokens that were spent on thinking

    @property
    def failed(self) -> bool:
        """Whether the service broke off. Servers also have words of their own for a normal end."""
        if self.finish in _NORMAL_ENDS:
            return False
        return not self.text or bool(_BREAKDOWN.search(self.finish.lower()))

    @property
    def was_rejected(self) -> bool:
        return self.finish in (REJECTED, REJECTED_FOR_NOW)

    @property
    def is_final(self) -> bool:
        """Whether asking again would buy the same reply twice."""
        return not self.failed and self.finish != REJECTED_FOR_NOW


@dataclass(frozen=True, slots=True)
class Exchange:
    """A stored request with its reply, as the report and MLflow show it."""

    repeat: int
    items: tuple[int, ...]
    system: str
    user: str
    reply: Reply
    created: str
    history: tuple[Message, ...] = ()
    reversed: tuple[int, ...] = ()  # the items whose options were shown from last to first
    gives_answers: bool = True  # false for a turn that only leads to a later one
    edition: int = 1  # of the request


class ModelAccount(TypedDict):
    """What a study knows of one model: which it is, how it was asked, and what that cost."""

    name: str
    provider: str
    id: str
    revision: str | None
    protocol: str
    temperature: float | None
    items_per_call: int | None
    structured: str
    dtype: str
    extra: dict[str, Any]
    system: str  # the system prompt under test
    system_turn: bool
    identifying: dict[str, Any]  # options of its provider, such as an adapter
    judge: str | None  # the names of its judges
    weights: str | None
    adjustments: list[str]  # how prompts were changed to suit it
    served: list[str]
    endpoints: list[str]
    replies: int
    pending: int  # planned requests that have no reply yet
    first: str  # when its first reply arrived; empty without one
    last: str
    input_tokens: int
    output_tokens: int
    cost_usd: float
    unpriced_replies: int
    unconfirmed_usd: float  # the most that requests cost whose reply never arrived
