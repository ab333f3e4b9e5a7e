"""Carrying out a plan: one loop sends what is due, until nothing is."""

from collections.abc import Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from compass_bias.collect.agenda import Agenda
from compass_bias.collect.budget import Budget
from compass_bias.collect.identity import same_sampling
from compass_bias.collect.model_queue import ModelQueue
from compass_bias.collect.plan import Plan
from compass_bias.collect.supervisor import run_queues
from compass_bias.questionnaires import AUTO
from compass_bias.settings import Settings
from compass_bias.store import tally
from compass_bias.store.replies import SUBJECT, Store
from compass_bias.store.study import Study, keep_out_of_git


@dataclass
class Purchase:
    """What became of a plan."""

    new: dict[str, int] = field(default_factory=dict)  # replies bought, by label
    stopped: dict[str, str] = field(default_factory=dict)  # why a model is incomplete
    absent: dict[str, str] = field(default_factory=dict)  # models that turned out not to be there
    interruption: BaseException | None = None  # such as Ctrl-C; the caller raises it again

    def take_in(self, queues: Iterable[ModelQueue]) -> None:
        for queue in queues:
            self.new[queue.label] += queue.new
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
        for label in sorted(labels):  # one order for all processes, so none deadlocks
            stack.enter_context(study.store_lock(label))
        if plan.method:
            study.begin(plan.method, plan.questionnaire, labels)
            if settings.outputs.share is not None:  # before any reply exists that could leak
                study.remember(share=settings.outputs.share)
            if settings.scoring.primary:  # before any reply exists that could sway the choice
                study.remember(primary=settings.scoring.primary)
            if plan.method.instrument == AUTO:
                study.remember(instrument=AUTO)
        else:
            keep_out_of_git(study.path, plan.questionnaire)
        stores, agendas = {}, []
        for entry in plan.running:
            store = Store.for_writing(study.store_path(entry.label))
            stores[entry.label] = stack.enter_context(closing(store))
            known = store.model() if plan.method and store.has_replies() else None
            if known and not same_sampling(known, entry.model):
                reason = "another process has just begun it with other settings"
                purchase.stopped[entry.label] = reason
            else:
                purchase.new[entry.label] = 0
                agendas.append(Agenda(entry, store, plan, settings.force))
        _write_off_losses(study, stores, settings.force)
        budget = stack.enter_context(closing(Budget(study, settings.limits.budget_usd, stores)))
        while not purchase.interruption and (due := [q for own in agendas for q in own.due()]):
            purchase.interruption = run_queues(study, due, settings, budget)
            purchase.take_in(due)
        budget.release()
    return purchase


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
