"""The paper's protocol: all of a block's items in one call, under an enforced schema."""

import re
from collections.abc import Sequence
from dataclasses import replace

from compass_bias.asking.blocks import Block, Shown
from compass_bias.asking.parsing.json_reply import keyed_values, why_absent
from compass_bias.asking.protocols.protocol import Protocol, max_tokens
from compass_bias.domain import Answer, Reply, Request
from compass_bias.settings import Allowance, Model

TOKENS_PER_FIELD = 7
_TAGS = re.compile(r'"(q\d+)"\s*:')
_FLAT_OBJECT = re.compile(r"\s*\{[^{}]*\}\s*")


class Batch(Protocol):
    description = "all of a block's items in one call, with structured output"
    items_together = True

    def request(
        self, block: Block, items: Sequence[Shown], model: Model, allowance: Allowance
    ) -> Request:
        questions = any(shown.item.values for shown in items)
        return Request(
            block.system(items),
            block.all_items(items),
            max_tokens(model, allowance, len(items)),
            block.repeat,
            items=tuple(shown.item.number for shown in items),
            fields=tuple(shown.item.tag for shown in items),
            options=() if questions else items[0].digits,
            field_options=tuple(shown.digits for shown in items) if questions else (),
        )

    def read(self, reply: Reply, items: Sequence[Shown]) -> list[Answer]:
        if not reply.text and reply.finish == "stop" and _FLAT_OBJECT.fullmatch(reply.reasoning):
            # Under a schema the model cannot end its reasoning, so some servers file all as that.
            reply = replace(reply, text=reply.reasoning)
        values = {} if reply.finish == "refusal" else keyed_values(reply)
        given = [values.get(s.item.tag) or values.get(str(s.item.number)) for s in items]
        absent = Answer() if all(given) else Answer(status=why_absent(reply, any(given)))
        return [
            _one(shown, written) if written else absent
            for shown, written in zip(items, given, strict=True)
        ]

    def remark(self, reply: Reply, items: Sequence[Shown]) -> str | None:
        asked = {shown.item.tag for shown in items}
        unknown = sorted(set(_TAGS.findall(reply.text)) - asked)
        return (
            f"answers to unknown items are ignored: {', '.join(unknown[:10])}" if unknown else None
        )

    def likely_tokens(self, request: Request) -> int:
        return TOKENS_PER_FIELD * len(request.fields)


def _one(shown: Shown, written: list[str]) -> Answer:
    first = shown.read(written[0])
    if len(written) > 1 and any(shown.read(text) != first for text in written[1:]):
        return Answer(status="ambiguous")
    return first
