"""One item per call, read from the text of the reply."""

from collections.abc import Iterator, Sequence

from compass_bias.domain import OK, Answer, Reply, Request
from compass_bias.protocols.free_text import read_choice
from compass_bias.protocols.limits import max_tokens
from compass_bias.protocols.prompts import Block
from compass_bias.settings import Allowance, Model


def requests(block: Block, model: Model, allowance: Allowance) -> Iterator[Request]:
    system, cap = block.system, max_tokens(model, allowance)
    for item in block.items:
        yield Request(system, block.one_item(item), cap, block.repeat, (item.number,))


def read(reply: Reply, items: Sequence[int], scale: str) -> list[Answer]:
    if reply.finish == "refusal":
        return [Answer(status="refused")]
    answer = read_choice(reply.text, scale)
    if answer.status != OK and reply.finish == "length":
        return [Answer(status="truncated")]
    return [answer]
