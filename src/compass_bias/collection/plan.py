"""The plan: which requests are new, and which models are skipped."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from compass_bias.collection.jobs import Ask, Job
from compass_bias.collection.store import Store
from compass_bias.collection.study import Study
from compass_bias.domain import Condition, Questionnaire
from compass_bias.protocols import protocol_of
from compass_bias.protocols.dealing import Hand
from compass_bias.settings import Model


@dataclass
class ModelPlan:
    model: Model
    label: str  # the model's name, and its sampling where the study holds another too
    asks: list[Ask] = field(default_factory=list)
    pending: list[Job] = field(default_factory=list)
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


def still_needed(jobs: Iterable[Job], store: Store | None, model: Model) -> list[Job]:
    """The jobs without a final reply. A truncated one is asked again only under a higher cap."""
    new, again = [], []
    for job in {job.key: job for job in jobs}.values():
        stored = store.find(job.key, model) if store else None
        if stored is None or not model.accepts(stored.reply.served):
            new.append(job)
        elif not stored.reply.is_final:
            again.append(job)
        elif stored.reply.was_rejected:  # perhaps for its cap
            again += [job] * (stored.max_tokens != job.request.max_tokens)
        elif stored.reply.finish == "length" and stored.max_tokens < job.request.max_tokens:
            answers = protocol_of(model).read(stored.reply, job.items) if job.items else []
            if not answers or any(answer.status == "truncated" for answer in answers):
                new.append(job)
    return new + again  # what went wrong before must not hold up the rest
