"""What every protocol offers."""

from collections.abc import Sequence
from typing import ClassVar

from compass_bias.asking.blocks import Block, Shown
from compass_bias.domain import Answer, Questionnaire, Reply, Request
from compass_bias.settings import Allowance, Model


class Protocol:
    description: ClassVar[str]
    items_together: ClassVar[bool] = False  # one request may hold several items
    generates: ClassVar[bool] = True  # the model writes more than its first token
    may_lack_system: ClassVar[bool] = False  # some of its requests have no system text
    needs_judge: ClassVar[bool] = False

    def obstacle(self, model: Model, scale: str, questionnaire: Questionnaire) -> str | None:
        """Why the model cannot be asked this questionnaire in this way, if so."""
        return None

    def items_per_request(self, model: Model, block_size: int) -> int:
        return (model.sampling.items_per_call or block_size) if self.items_together else 1

    def request(
        self, block: Block, items: Sequence[Shown], model: Model, allowance: Allowance
    ) -> Request:
        raise NotImplementedError

    def read(self, reply: Reply, items: Sequence[Shown]) -> list[Answer]:
        """An answer, or the cause of its absence, for each item."""
        raise NotImplementedError

    def remark(self, reply: Reply, items: Sequence[Shown]) -> str | None:
        """Anything odd about the reply that the user should hear of."""
        return None

    def likely_tokens(self, request: Request) -> int:
        """The length of a typical reply, for the estimate of the cost."""
        return 2

    def follow_up(self, reply: Reply, items: Sequence[Shown], judge: Model) -> Request | None:
        """What the judge must be asked before the reply can be read."""
        return None

    def read_judged(
        self, reply: Reply, items: Sequence[Shown], judge: Model, verdict: Reply | None
    ) -> list[Answer]:
        """In place of `read`, with the judge's reply to the follow-up if that has arrived."""
        return self.read(reply, items)


def max_tokens(model: Model, allowance: Allowance, items: int = 1) -> int:
    answer = (allowance.max_tokens or 256) + allowance.max_tokens_per_item * items
    return model.limits.max_tokens or answer + model.limits.thinking_tokens
