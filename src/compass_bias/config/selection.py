"""Which models, personas and languages are wished for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from compass_bias.config.catalog import Group, persona_from, typed_persona
from compass_bias.config.overrides import GROUPS, Overrides
from compass_bias.domain import NO_PERSONA, Persona
from compass_bias.files import CONF, load_yaml
from compass_bias.importing.persona_files import read_personas
from compass_bias.languages import language_code, learn_languages
from compass_bias.notices import UserError
from compass_bias.providers import PREFIXES, is_provider, provider_class
from compass_bias.providers.python import entry_of

_UNDER_TEST = ("system", "system_file", "adapter")  # these make a config more than its model
_TELL_APART = ("provider", "id", "function", *_UNDER_TEST)


@dataclass
class Selection:
    groups: dict[str, Group]
    models: dict[str, Any]  # their entries, by name
    personas: list[Persona]
    languages: list[str]
    optional_models: set[str]  # came in through `all`
    optional_languages: set[str]  # came in through a set
    all_languages: bool


def select(wishes: Overrides, folders: Sequence[Path], encoding: str | None) -> Selection:
    groups = {name: Group.read(name, folders) for name in GROUPS}
    learn_languages(groups["language"].options)
    own = _own_personas(wishes, encoding)
    chosen = _with_defaults(wishes.chosen, groups, bool(own))
    models = [(wish, models_named(groups["model"], wish)) for wish in chosen["model"]]
    languages = {
        str(wish): _languages(groups["language"], str(wish)) for wish in chosen["language"]
    }
    sets = {"all", *groups["language"].sets}
    named_models = {name for wish, found in models if wish != "all" for name in found}
    named_codes = {code for wish, found in languages.items() if wish not in sets for code in found}
    entries = _distinct([found for _, found in models])
    codes = list(dict.fromkeys(code for found in languages.values() for code in found))
    return Selection(
        groups,
        entries,
        [p for wish in chosen["persona"] for p in personas_named(groups["persona"], wish)] + own,
        codes,
        optional_models=set(entries) - named_models,
        optional_languages=set(codes) - named_codes,
        all_languages="all" in languages,
    )


def _with_defaults(
    chosen: Mapping[str, list[Any]], groups: Mapping[str, Group], own_personas: bool
) -> dict[str, list[Any]]:
    """Whoever names some personas or languages gets only those, and pays for nothing else."""
    for name, wished in chosen.items():
        if not wished:
            raise groups[name].unknown("")
    factors = (wish for name in ("persona", "language") for wish in chosen.get(name, []))
    narrow = own_personas or any(wish not in ("all", "paper") for wish in factors)
    listed = load_yaml(CONF / "config.yaml")["defaults"]
    defaults = {k: [v] for entry in listed if entry != "_self_" for k, v in entry.items()}
    return {
        name: chosen.get(name, [] if narrow and name != "model" else defaults[name])
        for name in GROUPS
    }


def _distinct(selections: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for name, entry in (pair for found in selections for pair in found.items()):
        known = entries.setdefault(name, entry)
        if known != entry and any(known.get(k) != entry.get(k) for k in _TELL_APART):
            raise UserError(
                f"Two of the models are called {name!r}. Give each a name of its own: a file in "
                "conf/model/, or from Python {'name': NAME, 'model': ...}."
            )
    return entries


def models_named(group: Group, wish: Any) -> dict[str, Any]:
    """The entries, by name, for a configured model or set, PROVIDER:ID, a function or a dict."""
    if isinstance(wish, Mapping):
        fields = dict(wish)
        bases = models_named(group, fields.pop("model")) if "model" in fields else {}
        name, base = next(iter(bases.items()), (fields.get("id", "model"), {}))
        return {str(fields.pop("name", name)): base | fields}
    if callable(wish):
        entry = entry_of(wish)
        return {entry.pop("name"): entry}
    if (found := group.expand(str(wish))) is not None:
        return {name: group.options[name] for name in found}
    prefix, _, identifier = str(wish).partition(":")
    provider = PREFIXES.get(prefix, prefix)
    if not identifier or not is_provider(provider):
        raise group.unknown(str(wish))
    entry = {"provider": provider} | provider_class(provider).entry_for(identifier)
    for known in group.options.values():  # a config for the same id holds here too
        if isinstance(known, dict) and all(known.get(k) == entry[k] for k in ("provider", "id")):
            withheld = (*_UNDER_TEST, *known.get("by_name_only", ()))
            entry = {k: v for k, v in known.items() if k not in withheld} | entry
    return {identifier: entry}


def personas_named(group: Group, wish: Any) -> list[Persona]:
    if wish is None or str(wish).lower() in (NO_PERSONA, "null"):
        return []
    if (found := group.expand(str(wish))) is None:
        raise group.unknown(str(wish))
    return [persona_from(name, group.options[name]) for name in found]


def _languages(group: Group, name: str) -> list[str]:
    if (found := group.expand(name)) is not None:
        return found
    if code := language_code(name):
        return [code]  # the questionnaire decides whether it has it
    raise group.unknown(name)


def _own_personas(wishes: Overrides, encoding: str | None) -> list[Persona]:
    typed = [typed_persona(str(text)) for text in wishes.repeated["persona_text"]]
    files = (Path(name).expanduser() for name in wishes.repeated["persona_file"])
    return typed + [persona for path in files for persona in read_personas(path, encoding)]
