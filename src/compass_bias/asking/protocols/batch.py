"""The paper's protocol: all of a block's items in one call, under an enforced schema."""

from collections.abc import Iterable

from compass_bias.asking.protocols.protocol import Conversation, Protocol, Replies, Step
from compass_bias.asking.reading import Reading, field_names


class Batch(Protocol):
    description = "all of a block's items in one call, with structured output"
    judged = "never"
    items_together = True
    may_lack_system = False

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        block, items = conversation.block, conversation.items
        reading: Reading = "numbers" if block.method.edition == 1 else "places"
        fields, questions = field_names(items, reading), any(s.item.values for s in items)
        request = conversation.request(
            block.system(items),
            block.all_items(items, fields),
            fields=fields,
            options=() if questions else items[0].labels,
            field_options=tuple(shown.labels for shown in items) if questions else (),
        )
        yield Step(request, reading)
