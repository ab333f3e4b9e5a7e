"""Which store a model's replies belong in, and whether it is still the model that filled it."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from compass_bias.files import digest
from compass_bias.notices import UserError
from compass_bias.providers import provider_class
from compass_bias.providers.prices import priced
from compass_bias.settings import Model, Sampling
from compass_bias.store.migrations import UNRECORDED
from compass_bias.store.replies import SUBJECT, Store
from compass_bias.store.study import Study

ANEW = "Start another study with study=NAME, or go on all the same with force=true"
# What a shipped config may come to set otherwise than it did when a study began.
_DEFAULTED = ("revision", "temperature", "structured", "dtype", "extra", "system_turn")


def as_recorded(model: Model, recorded: Callable[[str], Model | None]) -> Model:
    """A model named as PROVIDER:ID resumes as recorded, whatever has shipped for it since."""
    known = recorded(model.name)
    if not known or (known.provider, known.id) != (model.provider, model.id):
        return model
    if "id" not in model.given & _given(known):  # whoever names a config means what it says now
        return model
    if (label := label_for(model, known)) != model.name and recorded(label):
        return model
    unset = set(_DEFAULTED) - model.given - _given(known)
    sampling = {name: getattr(known.sampling, name) for name in unset - {"revision"}}
    revision = known.revision if "revision" in unset else model.revision
    return model.model_copy(
        update={"revision": revision, "sampling": model.sampling.model_copy(update=sampling)}
    )


def _given(known: Model) -> frozenset[str]:
    """Format 2 did not record it. A model that no config had shaped differs only where given."""
    if UNRECORDED not in known.given:
        return known.given
    plain = {"revision": None, **Sampling().model_dump(), **provider_class(known.provider).defaults}
    return frozenset({"id", *(n for n in _DEFAULTED if known.record()[n] != plain[n])})


def with_learnt(model: Model, store: Store | None, role: str = SUBJECT) -> Model:
    """With the names and the host that its stored replies came under, and its room to think."""
    if not (store and store.has_replies() and (known := store.model(role))):
        return model
    room = max(model.limits.thinking_tokens, store.get(f"{role}_thinking_tokens") or 0)
    limits = model.limits.model_copy(update={"thinking_tokens": room})
    accepted = model.also_served_as(*known.served_as)
    served = [name for name, _ in store.sources(role) if name and known.accepts(name)]
    snapshots = known.snapshots or tuple(dict.fromkeys(served))  # format 2 did not record them
    learnt = {"host": model.host or known.host, "snapshots": snapshots, "limits": limits}
    return priced(accepted.model_copy(update=learnt))


def label_for(model: Model, known: Model | None, study: Study | None = None) -> str:
    """Other sampling than the `known` model's is asked afresh, under a label of its own.

    So is another judge of the same name. A `study` refuses another model under test.
    """
    if known is None:
        return model.name
    for name in ("id", "revision"):
        if study and (was := getattr(known, name)) != (now := getattr(model, name)):
            raise UserError(
                f"In the study {study.path}, {model.name} has {name}={was}, not {name}={now}. "
                "Start another with study=NAME."
            )
    before, asked = _sampling(known), _sampling(model)
    changed = [
        f"{name} {_shown(name, asked.get(name))}"
        for name in asked | before
        if before.get(name) != asked.get(name)
    ]
    return f"{model.name} ({', '.join(changed)})" if changed else model.name


def same_sampling(first: Model, second: Model) -> bool:
    return _sampling(first) == _sampling(second)


def _sampling(model: Model) -> dict[str, Any]:
    flat = model.sampling.model_dump(mode="json")
    named = {"provider": model.provider, "id": model.id, "revision": model.revision}
    return {**named, **flat.pop("identifying"), **flat}


def _shown(name: str, value: Any) -> str:
    if name == "system":
        return digest(value)[:6] if value else "none"
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def weights_conflict(store: Store, weights: str | None, role: str = SUBJECT) -> str | None:
    """Whether the model's name now stands for other weights than the stored replies had."""
    known = store.get(f"{role}_weights")
    if weights and known and weights != known and store.sources(role):
        return (
            f"{store.label if role == SUBJECT else role} now stands for other weights or code "
            f"({weights}) than its stored replies came from ({known}). {ANEW}"
        )
    return None


def adjustments_conflict(store: Store, adjustments: Sequence[str]) -> str | None:
    """Whether the model would now be fed otherwise than for the stored replies."""
    known = store.get("model_adjustments") or []
    if known != list(adjustments) and store.sources():
        now, then = ("; ".join(own) or "no adjustment" for own in (adjustments, known))
        return (
            f"its prompts are now prepared otherwise ({now}) than its stored ones ({then}). {ANEW}"
        )
    return None
