"""`run` and `collect`."""

from argparse import Namespace

from compass_bias.cli.hydra_flags import print_asked
from compass_bias.collect.collector import carry_out
from compass_bias.config.composition import invoke
from compass_bias.config.overrides import Overrides
from compass_bias.notices import say
from compass_bias.workflows import study_run
from compass_bias.workflows.sweep import place


def run(args: Namespace) -> None:
    invocation = invoke(Overrides().add_arguments(args.overrides))
    if invocation.only_prints:
        return print_asked(invocation)
    execute: study_run.Executor = carry_out
    if invocation.launcher:
        from compass_bias.cli import launch

        execute = launch.launcher(invocation)
    jobs = place(invocation.jobs())
    show_plan = print if any(job.settings.dry_run for job in jobs) else _say_apart
    for done in study_run.run(jobs, args.command == "run", execute, show_plan):
        if done.analysis:
            from compass_bias.cli.analyze import print_analysis  # it loads pandas

            print_analysis(done.analysis, done.account)
        elif done.account:
            answers = done.plan.study.path / "answers.csv"
            print("\n".join([*done.account, f"Answers: {answers}"]), flush=True)
    return None


def _say_apart(plan: str) -> None:
    say(f"{plan}\n")


collect = run
