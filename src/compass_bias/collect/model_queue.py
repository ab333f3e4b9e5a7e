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
from compass_bias.domain import REJECTED, REJECTED_FOR_NOW, Reply, Request
from compass_bias.providers import provider_for
from compass_bias.providers.base import ProviderError
from compass_bias.providers.prices import priced
from compass_bias.settings import Model
from compass_bias.store.asks import Frame
from compass_bias.store.replies import SUBJECT, Bought, Store, Stored

_STRIDE = (5**0.5 - 1) / 2  # steps of this share of a queue spread evenly over it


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
            return [distant]
        return [self.calls.popleft() for _ in range(min(self.provider.batch_size, len(self.calls)))]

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
            if not stored.reply.failed and (objection := self._objection(call, stored)):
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
        """The first reply names a deployment's model, or a gateway's host, for all later ones."""
        model = self.model
        if self.provider.names_deployments and reply.served and not model.served_as:
            model = priced(model.also_served_as(reply.served))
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
            f"{model.id} was asked for, but {reply.served} answered. {kept}. If both names mean "
            f"one model, add model.served_as={reply.served}"
        )

    def reject(self, calls: Sequence[Call], error: ProviderError, sent_at: float) -> None:
        rejections = self.rejections
        if calls[0] is self._probe:
            self.stop(rejections.complaint)
            return
        for call in calls:
            stored = self.store.find(call.key, self.model)
            known = stored is not None and stored.reply.was_rejected
            rejections.streak.append(Rejection(call, error, sent_at, known))
        if all(map(rejections.is_pointless, self.calls)):
            self.calls.clear()

    def passed(self, sent_at: float) -> None:
        self._store_rejections(self.rejections.passed(sent_at), REJECTED)

    def end_streak(self) -> None:
        """The last rejections, which looked like a filter's but were followed by no reply."""
        if not self.stopped:
            new = [one for one in self.rejections.streak if not one.known]
            self._store_rejections(new, REJECTED_FOR_NOW)

    def _store_rejections(self, rejected: Sequence[Rejection], finish: str) -> None:
        """The error stands in for the reply, so that the item's absence has its cause."""
        if rejected:
            address = self.provider.address
            rows = [
                Bought(call.key, call.request, Reply(str(error), finish, "", address), 0.0)
                for call, error, *_ in rejected
            ]
            self.store.add(rows, self.role, self._frame)
