"""Sends every lane's requests, and holds the one retry loop."""

import asyncio
import contextlib
import errno
import math
import shutil
import signal
import sys
import time
from collections.abc import AsyncIterator, Iterator
from typing import Never

from tqdm import tqdm

from compass_bias.collection.budget import Budget
from compass_bias.collection.estimate import worst_cost
from compass_bias.collection.lane import Lane
from compass_bias.collection.store import Job
from compass_bias.collection.throttle import Pacer, Throttle, backoff
from compass_bias.domain import Reply
from compass_bias.messages import count, dollars, say
from compass_bias.providers import provider_class
from compass_bias.providers.base import Provider, ProviderError
from compass_bias.providers.serving import serving
from compass_bias.settings import Model, Settings

GRACE_S = 20  # Slurm and Kubernetes kill 30 s after their SIGTERM
ROOM_PER_REPLY = 96_000  # bytes of disk


def run_lanes(lanes: list[Lane], settings: Settings, budget: Budget) -> int | None:
    """Work through the lanes. Returns the signal that interrupted them, if any."""
    lanes = [lane for lane in lanes if lane.jobs]
    if not lanes:
        return None
    for lane in lanes:
        provider_class(lane.model)  # a slow import would stall the requests in flight
    progress = tqdm(
        total=sum(len(lane.jobs) for lane in lanes),
        unit="reply",
        desc="Judging" if lanes[0].role == "judge" else "Asking",
        mininterval=0.2 if sys.stderr.isatty() else 30,
    )
    with progress:
        return asyncio.run(_Scheduler(lanes, settings, budget, progress).run())


