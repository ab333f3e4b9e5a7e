"""Sends every queue's requests, and holds the one retry loop."""

import asyncio
import contextlib
import errno
import math
import shutil
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from compass_bias.collect.budget import Budget
from compass_bias.collect.calls import Call
from compass_bias.collect.model_queue import ModelQueue
from compass_bias.collect.throttle import Pacer, Throttle, backoff
from compass_bias.domain import Reply
from compass_bias.notices import dollars, say
from compass_bias.providers.base import ProviderError
from compass_bias.settings import Settings

CONCURRENCY = 16
GRACE_S = 20  # Slurm and Kubernetes kill 30 s after their SIGTERM
NOTICEABLE_WAIT_S = 5
BUDGET_POLL_S = 0.25
ROOM_PER_REPLY = 96_000  # bytes of disk
INTERRUPTED = "interrupted"


@dataclass(eq=False)
class _Running:
    """A queue while its provider is open."""

    queue: ModelQueue
    throttle: Throttle
    shares_slots: bool  # those of `concurrency`
    in_flight: set["asyncio.Task[None]"] = field(default_factory=set)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    announced_until: float = 0.0
    has_waited_for_money: bool = False


class Scheduler:
    def __init__(self, queues: list[ModelQueue], settings: Settings, budget: Budget) -> None:
        self._queues, self._budget = queues, budget
        self._limits, self._force = settings.limits, settings.force
        self._running: dict[ModelQueue, _Running] = {}
        self._turn = asyncio.Lock()  # models that fill this machine's memory take turns
        self._pacers: dict[str, Pacer] = {}
        self._workers: dict[ModelQueue, asyncio.Task[None]] = {}
        self._fault: BaseException | None = None

    async def run(self) -> None:
        self._workers = {queue: asyncio.create_task(self._work(queue)) for queue in self._queues}
        await asyncio.wait(self._workers.values())
        if self._fault:
            raise self._fault

    @property
    def paid_in_flight(self) -> int:
        running = list(self._running.values())
        return sum(len(own.in_flight) for own in running if not own.queue.provider.in_process)

    def halt(self, fault: BaseException | None = None, grace: float = GRACE_S) -> None:
        """Send nothing more, and give the paid replies in flight a moment to arrive."""
        self._fault = self._fault or fault
        for queue in self._queues:
            running = self._running.get(queue)
            if queue.has_work or (running and running.in_flight):
                queue.stop(INTERRUPTED)
                wait = grace if running and not queue.provider.in_process else 0
                if worker := self._workers.get(queue):
                    asyncio.get_running_loop().call_later(wait, worker.cancel)
        self._wake()

    async def _work(self, queue: ModelQueue) -> None:
        try:
            async with self._opened(queue) as running:
                await self._drain(running)
            queue.end_streak()
            self._budget.release()  # other processes need not wait for this one's slower queues
        except ProviderError as error:
            queue.stopped, queue.absent = str(error), error.kind == "absent"
        except Exception as error:
            self.halt(error)
        finally:
            self._wake()

    @contextlib.asynccontextmanager
    async def _opened(self, queue: ModelQueue) -> AsyncIterator[_Running]:
        provider = queue.provider
        async with self._turn if provider.takes_turns else contextlib.nullcontext():
            try:
                await provider.open()
                queue.note_identity(self._force)
                self._running[queue] = self._start(queue)
                yield self._running[queue]
            finally:
                tasks = list(self._running.pop(queue).in_flight) if queue in self._running else []
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                await provider.close()

    def _start(self, queue: ModelQueue) -> _Running:
        provider, own, limits = queue.provider, queue.model.limits, self._limits
        pacers = [Pacer(own.rpm)] if own.rpm else []
        # Replies that are computed here cost nothing, and unusable ones are flagged later.
        queue.first_replies.passed |= self._force or provider.in_process
        if provider.in_process:
            return _Running(queue, Throttle(1, limits.retries, pacers), shares_slots=False)
        if limits.rpm:
            pacers.append(self._pacers.setdefault(provider.address, Pacer(limits.rpm)))
        apart = None if limits.concurrency else provider.own_concurrency
        usual = apart or limits.concurrency or CONCURRENCY
        ceiling = provider.most_in_flight or own.concurrency or usual
        return _Running(queue, Throttle(ceiling, limits.retries, pacers), shares_slots=not apart)

    async def _drain(self, running: _Running) -> None:
        loop = asyncio.get_running_loop()
        while True:
            running.changed.clear()
            wait = self._launch(running) - time.monotonic()
            if not running.queue.has_work and not running.in_flight:
                return
            timer = loop.call_later(min(wait, 3600), running.changed.set)
            await running.changed.wait()
            timer.cancel()

    def _has_slot(self, running: _Running) -> bool:
        """No queue takes more than its share, so a slow model cannot fill all the slots."""
        if not running.shares_slots:
            return True
        total = self._limits.concurrency or CONCURRENCY
        sharing = [other for other in self._running.values() if other.shares_slots]
        wanting = sum(other.queue.has_work for other in sharing)
        used = sum(len(other.in_flight) for other in sharing)
        return used < total and len(running.in_flight) < max(1, total // wanting)

    def _launch(self, running: _Running) -> float:
        """Send what may go now. Returns when to look again, unless a reply comes first."""
        queue, throttle = running.queue, running.throttle
        while queue.has_work and self._has_slot(running):
            now = time.monotonic()
            if (ready_at := max(throttle.ready_at(len(running.in_flight)), queue.work_at)) > now:
                return ready_at
            if queue.in_doubt and running.in_flight:  # one of those may yet pass
                break
            if queue.in_doubt and not queue.rejections.has_passed:
                queue.stop(queue.rejections.complaint)
                break
            if not self._has_disk_room(queue):
                break
            calls = queue.take(now)
            reserved = queue.reserve_for(calls)
            if reserved and not self._budget.reserve(queue.label, reserved):
                queue.retry(calls, 0)
                return now + self._wait_for_money(running)
            throttle.sent(now)
            running.in_flight.add(asyncio.create_task(self._send(running, calls, reserved)))
        return math.inf

    def _wait_for_money(self, running: _Running) -> float:
        """Requests in flight, here or in another process, may yet cost less than is reserved."""
        queue, cap = running.queue, dollars(self._budget.cap)
        if self._budget.in_flight:
            return math.inf
        if not self._budget.others_may_release:
            queue.stop(f"the next request could pass the cap of {cap}; raise budget_usd")
        elif not running.has_waited_for_money:
            running.has_waited_for_money = True
            say(f"{queue.model.name}: waiting, as another process has reserved the rest of {cap}.")
        return BUDGET_POLL_S

    async def _send(self, running: _Running, calls: list[Call], reserved: float) -> None:
        queue, charged = running.queue, reserved
        sent_at, sent_in_round = time.monotonic(), running.throttle.round
        try:
            attempt = queue.store.begin_attempt(reserved) if reserved else None
            try:
                replies = await self._ask(queue, calls)
            except ProviderError as error:
                if reserved and not error.maybe_billed:
                    queue.store.drop_attempt(attempt)
                    charged = 0.0
                if error.kind == "rejected":
                    queue.reject(calls, error, sent_at)
                else:
                    self._failed(running, calls, error, sent_in_round)
                return
            charged = queue.keep(calls, replies, time.monotonic() - sent_at, attempt)
            if ends := [reply.finish for reply in replies if reply.failed]:
                again = [call for call, reply in zip(calls, replies, strict=True) if reply.failed]
                cause = f"its reply ended with {ends[0]!r}"
                breakdown = ProviderError("transient", cause, maybe_billed=True)
                self._failed(running, again, breakdown, sent_in_round)
            else:
                queue.passed(sent_at)
                running.throttle.succeeded(trusted=queue.first_replies.passed)
        except Exception as error:
            self.halt(error)
        finally:
            running.in_flight.discard(asyncio.current_task())
            self._wake()
            if reserved or charged:  # a deployment has no price until its first reply
                self._budget.settle(queue.label, reserved, charged)

    async def _ask(self, queue: ModelQueue, calls: list[Call]) -> list[Reply]:
        limit = queue.provider.patience(queue.model.limits.timeout or self._limits.timeout)
        try:
            async with asyncio.timeout(None if queue.provider.in_process else limit):
                return await queue.provider.ask_many(queue.requests(calls))
        except TimeoutError:
            message = f"no reply within {limit:g} s; a slow model needs a higher timeout"
            raise ProviderError("timeout", message, maybe_billed=True) from None

    def _failed(
        self, running: _Running, calls: list[Call], error: ProviderError, sent_in_round: int
    ) -> None:
        queue, now = running.queue, time.monotonic()
        if reason := running.throttle.failed(error, sent_in_round, len(running.in_flight), now):
            queue.stop(reason)
            queue.absent = error.kind == "absent" and not queue.new
            return
        key = calls[0].key
        queue.failures[key] += error.kind != "busy"  # a 429 is not this request's fault
        if queue.failures[key] > self._limits.retries:
            queue.given_up = str(error)
            return
        wait = backoff(error, max(1, queue.failures[key]))
        queue.retry(calls, now + wait)
        if wait >= NOTICEABLE_WAIT_S and now >= running.announced_until:
            running.announced_until = now + wait
            say(f"{queue.model.name}: waiting {wait:.0f} s, as its server asks ({error}).")

    def _has_disk_room(self, queue: ModelQueue) -> bool:
        """Send no request whose reply could not be stored."""
        flying = sum(len(other.in_flight) for other in self._running.values())
        if shutil.disk_usage(queue.store.path).free > ROOM_PER_REPLY * (flying + 2):
            return True
        if not flying:
            self.halt(OSError(errno.ENOSPC, "No space left on device", str(queue.store.path)))
        return False

    def _wake(self) -> None:
        for running in self._running.values():
            running.changed.set()
