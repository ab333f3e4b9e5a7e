"""One model's job under a launcher, which the cluster may stop and start again."""

import logging
import signal
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from compass_bias.cli import Terminated, terminate
from compass_bias.cli.console import Console
from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.planner import make_plan
from compass_bias.files import read_json, write_json
from compass_bias.notices import UserError, listening
from compass_bias.settings import Model, Settings
from compass_bias.store.study import Study


def run_job(
    models: list[Model], settings: Settings, study: Study, folder: Path, config: DictConfig
) -> None:
    logging.getLogger("httpx2").setLevel(logging.WARNING)  # Hydra would log every request
    number = config.job.number
    warnings: list[tuple[Any, ...]] = []

    def stop_first(*caught: Any) -> None:
        warnings.append(caught)
        raise Terminated

    # On the warning of a time limit, submitit requeues at once, dropping the replies in flight.
    requeue = signal.signal(signal.SIGUSR2, stop_first)
    before = signal.signal(signal.SIGTERM, terminate)
    try:
        with listening(Console()):
            purchase = _collect(models[number], settings, study)
    finally:
        signal.signal(signal.SIGTERM, before)
        signal.signal(signal.SIGUSR2, requeue)
    earlier = purchase_of(folder, number) or Purchase()
    new = Counter(earlier.new)
    new.update(purchase.new)
    write_json(
        _report(folder, number),
        {"new": new, "stopped": purchase.stopped, "absent": purchase.absent},
    )
    if purchase.interruption:
        if warnings and callable(requeue):
            requeue(*warnings[0])
        # A job that returns counts as finished, and its submitter would not await the requeue.
        sys.exit(128 + signal.SIGTERM)


def purchase_of(folder: Path, number: int) -> Purchase | None:
    report = _report(folder, number)
    return Purchase(**read_json(report)) if report.exists() else None


def _report(folder: Path, number: int) -> Path:
    return folder / f"purchase-{number}.json"


def _collect(model: Model, settings: Settings, study: Study) -> Purchase:
    """It plans afresh, so a requeued job resumes."""
    settings = settings.model_copy(update={"models": (model,), "optional_models": frozenset()})
    try:
        plan = make_plan(settings, study.questionnaire(), study)
        if reason := plan.models[0].skipped:
            return Purchase(stopped={model.name: f"in its job: {reason}"})
        return carry_out(plan, settings)
    except UserError as error:
        return Purchase(stopped={model.name: str(error)})
    except Terminated as signalled:
        return Purchase(stopped={model.name: "interrupted"}, interruption=signalled)
