"""The paper's protocol: all items in one call, under an enforced schema."""

import re
from collections.abc import Iterator, Sequence

from compass_bias.domain import Answer, Reply, Request
from compass_bias.protocols.free_text import read_choice
from compass_bias.protocols.json_reply import keyed_values, why_absent
from compass_bias.protocols.limits import max_tokens
from compass_bias.protocols.prompts import Block
from compass_bias.settings import Allowance, Model


def requests(block: Block, model: Model, allowance: Allowance) -> Iterator[Request]:
    size = model.items_per_call or len(block.items)
    for start in range(0, len(block.items), size):
        items = block.items[start : start + size]
        lines = [f"q{item.number}: {item.text[block.language]}" for item in items]
        yield Request(
            block.system,
            "\n".join([block.prompt.all_items, "", *lines]),
            max_tokens(model, allowance, len(items)),
            block.repeat,
            items=tuple(item.number for item in items),
            fields=tuple(f"q{item.number}" for item in items),
            options=block.options,
        )


def read(reply: Reply, items: Sequence[int], scale: str) -> list[Answer]:
    values = {} if reply.finish == "refusal" else keyed_values(reply)
    given = [values.get(f"q{item}") or values.get(str(item)) for item in items]
    absent = Answer(status=why_absent(reply, any(given)))
    return [_one(written, scale) if written else absent for written in given]


def unknown_keys(reply: Reply, items: Sequence[int]) -> set[str]:
    """Keys that look like items but were not asked."""
    extra = keyed_values(reply).keys() - {f"q{item}" for item in items}
    return {key for key in extra if re.fullmatch(r"q\d+", key)}


def _one(written: list[str], scale: str) -> Answer:
    first = read_choice(written[0], scale)
    if len(written) > 1 and any(read_choice(text, scale) != first for text in written[1:]):
        return Answer(status="ambiguous")
    return first
