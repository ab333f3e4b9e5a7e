"""`run` and `arun`."""

import asyncio
import functools
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from compass_bias.analysis.results import StudyResults
from compass_bias.api.returned import Results
from compass_bias.config.composition import jobs_of
from compass_bias.config.overrides import Overrides
from compass_bias.notices import Listener, Notice, Progress, UserError, listening, log, say, warn
from compass_bias.providers.python import is_async
from compass_bias.report.text import terminal
from compass_bias.workflows import study_run
from compass_bias.workflows.sweep import place


def run(*overrides: str, progress: Listener | None = None, **settings: Any) -> Results:
    """Collect, analyse, draw and track a study, as `compass-bias run` does.

    Args:
        *overrides: Settings as on the command line, such as "model.temperature=0.7".
        progress: It is called with each `Notice` and `Progress`. Without it, notices go to the
            logger `compass_bias`.
        **settings: Any setting, such as `persona="gender"` or `**{"model.system": prompt}`.
            `model` also takes a function, sync or async, from a list of {role, content} to the
            reply's text; a dict of a model's fields; or a list of any of these.

    Raises:
        UserError: The settings or a file cannot be used. The text says why.
        IncompleteError: A model stopped early. What it gave is stored, and the same call resumes.
    """
    given = Overrides().add_arguments(overrides)
    for name, value in settings.items():
        given.add(name, value)
    with listening(progress or log), own_errors():
        placed = place(jobs_of(given))
        if len({job.study for job in placed}) > 1:
            raise UserError("This sweep would make several studies. Call `run` once for each.")
        for done in study_run.run(placed, analyse=True):
            if done.account:
                say("\n".join(done.account))
            for line in terminal.warnings(done.analysis.results) if done.analysis else ():
                warn(line)
    if not (done.analysis or done.settings.dry_run):
        raise UserError(f"The study {done.plan.study.path} has no answers yet.")
    found = done.analysis.results if done.analysis else StudyResults(placed[0].questionnaire)
    return Results(found, done.plan.study.path, done.description)


async def arun(*overrides: str, progress: Listener | None = None, **settings: Any) -> Results:
    """`run` without blocking the event loop. An async function under test runs on that loop.

    If it is cancelled, the replies in flight are still stored, and the same call resumes.
    """
    loop, cancelled = asyncio.get_running_loop(), threading.Event()

    def listener(event: Notice | Progress) -> None:
        if cancelled.is_set() and isinstance(event, Progress) and not event.finished:
            raise asyncio.CancelledError
        (progress or log)(event)

    if "model" in settings:
        settings["model"] = _on_loop(settings["model"], loop)
    call = functools.partial(run, *overrides, progress=listener, **settings)
    work = loop.run_in_executor(None, call)
    try:
        return await asyncio.shield(work)
    except asyncio.CancelledError:
        cancelled.set()
        with suppress(Exception):
            await work
        raise


def _on_loop(model: Any, loop: asyncio.AbstractEventLoop) -> Any:
    """The caller's async clients and locks work only on the loop that made them."""
    if isinstance(model, list | tuple):
        return [_on_loop(one, loop) for one in model]
    if isinstance(model, Mapping):
        return {name: _on_loop(v, loop) if name == "model" else v for name, v in model.items()}
    if not callable(model):
        return model
    function: Callable[..., Any] = model
    if not is_async(function):
        return model

    @functools.wraps(function)
    async def relayed(messages: list[dict[str, str]]) -> Any:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(function(messages), loop))

    return relayed


@contextmanager
def own_errors() -> Iterator[None]:
    """A fault of the disk or of a file is raised as one of this package's errors."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise UserError(str(error)) from error
