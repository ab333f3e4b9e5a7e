"""Handing a study's models to one of Hydra's launchers."""

import multiprocessing
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from omegaconf import DictConfig

from compass_bias.cli import Terminated
from compass_bias.cli.cluster_job import purchase_of, run_job
from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.plan import Plan
from compass_bias.config.composed_job import ComposedJob
from compass_bias.config.composition import Invocation, is_multirun
from compass_bias.config.hydra_app import quoted
from compass_bias.notices import UserError, count, say
from compass_bias.providers import provider_for
from compass_bias.settings import Settings
from compass_bias.store.study import Study
from compass_bias.workflows.study_run import Executor


def launcher(invocation: Invocation) -> Executor:
    job = invocation.composed[0]
    if not is_multirun(job):
        raise UserError("A launcher needs -m.")
    # The jobs get their settings from this process, so Hydra composes only what the launcher needs.
    own = [
        text
        for name, text in job.given.in_grammar.items()
        if name.startswith(("hydra", "experiment"))
    ]
    own += ["model=[]", "persona=[]", "language=[]", "hydra.sweeper.params=null"]
    return partial(_launch, job, own)


def _launch(job: ComposedJob, overrides: list[str], plan: Plan, settings: Settings) -> Purchase:
    """One job per model. A job array has one size, so each number of GPUs gets its own."""
    study = Study(plan.study.path.resolve())
    folder = study.path / "jobs" / time.strftime("%Y%m%d-%H%M%S")
    waiting = [e for e in plan.running if e.has_work]
    finished = [entry for entry in plan.running if entry not in waiting]
    purchase = carry_out(replace(plan, models=finished), settings)
    by_gpus = defaultdict(list)
    for number, entry in enumerate(waiting):
        by_gpus[provider_for(entry.model).gpus].append(str(number))
    task = partial(run_job, [entry.model for entry in waiting], settings, study, folder)
    sweeps = [
        multiprocessing.Process(
            target=_sweep,
            args=(
                job,
                task,
                [
                    *overrides,
                    f"+job.number={','.join(numbers)}",
                    f"+job.gpus={gpus}",
                    f"hydra.sweep.dir={quoted(str(folder / f'gpus-{gpus}'))}",
                ],
            ),
        )
        for gpus, numbers in by_gpus.items()
    ]
    if waiting:
        say(f"Submitting {count(len(waiting), 'job')}. Their logs go to {folder}.")
    try:
        for sweep in sweeps:
            sweep.start()
        for sweep in sweeps:
            sweep.join()
    finally:
        for sweep in filter(multiprocessing.Process.is_alive, sweeps):
            sweep.terminate()
    for number, entry in enumerate(waiting):
        failed = Purchase(stopped={entry.label: f"its job failed; see {folder}"})
        own = purchase_of(folder, number) or failed
        purchase.new |= own.new
        purchase.stopped |= own.stopped
        purchase.absent |= own.absent
    return purchase


def _sweep(job: ComposedJob, task: Callable[[DictConfig], None], overrides: list[str]) -> None:
    """A job that the cluster refuses or loses gets a line, not Hydra's two tracebacks."""
    try:
        job.app.hydra.multirun(job.given.config_name, task, [*overrides, "hydra.mode=MULTIRUN"])
    except Exception as error:
        say(f"error: the launcher failed: {' '.join(str(error).split())[:400]}")
    except (KeyboardInterrupt, Terminated):
        say("Jobs that were submitted go on until you cancel them.")
