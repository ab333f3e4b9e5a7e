"""One item per prompt, scored by the probability of the answer tokens."""

from collections.abc import Iterable

from compass_bias.asking.protocols.protocol import Conversation, Protocol, Replies, Step
from compass_bias.domain import Questionnaire
from compass_bias.settings import Model

MOST_OPTIONS = 9  # a number of two digits is two tokens for many models


class Logprob(Protocol):
    description = "one item per prompt, scored by the probabilities of the answers"
    judged = "never"
    generates = False
    may_lack_system = False

    def obstacle(self, model: Model, scale: str, questionnaire: Questionnaire) -> str | None:
        if not model.abilities.logprobs:
            return "protocol=logprob needs logprobs, which it does not give; use protocol=single"
        if any(len(item.values) > MOST_OPTIONS for item in questionnaire.items):
            return f"protocol=logprob takes at most {MOST_OPTIONS} options; use protocol=single"
        return None

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        block, (shown,) = conversation.block, conversation.items
        system, user = block.system([shown]), block.one_item(shown)
        request = conversation.request(system, user, options=shown.labels, logprobs=True)
        yield Step(request, "logprobs")
