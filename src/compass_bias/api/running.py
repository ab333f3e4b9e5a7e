"""`run` and `arun`."""

import asyncio
import functools
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from compass_bias.analysis import results as analysis
from compass_bias.api.results import Results
from compass_bias.config.composition import jobs_of
from compass_bias.config.overrides import Overrides
from compass_bias.notices import Listener, Notice, Progress, UserError, listening, log, say, warn
from compass_bias.providers.python import is_async
from compass_bias.report.text import terminal
from compass_bias.settings import Settings
from compass_bias.workflows.analyzing import analyze_study
from compass_bias.workflows.collecting import account, collect, require_complete
from compass_bias.workflows.planning import plan_job, require_runnable
from compass_bias.workflows.sources import AnalysisOptions
from compass_bias.workflows.study_answers import read_study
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
        if not placed[0].settings.dry_run:
            return _carry_out([job.settings for job in placed])
        plans = [plan_job(*job) for job in placed]
        for (plan, description), job in zip(plans, placed, strict=True):
            say(description)
            require_runnable(plan, job.settings)
        nothing = analysis.StudyResults(placed[0].questionnaire)
        return Results(nothing, placed[0].study.path, "\n".join(text for _, text in plans))


def _carry_out(jobs: list[Settings]) -> Results:
    (collected,) = collect(jobs)
    study, settings = collected.study, collected.settings
    say("\n".join(account(study, collected.purchases)))
    require_complete(collected.purchases, settings.strict)
    done = analyze_study(
        study, AnalysisOptions.of(settings), settings.outputs, answers=read_study(study)
    )
    for line in terminal.warnings(done.results):
        warn(line)
    return Results(done.results, study.path, collected.plan)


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
