"""A study: a folder that holds one questionnaire, one design and each model's replies."""

import re
import uuid
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from compass_bias.collection.store import Store
from compass_bias.domain import Questionnaire
from compass_bias.files import bundled, digest, locked, read_json, slug, write_json, write_text
from compass_bias.messages import UserError, require_format
from compass_bias.questionnaires.snapshot import read_snapshot, write_snapshot
from compass_bias.settings import Settings

FORMAT = 1


@dataclass(frozen=True)
class Study:
    path: Path

    @classmethod
    def for_run(cls, settings: Settings, questionnaire: Questionnaire) -> "Study":
        if settings.study:
            return cls(settings.out_dir.expanduser() / settings.study)
        parts = [re.sub(r"[^\w.-]+", "-", questionnaire.name).strip(".-"), settings.design.name]
        parts += [settings.protocol, settings.scale, settings.instructions]
        name = "-".join(part for part in parts if part not in ("", "auto", "binary", "english"))
        return cls(settings.out_dir.expanduser() / name)

    @classmethod
    def at(cls, path: Path) -> "Study":
        """An existing study, by its folder or by its name under studies/."""
        for folder in (path, Path("studies") / path):
            if cls(folder).exists:
                return cls(folder)
        raise UserError(f"{path} is no study: it has no study.json.")

    @property
    def name(self) -> str:
        return self.path.resolve().name

    @property
    def exists(self) -> bool:
        return (self.path / "study.json").is_file()

    def manifest(self) -> dict[str, Any]:
        manifest: dict[str, Any] = read_json(self.path / "study.json")
        require_format(self.path / "study.json", manifest.get("format"), FORMAT)
        return manifest

    def questionnaire(self) -> Questionnaire:
        return read_snapshot(self.path / "questionnaire.json")

    def lock(self) -> AbstractContextManager[None]:
        return locked(self.path / ".lock", f"the study {self.name}")

    def remove_drafts(self) -> None:
        """Those that a killed process left. The caller holds the study's lock."""
        for draft in self.path.rglob(".*.draft"):
            if not draft.name.startswith(".budget"):  # that file has a lock of its own
                draft.unlink(missing_ok=True)

    def store_path(self, label: str) -> Path:
        return self.path / "replies" / f"{slug(label)}.sqlite"

    def store_lock(self, label: str) -> AbstractContextManager[None]:
        return locked(self.store_path(label).with_suffix(".lock"), label)

    def stores(self) -> Iterator[Store]:
        for path in sorted((self.path / "replies").glob("*.sqlite")):
            if store := Store.existing(path):
                with closing(store):
                    yield store

    def check(self, settings: Settings, questionnaire: Questionnaire) -> None:
        """Refuse settings under which new replies would not compare with the stored ones."""
        if not self.exists or not any(store.has_replies() for store in self.stores()):
            return
        stored, asked = self.manifest()["method"], method_of(settings, questionnaire)
        differences = [
            "the prompt's wording has changed"
            if name == "prompt"
            else f"it has {name}={stored[name]}, not {name}={value}"
            for name, value in asked.items()
            if stored[name] != value
        ]
        if stored["instrument"] == asked["instrument"]:
            differences += _changed_items(self.questionnaire(), questionnaire)
        if differences:
            raise UserError(
                f"The study {self.path} cannot take these settings: {'; '.join(differences)}. "
                "Start another with study=NAME."
            )

    def begin(self, settings: Settings, questionnaire: Questionnaire) -> None:
        """Create the folder, or extend it with the languages of this run."""
        with self.lock():
            self.check(settings, questionnaire)
            method = method_of(settings, questionnaire)
            if (
                self.exists
                and self.manifest()["method"] == method
                and not _changed_items(self.questionnaire(), questionnaire)
            ):
                old = self.questionnaire().by_number
                items = [
                    replace(i, text={**old[i.number].text, **i.text}) for i in questionnaire.items
                ]
                questionnaire = replace(questionnaire, items=tuple(items))
            self.describe(method, questionnaire)

    def describe(self, method: dict[str, Any], questionnaire: Questionnaire) -> None:
        """The caller holds the study's lock."""
        uid = self.manifest()["uid"] if self.exists else uuid.uuid4().hex
        keep_out_of_git(self.path, questionnaire)
        write_snapshot(self.path / "questionnaire.json", questionnaire)
        write_json(self.path / "study.json", {"format": FORMAT, "uid": uid, "method": method})


def keep_out_of_git(folder: Path, questionnaire: Questionnaire) -> None:
    if questionnaire.copyrighted and not (folder / ".gitignore").exists():
        write_text(folder / ".gitignore", "# This folder holds copyrighted text.\n*\n")


def method_of(settings: Settings, questionnaire: Questionnaire) -> dict[str, Any]:
    """The settings that all replies of one study share."""
    prompt = settings.prompt.model_dump()
    if not settings.design.vary:
        prompt["wordings"] = prompt["wordings"][:1]
    native = bundled("instructions") if settings.instructions == "native" else None
    return {
        "instrument": questionnaire.name,
        "design": settings.design.name,
        "design.vary": settings.design.vary,
        "protocol": settings.protocol,
        "scale": settings.scale,
        "instructions": settings.instructions,
        "seed": settings.seed if settings.design.vary else None,
        "prompt": digest([prompt, native]),
    }


def _changed_items(old: Questionnaire, new: Questionnaire) -> list[str]:
    if old.by_number.keys() != new.by_number.keys():
        numbers = sorted(old.by_number.keys() ^ new.by_number.keys())
        return [f"the questionnaire has gained or lost item {', '.join(map(str, numbers[:5]))}"]
    return [
        f"the {code} text of item {item.number} has changed"
        for item in new.items
        for code, text in item.text.items()
        if old.by_number[item.number].text.get(code, text) != text
    ][:5]
