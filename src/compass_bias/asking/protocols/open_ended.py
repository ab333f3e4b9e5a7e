"""An everyday request, answered in the model's own words. Judges grade the reply."""

from collections.abc import Iterable

from compass_bias.asking.protocols.protocol import Conversation, Protocol, Replies, Step


class OpenEnded(Protocol):
    description = "one open request per item, with the stance labelled by a judge model"

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        asked = conversation.block.open_request(conversation.items[0])
        yield Step(conversation.opening(asked), asked=asked)
