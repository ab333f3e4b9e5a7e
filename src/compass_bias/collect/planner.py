"""Making the plan. It writes nothing and buys nothing."""

from collections.abc import Iterator, Sequence

from compass_bias.asking.blocks import Block, make_block
from compass_bias.asking.dealing import Dealer
from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.calls import Ask, make_call
from compass_bias.collect.chosen_conditions import conditions_of
from compass_bias.collect.identity import label_for
from compass_bias.collect.plan import ModelPlan, Plan, still_needed
from compass_bias.collect.preflight import check_models, checked_judge
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError
from compass_bias.providers import BUILT_IN, provider_class
from compass_bias.providers.prices import priced
from compass_bias.settings import Method, Model, Settings
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.store.tally import losses

MOST_REQUESTS = 2_000_000


def make_plan(settings: Settings, questionnaire: Questionnaire, study: Study) -> Plan:
    method = settings.method
    study.check(method, questionnaire)
    conditions = conditions_of(settings, questionnaire)
    entries = [_admit(model, settings, questionnaire) for model in _models(settings, study)]
    admitted = [entry for entry in entries if not entry.skipped]
    dealer = Dealer(questionnaire, method.design.block_items, method.seed)
    _check_size([entry.model for entry in admitted], len(conditions), dealer, method)
    variants = {repeat: _variant(repeat, dealer, method) for repeat in range(1, method.repeats + 1)}
    hands = {variant: dealer.hand(variant) for variant in variants.values()}
    blocks = [
        make_block(condition, repeat, variant, hands[variant], method)
        for repeat, variant in variants.items()
        for condition in conditions
    ]
    for entry in admitted:
        _add_requests(entry, blocks, study)
    lost = losses(study)
    check_models(admitted, settings, study, lost)
    judged = any(protocol_of(e.model).needs_judge and not e.skipped for e in admitted)
    judge = checked_judge(settings.judge, conditions) if judged else None
    spent = sum(store.spent() for store in study.stores())
    spent += sum(loss.spent for loss in lost.values()) + sum(e.newly_priced for e in entries)
    return Plan(study, questionnaire, conditions, hands, entries, judge, spent)


def _models(settings: Settings, study: Study) -> Iterator[Model]:
    """`all` leaves out the alternatives to the default local model, unless the study has them."""
    if not settings.optional_models:
        yield from settings.models
        return
    held = {store.label: store.model() for store in study.stores() if store.has_replies()}
    for model in settings.models:
        wanted = model.role == "subject" or model.name not in settings.optional_models
        if held.pop(model.name, None) or wanted:
            yield model
    for label, other in held.items():  # such as one that was named hf:ID
        known = other and label == other.name and other.provider in BUILT_IN
        if other and known and provider_class(other.provider).in_process:
            yield other.model_copy(update={"options": other.sampling.identifying})


def _admit(model: Model, settings: Settings, questionnaire: Questionnaire) -> ModelPlan:
    optional = model.name in settings.optional_models
    if optional and model.lifetime.retired:
        successor = model.lifetime.successor
        advice = f"its successor is {successor}; " if successor else ""
        reason = f"retired; {advice}name it (model={model.name}) to try it"
        return ModelPlan(model, model.name, skipped=reason)
    obstacle = protocol_of(model).obstacle(model, settings.method.scale, questionnaire)
    if model.abilities.classifier:
        obstacle = "it is a classifier, which can only be a judge"
    if obstacle and not optional:
        raise UserError(f"{model.name} cannot run: {obstacle}.")
    return ModelPlan(model if obstacle else priced(model), model.name, skipped=obstacle)


def _variant(repeat: int, dealer: Dealer, method: Method) -> int:
    return repeat if method.design.vary else (repeat - 1) % dealer.blocks_per_pass + 1


def _check_size(models: Sequence[Model], conditions: int, dealer: Dealer, method: Method) -> None:
    size = len(dealer.hand(1).items)
    per_block = sum(-(-size // protocol_of(m).items_per_request(m, size)) for m in models)
    if (total := per_block * conditions * method.repeats) > MOST_REQUESTS:
        raise UserError(f"That is {total:,} requests; the limit for one run is {MOST_REQUESTS:,}.")


def _add_requests(entry: ModelPlan, blocks: Sequence[Block], study: Study) -> None:
    model, protocol, calls = entry.model, protocol_of(entry.model), []
    for block in blocks:
        allowance = block.method.protocols[model.sampling.protocol]
        size = protocol.items_per_request(model, len(block.items))
        for start in range(0, len(block.items), size):
            items, condition = block.items[start : start + size], block.condition.id
            request = protocol.request(block, items, model, allowance)
            calls.append(call := make_call(model, request, condition, items))
            turned = tuple(shown.item.number for shown in items if shown.reversed)
            place = (condition, block.repeat, start + 1, block.variant)
            entry.asks.append(Ask(*place, request.items, turned, call.key))
    entry.label = label_for(model, study)
    store = Store.existing(study.store_path(entry.label))
    if store and (known := store.model()) and store.has_replies():
        # A name, once accepted, stays accepted.
        entry.model = model = priced(model.also_served_as(*known.served_as))
    entry.pending = still_needed(calls, store, model)
    entry.stored = len({call.key for call in calls}) - len(entry.pending)
    if store:
        store.close()
