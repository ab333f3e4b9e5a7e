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
from compass_bias.collection.collector import Outcome, carry_out
from compass_bias.collection.planner import make_plan
from compass_bias.collection.study import Study
from compass_bias.files import read_json, write_json
from compass_bias.messages import UserError, listening
from compass_bias.settings import Model, Settings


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
            outcome = _collect(models[number], settings, study)
    finally:
        signal.signal(signal.SIGTERM, before)
        signal.signal(signal.SIGUSR2, requeue)
    earlier = outcome_of(folder, number) or Outcome()
    new = Counter(earlier.new)
    new.update(outcome.new)
    write_json(
        _report(folder, number), {"new": new, "stopped": outcome.stopped, "absent": outcome.absent}
    )
    if outcome.interruption:
        if warnings and callable(requeue):
            requeue(*warnings[0])
        # A job that returns counts as finished, and its submitter would not await the requeue.
        sys.exit(128 + signal.SIGTERM)


def outcome_of(folder: Path, number: int) -> Outcome | None:
    report = _report(folder, number)
    return Outcome(**read_json(report)) if report.exists() else None


def _report(folder: Path, number: int) -> Path:
    return folder / f"outcome-{number}.json"


def _collect(model: Model, settings: Settings, study: Study) -> Outcome:
    """It plans afresh, so a requeued job resumes."""
    settings = settings.model_copy(update={"models": (model,), "optional_models": frozenset()})
    try:
        plan = make_plan(settings, study.questionnaire(), study)
        if reason := plan.models[0].skipped:
            return Outcome(stopped={model.name: f"in its job: {reason}"})
        return carry_out(plan, settings)
    except UserError as error:
        return Outcome(stopped={model.name: str(error)})
    except Terminated as signalled:
        return Outcome(stopped={model.name: "interrupted"}, interruption=signalled)
