"""One model's queue of requests, and what became of them."""

import heapq
import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence

from compass_bias.collect.calls import Call
from compass_bias.collect.costs import actual_cost, believable, worst_cost
from compass_bias.collect.first_replies import FirstReplies
from compass_bias.collect.identity import adjustments_conflict, weights_conflict
from compass_bias.collect.rejections import Rejection, Rejections, probe
from compass_bias.collect.thinking import ThinkingRoom
from compass_bias.domain import REJECTED, REJECTED_FOR_NOW, Reply, Request
from compass_bias.providers import provider_for
from compass_bias.providers.base import ProviderError
from compass_bias.providers.prices import priced
from compass_bias.settings import Model
from compass_bias.store.asks import Frame
from compass_bias.store.replies import SUBJECT, Bought, Store, Stored

_STRIDE = (5**0.5 - 1) / 2  # steps of this share of a queue spread evenly over it
REJECTIONS_RETRIED = 2  # times in one run, where the service names no filter


class ModelQueue:
    def __init__(
        self,
        label: str,  # of the store, which also pays for its judge
        model: Model,
        store: Store,
        calls: Iterable[Call],
        role: str = SUBJECT,
    ) -> None:
        self.label, self.store, self.role = label, store, role
        self.provider = provider_for(model)
        self.provider.log_path = store.path.with_suffix(".server.log")
        self.calls = deque(calls)
        self.weights: str | None = None  # as far as known before the provider opens
        self.first_replies = FirstReplies()
        self.rejections = Rejections(passed_before=bool(store.sources(role)))
        self._thinking = ThinkingRoom(model, store, role, may_grow=not self.provider.in_process)
        self._takes_temperature: bool | None = store.get(f"{role}_takes_temperature")
        if self._takes_temperature is not None:
            self.provider.takes_temperature = self._takes_temperature
        self._frame = Frame.of(model)
        self._probe: Call | None = None

        self.new = 0
        self.stopped: str | None = None
        self.absent = False  # it stopped because the model is not there at all
        self.given_up: str | None = None  # the last error of a request that kept failing
        self.failures: Counter[str] = Counter()
        self._least_reserve = 0.0
        self._retries: list[tuple[float, str, list[Call]]] = []

    @property
    def model(self) -> Model:
        return self.provider.model

    @property
    def has_work(self) -> bool:
        return not self.stopped and bool(self.calls or self._retries or self.in_doubt)

    @property
    def in_doubt(self) -> bool:
        """Whether rejections must be explained first. Only a probe goes out then."""
        return self.rejections.in_doubt(more_to_ask=bool(self.calls or self._retries))

    @property
    def work_at(self) -> float:
        if self.calls or self.in_doubt:
            return 0.0
        return self._retries[0][0] if self._retries else math.inf

    def stop(self, reason: str) -> None:
        self.stopped = self.stopped or reason

    def take(self, now: float) -> list[Call]:
        """A retry that is due, or as many calls as the provider takes at once."""
        if self.in_doubt:
            self._probe = probe(self.model, self.rejections.streak[-1].call, self.store.held)
            return [self._probe]
        if self._retries and self._retries[0][0] <= now:
            return heapq.heappop(self._retries)[2]
        if len(streak := self.rejections.streak) > 1:  # try a prompt that is unlike those
            place = int(len(streak) * _STRIDE % 1 * len(self.calls))
            distant = self.calls[place]
            del self.calls[place]
            return [self._thinking.give(distant)]
        size = min(self.provider.batch_size, len(self.calls))
        return [self._thinking.give(self.calls.popleft()) for _ in range(size)]

    def requests(self, calls: Sequence[Call]) -> list[Request]:
        """As they are sent."""
        return [self._frame.around(call.request) for call in calls]

    def retry(self, calls: list[Call], at: float) -> None:
        if calls[0] is not self._probe:  # `take` makes that anew
            heapq.heappush(self._retries, (at, calls[0].key, calls))

    def reserve_for(self, calls: Sequence[Call]) -> float:
        return sum(max(worst_cost(self.provider, j.request), self._least_reserve) for j in calls)

    def note_identity(self, force: bool) -> None:
        """Once the provider is open: refuse to mix its replies with another model's."""
        store, role, adjustments = self.store, self.role, self.provider.adjustments
        weights = self.weights or self.provider.weights or self.provider.fingerprint()
        conflict = weights_conflict(store, weights, role)
        if role == SUBJECT:
            conflict = conflict or adjustments_conflict(store, adjustments)
        if conflict and not force:
            raise ProviderError("fatal", conflict)
        if weights:
            store.put(**{f"{role}_weights": weights})
        store.put(**{f"{role}_adjustments": adjustments})

    def keep(
        self, calls: Sequence[Call], replies: Sequence[Reply], seconds: float, attempt: int | None
    ) -> float:
        """Store replies before anything else is done with them. Returns what they cost."""
        self._learn(replies[0])
        bought = [
            Bought(call.key, call.request, believable(reply), self._cost(call, reply))
            for call, reply in zip(calls, replies, strict=True)
        ]
        added = self.store.add(bought, self.role, self._frame, seconds / len(calls), attempt)
        self.new += len(added)
        for call, stored in zip(calls, added, strict=True):
            if stored.reply.failed:
                continue
            if not stored.fault(self.model) and (again := self._thinking.again(call, stored.reply)):
                self.retry([again], 0)
            elif objection := self._objection(call, stored):
                self.stop(objection)
        return sum(one.cost or 0.0 for one in bought)

    def _cost(self, call: Call, reply: Reply) -> float | None:
        if self.model.price is None:
            return reply.billed_usd
        cost = actual_cost(self.provider, call.request, reply)
        if cost > worst_cost(self.provider, call.request):  # this server passes caps, so leave room
            self._least_reserve = max(self._least_reserve, 2 * cost)
        return cost

    def _learn(self, reply: Reply) -> None:
        """The first reply settles the model behind the name, its host and its temperature."""
        if (taken := self.provider.takes_temperature) != self._takes_temperature:
            self._takes_temperature = taken
            self.store.put(**{f"{self.role}_takes_temperature": taken})
        model = self.model
        if self.provider.names_deployments and reply.served and not model.served_as:
            model = priced(model.also_served_as(reply.served))
        if reply.served and reply.served not in model.snapshots and model.accepts(reply.served):
            model = model.model_copy(update={"snapshots": (*model.snapshots, reply.served)})
        if reply.host and not model.host and not reply.failed:
            model = model.model_copy(update={"host": reply.host})
        if model is not self.model:
            self.provider.model = model
            self.store.put(**{self.role: model.record()})

    def _objection(self, call: Call, stored: Stored) -> str | None:
        model, reply, kept = self.model, stored.reply, "That reply is kept and not scored"
        if not (fault := stored.fault(model)):
            return None if call is self._probe else self.first_replies.objection(call, reply)
        if fault == "prompt_cut":
            return (
                f"its server read only {reply.input_tokens:,} tokens of a prompt that has at least "
                f"{stored.least_tokens:,}. {kept}. Give the server a longer context, or ask fewer "
                "items at once with model.items_per_call=N"
            )
        if model.accepts(reply.served):
            return (
                f"its replies came from the host {model.host}, but now {reply.host} answered, "
                f"which may run it otherwise. {kept}. Resume once {model.host} is back"
            )
        return (
            f"{(model.id, *model.snapshots)[-1]} was asked for, but {reply.served} answered. "
            f"{kept}. If both names mean one model, add model.served_as={reply.served}"
        )

    def reject(self, calls: Sequence[Call], error: ProviderError, sent_at: float) -> None:
        rejections = self.rejections
        if calls[0] is self._probe:
            self.stop(rejections.complaint)
            return
        for call in calls:
            if self._thinking.was_too_large(call):
                continue
            stored = self.store.find(call.key, self.model)
            known = stored is not None and stored.reply.was_rejected
            rejection = Rejection(call, error, sent_at, known)
            if not (rejections.has_passed and self._tries_again(rejection)):
                rejections.streak.append(rejection)
        if all(map(rejections.is_pointless, self.calls)):
            self.calls.clear()

    def _tries_again(self, rejection: Rejection) -> bool:
        """A gateway may report a passing fault as a rejection, in any words."""
        call = rejection.call
        if (
            rejection.error.final
            or rejection.known
            or self.failures[call.key] >= REJECTIONS_RETRIED
        ):
            return False
        self.failures[call.key] += 1
        self.retry([call], 0)
        return True

    def passed(self, sent_at: float) -> None:
        settled = self.rejections.passed(sent_at)
        self._store_rejections([one for one in settled if not self._tries_again(one)], settled=True)

    def end_streak(self) -> None:
        """The last rejections, which looked like a filter's but were followed by no reply."""
        if not self.stopped:
            self._store_rejections(self.rejections.streak, settled=False)

    def _store_rejections(self, rejected: Sequence[Rejection], settled: bool) -> None:
        """The error stands in for the reply, so that the item's absence has its cause."""
        rows = []
        for call, error, _, known in rejected:
            finish = REJECTED if settled and error.final else REJECTED_FOR_NOW
            if finish == REJECTED or not known:
                reply = Reply(str(error), finish, "", self.provider.address)
                rows.append(Bought(call.key, call.request, reply, 0.0))
        if rows:
            self.store.add(rows, self.role, self._frame)
