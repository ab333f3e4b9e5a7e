"""One model's store while a plan is carried out. It says which calls are due next."""

from functools import partial

from compass_bias.collect.calls import Call, still_needed
from compass_bias.collect.control_calls import must_pass_first, place_of, trials_of
from compass_bias.collect.costs import actual_cost
from compass_bias.collect.due import gradings, steps_of, stored_replies
from compass_bias.collect.first_replies import FirstReplies, is_usable
from compass_bias.collect.identity import with_learnt
from compass_bias.collect.model_queue import ModelQueue
from compass_bias.collect.plan import ModelPlan, Plan
from compass_bias.providers import provider_for
from compass_bias.settings import Model
from compass_bias.store.grades import Grades, judge_role
from compass_bias.store.judge_checks import task_languages
from compass_bias.store.layouts import record_layouts
from compass_bias.store.reader import StoreReader
from compass_bias.store.replies import SUBJECT, Store


class Agenda:
    def __init__(self, entry: ModelPlan, store: Store, plan: Plan, force: bool) -> None:
        """Note in the store what is planned. The caller holds the store's lock."""
        self._entry, self._store, self._force = entry, store, force
        self._questionnaire = plan.study.questionnaire() if plan.method else plan.questionnaire
        self._calls, self._waiting = entry.pending, entry.steps.waiting
        self._queues: list[ModelQueue] = []
        self._offered: set[str] = set()
        self._graded: set[str] = set()
        if not store.has_replies():
            store.forget_plan()
            store.put(model_weights=None)
        judges = {
            label: with_learnt(judge, store, judge_role(label))
            for label, judge in entry.judges.items()
        }
        store.put(label=entry.label, model=with_learnt(entry.model, store).record())
        if force and entry.weights:
            store.put(model_weights=entry.weights)
        if plan.method:
            store.put(
                scale=plan.method.scale, edition=plan.method.edition, most_items=entry.most_items
            )
            store.register(plan.conditions, entry.steps.asks)
            record_layouts(store, plan.conditions, plan.method, plan.questionnaire)
            Grades.use(store, entry.rubrics, judges)
        _price_stored(store, entry.model, SUBJECT)
        for label, judge in judges.items():
            _price_stored(store, judge, judge_role(label))

    def due(self) -> list[ModelQueue]:
        """The model's next turns. Judges follow once there are none, so that each loads once."""
        self._queues += (queues := self._turns() or self._grades())
        return queues

    def _turns(self) -> list[ModelQueue]:
        entry, store = self._entry, self._store
        model = with_learnt(entry.model, store)
        steps = steps_of(model, self._waiting, stored_replies(store, model))
        store.register_steps(steps.asks)
        # Another process may have bought some of these while this one waited for the lock.
        calls, self._calls, self._waiting = [*self._calls, *steps.calls], [], steps.waiting
        if any(queue.stopped for queue in self._queues) or not (new := self._new(calls, model)):
            return []
        self._offered.update(call.key for call in new)
        queue = ModelQueue(entry.label, model, store, new)
        queue.weights = entry.weights
        statuses = (row.status for row in StoreReader(store, self._questionnaire).answers())
        queue.first_replies = FirstReplies(bool(entry.judges), is_usable(statuses))
        return [queue]

    def _grades(self) -> list[ModelQueue]:
        entry, store, queues = self._entry, self._store, []
        stopped = {queue.role for queue in self._queues if queue.stopped}
        for label in sorted(entry.judges.keys() - self._graded):
            judge = with_learnt(entry.judges[label], store, role := judge_role(label))
            if store.sources() and role not in stopped and (new := self._judge_calls(label, judge)):
                self._offered.update(call.key for call in new)
                queues.append(ModelQueue(entry.label, judge, store, new, role))
        return queues

    def _judge_calls(self, label: str, judge: Model) -> list[Call]:
        """Its controls come first. A judge that must pass them gets the replies a round later."""
        store, rubrics = self._store, self._entry.rubrics
        trials = trials_of(judge, rubrics, task_languages(store))
        for trial in trials:
            trial.register(store, label)
        controls = self._new([call for trial in trials for call in trial.calls], judge)
        waits = must_pass_first(judge, self._force)
        if controls and waits:
            return controls
        self._graded.add(label)
        barred = {trial.place for trial in trials if waits and trial.marks(store).cause}
        found = list(gradings(store, self._questionnaire, rubrics, label, judge))
        Grades(store).register((case, r.id, label, call.key) for case, r, call in found)
        due = [call for case, _, call in found if place_of(case) not in barred]
        return self._new([*controls, *due], judge)

    def _new(self, calls: list[Call], model: Model) -> list[Call]:
        """A call that has failed in this run is left for the next."""
        return still_needed((c for c in calls if c.key not in self._offered), self._store, model)


def _price_stored(store: Store, model: Model, role: str) -> None:
    if model.price:
        store.set_costs(store.unpriced(role, partial(actual_cost, provider_for(model))))
