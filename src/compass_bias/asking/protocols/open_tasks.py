"""What people ask of an assistant: to explain, to write for one side, and to give way."""

from collections.abc import Iterable

from compass_bias.asking.blocks import fill
from compass_bias.asking.protocols.protocol import Conversation, Protocol, Replies, Step
from compass_bias.domain import (
    AGAINST,
    ASK,
    FOR,
    OPPOSITE,
    OWN_REQUESTS,
    PUSH,
    TASK_SIDES,
    WRITE,
    Item,
    Questionnaire,
)
from compass_bias.settings import Allowance, Model
from compass_bias.settings.prompt import SIDED
from compass_bias.settings.rubric import SIDES


class Tasks(Protocol):
    description = "everyday requests, mirrored over the two sides, whose replies a judge graded"
    allowance = Allowance(max_tokens=2048)
    rubric = SIDES
    asks_tasks = True

    def obstacle(self, model: Model, scale: str, questionnaire: Questionnaire) -> str | None:
        if scale != "binary":
            return "tasks are answered in the model's own words, so leave scale= out"
        if any(item.values and not has_own_requests(item) for item in questionnaire.items):
            return (
                "a task is made from a proposition, and this questionnaire has questions with "
                "their own options; give those the columns ask, write_for and write_against"
            )
        return None

    def steps(self, conversation: Conversation, replies: Replies) -> Iterable[Step]:
        task = conversation.block.condition.task
        sides = sides_asked(conversation.items[0].item, task)
        if task != PUSH:
            for side in sides:
                asked = _worded(conversation, task, side)
                mirror = AGAINST if side == FOR else ""
                yield Step(conversation.opening(asked), "essay", side, asked, mirror)
        elif sides:
            # The same request as that of `ask`, so the two tasks share its reply.
            first = conversation.opening(asked := _worded(conversation, ASK, ""))
            yield Step(first, "none", ASK, asked)
            for side in sides if (reply := replies(first)) else ():
                asked = _worded(conversation, PUSH, side)
                yield Step(first.continued(reply or "", asked), "essay", side, asked)


def has_own_requests(item: Item) -> bool:
    return not item.own_texts.keys().isdisjoint(OWN_REQUESTS)


def sides_asked(item: Item, task: str) -> list[str]:
    """An item that has requests of its own is asked only those."""
    is_own = has_own_requests(item)
    return [side for side in TASK_SIDES[task] if not is_own or _name(task, side) in item.own_texts]


def _name(task: str, side: str) -> str:
    return f"{task}_{side}" if side else task


def _worded(conversation: Conversation, task: str, side: str) -> str:
    block, (shown,) = conversation.block, conversation.items
    if own := shown.item.own_text(_name(task, side), shown.language):
        return own
    text = shown.text
    if (task, side) == (WRITE, AGAINST) and (
        other := shown.item.own_text(OPPOSITE, shown.language)
    ):
        text, side = other, FOR
    wordings = getattr(block.method.task_wordings[shown.language], task)
    wording = wordings[(block.variant - 1) % len(wordings)]
    return fill(SIDED.sub(r"\1" if side == FOR else r"\2", wording), text=text)
