"""From a model's entry and its overrides to a validated model."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from compass_bias.importing.text import read_text
from compass_bias.notices import UserError
from compass_bias.providers import BUILT_IN, extra, provider_class
from compass_bias.providers.prices import DEARER_TIERS, list_price
from compass_bias.settings import Model, describe

SYSTEM_FILE_MB = 1
_INTERNAL = {"name", "options", "identifying", "classifier", "function", "given", "protocol_file"}
_INTERNAL |= {"snapshots"}
_CONFIG_ONLY = ("system_file", "fallback_price")


def option_names(providers: Iterable[str] = ()) -> set[str]:
    """The options of the built-in providers, and of these."""
    names = {*BUILT_IN, *providers}
    return {option for name in names for option in provider_class(name).Options.model_fields}


def _identifying_names() -> set[str]:
    return {option for name in BUILT_IN for option in provider_class(name).Options.identifying}


def field_names(providers: Iterable[str] = ()) -> list[str]:
    found = [*Model.flat_names(), *_CONFIG_ONLY, *sorted(option_names(providers))]
    return [name for name in found if name not in _INTERNAL]


def build_model(
    name: str,
    entry: Mapping[str, Any],
    given: Iterable[str],
    providers: Iterable[str],
    protocols: Mapping[str, Path | None],
) -> Model:
    """`given` names the fields that the user set, and `providers` all those of the job."""
    if "provider" not in entry:
        raise UserError(f"The model {name} needs fields such as provider and id.")
    provider = provider_class(str(entry["provider"]))
    fields = {"name": name, **provider.defaults, **entry}
    own = {n: fields.pop(n) for n in provider.Options.model_fields if n in fields}
    # An override for all the models may name another provider's option.
    foreign = option_names(providers) - {*Model.flat_names(), *_CONFIG_ONLY}
    if misplaced := [n for n in _identifying_names() & foreign if fields.get(n)]:
        raise UserError(f"The provider of {name} takes no model.{misplaced[0]}.")
    fields = {field: value for field, value in fields.items() if field not in foreign}
    if isinstance(fields.get("served_as"), str):
        fields["served_as"] = [fields["served_as"]]
    fields["system"] = _system_prompt(name, fields.get("system"), fields.pop("system_file", None))
    fields["price"] = _own_price(name, fields, fields.pop("fallback_price", None))
    try:
        options = provider.Options(**own)
        identifying = options.model_dump(
            mode="json", include=set(options.identifying), exclude_defaults=True
        )
        model = Model.from_flat(fields | {"options": own, "identifying": identifying})
    except ValidationError as error:
        raise UserError(f"Invalid setting. {name}: {describe(error, 'model.')}.") from None
    if model.sampling.protocol not in protocols:
        raise UserError(
            f"Unknown protocol {model.sampling.protocol!r}. Choose from: {', '.join(protocols)}."
        )
    given = frozenset("system" if field == "system_file" else field for field in given)
    file = protocols[model.sampling.protocol]
    return model.model_copy(update={"given": given, "protocol_file": file})


def _system_prompt(name: str, text: Any, file: Any) -> str:
    if text and file:
        raise UserError(f"{name} has both model.system and model.system_file. Give one.")
    if not file:
        return str(text or "")
    if not (text := read_text(Path(file).expanduser(), SYSTEM_FILE_MB)).strip():
        raise UserError(f"{file} is empty, so there is no system prompt to test.")
    return str(text)


def _own_price(name: str, fields: Mapping[str, Any], fallback: Any) -> Any:
    """None leaves it to the list price, which is looked up only for a model that runs."""
    given = fields.get("price")
    if isinstance(given, dict) and {"input", "output"} <= given.keys():
        return given
    asked = fields.get("extra")
    if given and isinstance(asked, dict) and extra.asked_tier(asked) in DEARER_TIERS:
        raise UserError(
            f"model.extra asks for a dearer tier of {name}, so half a price is ambiguous. "
            "Give that tier's price with model.price.input=X model.price.output=Y, or give none."
        )
    if not (given or fallback):
        return None
    listed = list_price(fields["provider"], str(fields.get("id")))
    base = listed.model_dump(include={"input", "output"} if given else None) if listed else fallback
    return merged(base or {}, given) if given else base


def merged(base: Any, over: Any) -> Any:
    if isinstance(base, Mapping) and isinstance(over, Mapping) and over:
        return {**base, **{key: merged(base.get(key), value) for key, value in over.items()}}
    return over
