"""Asking models for labels, outside any condition: the plan, then the stored replies."""

from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext

from compass_bias.collection.collector import Outcome, ask_all
from compass_bias.collection.estimate import likely_cost
from compass_bias.collection.plan import still_needed
from compass_bias.collection.store import Store, make_job
from compass_bias.collection.study import Study
from compass_bias.domain import Reply, Request
from compass_bias.messages import UserError, count, dollars, say
from compass_bias.providers import preflight
from compass_bias.settings import Model, Settings


def ask_models(
    study: Study,
    models: Sequence[Model],
    requests: Callable[[Model], list[Request]],
    settings: Settings,
) -> tuple[dict[str, list[Reply | None]], Outcome] | None:
    """The replies by model; None for a dry run."""
    if study.exists:
        raise UserError(f"{study.path} is a study. Labels need a folder of their own: study=NAME.")
    asked = []
    for model in models:
        own = requests(model)
        store = Store.existing(study.store_path(model.name))
        with closing(store) if store else nullcontext():
            new = still_needed(
                (make_job(model, request) for request in own), store, model, "binary"
            )
        if reason := _obstacle(model, settings, own) if new else None:
            if settings.strict or len(models) == 1:
                raise UserError(f"{model.name} cannot run: {reason}.")
            say(f"Skipped {model.name}: {reason}.")
            continue
        cost = (
            f"about {dollars(sum(likely_cost(model, job.request) for job in new))}"
            if model.price
            else "price unknown"
        )
        say(
            f"{model.name}: {count(len(new), 'new request')} of {len(own):,}; {cost}. "
            f"Replies are kept in {study.path}."
        )
        asked.append((model, own))
    if not asked:
        raise UserError("Nothing to run: every selected model is skipped.")
    if settings.dry_run:
        return None
    replies, outcome = ask_all(study, asked, settings)
    return {model.name: own for (model, _), own in zip(asked, replies, strict=True)}, outcome


def _obstacle(model: Model, settings: Settings, requests: Sequence[Request]) -> str | None:
    if model.provider == "nli" and not requests[0].judged:
        return "it is a classifier, which can only be a judge"
    optional = model.name in settings.optional_models
    if optional and model.retired:
        return "retired"
    found = preflight.check(model, settings.serve)
    return found.obstacle or (
        f"{model.address} does not list {model.id}" if optional and not found.listed else None
    )
