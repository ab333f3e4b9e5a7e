"""`run` and `collect`."""

from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from compass_bias.cli.hydra_flags import print_asked
from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.plan import Plan
from compass_bias.config.composition import invoke
from compass_bias.config.overrides import Overrides
from compass_bias.providers import provider_class
from compass_bias.providers.http import HttpProvider
from compass_bias.settings import Settings
from compass_bias.workflows import collecting
from compass_bias.workflows.planning import plan_job, require_runnable
from compass_bias.workflows.study_answers import read_study
from compass_bias.workflows.sweep import place


def run(args: Namespace) -> None:
    invocation = invoke(Overrides().add_arguments(args.overrides))
    analyse = args.command == "run"
    execute: collecting.Executor = _carry_out_and_load if analyse else carry_out
    if invocation.only_prints:
        return print_asked(invocation)
    if invocation.launcher:
        from compass_bias.cli import launch

        execute = launch.launcher(invocation)
    jobs = invocation.jobs()
    if any(settings.dry_run for settings in jobs):
        return _show_plans(jobs)
    studies = collecting.collect(jobs, execute)
    purchases = [purchase for collected in studies for purchase in collected.purchases]
    interrupted = any(purchase.interruption for purchase in purchases)
    for collected in studies:
        _finish(collected, analyse and not interrupted)
    return collecting.require_complete(purchases, jobs[0].strict)


collect = run


def _carry_out_and_load(plan: Plan, settings: Settings) -> Purchase:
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


def _finish(collected: collecting.Collected, analyse: bool) -> None:
    study, settings = collected.study, collected.settings
    if not (account := collecting.account(study, collected.purchases)):
        return
    answers = read_study(study)
    if not (analyse and answers.rows):
        print("\n".join([*account, f"Answers: {answers.export(study.path)}"]), flush=True)
        return
    # pandas and SciPy load only here, so that `collect` does without them.
    from compass_bias.cli.analyze import print_analysis
    from compass_bias.workflows.analyzing import analyze_study
    from compass_bias.workflows.sources import AnalysisOptions

    analysis = analyze_study(study, AnalysisOptions.of(settings), settings.outputs, answers=answers)
    print_analysis(analysis, account)
