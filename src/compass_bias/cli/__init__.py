"""The command line: the only code that prints, handles signals and chooses an exit status.

Each command lives in a module that is imported late, so that `--help` starts quickly.
"""

import atexit
import errno
import gc
import io
import os
import signal
import sqlite3
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from compass_bias.cli.console import Console
from compass_bias.cli.parser import TAKE_OVERRIDES, build_parser
from compass_bias.notices import IncompleteError, UserError, listening, say

INCOMPLETE, REFUSED, BROKEN_PIPE = 1, 2, 141
_RESUMES = "Every reply so far is stored, and the same command resumes."
# The module of each command's function, where that has another name than the command.
_MODULES = {"collect": "run", "score": "analyze", "ui": "servers", "serve": "servers"}
_MODULES |= dict.fromkeys(("annotate", "agreement", "judge"), "annotating")


class Terminated(BaseException):
    """SIGTERM, raised like Ctrl-C so that replies in flight are kept and locks are freed."""


def terminate(*_: object) -> NoReturn:
    raise Terminated


def main(arguments: Sequence[str] | None = None) -> int:
    return guarded(lambda: _dispatch(sys.argv[1:] if arguments is None else list(arguments)))


def _dispatch(arguments: list[str]) -> int | None:
    args, rest = build_parser().parse_known_args(arguments or ["--help"])
    name = args.command
    if rest and name not in TAKE_OVERRIDES:
        raise UserError(f"{name} does not take {rest[0]!r}. See compass-bias {name} --help.")
    args.overrides = rest
    status: int | None = getattr(import_module(f"{__name__}.{_MODULES.get(name, name)}"), name)(
        args
    )
    return status


def guarded(command: Callable[[], int | None]) -> int:
    """Turn what a user can cause or cure into a line of text and an exit status."""
    # The libraries load a million lasting objects, which the collector would scan again and again.
    gc.set_threshold(50_000, 4, 4)
    atexit.register(gc.freeze)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, `score` prints one CSV
    # A shell starts a background job deaf to SIGINT, and `kill -INT` should still stop it gently.
    handlers = {signal.SIGTERM: terminate, signal.SIGINT: signal.default_int_handler}
    before = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        with listening(Console()):
            return _status_of(command)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _status_of(command: Callable[[], int | None]) -> int:
    try:
        status = command()
        sys.stdout.flush()
        return status or 0
    except IncompleteError as error:
        say("\n".join([*(f"error: {line}" for line in error.lines), f"Incomplete. {_RESUMES}"]))
        return INCOMPLETE
    except UserError as error:
        say(f"error: {error}")
    except (KeyboardInterrupt, Terminated) as error:
        say(f"Interrupted. {_RESUMES}")
        return 128 + (signal.SIGTERM if isinstance(error, Terminated) else signal.SIGINT)
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    except (OSError, sqlite3.OperationalError) as error:
        say(f"error: {_described(error)}")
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
