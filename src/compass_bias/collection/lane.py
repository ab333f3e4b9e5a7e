"""One model's queue of requests, and what became of it."""

import asyncio
import heapq
import math
from collections import Counter, deque
from dataclasses import dataclass, field

from compass_bias.collection.store import Job, Store
from compass_bias.domain import Reply, Request
from compass_bias.settings import Model


@dataclass(eq=False)
class Lane:
    label: str  # of the store, which also pays for its judge
    model: Model
    store: Store
    jobs: deque[Job]
    role: str = "model"  # or judge
    weights: str | None = None

    new: int = 0
    stopped: str | None = None
    absent: bool = False  # it stopped because the model is not there at all
    given_up: str | None = None  # the last error of a request that kept failing

    in_flight: set["asyncio.Task[None]"] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    failures: Counter[str] = field(default_factory=Counter)
    dearest: float = 0.0  # the highest cost of one reply so far
    _retries: list[tuple[float, str, list[Job]]] = field(default_factory=list)

    @property
    def has_work(self) -> bool:
        return not self.stopped and bool(self.jobs or self._retries)

    @property
    def work_at(self) -> float:
        return 0.0 if self.jobs else self._retries[0][0] if self._retries else math.inf

    def take(self, size: int, now: float) -> list[Job]:
        """A retry that is due, or the next jobs that share their system prompt and repeat."""
        if self._retries and self._retries[0][0] <= now:
            return heapq.heappop(self._retries)[2]
        taken = [self.jobs.popleft()]
        first = taken[0].request
        while len(taken) < size and self.jobs and _same_block(first, self.jobs[0].request):
            taken.append(self.jobs.popleft())
        return taken

    def retry(self, jobs: list[Job], at: float) -> None:
        heapq.heappush(self._retries, (at, jobs[0].key, jobs))

    def objection(self, request: Request, reply: Reply) -> str | None:
        """Why more replies like this one would be money lost."""
        if not self.model.accepts(reply.served):
            return (
                f"{self.model.id} was asked for, but {reply.served} answered. "
                "That reply is kept and "
                f"not scored. If both names mean one model, add model.served_as=['{reply.served}']"
            )
        if request.logprobs and not reply.top_logprobs and reply.text and reply.finish != "refusal":
            return "its server ignores the request for logprobs; use protocol=single"
        return None


def _same_block(first: Request, other: Request) -> bool:
    # A block ends where its first item comes round again; languages share their system prompt.
    again = bool(first.items) and first.items == other.items
    return (first.system, first.repeat) == (other.system, other.repeat) and not again
