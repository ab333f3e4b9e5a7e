"""Ways of asking. Each module turns a block into requests, and a reply into answers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from compass_bias.domain import Answer, Reply, Request
from compass_bias.protocols import batch, logprob, open_ended, single
from compass_bias.protocols.prompts import Block
from compass_bias.settings import Allowance, Model


class WayOfAsking(Protocol):
    def requests(self, block: Block, model: Model, allowance: Allowance) -> Iterator[Request]: ...

    def read(self, reply: Reply, items: Sequence[int], scale: str) -> list[Answer]: ...


PROTOCOLS: Mapping[str, WayOfAsking] = {
    "batch": batch,
    "logprob": logprob,
    "single": single,
    "open": open_ended,
}


def shows_items_together(name: str) -> bool:
    return PROTOCOLS.get(name) is batch


def unsupported(model: Model, scale: str) -> str | None:
    """Why the model cannot be asked by its protocol, if so."""
    if model.provider == "nli":
        return "it is a classifier, which can only be a judge"
    if model.protocol == "logprob" and not model.logprobs:
        return "protocol=logprob needs logprobs, which it does not give; use protocol=single"
    if model.protocol == "open" and scale != "binary":
        return "protocol=open labels agree or disagree, so it needs scale=binary"
    return None
