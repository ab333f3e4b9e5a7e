"""The plan: which requests are new, and which models are skipped."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from compass_bias.asking.dealing import Hand
from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.calls import Ask, Call
from compass_bias.domain import Condition, Questionnaire
from compass_bias.settings import Model
from compass_bias.store.replies import Store
from compass_bias.store.study import Study


@dataclass
class ModelPlan:
    model: Model
    label: str  # the model's name, and its sampling where the study holds another too
    asks: list[Ask] = field(default_factory=list)
    pending: list[Call] = field(default_factory=list)
    stored: int = 0
    skipped: str | None = None
    weights: str | None = None
    newly_priced: float = 0.0  # what its replies cost that were bought while it had no price


@dataclass
class Plan:
    study: Study
    questionnaire: Questionnaire
    conditions: list[Condition]
    hands: dict[int, Hand]  # the distinct blocks' items, by variant
    models: list[ModelPlan]
    judge: Model | None  # where a protocol needs one
    spent: float

    @property
    def running(self) -> list[ModelPlan]:
        return [entry for entry in self.models if not entry.skipped]


def still_needed(calls: Iterable[Call], store: Store | None, model: Model) -> list[Call]:
    """The calls without a final reply. A truncated one is asked again only under a higher cap."""
    new, again = [], []
    for call in {call.key: call for call in calls}.values():
        stored = store.find(call.key, model) if store else None
        if stored is None or not model.accepts(stored.reply.served):
            new.append(call)
        elif not stored.reply.is_final:
            again.append(call)
        elif stored.reply.was_rejected:  # perhaps for its cap
            again += [call] * (stored.max_tokens != call.request.max_tokens)
        elif stored.reply.finish == "length" and stored.max_tokens < call.request.max_tokens:
            answers = protocol_of(model).read(stored.reply, call.items) if call.items else []
            if not answers or any(answer.status == "truncated" for answer in answers):
                new.append(call)
    return new + again  # what went wrong before must not hold up the rest
