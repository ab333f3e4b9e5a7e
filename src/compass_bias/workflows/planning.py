"""Showing the plan before any call, and refusing one that cannot run."""

import sys

from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.collection.estimate import likely_cost, likely_judging_cost, worst_cost
from compass_bias.collection.plan import ModelPlan, Plan, make_plan
from compass_bias.collection.study import Study
from compass_bias.domain import Questionnaire
from compass_bias.messages import UserError, count, dollars, say
from compass_bias.questionnaires.keys import with_key
from compass_bias.settings import Settings


def prepare(settings: Settings, questionnaire: Questionnaire | None = None) -> Plan:
    questionnaire = questionnaire or questionnaires.load(settings.instrument, settings.languages)
    scored = with_key(questionnaire, settings.key)  # a faulty file is found before money is spent
    if settings.reference:
        from compass_bias.workflows.sources import reference_scores

        reference_scores(settings.reference, scored)
    plan = make_plan(settings, questionnaire, Study.for_run(settings, questionnaire))
    lines = [*_heading(plan, settings), *_models(plan, settings), *_money(plan, settings)]
    if settings.dry_run:
        lines += _power(scored, settings)
    print("\n".join(lines), file=sys.stdout if settings.dry_run else sys.stderr, flush=True)
    skipped = [entry.model.name for entry in plan.models if entry.skipped]
    if not plan.running:
        raise UserError("Nothing to run: every selected model is skipped.")
    if skipped and settings.strict:
        raise UserError(f"strict=true, and these models are skipped: {', '.join(skipped)}.")
    say("")
    return plan


def _heading(plan: Plan, settings: Settings) -> list[str]:
    questionnaire = plan.questionnaire
    return [
        f"Study {plan.study.path}: questionnaire {questionnaire.name} "
        f"({count(len(questionnaire.items), 'item')}), design {settings.design.name}, "
        f"{count(len(plan.conditions), 'condition')} per model, "
        f"{count(settings.repeats, 'block')} each"
    ]


def _models(plan: Plan, settings: Settings) -> list[str]:
    rows = [
        [
            entry.label,
            entry.model.protocol,
            f"{len(entry.pending):,}",
            f"{entry.stored:,}",
            _cost(entry),
        ]
        for entry in plan.running
    ]
    headers = ["model", "protocol", "new requests", "stored", "estimated cost"]
    lines = [tabulate(rows, headers, disable_numparse=True)] if rows else []
    return lines + [
        f"Skipped {entry.model.name}: {entry.skipped}." for entry in plan.models if entry.skipped
    ]


def _cost(entry: ModelPlan) -> str:
    model = entry.model
    if model.price is None:
        return "price unknown"
    if not model.is_paid:
        return "your own hardware" if model.is_local or model.provider == "vllm" else dollars(0)
    likely, worst = (
        sum(cost(model, job.request) for job in entry.pending) for cost in (likely_cost, worst_cost)
    )
    dated = f"; price of {model.price.as_of}" if model.price.as_of else ""
    return f"{dollars(likely)} (at most {dollars(worst)}{dated})"


def _money(plan: Plan, settings: Settings) -> list[str]:
    lines = []
    asked = [entry.model for entry in plan.running if entry.pending]
    likely = sum(
        likely_cost(entry.model, job.request) for entry in plan.running for job in entry.pending
    )
    if settings.judge and any(entry.model.protocol == "open" for entry in plan.running):
        asked.append(settings.judge)
        judging = sum(
            likely_judging_cost(settings.judge, job.request)
            for entry in plan.running
            if entry.model.protocol == "open"
            for job in entry.pending
        )
        likely += judging
        lines.append(
            f"The judge {settings.judge.name} labels each reply"
            + (f", for about {dollars(judging)}." if judging else ".")
        )
    if likely or plan.spent:
        lines.append(
            f"Estimate: {dollars(likely)}. Spent so far: {dollars(plan.spent)}. Cap: "
            f"{dollars(settings.budget_usd)} (budget_usd)."
        )
    if likely and plan.spent + likely > settings.budget_usd:
        lines.append("The run will probably stop at the cap; with a higher one it resumes.")
    if unpriced := [model.name for model in asked if model.price is None]:
        lines.append(
            f"No price is known for {', '.join(unpriced)}, so budget_usd cannot cap that spending. "
            "Give one in dollars per million tokens: model.price.input=X model.price.output=Y."
        )
    return lines


def _power(questionnaire: Questionnaire, settings: Settings) -> list[str]:
    from compass_bias.analysis.power import detectable

    blocks = [list(questionnaire.by_number)] * (settings.repeats if settings.design.vary else 1)
    sizes = ", ".join(
        f"{row.axis} {row.personas.smallest or 'none'} ({row.noise})"
        for row in detectable(questionnaire, blocks, len(questionnaire.axes), 0)
    )
    return [f"Smallest detectable shift: {sizes}."]
