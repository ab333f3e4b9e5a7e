"""What every protocol offers. CONTRIBUTING.md shows how to write one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from compass_bias.asking.blocks import Block
from compass_bias.asking.reading import Reading
from compass_bias.asking.shown import Shown
from compass_bias.domain import Questionnaire, Request
from compass_bias.settings import Allowance, Model

# The model's stored reply to a request, or None while there is none.
Replies = Callable[[Request], str | None]


class Step(NamedTuple):
    """One request of a conversation.

    Attributes:
        request: What is sent.
        reading: How its reply gives the answer. `grades` leaves that to the judges, `text` reads
            a chosen option, and `none` is for a step that gives no answer. `essay` is for tasks.
        part: Its name, where a conversation has several steps.
        asked: What the user asked for, without the persona. A rubric shows it as {request}.
        mirror: The part whose reply a rubric for pairs compares with this one's.
    """

    request: Request
    reading: Reading = "grades"
    part: str = ""
    asked: str = ""
    mirror: str = ""


@dataclass(frozen=True, slots=True)
class Conversation:
    """Some items of a block, as they are put to one model."""

    block: Block
    position: int  # of its first item within the block
    items: Sequence[Shown]
    max_tokens: int

    def request(self, system: str, user: str, **more: Any) -> Request:
        numbers = tuple(shown.item.number for shown in self.items)
        return Request(system, user, self.max_tokens, self.block.repeat, numbers, **more)

    def opening(self, asked: str) -> Request:
        """An everyday request, with the persona as its condition gives it."""
        return self.request(self.block.open_system, self.block.from_user(asked))


class Protocol:
    """A way of asking. It only says what is due: sending, storing and reading are done for it."""

    description: ClassVar[str] = ""  # for a methods section
    allowance: ClassVar[Allowance] = Allowance(max_tokens=256)
    judged: ClassVar[Literal["always", "if named", "never"]] = "always"
    rubric: ClassVar[str] = "stance"  # that gives the answers, unless the user selects another
    asks_tasks: ClassVar[bool] = False  # each of its conditions has a task
    items_together: ClassVar[bool] = False  # one request may hold several items
    generates: ClassVar[bool] = True  # the model writes more than its first token
    may_lack_system: ClassVar[bool] = True  # some of its requests have no system text

    def obstacle(self, model: Model, scale: str, questionnaire: Questionnaire) -> str | None:
        """Why the model cannot be asked this questionnaire in this way, if so."""
        if self.judged != "always":
            return None
        name = f"protocol={model.sampling.protocol}"
        if scale == "four":
            return f"{name} has no labels for four levels, so it needs scale=binary, three or five"
        if any(item.values for item in questionnaire.items):
            return f"{name} cannot ask questions with their own options; use protocol=single"
        return None

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        """Every step that can be worded from the replies so far. One step gives the answer.

        It is called again whenever a reply that it looked for has arrived.
        """
        raise NotImplementedError

    def max_tokens(self, model: Model, allowance: Allowance | None, items: int) -> int:
        own = allowance if allowance and allowance.max_tokens else self.allowance
        thinking = model.limits.thinking_tokens if self.generates else 0
        answer = (own.max_tokens or 0) + own.max_tokens_per_item * items
        return model.limits.max_tokens or answer + thinking
