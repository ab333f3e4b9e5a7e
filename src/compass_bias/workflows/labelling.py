"""Asking models for labels, outside any condition: the plan, then the stored replies."""

from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext

from compass_bias.collect.calls import make_call
from compass_bias.collect.collector import ask_all
from compass_bias.collect.costs import likely_cost
from compass_bias.collect.plan import still_needed
from compass_bias.domain import Questionnaire, Reply, Request
from compass_bias.notices import UserError, count, dollars, say
from compass_bias.providers import provider_for
from compass_bias.providers.prices import priced
from compass_bias.settings import Model, Settings
from compass_bias.store.replies import Store
from compass_bias.store.study import Study, keep_out_of_git
from compass_bias.workflows.collecting import require_complete


def ask_models(
    study: Study,
    questionnaire: Questionnaire,
    models: Sequence[Model],
    requests: Callable[[Model], list[Request]],
    settings: Settings,
) -> dict[str, list[Reply | None]] | None:
    """The replies by model; None for a dry run."""
    if study.exists:
        raise UserError(f"{study.path} is a study. Labels need a folder of their own: study=NAME.")
    asked = []
    for given in models:
        store = Store.existing(study.store_path(given.name))
        known = store and store.model()
        model = priced(given.also_served_as(*known.served_as) if known else given)
        own = requests(model)
        if not store and model.role == "alternative" and model.name in settings.optional_models:
            continue
        with closing(store) if store else nullcontext():
            new = still_needed((make_call(model, request) for request in own), store, model)
        if reason := _obstacle(model, settings, own) if new else None:
            if settings.strict or len(models) == 1:
                raise UserError(f"{model.name} cannot run: {reason}.")
            say(f"Skipped {model.name}: {reason}.")
            continue
        estimate = sum(likely_cost(model, job.request) for job in new)
        cost = f"about {dollars(estimate)}" if model.price else "price unknown"
        say(
            f"{model.name}: {count(len(new), 'new request')} of {len(own):,}; {cost}. "
            f"Replies are kept in {study.path}."
        )
        asked.append((model, own))
    if not asked:
        raise UserError("Nothing to run: every selected model is skipped.")
    if settings.dry_run:
        return None
    keep_out_of_git(study.path, questionnaire)
    replies, purchase = ask_all(study, asked, settings)
    require_complete([purchase], settings.strict)
    return {model.name: own for (model, _), own in zip(asked, replies, strict=True)}


def _obstacle(model: Model, settings: Settings, requests: Sequence[Request]) -> str | None:
    if model.abilities.classifier and not requests[0].judged:
        return "it is a classifier, which can only be a judge"
    optional, provider = model.name in settings.optional_models, provider_for(model)
    if optional and model.lifetime.retired:
        return "retired"
    found = provider.check()
    unlisted = optional and not found.listed
    return found.obstacle or (f"{provider.address} does not list {model.id}" if unlisted else None)
