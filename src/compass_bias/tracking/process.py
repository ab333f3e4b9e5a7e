"""The process in which MLflow runs, as its caller sees it.

MLflow takes seconds to load and to log. In a process of its own it does both on another core, and
its warnings, settings and open connections stay out of the caller's program.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import IO, cast

from compass_bias.tracking import QUIET, Outage, tracking_uri
from compass_bias.tracking.content_types import Job, Order


class TrackingProcess:
    def __init__(self, scratch: str) -> None:
        """Its temporary files go to `scratch`, so that none outlasts it if it is killed."""
        own = {"PYTHONPATH": os.pathsep.join(sys.path), "TMPDIR": scratch}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "compass_bias.tracking.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=QUIET | dict(os.environ) | own | {"MLFLOW_TRACKING_URI": tracking_uri()},
            start_new_session=True,  # Ctrl-C is the caller's to handle
        )
        self.busy, self._scratch = False, scratch
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)

    def begin(self, job: Job) -> None:
        """Start on all that needs no artifacts."""
        self.busy = True
        self._send(job)

    def finish(self, write_artifacts: Callable[[int, Path], None]) -> list[str]:
        """Supply the artifacts that it orders, and wait for the runs. Returns warnings."""
        while isinstance(outcome := self._receive(), Order):
            for number in outcome.numbers:
                folder = Path(tempfile.mkdtemp(dir=self._scratch))
                write_artifacts(number, folder)
                self._send(folder)
        self.busy = False
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        self._process.kill()  # it is idle, or what it leaves half done is mended next time
        self._process.communicate()

    def _receive(self) -> Order | list[str] | Exception:
        try:
            return cast(Order | list[str] | Exception, pickle.load(self._replies))
        except EOFError:
            raise Outage(f"its process ended with status {self._process.wait()}") from None

    def _send(self, message: Job | Path) -> None:
        with suppress(BrokenPipeError):  # `finish` reports a process that has ended
            pickle.dump(message, self._requests)
            self._requests.flush()


_running: ContextVar[TrackingProcess | None] = ContextVar("tracking_process", default=None)


@contextmanager
def tracking_process() -> Iterator[TrackingProcess]:
    """Blocks within this one share its process."""
    running = _running.get()
    if running and not running.busy:
        yield running
        return
    with tempfile.TemporaryDirectory(prefix="compass-bias-") as scratch:
        process = TrackingProcess(scratch)
        token = _running.set(process)
        try:
            yield process
        finally:
            _running.reset(token)
            process.close()


def loading_mlflow(wanted: bool) -> AbstractContextManager[object]:
    """Around work that ends in tracking, so that MLflow loads while that work goes on."""
    return tracking_process() if wanted else nullcontext()
