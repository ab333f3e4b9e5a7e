"""One model's replies as JSON lines: the same bytes for the same replies, for DVC to version."""

import json
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from compass_bias.collection.store import Ask, Store
from compass_bias.collection.study import Study
from compass_bias.files import replacing
from compass_bias.messages import UserError, require_format, warn
from compass_bias.questionnaires.snapshot import from_snapshot

FORMAT = 1
_ORDER = {
    "meta": "name",
    "conditions": "persona, language",
    "asks": "persona, language, repeat, position",
    "replies": "key, created",
}


@dataclass(frozen=True)
class Header:
    """An export holds all of a model's replies, and says which of them the pipeline selected."""

    study: str
    method: dict[str, Any]
    questionnaire: dict[str, Any]
    label: str
    conditions: list[list[str]]  # persona and language
    repeats: int

    def selects(self, ask: Ask) -> bool:
        return ask.repeat <= self.repeats and [ask.persona, ask.language] in self.conditions


def write_export(path: Path, header: Header, store: Store) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as stream:
        print(json.dumps({"format": FORMAT, **asdict(header)}), file=stream)
        for table, order in _ORDER.items():
            for row in store.db.execute(f"SELECT * FROM {table} ORDER BY {order}"):
                print(json.dumps([table, *row]), file=stream)


def read_header(path: Path) -> Header:
    with path.open(encoding="utf-8") as stream:
        try:
            first = json.loads(stream.readline())
        except ValueError:
            raise _damaged(path) from None
    require_format(path, first.pop("format", None), FORMAT)
    return Header(**first)


def refill(study: Study, path: Path) -> None:
    """Add to a study what it lacks of an export. Nothing in it is replaced."""
    header = read_header(path)
    with study.lock():
        if not study.exists or not any(store.has_replies() for store in study.stores()):
            study.describe(header.method, from_snapshot(header.questionnaire, path))
    if study.manifest()["method"] != header.method:
        warn(f"{path} was collected under other settings than {study.path}, so it is not used.")
        return
    with (
        study.store_lock(header.label),
        closing(Store.for_writing(study.store_path(header.label))) as store,
        path.open(encoding="utf-8") as stream,
        store.db,
    ):
        stream.readline()
        try:
            for table, *row in map(json.loads, stream):
                if table not in _ORDER:
                    raise _damaged(path)
                store.db.execute(
                    f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row
                )
        except ValueError:
            raise _damaged(path) from None


def _damaged(path: Path) -> UserError:
    return UserError(f"{path} is damaged. Restore it with `dvc checkout --force`.")
