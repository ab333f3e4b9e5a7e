"""Which models, personas and languages the overrides select."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from compass_bias.config.catalog import Group
from compass_bias.domain import NO_PERSONA
from compass_bias.files import CONF, load_yaml
from compass_bias.inputs.personas import LONGEST_PERSONA, read_personas
from compass_bias.languages import language_code
from compass_bias.messages import UserError

GROUPS = ("model", "persona", "language")
_PROVIDERS = {"openai": "openai", "gemini": "gemini", "vllm": "vllm", "hf": "local", "nli": "nli"}


@dataclass
class Selection:
    groups: dict[str, Group]
    chosen: dict[str, list[str]]  # option names, by group
    optional_models: set[str]
    optional_languages: set[str]
    all_languages: bool


def names_in(value: str) -> list[str]:
    """The names in `a`, `a,b` or `[a,b]`. Hydra's own lexer refuses letters beyond ASCII."""
    found = re.findall(r"""'([^']*)'|"([^"]*)"|([^,\[\]'"\s][^,\[\]]*)""", value)
    return ["".join(parts).strip() for parts in found]


def select(asked: dict[str, list[str]], folders: Sequence[Path]) -> Selection:
    groups = {name: Group.read(name, folders) for name in GROUPS}
    names = {name: names_in(asked[name][-1]) for name in GROUPS if name in asked}
    for name, found in names.items():
        if not found:
            raise groups[name].unknown("")
    if own := _own_personas(asked, groups["persona"]):
        names["persona"] = names.get("persona", []) + own
    # A narrow request buys nothing else; `all` and `paper` leave the other factor at its default.
    narrow = any(
        not {"all", "paper"} >= set(names[g]) for g in ("persona", "language") if g in names
    )
    defaults = {
        k: v
        for e in load_yaml(CONF / "config.yaml")["defaults"]
        if e != "_self_"
        for k, v in e.items()
    }
    for name in GROUPS:
        names.setdefault(name, [] if narrow and name != "model" else [defaults[name]])
    expanded = {name: {n: _expand(groups[name], n) for n in names[name]} for name in GROUPS}
    chosen = {
        name: list(dict.fromkeys(sum(found.values(), []))) for name, found in expanded.items()
    }
    named_models = {m for name, found in expanded["model"].items() if name != "all" for m in found}
    sets = {"all", *groups["language"].sets}
    named_languages = {
        c for name, found in expanded["language"].items() if name not in sets for c in found
    }
    return Selection(
        groups,
        chosen,
        optional_models=set(chosen["model"]) - named_models,
        optional_languages=set(chosen["language"]) - named_languages,
        all_languages="all" in names["language"],
    )


def model_named(group: Group, name: str) -> list[str]:
    """A configured model or set, or PROVIDER:ID[@REVISION], which joins the group under its id."""
    if (found := group.expand(name)) is not None:
        return found
    prefix, _, identifier = name.partition(":")
    if prefix not in _PROVIDERS or not identifier:
        raise group.unknown(name)
    entry: dict[str, Any] = {"provider": _PROVIDERS[prefix], "id": identifier}
    if prefix in ("hf", "nli", "vllm") and "@" in identifier:
        entry["id"], _, entry["revision"] = identifier.rpartition("@")
    for known in group.options.values():  # a configured price holds for the same id
        if isinstance(known, dict) and all(known.get(k) == entry[k] for k in ("provider", "id")):
            entry = known | entry
    group.options[identifier] = entry
    group.bundled.discard(identifier)
    return [identifier]


def _expand(group: Group, name: str) -> list[str]:
    if group.name == "model":
        return model_named(group, name)
    if group.name == "persona" and name.lower() in (NO_PERSONA, "null"):
        return []
    if (found := group.expand(name)) is not None:
        return found
    if group.name == "language" and (code := language_code(name)):
        group.options.setdefault(code, code)  # the questionnaire decides whether it has it
        return [code]
    raise group.unknown(name)


def _own_personas(asked: dict[str, list[str]], group: Group) -> list[str]:
    """Personas from `persona_text=` and `persona_file=`. They join under made-up names."""
    entries = [{"text": unquoted(text)} for text in asked.get("persona_text", [])]
    for name in asked.get("persona_file", []):
        found = read_personas(Path(unquoted(name)).expanduser())
        entries += [{"text": persona.text, "group": persona.group} for persona in found]
    names = []
    for position, entry in enumerate(entries, 1):
        text = " ".join(entry["text"].split())
        if not 0 < len(text) <= LONGEST_PERSONA or text.lower() == NO_PERSONA:
            raise UserError(
                f"A persona needs 1 to {LONGEST_PERSONA} characters, and cannot be 'none'."
            )
        # Typed text is never an interpolation.
        group.options[f"own-{position}"] = {
            "text": literal(text),
            "group": entry.get("group") or "custom",
        }
        names.append(f"own-{position}")
    return names


def unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"" else value


def literal(text: str) -> str:
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", text)
