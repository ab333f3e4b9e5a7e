"""`run` and `collect`: the jobs of one command, and an account of what they bought."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from compass_bias.collect.collector import Purchase, carry_out
from compass_bias.collect.plan import Plan
from compass_bias.notices import IncompleteError, UserError, count, dollars, period, say, warn
from compass_bias.settings import Settings
from compass_bias.store.reader import account_of
from compass_bias.store.study import Study
from compass_bias.workflows.planning import plan_job, require_runnable
from compass_bias.workflows.sweep import place

Executor = Callable[[Plan, Settings], Purchase]


@dataclass
class Collected:
    study: Study
    settings: Settings
    purchases: list[Purchase] = field(default_factory=list)
    plan: str = ""


def collect(jobs: Sequence[Settings], execute: Executor = carry_out) -> list[Collected]:
    """An entry for each study. Follow it with `require_complete`."""
    studies: dict[Study, Collected] = {}
    for settings, questionnaire, study in place(jobs):
        plan, description = plan_job(settings, questionnaire, study)
        say(f"{description}\n")
        require_runnable(plan, settings)
        collected = studies.setdefault(study, Collected(study, settings, plan=description))
        collected.purchases.append(execute(plan, settings))
        if collected.purchases[-1].interruption:
            break
    return list(studies.values())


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
