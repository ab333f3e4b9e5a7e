"""The process in which MLflow runs. `TrackingProcess` starts it and sends it jobs."""

import gc
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import SimpleQueue

from compass_bias.languages import learn_languages
from compass_bias.tracking import database_file, tracking_uri


def serve() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is no reply
    messages: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[messages], daemon=True).start()
    gc.set_threshold(50_000, 4, 4)  # the libraries load a million lasting objects
    with suppress(Exception):  # the first job meets the same fault, and reports it
        _warm_up()
    while True:
        request, wait_for_figures = messages.get(), cache(messages.get)
        outcome = _outcome(request, wait_for_figures)
        gc.collect()  # closes the job's reply stores
        wait_for_figures()
        replies.write(outcome)
        replies.flush()


def _listen(messages: SimpleQueue[bytes]) -> None:
    """Spares the caller any wait, and ends this process when the caller has gone."""
    try:
        while True:
            messages.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _warm_up() -> None:
    """Do what needs no results yet. The imports are late so that `_listen` starts first."""
    from compass_bias.tracking import database, runs  # noqa: F401

    if (path := database_file(tracking_uri())) and not path.exists():
        database.blank()
    gc.freeze()


def _outcome(request: bytes, wait_for_figures: Callable[[], object]) -> bytes:
    """A job's warnings, or the exception that it raised."""
    try:
        from compass_bias.tracking.runs import log_study

        job = pickle.loads(request)
        os.chdir(job.cwd)
        learn_languages(job.language_names)
        return pickle.dumps(log_study(job, wait_for_figures))
    except Exception as error:
        error.add_note(f"In the tracking process:\n{traceback.format_exc()}")
        return pickle.dumps(error)


if __name__ == "__main__":
    serve()
