"""What is checked before any call: that each model is there, the same, and has its replies."""

import datetime as dt
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from compass_bias.collect.costs import actual_cost
from compass_bias.collect.identity import weights_conflict
from compass_bias.collect.plan import ModelPlan
from compass_bias.notices import UserError, count, warn
from compass_bias.providers import provider_for
from compass_bias.providers.base import Availability
from compass_bias.settings import Model, Settings
from compass_bias.store.replies import SUBJECT, Store
from compass_bias.store.study import Study
from compass_bias.store.tally import Tally


def check_models(
    entries: Sequence[ModelPlan],
    settings: Settings,
    study: Study,
    lost: Mapping[str, Tally],
    languages: set[str],
) -> None:
    """Mark the models that cannot be asked as skipped, and refuse what would mix or rebuy."""
    with ThreadPoolExecutor(16) as pool:
        availabilities = list(pool.map(_availability, entries))
    for entry, found in zip(entries, availabilities, strict=True):
        _take_availability(entry, found, settings)
        if entry.skipped:
            continue
        if entry.label in lost and lost[entry.label].replies:
            _check_loss(entry, lost[entry.label].replies, study, settings.force)
        if store := Store.existing(study.store_path(entry.label)):
            with closing(store):
                _check_store(entry, store, settings.force)
    judges = {
        label: judge
        for entry in entries
        for label, judge in entry.judges.items()
        if entry.grades[label] and not entry.skipped
    }
    for judge in judges.values():
        _check_judge(judge, languages)


def _availability(entry: ModelPlan) -> Availability:
    """A server is left alone where nothing is to be asked."""
    provider = provider_for(entry.model)
    found = provider.check() if entry.pending else Availability()
    return Availability(found.obstacle, found.listed, found.weights or provider.fingerprint())


def _take_availability(entry: ModelPlan, found: Availability, settings: Settings) -> None:
    model, provider = entry.model, provider_for(entry.model)
    entry.skipped, entry.weights = found.obstacle, found.weights
    if not found.listed and model.name in settings.optional_models:
        entry.skipped = (
            f"{provider.address} does not list {model.id}; serve it there, "
            f"or name it (model={model.name})"
        )
    if (ends := model.lifetime.ends) and entry.pending and not entry.skipped:
        tense = "ended" if ends <= dt.date.today() else "ends"
        successor = model.lifetime.successor
        advice = f" Its successor is {successor}." if successor else ""
        warn(f"Service for {model.name} {tense} on {ends}.{advice}")


def _check_store(entry: ModelPlan, store: Store, force: bool) -> None:
    provider = provider_for(entry.model)
    if (conflict := weights_conflict(store, entry.weights)) and not force:
        raise UserError(f"{conflict}.")
    earlier = {endpoint for _, endpoint in store.sources() if endpoint}
    if provider.address and earlier and provider.address not in earlier:
        warn(
            f"{entry.label} is now at {provider.address}, but its stored replies came from "
            f"{', '.join(sorted(earlier))}. They are reused as one model's. If it is "
            "another, start a new study with study=NAME."
        )
    if provider.unseen_changes and entry.stored:
        warn(
            f"{entry.label} reuses {count(entry.stored, 'stored reply', 'stored replies')}. "
            f"If {provider.unseen_changes} has changed since, start a new study with study=NAME."
        )
    if entry.model.price:
        entry.newly_priced = sum(store.unpriced(SUBJECT, partial(actual_cost, provider)).values())


def _check_loss(entry: ModelPlan, replies: int, study: Study, force: bool) -> None:
    problem = (
        f"{study.store_path(entry.label)} lacks {count(replies, 'reply', 'replies')} that the "
        "study once held."
    )
    if not force:
        raise UserError(
            f"{problem} Restore it from a backup, with any -wal file beside it, or buy them again "
            "with force=true."
        )
    warn(f"{problem} They are asked again.")


def _check_judge(judge: Model, languages: set[str]) -> None:
    known = judge.abilities.languages
    if known and (beyond := sorted(languages - set(known))):
        raise UserError(
            f"The judge {judge.name} cannot read {', '.join(beyond)}. Choose another with "
            f"judge=MODEL, or ask in language={known[0]} only."
        )
    if obstacle := provider_for(judge).check().obstacle:
        raise UserError(
            f"The judge {judge.name} cannot run: {obstacle}. Or choose another with judge=MODEL."
        )
