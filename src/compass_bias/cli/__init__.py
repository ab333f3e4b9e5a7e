"""The command line. Each command imports what it needs late, so that the others start quickly."""

import atexit
import errno
import gc
import io
import os
import signal
import sqlite3
import sys
from collections.abc import Callable, Sequence

from compass_bias.messages import Terminated, UserError, say, terminate

REFUSED = 2


def main(arguments: Sequence[str] | None = None) -> int:
    from compass_bias.cli.commands import dispatch

    return guarded(lambda: dispatch(sys.argv[1:] if arguments is None else list(arguments)))


def guarded(command: Callable[[], int]) -> int:
    """Turn what a user can cause or cure into a line of text and an exit status."""
    # The libraries load a million lasting objects, which the collector would scan again and again.
    gc.set_threshold(50_000, 4, 4)
    atexit.register(gc.freeze)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, `score` prints one CSV
    before = signal.signal(signal.SIGTERM, terminate)
    try:
        status = command()
        sys.stdout.flush()
        return status
    except UserError as error:
        say(f"error: {error}")
    except (KeyboardInterrupt, Terminated) as error:
        say("Interrupted. Every reply so far is stored, and the same command resumes.")
        return 128 + (signal.SIGTERM if isinstance(error, Terminated) else signal.SIGINT)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (OSError, sqlite3.OperationalError) as error:
        say(f"error: {_described(error)}")
    finally:
        signal.signal(signal.SIGTERM, before)
    return REFUSED


def _described(error: OSError | sqlite3.OperationalError) -> str:
    if isinstance(error, OSError) and error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"{error.filename}: {error.strerror}." if error.filename else str(error)
    cause = error.strerror if isinstance(error, OSError) else str(error)
    if isinstance(error, OSError) or "disk" in str(error):
        return (
            f"The disk is full or cannot be written ({cause}). Stored replies are safe: make room, "
            "and the same command resumes."
        )
    return f"A reply store cannot be used ({cause})."
