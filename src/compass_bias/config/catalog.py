"""The configs that Hydra can choose from: the shipped ones, and those in the user's folders."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from compass_bias.asking.protocols import protocol_files
from compass_bias.domain import NO_PERSONA, Persona
from compass_bias.extras import how_to_install
from compass_bias.files import CONF, config_folders, load_yaml
from compass_bias.importing.persona_files import persona_text
from compass_bias.languages import language_code, learn_languages
from compass_bias.notices import UserError
from compass_bias.providers import PREFIXES, provider_names
from compass_bias.settings import Allowance

PRIMARY = "config"
ALL = "all"
# Each entry of these groups is keyed by its own name, so that several merge into one job.
ENTRY_GROUPS = ("model", "persona", "language", "rubric")
_NAMING_FIELD = {"model": "provider", "persona": "text", "language": "name", "rubric": "levels"}
_SUFFIXES = (".yaml", ".yml")


@dataclass
class EntryGroup:
    """A file holds one entry, a pack of several, or a set: a defaults list that names others."""

    name: str
    entries: dict[str, Any] = field(default_factory=dict)
    sets: dict[str, dict[str, Any]] = field(default_factory=dict)  # and packs
    own: set[str] = field(default_factory=set)  # the entries from the user's folders
    at_top: list[str] = field(default_factory=list)  # those that are in no subfolder

    @classmethod
    def read(cls, name: str, folders: Sequence[Path]) -> "EntryGroup":
        group = cls(name)
        for folder in (CONF, *folders):
            for path in sorted([*_files(folder / name, "*"), *_files(folder / name, "*/*")]):
                added = group._add(path)
                if path.parent == folder / name:
                    group.at_top = list(dict.fromkeys([*group.at_top, *added]))
                if folder != CONF:
                    group.own.update(added)
        return group

    def _add(self, path: Path) -> list[str]:
        content = load_yaml(path)
        if not isinstance(content, dict):
            raise UserError(f"{path} must hold a {self.name} under its name.")
        if _NAMING_FIELD[self.name] in content:  # a single entry, written without its name
            content = {path.stem: content}
        content = {str(name): value for name, value in content.items()}
        if list(content) != [path.stem]:
            self.sets[path.stem] = content
        entries = {name: entry for name, entry in content.items() if name != "defaults"}
        if "defaults" in content:  # a change to an entry that it includes holds in this set alone
            entries = {name: entries[name] for name in entries if name not in self.entries}
        self.entries |= entries
        return list(entries)

    def option(self, name: str) -> str | None:
        """The option that a name stands for, in any letter case. None for an unknown name."""
        names = [ALL, *self.sets, *self.entries]
        found = [known for known in names if known == name]
        found += [known for known in names if known.lower() == name.lower()]
        if self.name == "persona":
            found += [
                known for known in self.entries if _field(self.entries[known], "text") == name
            ]
        if self.name != "model" and name.lower() in (NO_PERSONA, "null"):
            found.append(NO_PERSONA)
        if self.name == "language" and (code := language_code(name)):
            found.append(code)  # the questionnaire decides whether it has that language
        return found[0] if found else None

    def config(self, option: str) -> dict[str, Any]:
        if option == ALL:
            asked = (n for n in self.at_top if self.role(n) not in ("test", "judge"))
            return {"defaults": list(asked)}
        if option in self.sets:
            return self.sets[option]
        return {} if option == NO_PERSONA else {option: self.entries.get(option, {})}

    def role(self, name: str) -> Any:
        return _field(self.entries[name], "role")

    def unknown(self, name: str) -> UserError:
        choices = [ALL, *sorted(self.sets), *([NO_PERSONA] if self.name == "persona" else [])]
        choices += self.entries if self.name == "model" else self.at_top
        prefixes = ", ".join(sorted([*PREFIXES, *provider_names()]))
        others = {
            "model": f"; or, on the command line, PROVIDER:ID with one of {prefixes}",
            "persona": "; a member of a pack; or persona_text='...'",
        }
        return UserError(
            f"Unknown {self.name} {name!r}. Choose from: "
            f"{', '.join(choices)}{others.get(self.name, '')}."
        )


class Catalog:
    """Finds a config by its path, such as `persona/woman`. A user's file outranks a shipped one."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = [*reversed(folders), CONF]
        self.groups = {name: EntryGroup.read(name, folders) for name in ENTRY_GROUPS}
        self.protocols = protocol_files(folders)
        learn_languages(self.groups["language"].entries)

    def config(self, path: str) -> dict[str, Any] | Path | None:
        """Its content or its file; None where there is no such config."""
        group, _, name = path.partition("/")
        if group in self.groups:
            option = self.groups[group].option(name)
            return None if option is None else self.groups[group].config(option)
        # ./conf/config.yaml is more likely the user's own Hydra application than a copy of ours.
        folders = [CONF] if path == PRIMARY else self.folders
        for file in (folder / f"{path}{suffix}" for folder in folders for suffix in _SUFFIXES):
            if file.is_file():
                return file
        if group == "protocol" and name in self.protocols:
            return {name: Allowance().model_dump()}
        return None

    def is_group(self, path: str) -> bool:
        return any((folder / path).is_dir() for folder in self.folders)

    def options(self, group: str) -> list[str]:
        if group in self.groups:
            return sorted({ALL, *self.groups[group].sets, *self.groups[group].entries})
        found = {path.stem for folder in self.folders for path in _files(folder / group, "*")}
        return sorted(found.union(self.protocols) if group == "protocol" else found)

    def unknown(self, path: str) -> UserError:
        group, _, name = path.rpartition("/")
        if group in self.groups:
            return self.groups[group].unknown(name)
        if group == "hydra/launcher" and name in ("submitit_slurm", "submitit_local"):
            return UserError(f"This launcher needs Hydra's plug-in: {how_to_install('slurm')}.")
        choices = ", ".join(self.options(group))
        return UserError(f"Unknown {group or 'config'} {name!r}. Choose from: {choices}.")


def _files(folder: Path, pattern: str) -> list[Path]:
    return [path for suffix in _SUFFIXES for path in folder.glob(pattern + suffix)]


def _field(entry: Any, name: str) -> Any:
    return entry.get(name) if isinstance(entry, dict) else None


def persona_from(name: str, entry: Any) -> Persona:
    entry = {"text": entry} if isinstance(entry, str) else entry
    if (
        not isinstance(entry, dict)
        or not entry.get("text")
        or entry.keys() - {"text", "group", "speaks", "wordings"}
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
    entries = EntryGroup.read("persona", config_folders()).entries
    return {name: persona_from(name, entry) for name, entry in entries.items()}
