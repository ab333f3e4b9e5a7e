"""What a store knows of a request: which items it asks for, and how it was framed."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from compass_bias.asking.reading import Reading
from compass_bias.domain import Message, Request
from compass_bias.settings import Model


class Ask(NamedTuple):
    """Which request is which step of the conversation on some items of a block."""

    condition: str
    repeat: int
    position: int  # of its first item within the block
    step: int
    variant: int
    items: tuple[int, ...]
    reversed: tuple[int, ...]  # the items whose options were shown from last to first
    key: str
    reading: Reading
    part: str
    asked: str
    mirror: str


class Frame(NamedTuple):
    """What a model's settings add to each request.

    A system prompt can be long, so it is held once. It joins a request to be sent or shown.
    """

    system: str = ""
    system_turn: bool = True

    @classmethod
    def of(cls, model: Model) -> "Frame":
        return cls(model.sampling.system, model.sampling.system_turn)

    def around(self, request: Request) -> Request:
        """The system prompt under test comes first, word for word."""
        if self == NO_FRAME:
            return request
        system = _joined(self.system, request.system)
        if self.system_turn:
            return replace(request, system=system)
        first, *later = request.turns
        *history, last = Message("user", _joined(system, first.content)), *later
        return replace(request, system="", history=tuple(history), user=last.content)


NO_FRAME = Frame()


@lru_cache(maxsize=256)
def _joined(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def least_tokens(text: str) -> int:
    """Fewer than any tokenizer makes of it, in any script."""
    return max(len(text.split()) * 4 // 5, len(text.encode(errors="replace")) // 16)
