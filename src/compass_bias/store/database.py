"""Opening a reply store's SQLite file. Reading changes nothing, and needs no right to write."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from compass_bias.files import replacing
from compass_bias.notices import UserError, require_format
from compass_bias.store.migrations import FORMAT, format_of, upgrade


def open_for_reading(path: Path) -> sqlite3.Connection:
    if not all(os.access(place, os.W_OK) for place in (path, path.parent)):
        # SQLite keeps files beside a database even to read it.
        with tempfile.TemporaryDirectory() as folder:
            for part in (path, *filter(Path.exists, _journals(path))):
                shutil.copyfile(part, Path(folder, part.name))
            return _upgraded_copy(_connect(Path(folder, path.name), path))
    db = _connect(path, path)
    return db if format_of(db) == FORMAT else _upgraded_copy(db)


def open_for_writing(path: Path) -> sqlite3.Connection:
    """The caller holds the store's lock."""
    if not path.exists():
        for stale in _journals(path):
            stale.unlink(missing_ok=True)
        # It appears complete or not at all, so an empty file is always a damaged one.
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as new:
            upgrade(new)
            if "SLURM_JOB_ID" not in os.environ:  # WAL is faster, but unsafe across machines
                new.execute("PRAGMA journal_mode = WAL")
    db = _connect(path, path)
    upgrade(db)
    db.execute("PRAGMA synchronous = NORMAL")
    return db


def checkpoint(path: Path) -> bool:
    """Move the latest replies from the write-ahead log into the store's own file.

    Returns whether all were moved. Someone who is reading the store can hold some back.
    """
    with closing(sqlite3.connect(path, timeout=30)) as db:
        busy, logged, moved = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return bool(not busy and moved == logged)


def _journals(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("-wal", "-journal")]


def _connect(path: Path, shown: Path) -> sqlite3.Connection:
    if not path.stat().st_size:  # SQLite would take it for a new one, and delete its log
        raise _damaged(shown)
    # The scheduler's thread takes a store over while the thread that opened it waits.
    db = sqlite3.connect(path, timeout=30, check_same_thread=False)
    try:
        found = format_of(db)
        sound = db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.OperationalError:  # a fault of the disk or a lock, not of the file
        raise
    except sqlite3.DatabaseError:
        found, sound = 0, False
    if sound and 0 < found <= FORMAT:
        return db
    db.close()
    if found > FORMAT:
        require_format(shown, found, FORMAT)
    raise _damaged(shown)


def _upgraded_copy(db: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect("")  # a temporary file
    with closing(db):
        db.backup(copy)
    upgrade(copy)
    return copy


def _damaged(path: Path) -> UserError:
    return UserError(
        f"{path} is damaged, empty or no reply store. It was left as it is. Restore it from a "
        "backup, with any -wal file beside it, or move it away to go on without its replies."
    )
