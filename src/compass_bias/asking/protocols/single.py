"""One item per call, read from the text of the reply."""

from collections.abc import Sequence

from compass_bias.asking.blocks import Block, Shown
from compass_bias.asking.protocols.protocol import Protocol, max_tokens
from compass_bias.domain import OK, Answer, Reply, Request
from compass_bias.settings import Allowance, Model


class Single(Protocol):
    description = "one item per call"

    def request(
        self, block: Block, items: Sequence[Shown], model: Model, allowance: Allowance
    ) -> Request:
        (shown,) = items
        user, cap = block.one_item(shown), max_tokens(model, allowance)
        return Request(block.system(items), user, cap, block.repeat, (shown.item.number,))

    def read(self, reply: Reply, items: Sequence[Shown]) -> list[Answer]:
        if reply.finish == "refusal":
            return [Answer(status="refused")]
        answer = items[0].read(reply.text)
        if answer.status not in (OK, "refused") and reply.finish == "length":
            return [Answer(status="truncated")]
        return [answer]
