"""The default store's SQLite file, which appears whole or not at all."""

import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock
from mlflow import MlflowClient
from sqlalchemy import Engine, event

from compass_bias.files import replacing
from compass_bias.tracking import SQLITE

# The databases that this process made. They hold nothing that `analyze` cannot log again.
_NEW: set[Path] = set()


def prepare(path: Path) -> str:
    """Create the database if there is none, and return its address."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):
        if not _holds_anything(path):
            with replacing(path) as draft:
                draft.write_bytes(blank())
            _NEW.add(path)
    return _address(path)


@cache
def blank() -> bytes:
    """A new database. MLflow builds it in many steps, and cannot go on after an interruption."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, "blank.db").resolve()
        _NEW.add(path)
        MlflowClient(_address(path))
        return path.read_bytes()


def _address(path: Path) -> str:
    return SQLITE + quote(path.as_posix(), safe="/:")


def _holds_anything(path: Path) -> bool:
    """One that MLflow left half built does not: it adds the default experiment last."""
    if not path.exists():
        return False
    with closing(sqlite3.connect(path, timeout=20)) as db:
        tables = db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' "
            "AND name NOT IN ('alembic_version', 'sqlite_sequence')"
        ).fetchall()
        return any(db.execute(f'SELECT 1 FROM "{name}"').fetchone() for (name,) in tables)


@event.listens_for(Engine, "connect")
def _skip_waits_for_the_disk(connection: object, _: object) -> None:
    """MLflow commits five times for each run."""
    if isinstance(connection, sqlite3.Connection):
        _, _, file = connection.execute("PRAGMA database_list").fetchone()
        if Path(file) in _NEW:
            connection.execute("PRAGMA synchronous = OFF")
