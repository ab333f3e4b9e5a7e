"""One model's replies as JSON lines: the same bytes for the same replies, for DVC to version."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from compass_bias.files import replacing
from compass_bias.notices import UserError, require_format
from compass_bias.questionnaires.snapshot import from_snapshot
from compass_bias.settings import Model
from compass_bias.store.asks import Ask
from compass_bias.store.grades import Grades
from compass_bias.store.judge_checks import control_place
from compass_bias.store.layouts import LAYOUT
from compass_bias.store.method import item_differences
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
# The rows that an export keeps. Each rule rests on those before it.
_SELECTED = {
    "conditions": "id IN (SELECT value FROM json_each(:conditions))",
    "asks": "condition IN (SELECT id FROM conditions) AND repeat <= :repeats",
    "grades": "reply IN (SELECT key FROM asks UNION SELECT value FROM json_each(:controls))"
    " AND rubric IN (SELECT value FROM json_each(:rubrics))"
    " AND judge IN (SELECT value FROM json_each(:judges))",
    "replies": "key IN (SELECT key FROM asks UNION SELECT key FROM grades)",
    "frames": "id IN (SELECT frame FROM replies WHERE frame NOT NULL)",
}


@dataclass(frozen=True)
class Header:
    """What the pipeline selected. Exports of formats 1 and 2 also hold other replies."""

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

    def fits(self, study: Study) -> bool:
        """Whether its replies compare with those that the study holds."""
        if not (study.exists and study.has_replies()):
            return True
        manifest, items = study.manifest(), from_snapshot(self.questionnaire, Path(self.study))
        is_alike = (manifest["method"], manifest["edition"]) == (self.method, self.edition)
        return is_alike and not item_differences(study.questionnaire(), items, dealt=False)


def write_export(path: Path, header: Header, store: Store) -> None:
    """Only what the header selects, so that nothing else that was asked here changes a byte."""
    with (
        closing(_selected(store, header)) as db,
        replacing(path) as draft,
        draft.open("w", encoding="utf-8", newline="\n") as stream,
    ):
        print(json.dumps(asdict(header)), file=stream)
        for table, order in _ORDER.items():
            for row in db.execute(f"SELECT * FROM {table} ORDER BY {order}"):
                print(json.dumps([table, *row]), file=stream)


def _selected(store: Store, header: Header) -> sqlite3.Connection:
    db, grades = sqlite3.connect(""), Grades(store)
    store.db.backup(db)
    _relabel(db, header.label)
    db.executemany("DELETE FROM meta WHERE name = ?", zip(grades.records_not_in_use()))
    layouts = {name for name in store.names() if name.startswith(LAYOUT)}
    layouts -= {LAYOUT + condition for condition in header.conditions}
    db.executemany("DELETE FROM meta WHERE name = ?", zip(layouts))
    lists = {
        "conditions": header.conditions,
        "controls": [
            control_place(own.language) for own in store.conditions() if own.id in header.conditions
        ],
        "rubrics": grades.rubrics_in_use,
        "judges": grades.judges_in_use,
    }
    values = {name: json.dumps(own) for name, own in lists.items()} | {"repeats": header.repeats}
    for table, kept in _SELECTED.items():
        db.execute(f"DELETE FROM {table} WHERE NOT ({kept})", values)
    return db


def _relabel(db: sqlite3.Connection, label: str) -> None:
    db.execute("UPDATE meta SET value = ? WHERE name = 'label'", [json.dumps(label)])


def read_header(path: Path) -> Header:
    if not path.exists():
        raise UserError(f"{path} is missing. Run `dvc pull` or `dvc repro` first.")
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


def refill(study: Study, path: Path, label_of: Callable[[Model], str] | None = None) -> None:
    """Add to a study what it lacks of an export that fits it. Nothing in it is replaced.

    `label_of` gives the label that the export's model has in this study, if not the export's own.
    """
    header = read_header(path)
    if not header.fits(study):
        raise UserError(
            f"{path} was collected under other settings than the other exports. Run `dvc repro`."
        )
    with closing(_loaded(path, header.format)) as source:
        model = Store(path, source).model()
        label = label_of(model) if label_of and model else header.label
        _relabel(source, label)
        with study.store_lock(label):
            with study.changing_manifest() as manifest:
                if not study.exists or not study.has_replies():
                    questionnaire = from_snapshot(header.questionnaire, path)
                    study.describe(manifest, header.method, questionnaire)
                    manifest["edition"] = header.edition
                    manifest["options"] = manifest["options"] | {"primary": header.primary}
            with closing(Store.for_writing(study.store_path(label))) as store, store.db:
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
