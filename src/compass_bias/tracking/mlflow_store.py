"""Opening MLflow's store, and telling its failures from our own."""

import logging
import os
import re
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit
from urllib.request import url2pathname

from alembic.script import ScriptDirectory
from filelock import FileLock
from mlflow import MlflowClient, MlflowException
from mlflow.store import db_migrations
from mlflow.version import VERSION

from compass_bias.files import replacing
from compass_bias.notices import warn

DEFAULT_URI = "sqlite:///mlflow.db"  # what a plain `mlflow ui` opens
ARTIFACTS = "mlruns"  # the folder beside a database
_SQLITE = "sqlite:///"

# The user's own values win.
_QUIET = {
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    # MLflow's defaults keep trying a dead server for minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "0",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "10",
}


class Outage(Exception):
    """MLflow, its database or its artifact store did not do what was asked."""


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or DEFAULT_URI


def database_file() -> Path | None:
    """The store's SQLite file, if it has one."""
    uri = tracking_uri()
    name = unquote(uri.removeprefix(_SQLITE).partition("?")[0])
    return Path(name).resolve() if uri.startswith(_SQLITE) and name != ":memory:" else None


def without_credentials(text: str) -> str:
    return re.sub(r"(?<=://)[^/\s]*@", "", text)


def local_path(location: str) -> Path | None:
    """The folder that an artifact location names, unless a server or a bucket holds it."""
    parts = urlsplit(location)
    if parts.scheme == "file":
        return Path(url2pathname(parts.path))
    return Path(location) if Path(location).is_absolute() else None


def all_pages(search: Callable[..., Any]) -> list[Any]:
    pages = [search()]
    while pages[-1].token:
        pages.append(search(page_token=pages[-1].token))
    return [found for page in pages for found in page]


@contextmanager
def as_outage() -> Iterator[None]:
    """Around calls to MLflow. Each kind of database and artifact store has its own exceptions."""
    try:
        yield
    except Outage:
        raise
    except Exception as error:
        raise Outage(without_credentials(" ".join(str(error).split()))[:400]) from None


@contextmanager
def connected() -> Iterator[MlflowClient]:
    with _quietly():
        with as_outage():
            if database := database_file():
                _create(database)
                client = _open_checked(database)
                _follow_move(database)
            else:
                client = MlflowClient(tracking_uri())
        yield client


@contextmanager
def _quietly() -> Iterator[None]:
    """A program that also uses MLflow itself gets its own settings back afterwards."""
    added, logger = _QUIET.keys() - os.environ.keys(), logging.getLogger("mlflow")
    level = logger.level
    os.environ.update({name: _QUIET[name] for name in added})
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)
        for name in added:
            os.environ.pop(name, None)


def _open(database: Path, options: str = "") -> MlflowClient:
    client = MlflowClient(_SQLITE + quote(database.as_posix(), safe="/:") + options)
    # MLflow keeps its connections for the life of the process, even to a file that was replaced.
    client._tracking_client.store.engine.dispose()
    return client


def _open_checked(database: Path) -> MlflowClient:
    """Some versions of MLflow migrate a database as they open it, and then no older one can."""
    before = _schema(database)
    try:
        client = _open(database, "".join(tracking_uri().partition("?")[1:]))
    except MlflowException:
        migrations = ScriptDirectory(Path(db_migrations.__file__).parent).walk_revisions()
        if before and before not in (migration.revision for migration in migrations):
            raise Outage(
                f"A newer MLflow has migrated this database, so MLflow {VERSION} cannot open it. "
                "Install the same version here, with `pip install --upgrade mlflow`."
            ) from None
        raise
    if _schema(database) != before:
        warn(f"MLflow {VERSION} has migrated {database}, so older versions can no longer open it.")
    return client


def _schema(database: Path) -> str | None:
    with closing(sqlite3.connect(database, timeout=20)) as db, suppress(sqlite3.OperationalError):
        for (revision,) in db.execute("SELECT version_num FROM alembic_version"):
            return str(revision)
    return None


def _create(database: Path) -> None:
    """Under a lock, because processes that create the database together crash."""
    database.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{database}.lock"):
        if not database.exists() or not database.stat().st_size:
            with replacing(database) as draft:
                draft.write_bytes(_blank_database())


@cache
def _blank_database() -> bytes:
    """MLflow builds a database in many steps and cannot resume them, so it builds it elsewhere."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "blank.db").resolve()
        _open(path)
        return path.read_bytes()


def _follow_move(database: Path) -> None:
    """Point our experiments at the artifacts that were moved or copied along with the database.

    MLflow stores absolute paths, and has no call that changes them.
    """
    ours = (
        "SELECT DISTINCT experiment_id, artifact_location FROM experiments "
        "JOIN experiment_tags USING (experiment_id) WHERE key LIKE '%compass_bias%'"
    )
    with closing(sqlite3.connect(database, timeout=20)) as db, db:
        for experiment, location in db.execute(ours).fetchall():
            old = local_path(location)
            if not old or old.parent.name != ARTIFACTS:
                continue
            new = database.parent / ARTIFACTS / old.name
            if new != old and (new.exists() or not old.exists()):
                values = {"id": experiment, "old": location, "new": new.as_uri()}
                for table, column in (
                    ("experiments", "artifact_location"),
                    ("runs", "artifact_uri"),
                ):
                    db.execute(
                        f"UPDATE {table} SET {column} = replace({column}, :old, :new) "
                        "WHERE experiment_id = :id",
                        values,
                    )
