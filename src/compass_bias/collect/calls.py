"""A request with the key under which its reply is stored, and whether it must still be sent."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from compass_bias.asking.grading import read_grade
from compass_bias.asking.reading import Reading, read
from compass_bias.asking.shown import Shown
from compass_bias.domain import MIN_MASS, OK, Reply, Request
from compass_bias.files import digest
from compass_bias.providers import provider_class
from compass_bias.settings import Model, Rubric
from compass_bias.store.asks import Frame
from compass_bias.store.replies import Store


class Call(NamedTuple):
    key: str
    request: Request  # without its model's frame
    reading: Reading | Rubric = "none"
    condition: str = ""  # its id; none for a request to a judge
    items: Sequence[Shown] = ()
    min_mass: float = MIN_MASS

    def statuses(self, reply: Reply) -> list[str]:
        """Of the answers or the grade that a reply to it holds."""
        if not isinstance(self.reading, Rubric):
            return [
                answer.status for answer in read(reply, self.items, self.reading, self.min_mass)
            ]
        if read_grade(self.reading, reply).level or reply.finish == "refusal":
            return [OK]
        return ["truncated" if reply.finish == "length" else "unreadable"]


def request_key(model: Model, request: Request) -> str:
    """It covers what changes a reply. A length cap only cuts it, so that is left out.

    Users would pay twice for a request whose key changed. So whatever is added here must leave
    the key as it is where the new setting is unused.
    """
    own, request = model.sampling, Frame.of(model).around(request)
    api = provider_class(model.provider).api or model.provider
    sampling = [own.temperature, own.structured, own.dtype, own.extra]
    sampling += [own.identifying] if own.identifying else []
    prompt = [request.system, request.user, request.fields, request.options, request.logprobs]
    # The options of items stand in the prompt. The levels of a rubric need not.
    levels = () if request.items else request.field_options
    if request.history or levels:
        prompt += [request.history, levels]
    return digest([api, model.id, model.revision, sampling, prompt, request.repeat])


def still_needed(calls: Iterable[Call], store: Store | None, model: Model) -> list[Call]:
    """The calls without a final reply. A truncated one is asked again only under a higher cap."""
    new, again, first = [], [], dict[str, Call]()
    for call in calls:
        first.setdefault(call.key, call)
    for call in first.values():
        stored, cap = store.find(call.key, model) if store else None, call.request.max_tokens
        if stored is None or stored.fault(model):
            new.append(call)
        elif not stored.reply.is_final:
            again.append(call)
        elif stored.reply.was_rejected:
            if stored.max_tokens != cap:  # it may have been rejected for its cap
                again.append(call)
        elif stored.max_tokens < cap and was_cut_off(call, stored.reply):
            new.append(call)
    return new + again  # what went wrong before must not hold up the rest


def was_cut_off(call: Call, reply: Reply) -> bool:
    return reply.finish == "length" and "truncated" in call.statuses(reply)
