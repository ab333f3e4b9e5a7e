"""Handing over to Hydra itself: for its own flags, and for its launchers."""

import multiprocessing
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import hydra
from omegaconf import DictConfig

from compass_bias.cli.job import outcome_of, run_job
from compass_bias.collection.collector import Outcome, carry_out
from compass_bias.collection.plan import Plan
from compass_bias.collection.study import Study
from compass_bias.config.composition import Invocation
from compass_bias.config.overrides import quoted
from compass_bias.files import CONF
from compass_bias.messages import Terminated, UserError, count, say
from compass_bias.settings import Model, Settings
from compass_bias.workflows.run import Executor


def ask_hydra(invocation: Invocation) -> int:
    """For flags such as --cfg job and --info, which print and run nothing."""

    def refuse(_: DictConfig) -> None:
        raise UserError(f"run does not take {invocation.line.hydra_flags[0]}.")

    fixed = [
        *invocation.selection_overrides,
        *invocation.overrides,
        "hydra.output_subdir=null",
        "hydra.run.dir=.",
    ]
    _hydra_main(refuse, [*fixed, *invocation.line.hydra_flags])
    return 0


def launcher(invocation: Invocation) -> Executor:
    if not invocation.line.multirun:
        raise UserError("A launcher needs -m.")
    return partial(_launch, [o for o in invocation.overrides if o.lstrip("+~").startswith("hydra")])


def _launch(overrides: list[str], plan: Plan, settings: Settings) -> Outcome:
    """One job per model. A job array has one size, so each number of GPUs gets its own."""
    plan.study.begin(settings, plan.questionnaire)
    study = Study(plan.study.path.resolve())
    folder = study.path / "jobs" / time.strftime("%Y%m%d-%H%M%S")
    waiting = [entry for entry in plan.running if entry.pending or entry.model.protocol == "open"]
    outcome = carry_out(
        Plan(
            study,
            plan.questionnaire,
            plan.conditions,
            [e for e in plan.running if e not in waiting],
            plan.spent,
        ),
        settings,
    )
    by_gpus = defaultdict(list)
    for number, entry in enumerate(waiting):
        by_gpus[_gpus(entry.model, settings)].append(str(number))
    task = partial(run_job, [entry.model for entry in waiting], settings, study, folder)
    sweeps = [
        multiprocessing.Process(
            target=_sweep,
            args=(
                task,
                [
                    "-m",
                    f"+job.number={','.join(numbers)}",
                    f"+job.gpus={gpus}",
                    f"hydra.sweep.dir={quoted(str(folder / f'gpus-{gpus}'))}",
                    *overrides,
                ],
            ),
        )
        for gpus, numbers in by_gpus.items()
    ]
    say(
        f"Submitting {count(len(waiting), 'job')}." + f" Their logs go to {folder}." * bool(waiting)
    )
    try:
        for sweep in sweeps:
            sweep.start()
        for sweep in sweeps:
            sweep.join()
    finally:
        for sweep in filter(multiprocessing.Process.is_alive, sweeps):
            sweep.terminate()
    for number, entry in enumerate(waiting):
        failed = Outcome(stopped={entry.label: f"its job failed; see {folder}"})
        own = outcome_of(folder, number) or failed
        outcome.new |= own.new
        outcome.stopped |= own.stopped
        outcome.absent |= own.absent
    return outcome


def _gpus(model: Model, settings: Settings) -> int:
    in_job = (model.is_local and model.device != "cpu") or (
        model.provider == "vllm" and settings.serve
    )
    return model.serve.gpus if in_job else 0


def _sweep(task: Callable[[DictConfig], None], arguments: list[str]) -> None:
    """A job that the cluster refuses or loses gets a line, not Hydra's two tracebacks."""
    os.environ["HYDRA_FULL_ERROR"] = "1"  # which makes Hydra raise instead of print
    try:
        _hydra_main(task, arguments)
    except Exception as error:
        say(f"error: the launcher failed: {' '.join(str(error).split())[:400]}")
    except (KeyboardInterrupt, Terminated):
        say("Jobs that were submitted go on until you cancel them.")


def _hydra_main(task: Callable[[DictConfig], None], arguments: list[str]) -> None:
    @hydra.main(str(CONF), "config", version_base="1.3")
    def compass_bias(config: DictConfig) -> None:
        task(config)

    sys.argv = ["compass-bias", *arguments]
    compass_bias()
