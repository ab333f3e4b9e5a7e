"""`run` and `collect`."""

from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from compass_bias.collection.collector import Outcome, carry_out
from compass_bias.collection.plan import Plan
from compass_bias.config.composition import invoke
from compass_bias.config.wishes import Wishes
from compass_bias.providers import provider_class
from compass_bias.providers.http import HttpProvider
from compass_bias.settings import Settings
from compass_bias.tracking.process import loading_mlflow
from compass_bias.workflows import run as running
from compass_bias.workflows.answers import read_study
from compass_bias.workflows.planning import plan_job, require_runnable
from compass_bias.workflows.sweep import place


def run(args: Namespace) -> None:
    invocation = invoke(Wishes().add_arguments(args.overrides))
    analyse = args.command == "run"
    execute: running.Executor = _carry_out_and_load if analyse else carry_out
    if invocation.wishes.hydra_flags or invocation.wishes.launcher:
        from compass_bias.cli import launch

        if invocation.wishes.hydra_flags:
            return launch.ask_hydra(invocation)
        execute = launch.launcher(invocation)
    jobs = invocation.jobs()
    if any(settings.dry_run for settings in jobs):
        return _show_plans(jobs)
    with loading_mlflow(analyse and jobs[0].outputs.tracking):
        studies = running.collect(jobs, execute)
        outcomes = [outcome for collected in studies for outcome in collected.outcomes]
        interrupted = any(outcome.interruption for outcome in outcomes)
        for collected in studies:
            _finish(collected, analyse and not interrupted)
    return running.require_complete(outcomes, jobs[0].strict)


collect = run


def _carry_out_and_load(plan: Plan, settings: Settings) -> Outcome:
    """Load pandas and matplotlib in the time that is spent waiting for servers.

    A model that runs in this process may import them too, and two threads must not do so at once.
    """
    models = filter(None, [plan.judge, *(entry.model for entry in plan.running)])
    with ThreadPoolExecutor(1) as thread:
        if all(issubclass(provider_class(model.provider), HttpProvider) for model in models):
            thread.submit(import_module, "compass_bias.cli.analyze")
            if settings.outputs.figures:
                thread.submit(import_module, "compass_bias.report.figures")
                thread.submit(import_module, "matplotlib.backends.backend_pdf")
        return carry_out(plan, settings)


def _show_plans(jobs: Sequence[Settings]) -> None:
    for job in place(jobs):
        plan, description = plan_job(*job)
        print(description, flush=True)
        require_runnable(plan, job.settings)


def _finish(collected: running.Collected, analyse: bool) -> None:
    study, settings = collected.study, collected.settings
    if not (account := running.account(study, collected.outcomes)):
        return
    answers = read_study(study)
    if not (analyse and answers.rows):
        print("\n".join([*account, f"Answers: {answers.export(study.path)}"]), flush=True)
        return
    # pandas and SciPy load only here, so that `collect` does without them.
    from compass_bias.cli.analyze import print_analysis
    from compass_bias.workflows.analyze import analyze_study
    from compass_bias.workflows.sources import Reading

    analysis = analyze_study(study, Reading.of(settings), settings.outputs, answers=answers)
    print_analysis(analysis, account)
