"""Carrying out a plan."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial

from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.budget import Budget
from compass_bias.collect.calls import make_call
from compass_bias.collect.costs import actual_cost
from compass_bias.collect.first_replies import is_usable
from compass_bias.collect.identity import same_sampling
from compass_bias.collect.model_queue import ModelQueue
from compass_bias.collect.plan import ModelPlan, Plan, still_needed
from compass_bias.collect.supervisor import run_queues
from compass_bias.domain import Questionnaire, Reply, Request
from compass_bias.providers import provider_for
from compass_bias.settings import Model, Settings
from compass_bias.store import tally
from compass_bias.store.reader import StoreReader
from compass_bias.store.replies import JUDGE, SUBJECT, Store
from compass_bias.store.study import Study


@dataclass
class Purchase:
    new: dict[str, int] = field(default_factory=dict)  # replies bought, by label
    stopped: dict[str, str] = field(default_factory=dict)  # why a model is incomplete
    absent: dict[str, str] = field(default_factory=dict)  # models that turned out not to be there
    interruption: BaseException | None = None  # such as Ctrl-C; the caller raises it again

    def take_in(self, queues: Iterable[ModelQueue]) -> None:
        for queue in queues:
            self.new[queue.label] = self.new.get(queue.label, 0) + queue.new
            if queue.absent and queue.role == SUBJECT and not queue.store.has_replies():
                self.absent[queue.label] = str(queue.stopped)
                queue.store.forget_plan()
            elif queue.stopped or queue.given_up:
                reason = queue.stopped or f"some requests kept failing: {queue.given_up}"
                who = "" if queue.role == SUBJECT else f"its judge {queue.model.name}: "
                self.stopped.setdefault(queue.label, who + reason)


def carry_out(plan: Plan, settings: Settings) -> Purchase:
    purchase, study, labels = Purchase(), plan.study, [entry.label for entry in plan.running]
    with ExitStack() as stack:
        stack.enter_context(_locks(study, labels))
        study.begin(settings.method, plan.questionnaire, labels)
        stores = stack.enter_context(_stores(study, labels))
        questionnaire, queues = study.questionnaire(), []
        for entry in plan.running:
            if queue := _queue(entry, stores[entry.label], plan, questionnaire, settings):
                queues.append(queue)
            else:
                purchase.stopped[entry.label] = (
                    "another process has just begun it with other settings"
                )
        _write_off_losses(study, stores, settings.force)
        judged = [queue for queue in queues if protocol_of(queue.model).needs_judge]
        for queue in judged:
            _price_stored(queue.store, plan.judge, JUDGE)
        budget = stack.enter_context(_budget(study, settings, stores))
        purchase.interruption = run_queues(study, queues, settings, budget)
        purchase.take_in(queues)
        if plan.judge and not purchase.interruption:
            judging = [_judge_queue(queue, plan.judge, questionnaire) for queue in judged]
            purchase.interruption = run_queues(study, judging, settings, budget)
            purchase.take_in(judging)
    return purchase


def ask_all(
    study: Study, requests: Sequence[tuple[Model, Sequence[Request]]], settings: Settings
) -> tuple[list[list[Reply | None]], Purchase]:
    """Each model's replies to requests that belong to no condition, stored like any other."""
    calls = [[make_call(model, request) for request in asked] for model, asked in requests]
    labels = [model.name for model, _ in requests]
    with _locks(study, labels), _stores(study, labels) as stores:
        queues = []
        for (model, _), own in zip(requests, calls, strict=True):
            store = stores[model.name]
            store.put(label=model.name, model=model.record())
            _price_stored(store, model, SUBJECT)
            queues.append(ModelQueue(model.name, model, store, still_needed(own, store, model)))
        with _budget(study, settings, stores) as budget:
            purchase = Purchase(interruption=run_queues(study, queues, settings, budget))
        purchase.take_in(queues)
        replies = [
            [queue.store.final_reply(call.key, queue.model) for call in own]
            for queue, own in zip(queues, calls, strict=True)
        ]
    return replies, purchase


@contextmanager
def _locks(study: Study, labels: Sequence[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for label in sorted(labels):  # one order for all processes, so none deadlocks
            stack.enter_context(study.store_lock(label))
        yield


@contextmanager
def _stores(study: Study, labels: Sequence[str]) -> Iterator[dict[str, Store]]:
    with ExitStack() as stack:
        stores = {}
        for label in labels:
            stores[label] = Store.for_writing(study.store_path(label))
            stack.callback(stores[label].close)
        yield stores


@contextmanager
def _budget(study: Study, settings: Settings, stores: dict[str, Store]) -> Iterator[Budget]:
    with closing(Budget(study, settings.limits.budget_usd, stores)) as budget:
        yield budget
        budget.release()


def _queue(
    entry: ModelPlan, store: Store, plan: Plan, questionnaire: Questionnaire, settings: Settings
) -> ModelQueue | None:
    model, known = entry.model, store.model()
    if not store.has_replies():
        store.forget_plan()
        store.put(model_weights=None)
    elif known and not same_sampling(known, model):
        return None
    store.put(label=entry.label, model=model.record(), scale=settings.method.scale)
    if settings.force and entry.weights:
        store.put(model_weights=entry.weights)
    store.register(plan.conditions, entry.asks)
    _price_stored(store, model, SUBJECT)
    # Another process may have bought some of these while this one waited for the lock.
    queue = ModelQueue(entry.label, model, store, still_needed(entry.pending, store, model))
    queue.weights = entry.weights
    if queue.calls and store.has_replies():
        rows = StoreReader(store, questionnaire).answers()
        queue.first_replies.passed = is_usable(row.status for row in rows)
    return queue


def _price_stored(store: Store, model: Model | None, role: str) -> None:
    if model and model.price:
        store.set_costs(store.unpriced(role, partial(actual_cost, provider_for(model))))


def _write_off_losses(study: Study, stores: dict[str, Store], force: bool) -> None:
    """With `force`, lost replies are given up. What they cost still counts as spent."""
    counted = {}
    for label, lost in tally.losses(study).items():
        if lost.replies and not force:
            continue
        if label in stores:
            stores[label].begin_attempt(lost.spent)
        elif not study.store_path(label).exists():  # a model that was removed
            counted[label] = tally.Tally(0, lost.spent)
    counted |= {label: tally.Tally(store.count(), store.spent()) for label, store in stores.items()}
    tally.note(study, counted)


def _judge_queue(subject: ModelQueue, judge: Model, questionnaire: Questionnaire) -> ModelQueue:
    """Every stored reply goes to the judge, so that a new judge replaces the old one throughout."""
    store, asks, calls = subject.store, [], []
    reader = StoreReader(store, questionnaire)
    if (known := store.model(JUDGE)) and same_sampling(known, judge):
        judge = judge.also_served_as(*known.served_as)
    else:
        store.put(judge_weights=None)
    store.put(judge=judge.record())
    for condition in store.conditions():
        for ask in store.asks(condition):
            reply = store.final_reply(ask.key, subject.model)
            items = reader.shown(condition, ask)
            if reply and (request := protocol_of(subject.model).follow_up(reply, items, judge)):
                calls.append(make_call(judge, request))
                asks.append(ask._replace(follow_up_key=calls[-1].key))
    store.register_follow_ups(asks)
    return ModelQueue(subject.label, judge, store, still_needed(calls, store, judge), JUDGE)
