"""What is checked before any call: that each model is there, the same, and has its replies."""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from compass_bias.collect.costs import actual_cost
from compass_bias.collect.identity import ANEW, weights_conflict
from compass_bias.collect.plan import ModelPlan
from compass_bias.notices import UserError, count, warn
from compass_bias.providers import provider_for
from compass_bias.providers.base import Availability
from compass_bias.settings import Model, Settings
from compass_bias.store.grades import judge_role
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
    running = [entry for entry in entries if not entry.skipped]
    asked = {
        label: own.judges[label] for own in running for label in own.judges if own.grades[label]
    }
    for judge in asked.values():
        _check_judge(judge, languages)
    for entry in running:
        if entry.label in lost and lost[entry.label].replies:
            _check_loss(entry, lost[entry.label].replies, study, settings.force)
        if store := Store.existing(study.store_path(entry.label)):
            with closing(store):
                if not settings.force:
                    _check_store(entry, store)
                    _check_options(entry)
                entry.newly_priced = sum(_unpriced(entry, store))


def _availability(entry: ModelPlan) -> Availability:
    """A server is left alone where nothing is to be asked."""
    provider = provider_for(entry.model)
    found = provider.check() if entry.pending else Availability()
    return Availability(found.obstacle, found.listed, found.weights or provider.fingerprint())


def _take_availability(entry: ModelPlan, found: Availability, settings: Settings) -> None:
    model, provider = entry.model, provider_for(entry.model)
    entry.skipped, entry.weights = found.obstacle, found.weights
    if entry.pending and not entry.skipped and (reason := _lacks_price(model, "model")):
        if model.name not in settings.optional_models:
            raise UserError(f"{model.name} cannot run: {reason}.")
        entry.skipped = reason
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


def _lacks_price(model: Model, setting: str) -> str | None:
    if model.price or not provider_for(model).needs_price:
        return None
    return (
        "no price is known for it, so budget_usd could not cap its cost; give one in dollars per "
        f"million tokens with {setting}.price.input=X {setting}.price.output=Y"
    )


def _check_options(entry: ModelPlan) -> None:
    """A study keeps its edition of the requests, and the first may show "1. 5, 2. 4"."""
    asked = (shown for call in entry.pending for shown in call.items)
    if unusable := next((s for s in asked if s.doubtful.issuperset(s.labels)), None):
        raise UserError(
            f"{entry.label} cannot run: this study numbers the options of item {unusable.item.id}, "
            "which are numbers themselves, so a reply could mean either of two options and would "
            f"count as no answer. A new study gives them letters. {ANEW}."
        )


def _check_store(entry: ModelPlan, store: Store) -> None:
    """Stored replies are used only where they are known to come from the same model."""
    conflicts = [_conflict(entry.model, entry.weights, store, SUBJECT, bool(entry.pending))]
    for label, judge in entry.judges.items():
        weights, asked = provider_for(judge).fingerprint(), bool(entry.grades[label])
        conflicts.append(_conflict(judge, weights, store, judge_role(label), asked))
    for conflict in filter(None, conflicts):
        raise UserError(f"{conflict}.")


def _conflict(
    model: Model, weights: str | None, store: Store, role: str, asked: bool
) -> str | None:
    provider, sources = provider_for(model), store.sources(role)
    if not sources:
        return None
    known, name = store.get(f"{role}_weights"), store.label if role == SUBJECT else role
    if provider.needs_version and not (weights and known):
        return (
            f"{name} has stored replies, and nothing shows that the function is still the one that "
            "gave them. Its replies are reused only under the model.version that they were "
            f"collected under. {ANEW}"
        )
    earlier = sorted({endpoint for _, endpoint in sources if endpoint})
    moved = provider.address and earlier and provider.address not in earlier
    if asked and moved and not (weights and known):
        return (
            f"{name} is now at {provider.address}, but its stored replies came from "
            f"{', '.join(earlier)}. If those are two models, their difference would look like a "
            f"shift. {ANEW}"
        )
    return weights_conflict(store, weights, role)


def _unpriced(entry: ModelPlan, store: Store) -> Iterator[float]:
    roles = {SUBJECT: entry.model} | {judge_role(n): judge for n, judge in entry.judges.items()}
    for role, model in roles.items():
        if model.price:
            yield from store.unpriced(role, partial(actual_cost, provider_for(model))).values()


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
    if obstacle := provider_for(judge).check().obstacle or _lacks_price(judge, "model.judge"):
        raise UserError(
            f"The judge {judge.name} cannot run: {obstacle}. Or choose another with judge=MODEL."
        )
