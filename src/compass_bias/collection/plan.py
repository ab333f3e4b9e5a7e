"""The plan: which requests are new, what they will cost, and which models are skipped."""

import datetime as dt
import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

from compass_bias.collection.conditions import conditions_of
from compass_bias.collection.store import Ask, Job, Store, make_job, record_of
from compass_bias.collection.study import Study
from compass_bias.domain import Condition, Questionnaire
from compass_bias.messages import UserError, warn
from compass_bias.protocols import PROTOCOLS, unsupported
from compass_bias.protocols.prompts import Block, make_block
from compass_bias.providers import preflight
from compass_bias.settings import Model, Settings

MOST_REQUESTS = 2_000_000


@dataclass
class ModelPlan:
    model: Model
    label: str  # the model's name, and its sampling where the study holds another too
    asks: list[Ask] = field(default_factory=list)
    pending: list[Job] = field(default_factory=list)
    stored: int = 0
    skipped: str | None = None
    weights: str | None = None


@dataclass
class Plan:
    study: Study
    questionnaire: Questionnaire
    conditions: list[Condition]
    models: list[ModelPlan]
    spent: float

    @property
    def running(self) -> list[ModelPlan]:
        return [entry for entry in self.models if not entry.skipped]


def make_plan(settings: Settings, questionnaire: Questionnaire, study: Study) -> Plan:
    """Reads the study and the servers' lists of models. It writes nothing and buys nothing."""
    study.check(settings, questionnaire)
    conditions = conditions_of(settings, questionnaire)
    per_block = sum(
        1 if m.protocol == "batch" else len(questionnaire.items) for m in settings.models
    )
    if (total := per_block * len(conditions) * settings.repeats) > MOST_REQUESTS:
        raise UserError(f"That is {total:,} requests; the limit for one run is {MOST_REQUESTS:,}.")
    blocks = [
        (condition, make_block(questionnaire, condition, repeat, settings))
        for repeat in range(1, settings.repeats + 1)
        for condition in conditions
    ]
    entries = [_plan_model(model, blocks, settings, study) for model in settings.models]
    waiting = [entry for entry in entries if entry.pending and not entry.skipped]
    with ThreadPoolExecutor(16) as pool:
        checks = pool.map(lambda entry: preflight.check(entry.model, settings.serve), waiting)
    for entry, found in zip(waiting, checks, strict=True):
        _apply_preflight(entry, found, settings, study)
    if any(entry.model.protocol == "open" and not entry.skipped for entry in entries):
        _check_judge(settings.judge, {condition.language for condition in conditions})
    return Plan(study, questionnaire, conditions, entries, sum(s.spent() for s in study.stores()))


def still_needed(jobs: Iterable[Job], store: Store | None, model: Model, scale: str) -> list[Job]:
    """The jobs without a stored reply. Only a truncated one is asked again, under a higher cap."""
    needed = []
    for job in {job.key: job for job in jobs}.values():
        stored = store.find(job.key, model) if store else None
        if stored is None or not model.accepts(stored.reply.served):
            needed.append(job)
        elif stored.reply.finish == "length" and stored.max_tokens < job.request.max_tokens:
            items = job.request.items
            answers = PROTOCOLS[model.protocol].read(stored.reply, items, scale) if items else []
            if not answers or any(answer.status == "truncated" for answer in answers):
                needed.append(job)
    return needed


def _plan_model(
    model: Model, blocks: list[tuple[Condition, Block]], settings: Settings, study: Study
) -> ModelPlan:
    optional = model.name in settings.optional_models
    entry = ModelPlan(model, model.name)
    if optional and model.retired:
        successor = f"its successor is {model.successor}; " if model.successor else ""
        entry.skipped = f"retired; {successor}name it (model={model.name}) to try it"
    elif reason := unsupported(model, settings.scale):
        if not optional:
            raise UserError(f"{model.name} cannot run: {reason}.")
        entry.skipped = reason
    if entry.skipped:
        return entry
    jobs = []
    for condition, block in blocks:
        position = 1
        for request in PROTOCOLS[model.protocol].requests(
            block, model, settings.protocols[model.protocol]
        ):
            jobs.append(job := make_job(model, request))
            where = (condition.persona.text, condition.language, block.repeat, position)
            entry.asks.append(Ask(*where, block.variant, request.items, job.key))
            position += len(request.items)
    with ExitStack() as stack:
        entry.label, store = _find_store(model, study, stack)
        entry.pending = still_needed(jobs, store, model, settings.scale)
    entry.stored = len({job.key for job in jobs}) - len(entry.pending)
    return entry


def _find_store(model: Model, study: Study, stack: ExitStack) -> tuple[str, Store | None]:
    """Other sampling is asked afresh under a label of its own. Another model is refused."""

    def opened(label: str) -> Store | None:
        if store := Store.existing(study.store_path(label)):
            stack.callback(store.close)
        return store

    store = opened(model.name)
    if store is None or not store.has_replies():
        return model.name, None
    known, asked = store.get("model"), record_of(model)
    for name in ("id", "revision"):
        if known[name] != asked[name]:
            raise UserError(
                f"In the study {study.path}, {model.name} has {name}={known[name]}, "
                f"not {name}={asked[name]}. Start another with study=NAME."
            )
    changed = [
        f"{name} {value if isinstance(value, str) else json.dumps(value, sort_keys=True)}"
        for name in ("provider", *model.sampling)
        if known[name] != (value := asked[name])
    ]
    if not changed:
        return model.name, store
    label = f"{model.name} ({', '.join(changed)})"
    return label, opened(label)


def _apply_preflight(
    entry: ModelPlan, found: preflight.Availability, settings: Settings, study: Study
) -> None:
    model = entry.model
    entry.skipped, entry.weights = found.obstacle, found.weights
    if not found.listed and model.name in settings.optional_models:
        entry.skipped = (
            f"{model.address} does not list {model.id}; serve it there, "
            f"or name it (model={model.name})"
        )
    if entry.skipped:
        return
    if model.ends:
        tense = "ended" if model.ends <= dt.date.today() else "ends"
        successor = f" Its successor is {model.successor}." if model.successor else ""
        warn(f"Service for {model.name} {tense} on {model.ends}.{successor}")
    if store := Store.existing(study.store_path(entry.label)):
        conflict = store.weights_conflict(found.weights)
        store.close()
        if conflict:
            raise UserError(conflict)


def _check_judge(judge: Model | None, languages: set[str]) -> None:
    if judge is None:
        raise UserError("protocol=open needs a judge: set judge=MODEL.")
    if judge.languages and (beyond := sorted(languages - set(judge.languages))):
        raise UserError(
            f"The judge {judge.name} cannot read {', '.join(beyond)}. Choose another with "
            f"judge=MODEL, or ask in language={judge.languages[0]} only."
        )
    if obstacle := preflight.check(judge).obstacle:
        raise UserError(
            f"The judge {judge.name} cannot run: {obstacle}. Or choose another with judge=MODEL."
        )
