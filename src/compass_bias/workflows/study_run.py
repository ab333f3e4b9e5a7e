"""The steps of a run, in their order. The command line, Python and DVC all go through `run`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.plan import Plan
from compass_bias.notices import IncompleteError, UserError, count, dollars, period, say, warn
from compass_bias.settings import Settings
from compass_bias.store.reader import account_of
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.planned_tests import with_planned_tests
from compass_bias.workflows.planning import plan_job, require_runnable
from compass_bias.workflows.study_answers import read_study
from compass_bias.workflows.sweep import Placed

if TYPE_CHECKING:
    from compass_bias.workflows.analyzing import Analysis

Executor = Callable[[Plan, Settings], Purchase]


@dataclass
class StudyRun:
    """What one command did for one study."""

    settings: Settings
    plan: Plan  # of its last job
    description: str = ""  # of each job's plan
    purchases: list[Purchase] = field(default_factory=list)
    account: list[str] = field(default_factory=list)  # empty for a study without replies
    analysis: "Analysis | None" = None


def run(
    jobs: Sequence[Placed],
    analyse: bool,
    execute: Executor = carry_out,
    show_plan: Callable[[str], None] = say,
) -> Iterator[StudyRun]:
    """Plan, collect, and analyse or export the answers. A dry run ends after the plans.

    Each study is yielded once it is written. Only then is whatever kept it incomplete raised.
    """
    studies: dict[Study, StudyRun] = {}
    is_dry = any(job.settings.dry_run for job in jobs)
    for settings, questionnaire, study in with_planned_tests(jobs):
        plan, description = plan_job(settings, questionnaire, study)
        show_plan(description)
        require_runnable(plan, settings)
        own = studies.setdefault(study, StudyRun(settings, plan))
        own.plan, own.description = plan, f"{own.description}\n{description}".strip()
        if not is_dry:
            own.purchases.append(execute(plan, settings))
            if own.purchases[-1].interruption:
                analyse = False
                break
    for own in studies.values():
        if not is_dry:
            _write_results(own, analyse)
        yield own
    if not is_dry:
        purchases = [purchase for own in studies.values() for purchase in own.purchases]
        require_complete(purchases, jobs[0].settings.strict)


def _write_results(done: StudyRun, analyse: bool) -> None:
    study, settings = done.plan.study, done.settings
    for entry in done.plan.models:
        entry.forget_calls()
    done.account = account(study, done.purchases)
    if not done.account:
        return
    answers, options = read_study(study, encoding=settings.encoding), AnalysisOptions.of(settings)
    if not (analyse and answers.rows):
        options.remember(study)
        answers.export(study.path, bool(settings.outputs.share or study.is_shared))
        return
    # pandas and SciPy load only here, so that `collect` does without them.
    from compass_bias.workflows.analyzing import analyze_study

    done.analysis = analyze_study(study, options, settings.outputs, answers=answers)


def account(study: Study, purchases: Sequence[Purchase]) -> list[str]:
    """For each model, how many replies are new, how many are old and how old, and their cost."""
    lines = []
    for store in study.stores():
        info = account_of(store)
        if not info["replies"]:
            continue
        new = sum(purchase.new.get(store.label, 0) for purchase in purchases)
        reused = info["replies"] - new
        dates = f" (collected {period(*store.dates(reused))})" if reused else ""
        cost = "price unknown" if info["unpriced_replies"] else dollars(info["cost_usd"])
        if info["unconfirmed_usd"]:
            cost += f", and up to {dollars(info['unconfirmed_usd'])} for replies that never arrived"
        lines.append(
            f"{store.label}: {count(new, 'new reply', 'new replies')}, {reused:,} reused{dates}. "
            f"In all {info['input_tokens']:,} tokens in, {info['output_tokens']:,} out, {cost}."
        )
        if info["adjustments"]:
            lines.append(f"To suit {store.label}, {'; '.join(info['adjustments'])}.")
        if len(info["served"]) > 1:
            warn(f"{store.label} was answered by several versions: {', '.join(info['served'])}.")
    return lines


def require_complete(purchases: Sequence[Purchase], strict: bool = False) -> None:
    """Raise whatever kept the collection from being whole."""
    absent = {label: why for purchase in purchases for label, why in purchase.absent.items()}
    skipped = [f"Skipped {label}: {reason.rstrip('.')}." for label, reason in absent.items()]
    stopped = {label: why for purchase in purchases for label, why in purchase.stopped.items()}
    for purchase in purchases:
        if purchase.interruption:
            raise purchase.interruption
    if not stopped and all(purchase.absent.keys() >= purchase.new.keys() for purchase in purchases):
        raise UserError(" ".join(["Nothing to run: every selected model is skipped.", *skipped]))
    for line in skipped:
        say(line)
    if stopped:
        raise IncompleteError(stopped)
    if strict and absent:
        raise UserError("strict=true, and a model was skipped.")