class _Scheduler:
    def __init__(
        self, lanes: list[Lane], settings: Settings, budget: Budget, progress: "tqdm[Never]"
    ) -> None:
        self.lanes, self.settings, self.budget, self.progress = lanes, settings, budget, progress
        self.sharing: list[Lane] = []  # the lanes that share the slots of `concurrency` right now
        self.turn = asyncio.Lock()  # models that fill this machine's memory take turns
        self.pacers: dict[str, Pacer] = {}
        self.workers: dict[Lane, asyncio.Task[None]] = {}
        self.signal: int | None = None
        self.fault: BaseException | None = None

    async def run(self) -> int | None:
        self.workers = {lane: asyncio.create_task(self._work(lane)) for lane in self.lanes}
        with self._catching_signals():
            await asyncio.wait(self.workers.values())
        if self.fault:
            raise self.fault
        return self.signal

    async def _work(self, lane: Lane) -> None:
        try:
            async with self._provider(lane) as provider:
                try:
                    await self._drain(lane, provider)
                finally:
                    for task in lane.in_flight:
                        task.cancel()
                    await asyncio.gather(*lane.in_flight, return_exceptions=True)
        except ProviderError as error:
            lane.stopped, lane.absent = str(error), error.kind == "absent"
        except Exception as error:
            self._halt(error)
        finally:
            self._wake()

    @contextlib.asynccontextmanager
    async def _provider(self, lane: Lane) -> AsyncIterator[Provider]:
        async with contextlib.AsyncExitStack() as stack:
            model = lane.model
            start_server = self.settings.serve and model.provider == "vllm" and lane.role == "model"
            if model.is_local or start_server:
                await stack.enter_async_context(self.turn)
            if start_server:
                log = lane.store.path.with_suffix(".server.log")
                model = await stack.enter_async_context(serving(model, log))
            provider = provider_class(model)(model)
            await provider.open()
            stack.push_async_callback(provider.close)
            if weights := provider.weights or lane.weights:
                if conflict := lane.store.weights_conflict(weights, lane.role):
                    raise ProviderError("fatal", conflict)
                lane.store.put(**{f"{lane.role}_weights": weights})
            if not model.is_local:
                self.sharing.append(lane)
                stack.callback(self.sharing.remove, lane)
            yield provider

    async def _drain(self, lane: Lane, provider: Provider) -> None:
        throttle = self._throttle(provider.model)
        loop = asyncio.get_running_loop()
        while lane.has_work or lane.in_flight:
            lane.changed.clear()
            wake_at = self._launch(lane, provider, throttle)
            if not lane.has_work and not lane.in_flight:
                return
            timer = (
                loop.call_later(wake_at - time.monotonic(), lane.changed.set)
                if wake_at < math.inf
                else None
            )
            await lane.changed.wait()
            if timer:
                timer.cancel()

    def _throttle(self, model: Model) -> Throttle:
        ceiling = 1 if model.is_local else model.concurrency or self.settings.concurrency
        pacers = [Pacer(model.rpm)] if model.rpm else []
        if self.settings.rpm and not model.is_local:
            pacers.append(self.pacers.setdefault(model.address, Pacer(self.settings.rpm)))
        return Throttle(ceiling, self.settings.retries, pacers)

    def _has_slot(self, lane: Lane) -> bool:
        """No lane takes more than its share, so a slow model cannot fill all the slots."""
        if lane.model.is_local:
            return True
        total = self.settings.concurrency
        wanting = sum(other.has_work for other in self.sharing)
        used = sum(len(other.in_flight) for other in self.sharing)
        return used < total and len(lane.in_flight) < max(1, total // wanting)

    def _launch(self, lane: Lane, provider: Provider, throttle: Throttle) -> float:
        """Send what may go now. Returns when to look again, unless a reply comes first."""
        while lane.has_work and self._has_slot(lane):
            now = time.monotonic()
            if (ready_at := max(throttle.ready_at(len(lane.in_flight)), lane.work_at)) > now:
                return ready_at
            if not self._has_disk_room(lane):
                break
            jobs = lane.take(provider.batch_size, now)
            reserved = max(worst_cost(lane.model, jobs[0].request), lane.dearest)
            if reserved and not self.budget.reserve(lane.label, reserved):
                lane.retry(jobs, 0)
                if not self.budget.in_flight:  # otherwise those may yet cost less than reserved
                    lane.stopped = (
                        f"the next request could pass the cap of {dollars(self.budget.cap)}; "
                        "raise budget_usd"
                    )
                break
            throttle.sent(now)
            task = asyncio.create_task(self._send(lane, provider, throttle, jobs, reserved))
            lane.in_flight.add(task)
        return math.inf

    async def _send(
        self, lane: Lane, provider: Provider, throttle: Throttle, jobs: list[Job], reserved: float
    ) -> None:
        charged, started, sent_in_round = reserved, time.monotonic(), throttle.round
        try:
            attempt = lane.store.begin_attempt(reserved) if reserved else None
            try:
                replies = await self._ask(provider, jobs)
            except ProviderError as error:
                if reserved and not error.maybe_billed:
                    lane.store.drop_attempt(attempt)
                    charged = 0.0
                self._failed(lane, throttle, jobs, error, sent_in_round)
                return
            seconds = (time.monotonic() - started) / len(jobs)
            for job, reply in zip(jobs, replies, strict=True):
                cost = _cost(lane.model, reply, reserved)
                lane.store.add(job, reply, lane.role, seconds, cost, attempt)
                charged = cost or 0.0
                lane.dearest = max(lane.dearest, charged)
                lane.stopped = lane.stopped or lane.objection(job.request, reply)
            lane.new += len(jobs)
            throttle.succeeded()
            self.progress.update(len(jobs))
        except Exception as error:
            self._halt(error)
        finally:
            lane.in_flight.discard(asyncio.current_task())
            self._wake()
            if reserved:
                self.budget.settle(lane.label, reserved, charged)

    async def _ask(self, provider: Provider, jobs: list[Job]) -> list[Reply]:
        model = provider.model
        limit = None if model.is_local else model.timeout or self.settings.timeout
        try:
            async with asyncio.timeout(limit):
                return await provider.ask([job.request for job in jobs])
        except TimeoutError:
            message = f"no reply within {limit:g} s; a slow model needs a higher timeout"
            raise ProviderError("timeout", message, maybe_billed=True) from None

    def _failed(
        self,
        lane: Lane,
        throttle: Throttle,
        jobs: list[Job],
        error: ProviderError,
        sent_in_round: int,
    ) -> None:
        now = time.monotonic()
        if reason := throttle.failed(error, sent_in_round, len(lane.in_flight), now):
            lane.stopped = lane.stopped or reason
            lane.absent = error.kind == "absent" and not lane.new
            return
        key = jobs[0].key
        lane.failures[key] += error.kind != "busy"  # a 429 is not this request's fault
        if lane.failures[key] > self.settings.retries:
            lane.given_up = str(error)
        else:
            lane.retry(jobs, now + backoff(error, max(1, lane.failures[key])))

    def _has_disk_room(self, lane: Lane) -> bool:
        """Send no request whose reply could not be stored."""
        flying = sum(len(other.in_flight) for other in self.lanes)
        if shutil.disk_usage(lane.store.path).free > ROOM_PER_REPLY * (flying + 2):
            return True
        if not flying:
            self._halt(OSError(errno.ENOSPC, "No space left on device", str(lane.store.path)))
        return False

    def _wake(self) -> None:
        for lane in self.lanes:
            lane.changed.set()

    def _halt(self, fault: BaseException | None) -> None:
        """Send nothing more, and give the paid replies in flight a moment to arrive."""
        self.fault = self.fault or fault
        loop = asyncio.get_running_loop()
        for lane, worker in self.workers.items():
            if lane.has_work or lane.in_flight:
                lane.stopped = lane.stopped or "interrupted"
                loop.call_later(GRACE_S if lane in self.sharing else 0, worker.cancel)
        self._wake()

    def _on_signal(self, number: int) -> None:
        if self.signal:
            for worker in self.workers.values():
                worker.cancel()
            return
        self.signal = number
        if flying := sum(len(lane.in_flight) for lane in self.sharing):
            say(
                f"\nStopping. Waiting up to {GRACE_S} s for {count(flying, 'reply', 'replies')} in "
                "flight; Ctrl-C drops them."
            )
        self._halt(None)

    @contextlib.contextmanager
    def _catching_signals(self) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        before = {
            number: signal.signal(
                number, lambda n, _: loop.call_soon_threadsafe(self._on_signal, n)
            )
            for number in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def _cost(model: Model, reply: Reply, reserved: float) -> float | None:
    if model.price is None:
        return None
    if reply.input_tokens is None or reply.output_tokens is None:
        return reserved  # the server did not count, so assume the worst
    return model.price.of(reply.input_tokens, reply.output_tokens)
