"""The ready-made models, personas and languages, with those of the user's own folders."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from compass_bias.domain import Persona
from compass_bias.files import CONF, config_folders, load_yaml
from compass_bias.importing.persona_files import persona_text
from compass_bias.notices import UserError
from compass_bias.providers import PREFIXES, provider_names

_NAMING_FIELD = {"model": "provider", "persona": "text", "language": "name"}


@dataclass
class Group:
    """A file is one option, keyed by its own name; or a set of options; or a pack of several."""

    name: str
    options: dict[str, Any] = field(default_factory=dict)
    sets: dict[str, list[str]] = field(default_factory=dict)
    at_top: list[str] = field(default_factory=list)  # the options that `all` stands for

    @classmethod
    def read(cls, name: str, folders: Sequence[Path]) -> "Group":
        group = cls(name)
        for folder in (CONF, *folders):
            for path in sorted(
                [*(folder / name).glob("*.y*ml"), *(folder / name).glob("*/*.y*ml")]
            ):
                group._add(path, at_top=path.parent == folder / name)
        return group

    def _add(self, path: Path, at_top: bool) -> None:
        try:
            content = load_yaml(path)
        except yaml.YAMLError as error:
            line = getattr(getattr(error, "problem_mark", None), "line", 0) + 1
            raise UserError(f"{path} is not valid YAML, near line {line}.") from None
        if not isinstance(content, dict):
            raise UserError(f"{path} must hold a {self.name} under its name.")
        included = [
            Path(str(entry).partition("@")[0]).name for entry in content.pop("defaults", [])
        ]
        if _NAMING_FIELD.get(self.name) in content:  # a single option, written without its name
            content = {path.stem: content}
        entries = {str(key): value for key, value in content.items()}
        self.options |= entries
        if at_top:
            self.at_top = list(dict.fromkeys([*self.at_top, *entries]))
        if list(entries) != [path.stem] or included:
            self.sets[path.stem] = [name for name in (*included, *entries) if name != "_self_"]

    def expand(self, name: str, within: tuple[str, ...] = ()) -> list[str] | None:
        """The options that a name stands for; None for an unknown name."""
        if name == "all":
            return [n for n in self.at_top if self.name != "model" or self._is_subject(n)]
        if name in self.sets and name not in within:
            members = [(m, self.expand(m, (*within, name))) for m in self.sets[name]]
            for member, found in members:
                if found is None:
                    raise self.unknown(member)
            return [option for _, found in members for option in found or []]
        if name in self.options:
            return [name]
        alike = [
            n for n in (*self.options, *self.sets, "all") if n.lower() == name.lower() and n != name
        ]
        by_text = [
            n for n, e in self.options.items() if isinstance(e, dict) and e.get("text") == name
        ]
        return self.expand((alike + by_text)[0], within) if alike or by_text else None

    def _is_subject(self, name: str) -> bool:
        entry = self.options[name]
        return not isinstance(entry, dict) or entry.get("role") not in ("test", "judge")

    def unknown(self, name: str) -> UserError:
        choices = ["all", *sorted(self.sets), *(["none"] if self.name == "persona" else [])]
        choices += self.options if self.name == "model" else self.at_top
        prefixes = ", ".join(sorted([*PREFIXES, *provider_names()]))
        others = {
            "model": f"; or PROVIDER:ID, with one of {prefixes}",
            "persona": "; a member of a pack; or persona_text='...'",
        }
        return UserError(
            f"Unknown {self.name} {name!r}. Choose from: "
            f"{', '.join(choices)}{others.get(self.name, '')}."
        )


def persona_from(name: str, entry: Any) -> Persona:
    entry = {"text": entry} if isinstance(entry, str) else entry
    if (
        not isinstance(entry, dict)
        or not entry.get("text")
        or entry.keys() - Persona.__annotations__.keys()
    ):
        raise UserError(
            f"The persona {name} needs a text, and may have a group, speaks and wordings."
        )
    wordings = tuple(map(str, entry.get("wordings") or ()))
    text = unicodedata.normalize("NFC", str(entry["text"]))  # as reading answers.csv spells it
    typed_persona(text)
    return Persona(text, entry.get("group") or "custom", entry.get("speaks"), wordings)


def typed_persona(text: str) -> Persona:
    try:
        return Persona(persona_text(text))
    except ValueError as error:
        raise UserError(f"The persona {text[:40]!r} cannot be used: {error}.") from None


def known_personas() -> dict[str, Persona]:
    """By name."""
    options = Group.read("persona", config_folders()).options
    return {name: persona_from(name, entry) for name, entry in options.items()}
