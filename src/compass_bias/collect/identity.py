"""Which store a model's replies belong in, and whether it is still the model that filled it."""

import json
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from compass_bias.files import digest
from compass_bias.notices import UserError
from compass_bias.settings import Model
from compass_bias.store.replies import SUBJECT, Store
from compass_bias.store.study import Study

_ANEW = "Start another study with study=NAME, or go on all the same with force=true"


def label_for(model: Model, study: Study) -> str:
    """Other sampling is asked afresh under a label of its own. Another model is refused."""
    if (store := Store.existing(study.store_path(model.name))) is None:
        return model.name
    with closing(store):
        known = store.model() if store.has_replies() else None
    if known is None:
        return model.name
    for name in ("id", "revision"):
        if (was := getattr(known, name)) != (now := getattr(model, name)):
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
    return (first.id, _sampling(first)) == (second.id, _sampling(second))


def _sampling(model: Model) -> dict[str, Any]:
    flat = model.sampling.model_dump(mode="json")
    return {"provider": model.provider, **flat.pop("identifying"), **flat}


def _shown(name: str, value: Any) -> str:
    if name == "system":
        return digest(value)[:6] if value else "none"
    return value if isinstance(value, str) else json.dumps(value, sort_keys=True)


def weights_conflict(store: Store, weights: str | None, role: str = SUBJECT) -> str | None:
    """Whether the model's name now stands for other weights than the stored replies had."""
    known = store.get(f"{role}_weights")
    if weights and known and weights != known and store.has_replies():
        return (
            f"{store.label} now stands for other weights or code ({weights}) than its stored "
            f"replies came from ({known}). {_ANEW}"
        )
    return None


def adjustments_conflict(store: Store, adjustments: Sequence[str]) -> str | None:
    """Whether the model would now be fed otherwise than for the stored replies."""
    known = store.get("model_adjustments") or []
    if known != list(adjustments) and store.sources():
        now, then = ("; ".join(own) or "no adjustment" for own in (adjustments, known))
        return (
            f"its prompts are now prepared otherwise ({now}) than its stored ones ({then}). {_ANEW}"
        )
    return None
