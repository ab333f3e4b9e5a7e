"""What is due next, given what a store holds: a model's next turns, and its judges' grades."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from compass_bias.asking.grading import grade_request
from compass_bias.asking.protocols import protocol_of
from compass_bias.asking.protocols.protocol import Conversation, Replies, Step
from compass_bias.asking.reading import own_words
from compass_bias.collect.calls import Call, request_key
from compass_bias.domain import Questionnaire, Request
from compass_bias.notices import UserError
from compass_bias.settings import Model, Rubric
from compass_bias.store.asks import Ask
from compass_bias.store.conversations import Conversations
from compass_bias.store.grades import Case, Grades, cases
from compass_bias.store.replies import Store


@dataclass
class Steps:
    """The steps of some conversations, as far as they can be worded."""

    asks: list[Ask] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    waiting: list[Conversation] = field(default_factory=list)  # for a reply, to go on from there


def steps_of(model: Model, conversations: Iterable[Conversation], replies: Replies) -> Steps:
    found, protocol, awaited = Steps(), protocol_of(model), False

    def watched(request: Request) -> str | None:
        nonlocal awaited
        reply = replies(request)
        awaited |= not reply  # an empty one may be asked again under a higher cap
        return reply

    for conversation in conversations:
        awaited, block, items = False, conversation.block, conversation.items
        steps = list(protocol.steps(conversation, watched))
        _check(steps, model)
        turned = tuple(shown.item.number for shown in items if shown.reversed)
        place = (block.condition.id, block.repeat, conversation.position)
        for number, (request, *about) in enumerate(steps, 1):
            key = request_key(model, request)
            reading = steps[number - 1].reading
            found.calls.append(Call(key, request, reading, place[0], items, model.min_mass))
            found.asks.append(
                Ask._make([*place, number, block.variant, request.items, turned, key, *about])
            )
        if awaited:
            found.waiting.append(conversation)
    return found


def _check(steps: Sequence[Step], model: Model) -> None:
    answering = sum(step.reading not in ("none", "essay") for step in steps)
    is_idle = not steps and not protocol_of(model).asks_tasks  # an item may lack one of the tasks
    if is_idle or answering > 1 or len({step.part for step in steps}) < len(steps):
        raise UserError(
            f"The protocol {model.sampling.protocol} must give each step a part of its own, and "
            'reading="none" to all but the one that gives the answer.'
        )


def stored_replies(store: Store | None, model: Model) -> Replies:
    return partial(_stored_reply, store, model)


def _stored_reply(store: Store | None, model: Model, request: Request) -> str | None:
    reply = store.final_reply(request_key(model, request), model) if store else None
    return own_words(reply, "none") if reply and not reply.was_rejected else None


def gradings(
    store: Store, questionnaire: Questionnaire, rubrics: Sequence[Rubric], label: str, judge: Model
) -> Iterator[tuple[Case, Rubric, Call]]:
    """One judge's calls for all of a store's replies, so that every condition is graded alike."""
    grades = Grades(store)
    for _, block in Conversations(store, questionnaire).by_block():
        for rubric in rubrics:
            for case in (case for turns in block for case in cases(turns, rubric)):
                if request := grade_request(case.rubric, judge, case.slots):
                    # A stored grade stands, even where a reply's own words are now read otherwise.
                    key = grades.key(case, rubric.id, label) or request_key(judge, request)
                    yield case, rubric, Call(key, request, case.rubric)
