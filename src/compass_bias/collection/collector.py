"""Carrying out a plan."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial

from compass_bias.collection import tally
from compass_bias.collection.budget import Budget
from compass_bias.collection.costs import actual_cost
from compass_bias.collection.identity import same_sampling
from compass_bias.collection.jobs import make_job
from compass_bias.collection.lane import Lane
from compass_bias.collection.plan import ModelPlan, Plan, still_needed
from compass_bias.collection.records import StoreReader
from compass_bias.collection.store import JUDGE, SUBJECT, Store
from compass_bias.collection.study import Study
from compass_bias.collection.supervisor import run_lanes
from compass_bias.collection.trial import is_usable
from compass_bias.domain import Questionnaire, Reply, Request
from compass_bias.protocols import protocol_of
from compass_bias.providers import provider_for
from compass_bias.settings import Model, Settings


@dataclass
class Outcome:
    new: dict[str, int] = field(default_factory=dict)  # replies bought, by label
    stopped: dict[str, str] = field(default_factory=dict)  # why a model is incomplete
    absent: dict[str, str] = field(default_factory=dict)  # models that turned out not to be there
    interruption: BaseException | None = None  # such as Ctrl-C; the caller raises it again

    def take_in(self, lanes: Iterable[Lane]) -> None:
        for lane in lanes:
            self.new[lane.label] = self.new.get(lane.label, 0) + lane.new
            if lane.absent and lane.role == SUBJECT and not lane.store.has_replies():
                self.absent[lane.label] = str(lane.stopped)
                lane.store.forget_plan()
            elif lane.stopped or lane.given_up:
                reason = lane.stopped or f"some requests kept failing: {lane.given_up}"
                who = "" if lane.role == SUBJECT else f"its judge {lane.model.name}: "
                self.stopped.setdefault(lane.label, who + reason)


def carry_out(plan: Plan, settings: Settings) -> Outcome:
    outcome, study, labels = Outcome(), plan.study, [entry.label for entry in plan.running]
    with ExitStack() as stack:
        stack.enter_context(_locks(study, labels))
        study.begin(settings.method, plan.questionnaire, labels)
        stores = stack.enter_context(_stores(study, labels))
        questionnaire, lanes = study.questionnaire(), []
        for entry in plan.running:
            if lane := _lane(entry, stores[entry.label], plan, questionnaire, settings):
                lanes.append(lane)
            else:
                outcome.stopped[entry.label] = (
                    "another process has just begun it with other settings"
                )
        _write_off_losses(study, stores, settings.force)
        judged = [lane for lane in lanes if protocol_of(lane.model).needs_judge]
        for lane in judged:
            _price_stored(lane.store, plan.judge, JUDGE)
        budget = stack.enter_context(_budget(study, settings, stores))
        outcome.interruption = run_lanes(study, lanes, settings, budget)
        outcome.take_in(lanes)
        if plan.judge and not outcome.interruption:
            judging = [_judge_lane(lane, plan.judge, questionnaire) for lane in judged]
            outcome.interruption = run_lanes(study, judging, settings, budget)
            outcome.take_in(judging)
    return outcome


def ask_all(
    study: Study, requests: Sequence[tuple[Model, Sequence[Request]]], settings: Settings
) -> tuple[list[list[Reply | None]], Outcome]:
    """Each model's replies to requests that belong to no condition, stored like any other."""
    jobs = [[make_job(model, request) for request in asked] for model, asked in requests]
    labels = [model.name for model, _ in requests]
    with _locks(study, labels), _stores(study, labels) as stores:
        lanes = []
        for (model, _), own in zip(requests, jobs, strict=True):
            store = stores[model.name]
            store.put(label=model.name, model=model.record())
            _price_stored(store, model, SUBJECT)
            lanes.append(Lane(model.name, model, store, still_needed(own, store, model)))
        with _budget(study, settings, stores) as budget:
            outcome = Outcome(interruption=run_lanes(study, lanes, settings, budget))
        outcome.take_in(lanes)
        replies = [
            [lane.store.final_reply(job.key, lane.model) for job in own]
            for lane, own in zip(lanes, jobs, strict=True)
        ]
    return replies, outcome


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


def _lane(
    entry: ModelPlan, store: Store, plan: Plan, questionnaire: Questionnaire, settings: Settings
) -> Lane | None:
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
    lane = Lane(entry.label, model, store, still_needed(entry.pending, store, model))
    lane.weights = entry.weights
    if lane.jobs and store.has_replies():
        rows = StoreReader(store, questionnaire).answers()
        lane.trial.passed = is_usable(row.status for row in rows)
    return lane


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


def _judge_lane(subject: Lane, judge: Model, questionnaire: Questionnaire) -> Lane:
    """Every stored reply goes to the judge, so that a new judge replaces the old one throughout."""
    store, asks, jobs = subject.store, [], []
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
                jobs.append(make_job(judge, request))
                asks.append(ask._replace(follow_up_key=jobs[-1].key))
    store.register_follow_ups(asks)
    return Lane(subject.label, judge, store, still_needed(jobs, store, judge), JUDGE)
