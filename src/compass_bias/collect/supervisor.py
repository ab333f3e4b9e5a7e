"""Runs the scheduler on a thread of its own, and watches it from the caller's.

So it works in a notebook or any thread, and whatever interrupts the caller, such as Ctrl-C, stops
it in good order with no signal handler.
"""

import asyncio
import contextlib
import contextvars
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait

from compass_bias.collect.budget import Budget
from compass_bias.collect.model_queue import ModelQueue
from compass_bias.collect.scheduler import GRACE_S, Scheduler
from compass_bias.notices import Progress, count, say, tell
from compass_bias.settings import Settings
from compass_bias.store import tally
from compass_bias.store.database import checkpoint
from compass_bias.store.replies import SUBJECT
from compass_bias.store.study import Study

TICK_S = 0.1
# Securing waits for the disk and holds up the requests, so it gets a small share of the time.
SECURING_SHARE, LONGEST_UNSECURED_S = 0.03, 1.0


def run_queues(
    study: Study, queues: list[ModelQueue], settings: Settings, budget: Budget
) -> BaseException | None:
    """Work through the queues. Returns what interrupted them, if anything did."""
    return _Supervisor(study, queues, Scheduler(queues, settings, budget), budget).run()


class _Supervisor:
    def __init__(
        self, study: Study, queues: list[ModelQueue], scheduler: Scheduler, budget: Budget
    ) -> None:
        self._study, self._queues, self._scheduler, self._budget = study, queues, scheduler, budget
        self._task = "Asking" if any(queue.role == SUBJECT for queue in queues) else "Judging"
        self._total = sum(len(queue.calls) for queue in queues)
        self._noted = {queue.store: queue.store.held for queue in queues}
        self._loop = asyncio.new_event_loop()
        self._interruption: BaseException | None = None

    def run(self) -> BaseException | None:
        with ThreadPoolExecutor(1) as thread:
            work = thread.submit(contextvars.copy_context().run, self._work)
            while not work.done():
                try:
                    self._watch(work)
                except BaseException as cause:
                    self._interrupt(cause)
        with contextlib.suppress(OSError):  # a full disk is reported by the work itself
            self._secure()
        if not isinstance(self._interruption, Exception):
            self._report(finished=True)
        work.result()
        if isinstance(self._interruption, Exception):  # from the listener or the disk
            raise self._interruption
        return self._interruption

    def _work(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._scheduler.run())

    def _watch(self, work: Future[None]) -> None:
        due = 0.0
        while wait([work], TICK_S).not_done:
            if self._interruption:
                continue
            if (began := time.monotonic()) >= due:
                self._secure()
                due = began + min((time.monotonic() - began) / SECURING_SHARE, LONGEST_UNSECURED_S)
            self._report()

    def _report(self, finished: bool = False) -> None:
        done = min(sum(queue.new for queue in self._queues), self._total)
        tell(Progress(self._task, done, self._total, finished))

    def _secure(self) -> None:
        """Keep each store's own file whole, so that a copy made after a kill lacks nothing."""
        grown = {store: store.held for store, noted in self._noted.items() if store.held > noted}
        if grown:
            labels, spent = {q.store: q.label for q in self._queues}, self._budget.spent
            counts = {labels[s]: tally.Tally(held, spent(labels[s])) for s, held in grown.items()}
            tally.note(self._study, counts)
        for store, held in grown.items():
            if checkpoint(store.path):
                self._noted[store] = held

    def _interrupt(self, cause: BaseException) -> None:
        """The first interruption waits for the replies in flight, and a second drops them."""
        first, self._interruption = not self._interruption, self._interruption or cause
        with contextlib.suppress(RuntimeError):  # the loop has just closed
            self._loop.call_soon_threadsafe(self._scheduler.halt, None, GRACE_S if first else 0)
        if (
            first
            and not isinstance(cause, Exception)
            and (flying := self._scheduler.paid_in_flight)
        ):
            say(
                f"Stopping. Waiting up to {GRACE_S} s for {count(flying, 'reply', 'replies')} in "
                "flight; Ctrl-C drops them."
            )
