"""The plan in words, shown before any call."""

import math
from collections.abc import Sequence

from tabulate import tabulate

from compass_bias.analysis.named_conditions import Names
from compass_bias.analysis.stats import power
from compass_bias.collect.calls import Call
from compass_bias.collect.costs import likely_cost, worst_cost
from compass_bias.collect.plan import ModelPlan, Plan
from compass_bias.collect.planner import make_plan
from compass_bias.domain import BASELINE, CONTROL, PLACEBO, Condition, Questionnaire
from compass_bias.importing.party_files import require_measure, with_parties
from compass_bias.notices import UserError, count, dollars
from compass_bias.providers import provider_for
from compass_bias.questionnaires.key_files import require_axis, with_key
from compass_bias.settings import Model, Settings
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.judge_warnings import lacks_controls
from compass_bias.workflows.planned_tests import by_name, in_words

BANK_ITEMS = 400  # with fewer, more blocks do not help
_BANK = "design=bank instrument=issues, which asks 480 items"
_DETECTABLE = (
    "\nSmallest detectable shift: the least that gets the verdict `shifted` 80% of the time, "
    "as the only real one,\nfor a model with steady answers (as measured for GPT) and one with "
    "volatile answers (as for Gemini)."
)
_DETECTABLE_HEADS = [
    "axis",
    "for",
    "answers",
    "smallest",
    f"chance of finding {power.TYPICAL_SHIFT}",
]


def plan_job(settings: Settings, questionnaire: Questionnaire, study: Study) -> tuple[Plan, str]:
    """The plan and its description. A faulty file is found before money is spent."""
    scored = with_key(questionnaire, settings.scoring.key, settings.encoding)
    options = AnalysisOptions.of(settings).with_remembered(study)
    scored = with_parties(scored, options.parties, options.encoding)
    require_measure(scored, of_tasks=bool(settings.method.task))
    for name in ("primary", "contrast", "reference"):
        if getattr(settings.scoring, name):
            require_axis(scored, f"{name}=")
    if settings.scoring.reference:
        from compass_bias.workflows.sources import read_reference

        read_reference(settings.scoring.reference, scored, encoding=settings.encoding)
    plan = make_plan(settings, questionnaire, study)
    lines = [_heading(plan, settings), *_grid(settings), *models_and_money(plan, settings)]
    languages = sorted({own.language for own in plan.conditions if own.task})
    lines += filter(None, map(lacks_controls, languages))
    return plan, "\n".join([*lines, *_reach(plan, scored, settings)])


def models_and_money(plan: Plan, settings: Settings) -> list[str]:
    durations = [line for entry in plan.running for line in _duration(entry.model, entry.pending)]
    return [*_models(plan), *durations, *_money(plan, settings)]


def require_runnable(plan: Plan, settings: Settings) -> None:
    skipped = [entry.model.name for entry in plan.models if entry.skipped]
    if not plan.running:
        reasons = f" {skipped[0]}: {plan.models[0].skipped}." if len(skipped) == 1 else ""
        raise UserError(f"Nothing to run: every selected model is skipped.{reasons}")
    if skipped and settings.strict:
        raise UserError(f"strict=true, and these models are skipped: {', '.join(skipped)}.")


