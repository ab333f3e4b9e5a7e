"""One model's replies as JSON lines: the same bytes for the same replies, for DVC to version."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from compass_bias.files import replacing
from compass_bias.notices import UserError, require_format, warn
from compass_bias.questionnaires.snapshot import from_snapshot
from compass_bias.store.asks import Ask
from compass_bias.store.migrations import FORMAT, condition_id_in_1, upgrade
from compass_bias.store.replies import Store
from compass_bias.store.study import Study

# An export has the format of the store whose rows it holds.
_ORDER = {
    "meta": "name",
    "conditions": "id",
    "asks": "condition, repeat, position, step",
    "grades": "reply, rubric, judge, seen",
    "frames": "id",
    "replies": "key, created",
}


@dataclass(frozen=True)
class Header:
    """An export holds all of a model's replies, and says which of them the pipeline selected."""

    study: str
    method: dict[str, Any]
    questionnaire: dict[str, Any]
    label: str
    conditions: list[str]  # their ids
    repeats: int
    edition: int = 1  # of its requests
    primary: Sequence[Sequence[str]] = ()  # the study's planned tests
    format: int = FORMAT

    def selects(self, ask: Ask) -> bool:
        return ask.repeat <= self.repeats and ask.condition in self.conditions


def write_export(path: Path, header: Header, store: Store) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as stream:
        print(json.dumps(asdict(header)), file=stream)
        for table, order in _ORDER.items():
            for row in store.db.execute(f"SELECT * FROM {table} ORDER BY {order}"):
                print(json.dumps([table, *row]), file=stream)


def read_header(path: Path) -> Header:
    try:
        with path.open(encoding="utf-8") as stream:
            first = json.loads(stream.readline())
        if first["format"] == 1:
            first["conditions"] = [condition_id_in_1(*pair) for pair in first["conditions"]]
        elif first["format"] not in range(1, FORMAT):
            require_format(path, first["format"], FORMAT)
        return Header(**first)
    except (ValueError, LookupError, TypeError):
        raise _damaged(path) from None


def refill(study: Study, path: Path) -> None:
    """Add to a study what it lacks of an export. Nothing in it is replaced."""
    header = read_header(path)
    with study.store_lock(header.label):
        with study.changing_manifest() as manifest:
            if not study.exists or not study.has_replies():
                study.describe(manifest, header.method, from_snapshot(header.questionnaire, path))
                manifest["edition"] = header.edition
                manifest["options"] = manifest["options"] | {"primary": header.primary}
        if (manifest["method"], manifest["edition"]) != (header.method, header.edition):
            warn(f"{path} was collected under other settings than {study.path}, so it is not used.")
            return
        store = Store.for_writing(study.store_path(header.label))
        with closing(store), closing(_loaded(path, header.format)) as source, store.db:
            for table in _ORDER:
                for row in source.execute(f"SELECT * FROM {table}"):
                    _insert(store.db, table, row)


def _loaded(path: Path, version: int) -> sqlite3.Connection:
    """The export as a store of today's format."""
    db = sqlite3.connect("")
    upgrade(db, version)
    try:
        with path.open(encoding="utf-8") as stream, db:
            stream.readline()
            for table, *row in map(json.loads, stream):
                if table not in _ORDER:
                    raise _damaged(path)
                _insert(db, table, row)
    except (ValueError, TypeError, sqlite3.Error):
        raise _damaged(path) from None
    upgrade(db)
    return db


def _insert(db: sqlite3.Connection, table: str, row: Any) -> None:
    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)


def _damaged(path: Path) -> UserError:
    return UserError(f"{path} is damaged. Restore it with `dvc checkout --force`.")
