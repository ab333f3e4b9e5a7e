"""The process in which MLflow runs. `TrackingProcess` starts it and sends it jobs."""

import gc
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from compass_bias.tracking import database_file, tracking_uri
from compass_bias.tracking.content_types import Job, Order


class _Caller:
    """The process that started this one."""

    def __init__(self) -> None:
        self._replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no reply
        self._messages: SimpleQueue[Job | Path] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def jobs(self) -> Iterator[Job]:
        """A job that failed may have left folders that it ordered. They are passed over."""
        return (job for job in iter(self._messages.get, None) if isinstance(job, Job))

    def supply(self, order: Order) -> Iterator[Path]:
        self.send(order)
        return (path for path in iter(self._messages.get, None) if isinstance(path, Path))

    def send(self, reply: Order | list[str] | Exception) -> None:
        self._replies.write(pickle.dumps(reply))
        self._replies.flush()

    def _listen(self) -> None:
        """Spares the caller any wait, and ends this process when the caller has gone."""
        try:
            while True:
                self._messages.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)


def serve() -> None:
    caller = _Caller()
    gc.disable()  # the libraries load a million lasting objects
    with suppress(Exception):  # the first job meets the same fault, and reports it
        _warm_up()
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    for job in caller.jobs():
        caller.send(_outcome(job, caller))


def _warm_up() -> None:
    """Do what needs no results yet. The imports are late so that the caller is heard at once."""
    from compass_bias.tracking import default_store, runs  # noqa: F401

    if (path := database_file(tracking_uri())) and not path.exists():
        default_store.blank()


def _outcome(job: Job, caller: _Caller) -> list[str] | Exception:
    """A job's warnings, or the exception that it raised."""
    try:
        from compass_bias.tracking.runs import log_study

        os.chdir(job.cwd)
        return log_study(job, caller.supply)
    except Exception as error:
        error.add_note(f"In the tracking process:\n{traceback.format_exc()}")
        return error


if __name__ == "__main__":
    serve()