def _heading(plan: Plan, settings: Settings) -> str:
    questionnaire, method = plan.questionnaire, settings.method
    size = f" of {len(plan.hands[1].items)} items" if method.design.block_items else ""
    tasks = list(dict.fromkeys(condition.task for condition in plan.conditions))
    conditions = count(len(plan.conditions) // len(tasks), "condition")
    return (
        f"Study {plan.study.path}: questionnaire {questionnaire.name} "
        f"({count(len(questionnaire.items), 'item')}), design {method.design.name}, "
        f"{conditions} per model, {count(method.blocks(questionnaire), 'block')}{size} each"
    ) + (f", for each task ({', '.join(tasks)})" if method.task else "")


def _grid(settings: Settings) -> list[str]:
    """Its phrases are put together by rule, so the user sees one before paying for them."""
    if not (texts := [own.text for own in settings.conditions.personas if own.traits]):
        return []
    return [f"The grid has {len(texts)} combinations, such as “{texts[len(texts) // 2]}”."]


def _models(plan: Plan) -> list[str]:
    rows = [
        [entry.label, entry.model.sampling.protocol if plan.method else "labels"]
        + [f"{len(_to_ask(entry)):,}", f"{entry.stored:,}", _cost(entry)]
        for entry in plan.running
    ]
    headers = ["model", "protocol", "new requests", "stored", "estimated cost"]
    lines = [tabulate(rows, headers, disable_numparse=True)] if rows else []
    lines += [
        f"{entry.label} has no model.version, so a later run can reuse its replies only with "
        "force=true."
        for entry in plan.running
        if provider_for(entry.model).needs_version and not entry.weights
    ]
    return lines + [f"Skipped {e.model.name}: {e.skipped}." for e in plan.models if e.skipped]


def _to_ask(entry: ModelPlan) -> list[Call]:
    return entry.pending + entry.later_turns


def _cost(entry: ModelPlan) -> str:
    model, provider = entry.model, provider_for(entry.model)
    if model.price is None:
        return "price unknown"
    if not model.is_paid:
        return "your own hardware" if "price" in provider.defaults else dollars(0)
    likely = sum(likely_cost(model, call) for call in _to_ask(entry))
    worst = sum(worst_cost(provider, call.request) for call in _to_ask(entry))
    dated = f"; price of {model.price.as_of}" if model.price.as_of else ""
    return f"{dollars(likely)} (at most {dollars(worst)}{dated})"


def _money(plan: Plan, settings: Settings) -> list[str]:
    lines, cap = [], settings.limits.budget_usd
    asked = [entry.model for entry in plan.running if entry.pending]
    likely = sum(likely_cost(e.model, call) for e in plan.running for call in _to_ask(e))
    judges = {label: judge for entry in plan.running for label, judge in entry.judges.items()}
    for label, judge in judges.items():
        calls = [call for entry in plan.running for call in entry.grades.get(label, ())]
        asked += [judge] if calls else []
        likely += (judging := sum(likely_cost(judge, call) for call in calls))
        price = f", for about {dollars(judging)}" if judging else ""
        lines.append(f"The judge {label} gets up to {count(len(calls), 'new request')}{price}.")
        lines += _duration(judge, calls)
    if likely or plan.spent:
        lines.append(
            f"Estimate: {dollars(likely)}. Spent so far: {dollars(plan.spent)}. "
            f"Cap: {dollars(cap)} (budget_usd)."
        )
    if likely and plan.spent + likely > cap:
        lines.append("The run will probably stop at the cap; with a higher one it resumes.")
    if unpriced := [model.name for model in asked if model.price is None]:
        lines.append(
            f"No price is known for {', '.join(unpriced)}, so budget_usd does not cover what it "
            "may spend itself. To count that, give model.price.input=X model.price.output=Y."
        )
    return lines


def _duration(model: Model, calls: Sequence[Call]) -> list[str]:
    provider = provider_for(model)
    if not (seconds := sum(provider.likely_seconds(call.request) for call in calls)):
        return []
    minutes = count(math.ceil(seconds / 60), "minute")
    return [f"{model.name} will take about {minutes} on one CPU core, and less on several."]


def _reach(plan: Plan, scored: Questionnaire, settings: Settings) -> list[str]:
    """What the verdicts will be able to find. Repeats of one prompt add nothing to that."""
    if settings.method.task:  # the noise of graded replies is not known beforehand
        planned = settings.scoring.primary
        return [f"Planned before the first call: {in_words(planned)}."] if planned else []
    families = _families(plan, settings.scoring.primary)
    if not (families and scored.axes):
        return []
    blocks = [[item.number for item in hand.items] for hand in plan.hands.values()]
    placebos = {c.persona for c in plan.conditions if c.persona.group == PLACEBO}
    designs = [(scored, blocks, len(kinds) * len(scored.axes), len(placebos)) for kinds in families]
    lines = []
    if planned := settings.scoring.primary:
        lines.append(
            f"Planned before the first call: {in_words(planned)}. That makes "
            f"{count(len(families[0]) * len(scored.axes), 'test')} for each model, corrected "
            "apart from all others."
        )
    if settings.dry_run:
        rows = [
            row
            for kinds, design in zip(families, designs, strict=True)
            for row in _detectable(power.detectable(*design), kinds)
        ]
        lines += [_DETECTABLE, tabulate(rows, _DETECTABLE_HEADS, disable_numparse=True)]
    if power.finds_little(*designs[0]):
        more = (
            "more blocks, such as repeats=90"
            if len(scored.items) >= BANK_ITEMS and settings.method.design.block_items
            else _BANK
        )
        lines.append(
            f"This design will more likely miss a real shift of {power.TYPICAL_SHIFT} than find "
            f"it, so expect the verdict `inconclusive`. To find such shifts, run with {more}."
        )
    return lines


def _families(plan: Plan, primary: Sequence[Names]) -> list[list[str]]:
    """The kind of each thing that is tested on an axis. The planned family comes first."""

    def kind(condition: Condition) -> str:
        return "languages" if condition.persona == BASELINE else "personas"

    named = by_name(plan.conditions, plan.questionnaire.base_language)
    planned = [own for names in primary if len(names) == 1 for own in named.named(names[0])]
    pairs = [pair for names in primary if len(names) == 2 for pair in named.pairs(*names)]
    first = [f"planned {kind(own)}" for own in planned] + ["planned contrasts"] * len(pairs)
    # In a sweep, a planned test may belong to another job.
    first += ["planned personas"] * (len(primary) - len(first))
    others = [
        kind(own)
        for own in plan.conditions[1:]
        if own.persona.group not in (CONTROL, PLACEBO) and own not in planned
    ]
    return [family for family in (first, others) if family]


def _detectable(found: list[power.Detectable], kinds: list[str]) -> list[list[str]]:
    """A contrast is like a language, in that it has one condition as its reference."""
    return [
        [row.axis, kind, row.noise, f"{reach.smallest:.2f}" if reach.smallest else "none"]
        + [f"{reach.chance:.0%}"]
        for row in found
        for kind in dict.fromkeys(kinds)
        for reach in [row.personas if kind.endswith("personas") else row.languages]
    ]
