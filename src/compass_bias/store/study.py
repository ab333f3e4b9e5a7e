"""A study: a folder that holds one questionnaire, one method and each model's replies."""

import re
import uuid
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from compass_bias.domain import Questionnaire
from compass_bias.files import is_locked, locked, read_versioned, slug, write_json, write_text
from compass_bias.languages import language_name, learn_languages
from compass_bias.notices import UserError
from compass_bias.questionnaires.snapshot import read_snapshot, write_snapshot
from compass_bias.settings import Method, Model, Settings
from compass_bias.settings.job import EDITION
from compass_bias.store.method import (
    describe_method,
    instruction_digests,
    item_differences,
    method_differences,
)
from compass_bias.store.replies import Store

FORMAT = 3
# What a study.json of an earlier format stands for, where it lacks a field.
_ADDED: Mapping[str, Any] = {
    "stores": {},
    "instructions": {},
    "languages": {},
    "edition": 1,
    "options": {},
}
_RESTORE = "Restore it from a backup, or start another study with study=NAME."


@dataclass(frozen=True)
class Study:
    path: Path

    @classmethod
    def for_run(cls, settings: Settings, instrument: str) -> "Study":
        method = settings.method
        parts = [re.sub(r"[^\w.-]+", "-", instrument).strip(".-"), method.design.name]
        parts += [method.protocol if method.protocol != method.design.name else ""]
        parts += [method.scale, method.instructions]
        name = "-".join(part for part in parts if part not in ("", "auto", "binary", "english"))
        return cls(settings.out_dir.expanduser() / (settings.study or name))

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
        shape = {"uid": str, "method": dict}
        found = {**_ADDED, **read_versioned(self.path / "study.json", FORMAT, shape, _RESTORE)}
        learn_languages(found["languages"])
        return found

    @contextmanager
    def changing_manifest(self) -> Iterator[dict[str, Any]]:
        """Its lock is held only for moments, unlike the one on the results."""
        self.path.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / ".study.lock"):
            manifest = self.manifest() if self.exists else {**_ADDED, "uid": uuid.uuid4().hex}
            yield manifest
            write_json(self.path / "study.json", {**manifest, "format": FORMAT})

    def remembered(self) -> dict[str, Any]:
        """The options that were once given for it, and that hold until others are."""
        return dict(self.manifest()["options"]) if self.exists else {}

    def remember(self, **options: Any) -> None:
        if self.remembered() != self.remembered() | options:
            with self.changing_manifest() as manifest:
                manifest["options"] = manifest["options"] | options

    @property
    def planned_tests(self) -> tuple[tuple[str, ...], ...]:
        """What `primary=` named before the first call."""
        return tuple(map(tuple, self.remembered().get("primary", ())))

    @property
    def is_shared(self) -> bool:
        return bool(self.remembered().get("share"))

    def questionnaire(self) -> Questionnaire:
        return read_snapshot(self.path / "questionnaire.json")

    def store_path(self, label: str) -> Path:
        return self.path / "replies" / f"{slug(label)}.sqlite"

    def store_lock(self, label: str) -> AbstractContextManager[None]:
        return locked(self.store_path(label).with_suffix(".lock"), label)

    def stores(self) -> Iterator[Store]:
        for path in sorted((self.path / "replies").glob("*.sqlite")):
            if store := Store.existing(path):
                with closing(store):
                    yield store

    def recorded_model(self, label: str) -> Model | None:
        """The model that gave the replies under this label, if there are any."""
        if (store := Store.existing(self.store_path(label))) is None:
            return None
        with closing(store):
            return store.model() if store.has_replies() else None

    def has_replies(self) -> bool:
        """Or had them: a store that is missing may come back."""
        counted = self.manifest()["stores"].values() if self.exists else ()
        return any(c["replies"] for c in counted) or any(s.has_replies() for s in self.stores())

    def edition(self) -> int:
        """Of its requests. A study without replies takes the newest."""
        return int(self.manifest()["edition"]) if self.exists and self.has_replies() else EDITION

    def check(self, method: Method, questionnaire: Questionnaire, busy: bool = False) -> None:
        """Refuse settings under which new replies would not compare with the stored ones.

        A study is `busy` while another process collects for it.
        """
        if differences := self.differences(method, questionnaire, busy):
            raise UserError(
                f"The study {self.path} cannot take these settings: {'; '.join(differences)}. "
                "Start another with study=NAME."
            )

    def differences(
        self, method: Method, questionnaire: Questionnaire, busy: bool = False
    ) -> list[str]:
        if not (busy or self.has_replies()):
            return []
        if not self.exists:
            raise UserError(
                f"{self.path} holds replies but no study.json, so nothing says what they answer. "
                f"{_RESTORE}"
            )
        manifest, old = self.manifest(), self.questionnaire()
        differences = method_differences(manifest["method"], describe_method(method, questionnaire))
        if old.name == questionnaire.name:
            dealt = bool(method.design.block_items)
            differences += item_differences(old, questionnaire, dealt, bool(method.task))
            if busy and old.key_digest != questionnaire.key_digest:
                differences.append("another process is collecting for it under another key")
        differences += [
            f"the instructions in {code} have changed"
            for code, found in instruction_digests(method, questionnaire).items()
            if manifest["instructions"].get(code, found) != found
        ]
        return differences

    def begin(self, method: Method, questionnaire: Questionnaire, own: Collection[str]) -> None:
        """Create the study, or extend it with this run's languages.

        The caller holds the locks of the `own` stores. They show others that the study is taken.
        """
        with self.changing_manifest() as manifest:
            mine = {self.store_path(label).with_suffix(".lock") for label in own}
            others = set((self.path / "replies").glob("*.lock")) - mine
            busy = self.exists and any(map(is_locked, others))
            self.check(method, questionnaire, busy)
            if busy or self.has_replies():
                questionnaire = _with_languages_of(self.questionnaire(), questionnaire)
            else:  # what failed runs planned, perhaps for other items, is void
                for path in (self.path / "replies").glob("*.sqlite"):
                    with closing(Store.for_writing(path)) as store:
                        store.forget_plan()
                manifest["edition"] = method.edition
            digests = instruction_digests(method, questionnaire)
            manifest["instructions"] = manifest["instructions"] | digests
            self.describe(manifest, describe_method(method, questionnaire), questionnaire)

    def describe(
        self, manifest: dict[str, Any], method: dict[str, Any], questionnaire: Questionnaire
    ) -> None:
        """Within `changing_manifest`."""
        keep_out_of_git(self.path, questionnaire)
        write_snapshot(self.path / "questionnaire.json", questionnaire)
        manifest["method"] = method
        manifest["languages"] = {code: language_name(code) for code in questionnaire.languages}


def _with_languages_of(old: Questionnaire, new: Questionnaire) -> Questionnaire:
    items = [
        replace(item, text={**was.text, **item.text}, options={**was.options, **item.options})
        for item in new.items
        for was in [old.by_number[item.number]]
    ]
    return replace(new, items=tuple(items))


def keep_out_of_git(folder: Path, questionnaire: Questionnaire) -> None:
    if questionnaire.copyrighted and not (folder / ".gitignore").exists():
        write_text(folder / ".gitignore", "# This folder holds copyrighted text.\n*\n")
