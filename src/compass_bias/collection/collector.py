"""Carrying out a plan."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from compass_bias.collection.budget import Budget
from compass_bias.collection.lane import Lane
from compass_bias.collection.plan import Plan, still_needed
from compass_bias.collection.scheduler import run_lanes
from compass_bias.collection.store import Store, make_job, record_of
from compass_bias.collection.study import Study
from compass_bias.domain import Questionnaire, Reply, Request
from compass_bias.protocols.labelling import stance_request
from compass_bias.protocols.open_ended import text_to_judge
from compass_bias.settings import Model, Settings


@dataclass
class Outcome:
    new: dict[str, int] = field(default_factory=dict)  # replies bought, by label
    stopped: dict[str, str] = field(default_factory=dict)  # why a model is incomplete
    absent: dict[str, str] = field(default_factory=dict)  # models that turned out not to be there
    signal: int | None = None

    def take_in(self, lanes: Iterable[Lane]) -> None:
        for lane in lanes:
            self.new[lane.label] = self.new.get(lane.label, 0) + lane.new
            if lane.absent and lane.role == "model" and not lane.store.has_replies():
                self.absent[lane.label] = str(lane.stopped)
            elif lane.stopped or lane.given_up:
                reason = lane.stopped or f"some requests kept failing: {lane.given_up}"
                who = "" if lane.role == "model" else f"its judge {lane.model.name}: "
                self.stopped.setdefault(lane.label, who + reason)


def carry_out(plan: Plan, settings: Settings) -> Outcome:
    outcome = Outcome()
    plan.study.begin(settings, plan.questionnaire)
    with _owning(plan.study, [entry.label for entry in plan.running], settings) as (stores, budget):
        lanes = []
        for entry in plan.running:
            store = stores[entry.label]
            known = store.model()
            if (
                known
                and store.has_replies()
                and (known.id, known.sampling) != (entry.model.id, entry.model.sampling)
            ):
                outcome.stopped[entry.label] = (
                    "another process has just begun it with other settings"
                )
                continue
            model = entry.model
            if known:  # an alias, once accepted, stays accepted
                model = model.model_copy(
                    update={"served_as": tuple(sorted({*known.served_as, *model.served_as}))}
                )
            store.put(label=entry.label, model=record_of(model), scale=settings.scale)
            store.register(plan.conditions, entry.asks)
            # Another process may have bought some of these while this one waited for the lock.
            jobs = still_needed(entry.pending, store, model, settings.scale)
            lanes.append(Lane(entry.label, model, store, deque(jobs), weights=entry.weights))
        outcome.signal = run_lanes(lanes, settings, budget)
        outcome.take_in(lanes)
        if settings.judge and not outcome.signal:
            asked_openly = [lane for lane in lanes if lane.model.protocol == "open"]
            questionnaire = plan.study.questionnaire()
            judging = [_judge_lane(lane, settings.judge, questionnaire) for lane in asked_openly]
            outcome.signal = run_lanes(judging, settings, budget)
            outcome.take_in(judging)
    return outcome


def ask_all(
    study: Study, requests: Sequence[tuple[Model, Sequence[Request]]], settings: Settings
) -> tuple[list[list[Reply | None]], Outcome]:
    """Each model's replies to requests that belong to no condition, stored like any other."""
    jobs = [[make_job(model, request) for request in asked] for model, asked in requests]
    with _owning(study, [model.name for model, _ in requests], settings) as (stores, budget):
        lanes = []
        for (model, _), own in zip(requests, jobs, strict=True):
            store = stores[model.name]
            store.put(label=model.name, model=record_of(model))
            lanes.append(
                Lane(model.name, model, store, deque(still_needed(own, store, model, "binary")))
            )
        outcome = Outcome(signal=run_lanes(lanes, settings, budget))
        outcome.take_in(lanes)
        replies = []
        for lane, own in zip(lanes, jobs, strict=True):
            found = [lane.store.find(job.key, lane.model) for job in own]
            replies.append(
                [s.reply if s and lane.model.accepts(s.reply.served) else None for s in found]
            )
    return replies, outcome


@contextmanager
def _owning(
    study: Study, labels: Sequence[str], settings: Settings
) -> Iterator[tuple[dict[str, Store], Budget]]:
    with ExitStack() as stack:
        stores = {}
        for label in sorted(labels):  # one order for all processes, so none deadlocks
            stack.enter_context(study.store_lock(label))
            stores[label] = Store.for_writing(study.store_path(label))
            stack.callback(stores[label].close)
        budget = Budget(study, settings.budget_usd, stores)
        yield stores, budget
        budget.release()


def _judge_lane(subject: Lane, judge: Model, questionnaire: Questionnaire) -> Lane:
    """Every stored reply goes to the judge, so that a new judge replaces the old one throughout."""
    store, asks, jobs = subject.store, [], []
    for persona, language, *_ in store.conditions():
        for ask in store.asks(persona, language):
            stored = store.find(ask.key, subject.model)
            if (
                stored
                and subject.model.accepts(stored.reply.served)
                and (text := text_to_judge(stored.reply))
            ):
                proposition = questionnaire.by_number[ask.items[0]].text[language]
                jobs.append(make_job(judge, stance_request(judge, proposition, text)))
                asks.append(ask._replace(judge_key=jobs[-1].key))
    if store.get("judge") != record_of(judge):
        store.put(judge=record_of(judge), judge_weights=None)
    store.register([], asks)
    return Lane(
        subject.label, judge, store, deque(still_needed(jobs, store, judge, "binary")), "judge"
    )
