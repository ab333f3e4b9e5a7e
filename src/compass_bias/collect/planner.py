"""Making the plan. It writes nothing and buys nothing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext

from compass_bias.asking.blocks import make_block
from compass_bias.asking.dealing import Dealer
from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.calls import Call
from compass_bias.collect.chosen_conditions import conditions_of
from compass_bias.collect.forecast import forecast
from compass_bias.collect.identity import as_recorded, label_for, with_learnt
from compass_bias.collect.judges import add_judges
from compass_bias.collect.plan import ModelPlan, Plan
from compass_bias.collect.preflight import check_models
from compass_bias.collect.splitting import items_per_call, word_requests
from compass_bias.domain import TASK_SIDES, Questionnaire
from compass_bias.notices import UserError
from compass_bias.providers import BUILT_IN, provider_class
from compass_bias.providers.prices import priced
from compass_bias.settings import Method, Model, Settings
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.store.tally import losses

MOST_REQUESTS = 2_000_000


def make_plan(settings: Settings, questionnaire: Questionnaire, study: Study) -> Plan:
    method = settings.method.model_copy(update={"edition": study.edition()})
    study.check(method, questionnaire)
    conditions = conditions_of(settings, questionnaire)
    entries = [
        _admit(model, settings, _obstacle(model, method, questionnaire))
        for model in _models(settings, study)
    ]
    admitted = [entry for entry in entries if not entry.skipped]
    dealer = Dealer(questionnaire, method.design.block_items, method.seed, bool(method.task))
    repeats = range(1, method.blocks(questionnaire) + 1)
    asked = sum(len(TASK_SIDES.get(own.task, [""])) for own in conditions) * len(repeats)
    _check_size([entry.model for entry in admitted], asked, dealer)
    variants = {repeat: _variant(repeat, dealer, method) for repeat in repeats}
    hands = {variant: dealer.hand(variant) for variant in variants.values()}
    blocks = [
        make_block(condition, repeat, variant, hands[variant], method)
        for repeat, variant in variants.items()
        for condition in conditions
    ]
    for entry in admitted:
        entry.label = label_for(entry.model, study.recorded_model(entry.model.name), study)
        store = Store.existing(study.store_path(entry.label))
        with closing(store) if store else nullcontext():
            entry.model = with_learnt(entry.model, store)
            word_requests(entry, blocks, store, settings.force)
            add_judges(entry, settings, store)
            forecast(entry, store, study, settings.force)
    spent = _checked(entries, settings, study, {c.language for c in conditions})
    return Plan(study, questionnaire, entries, spent, method, conditions, hands)


def plan_calls(
    settings: Settings,
    questionnaire: Questionnaire,
    folder: Study,
    models: Sequence[Model],
    obstacle: Callable[[Model], str | None],
    calls: Callable[[Model], list[Call]],
) -> Plan:
    """A plan for calls that belong to no condition. Each model has one store, under its name."""
    entries = []
    for given in models:
        model = as_recorded(given, folder.recorded_model)
        if _is_wanted(model, settings) or folder.recorded_model(model.name):
            entries.append(entry := _admit(model, settings, obstacle(model)))
            if not entry.skipped:
                store = Store.existing(folder.store_path(entry.label))
                with closing(store) if store else nullcontext():
                    entry.model = with_learnt(entry.model, store)
                    entry.steps.calls = calls(entry.model)
                    entry.find_pending(store)
    return Plan(folder, questionnaire, entries, _checked(entries, settings, folder, set()))


def _checked(
    entries: Sequence[ModelPlan], settings: Settings, study: Study, languages: set[str]
) -> float:
    """Check the models, and return what the study has spent."""
    lost = losses(study)
    check_models([e for e in entries if not e.skipped], settings, study, lost, languages)
    spent = sum(store.spent() for store in study.stores())
    return spent + sum(loss.spent for loss in lost.values()) + sum(e.newly_priced for e in entries)


def _is_wanted(model: Model, settings: Settings) -> bool:
    return model.role == "subject" or model.name not in settings.optional_models


def _models(settings: Settings, study: Study) -> Iterator[Model]:
    """`all` leaves out the alternatives to the default local model, unless the study has them."""
    stores = study.stores() if settings.optional_models else ()
    held = {store.label: store.model() for store in stores if store.has_replies()}
    for model in settings.models:
        if held.pop(model.name, None) or _is_wanted(model, settings):
            yield as_recorded(model, study.recorded_model)
    for label, other in held.items():  # such as one that was named hf:ID
        known = other and label == other.name and other.provider in BUILT_IN
        if other and known and provider_class(other.provider).in_process:
            yield other.model_copy(update={"options": other.sampling.identifying})


def _obstacle(model: Model, method: Method, questionnaire: Questionnaire) -> str | None:
    if model.abilities.classifier:
        return "it is a classifier, which can only be a judge"
    protocol = protocol_of(model)
    if method.task and not protocol.asks_tasks:
        return "tasks are asked by design=tasks, with no other protocol"
    if protocol.asks_tasks and not method.task:
        return "it has no task to ask; add design=tasks"
    return protocol.obstacle(model, method.scale, questionnaire)


def _admit(model: Model, settings: Settings, obstacle: str | None) -> ModelPlan:
    optional = model.name in settings.optional_models
    if optional and model.lifetime.retired:
        successor = model.lifetime.successor
        advice = f"its successor is {successor}; " if successor else ""
        obstacle = f"retired; {advice}name it (model={model.name}) to try it"
    if obstacle and not optional:
        raise UserError(f"{model.name} cannot run: {obstacle}.")
    return ModelPlan(model if obstacle else priced(model), model.name, skipped=obstacle)


def _variant(repeat: int, dealer: Dealer, method: Method) -> int:
    return repeat if method.design.vary else (repeat - 1) % dealer.blocks_per_pass + 1


def _check_size(models: Sequence[Model], blocks: int, dealer: Dealer) -> None:
    size = len(dealer.hand(1).items)
    per_block = sum(-(-size // items_per_call(model, size)) for model in models)
    if (total := per_block * blocks) > MOST_REQUESTS:
        raise UserError(f"That is {total:,} requests; the limit for one run is {MOST_REQUESTS:,}.")
