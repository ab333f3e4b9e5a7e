"""One item per call, read from the text of the reply."""

from collections.abc import Iterable

from compass_bias.asking.protocols.protocol import Conversation, Protocol, Replies, Step


class Single(Protocol):
    description = "one item per call"
    judged = "if named"
    may_lack_system = False

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        block, items = conversation.block, conversation.items
        yield Step(conversation.request(block.system(items), block.one_item(items[0])), "text")
