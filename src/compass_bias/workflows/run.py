"""`run` and `collect`: the jobs of one command, each study finished once."""

from collections.abc import Callable, Sequence

from compass_bias.collection.collector import Outcome, carry_out
from compass_bias.collection.plan import Plan
from compass_bias.collection.records import has_answers
from compass_bias.collection.study import Study
from compass_bias.settings import Settings
from compass_bias.workflows.collect import account, exit_status, refresh_answers, warn_of
from compass_bias.workflows.planning import prepare

Executor = Callable[[Plan, Settings], Outcome]


def run(jobs: Sequence[Settings], analyse: bool, execute: Executor = carry_out) -> int:
    studies: dict[Study, tuple[Settings, list[Outcome]]] = {}
    outcomes = []
    for settings in jobs:
        plan = prepare(settings)
        if settings.dry_run:
            continue
        outcomes.append(execute(plan, settings))
        studies.setdefault(plan.study, (settings, []))[1].append(outcomes[-1])
        if outcomes[-1].signal:
            analyse = False
            break
    for study, (settings, own) in studies.items():
        _finish(study, settings, own, analyse)
    return exit_status(outcomes, jobs[0].strict) if outcomes else 0


def _finish(study: Study, settings: Settings, outcomes: list[Outcome], analyse: bool) -> None:
    lines = account(study, outcomes)
    if not lines:
        return
    if analyse and any(has_answers(store) for store in study.stores()):
        # pandas and SciPy load only here, so that `collect` does without them.
        from compass_bias.workflows.analyze import analyze_study
        from compass_bias.workflows.publish import Outputs
        from compass_bias.workflows.sources import Reading

        reading = Reading(key=settings.key, reference=settings.reference)
        outputs = Outputs(settings.share, settings.figures, settings.dpi, settings.tracking)
        analyze_study(study, reading, outputs, account=lines)
        return
    with study.lock():
        warn_of(refresh_answers(study, study.path))
    print("\n".join([*lines, f"Answers: {study.path / 'answers.csv'}"]), flush=True)
