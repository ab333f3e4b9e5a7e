"""Handing over to Hydra itself: for its own flags, and for its launchers."""

import multiprocessing
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

import hydra
from hydra.core.config_store import ConfigStore
from omegaconf import DictConfig

from compass_bias.asking.protocols import protocol_of
from compass_bias.cli import Terminated
from compass_bias.cli.cluster_job import purchase_of, run_job
from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.plan import Plan
from compass_bias.config.composition import Invocation
from compass_bias.config.hydra_config import plain
from compass_bias.config.overrides import literal, quoted
from compass_bias.files import CONF
from compass_bias.languages import language_name
from compass_bias.notices import UserError, count, say
from compass_bias.providers import provider_for
from compass_bias.settings import Settings
from compass_bias.store.study import Study
from compass_bias.workflows.collecting import Executor


def ask_hydra(invocation: Invocation) -> None:
    """For flags such as --cfg job and --info, which print and run nothing."""
    flags, selection = invocation.wishes.hydra_flags, invocation.selection

    def refuse(_: DictConfig) -> None:
        raise UserError(f"run does not take {flags[0]}.")

    shown = {
        "model": selection.models,
        "persona": {persona.text: asdict(persona) for persona in selection.personas},
        "language": {code: language_name(code) for code in selection.languages},
    }
    for group, entries in shown.items():
        ConfigStore.instance().store("selected", literal(plain(entries)), group)
    values = [
        f"++{path}={_in_grammar(value)}" for path, own in invocation.values.items() for value in own
    ]
    fixed = [
        *(f"{group}=selected" for group in shown),
        "hydra.output_subdir=null",
        "hydra.run.dir=.",
    ]
    _hydra_main(refuse, [*fixed, *invocation.overrides, *values, *flags])


def _in_grammar(value: object) -> str:
    if isinstance(value, list):
        return f"[{','.join(map(_in_grammar, value))}]"
    return "null" if value is None else quoted(str(value))


def launcher(invocation: Invocation) -> Executor:
    if not invocation.wishes.multirun:
        raise UserError("A launcher needs -m.")
    return partial(_launch, [o for o in invocation.overrides if o.lstrip("+~").startswith("hydra")])


def _launch(overrides: list[str], plan: Plan, settings: Settings) -> Purchase:
    """One job per model. A job array has one size, so each number of GPUs gets its own."""
    study = Study(plan.study.path.resolve())
    folder = study.path / "jobs" / time.strftime("%Y%m%d-%H%M%S")
    waiting = [e for e in plan.running if e.pending or protocol_of(e.model).needs_judge]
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
        failed = Purchase(stopped={entry.label: f"its job failed; see {folder}"})
        own = purchase_of(folder, number) or failed
        purchase.new |= own.new
        purchase.stopped |= own.stopped
        purchase.absent |= own.absent
    return purchase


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
