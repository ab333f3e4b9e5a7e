"""A study's experiment, and which of the runs in the store are that study's."""

import os
import socket
import time
import uuid
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Experiment, Run, ViewType

from compass_bias.files import digest, slug
from compass_bias.store.study import Study
from compass_bias.tracking import Origin
from compass_bias.tracking.experiment_page import VIEW_TAG
from compass_bias.tracking.mlflow_store import (
    ARTIFACTS,
    Outage,
    all_pages,
    database_file,
    tracking_uri,
)

FORMAT, FORMAT_TAG = "3", "compass_bias.format"
STUDY = "compass_bias.study"
_HOME = "compass_bias.home"
# An experiment has one of these for each folder of results. It says when that was last tracked.
_FOLDER = "compass_bias.folder."


class StudyExperiment:
    """Studies that share a name share an experiment, and each touches only its own runs."""

    def __init__(self, client: MlflowClient, name: str, origin: Origin) -> None:
        self._client, self.origin = client, origin
        self.marks = {STUDY: origin.uid}  # the tags by which the study knows its runs
        if origin.home:
            self.marks[_HOME] = _place(origin.home)
        self.name = name
        known = all_pages(partial(client.search_experiments, ViewType.ALL))
        own = self._open(name, next((e for e in known if e.name == name), None))
        self.id: str = own.experiment_id
        self.tags: dict[str, str] = own.tags
        self.names = {e.experiment_id: e.name for e in [*filter(is_ours, known), own]}

    def search(self, query: str, deleted: bool = False) -> list[Run]:
        """In all our experiments, the newest first. `deleted` adds the deleted runs."""
        view = ViewType.ALL if deleted else ViewType.ACTIVE_ONLY
        return all_pages(partial(self._client.search_runs, list(self.names), query, view))

    def sample(self, query: str) -> list[Run]:
        """A few runs of today's format that fit the query."""
        query += f" AND tags.`{FORMAT_TAG}` = '{FORMAT}'"
        return list(self._client.search_runs(list(self.names), query, max_results=3))

    def runs_known_by_path(self) -> list[Run]:
        """Before format 3, runs without a study's folder had a uid from a path or a name."""
        query = f"tags.`{FORMAT_TAG}` != '{FORMAT}'"
        return (
            []
            if self.origin.home
            else all_pages(partial(self._client.search_runs, [self.id], query))
        )

    def own_runs(self, deleted: bool = False) -> list[Run]:
        """Those of this study, wherever its folder was when they were logged."""
        found = self.search(f"tags.`{STUDY}` = '{self.origin.uid}'", deleted)
        copies = set(filter(self._holds_a_copy, {run.data.tags.get(_HOME) for run in found}))
        return [run for run in found if run.data.tags.get(_HOME) not in copies]

    def claim(self, folder: Path) -> None:
        """Mark the experiment as ours, and as the one that `ui` opens for this folder."""
        self.tag({folder_tag(folder): str(time.time())})

    def tag(self, tags: Mapping[str, str]) -> None:
        for name, value in tags.items() - self.tags.items():
            self._client.set_experiment_tag(self.id, name, value)

    def _holds_a_copy(self, home: str | None) -> bool:
        """A study that is still at its old place was copied, not moved."""
        if not home or home == self.marks.get(_HOME):
            return False
        database = database_file()
        study = Study(database.parent / home if database else Path(home.removeprefix(_machine())))
        return study.exists and study.manifest()["uid"] == self.origin.uid

    def _open(self, name: str, found: Experiment | None) -> Experiment:
        client = self._client
        if found and is_active(found):
            return found
        if found:  # MLflow cannot reuse a deleted name, and renames only an active experiment
            client.restore_experiment(found.experiment_id)
            client.rename_experiment(
                found.experiment_id, f"{name} (deleted, {found.experiment_id})"
            )
            client.delete_experiment(found.experiment_id)
        location = None  # a server decides that itself
        if database := database_file():
            location = (
                database.parent / ARTIFACTS / f"{slug(name)}-{uuid.uuid4().hex[:6]}"
            ).as_uri()
        try:
            return client.get_experiment(client.create_experiment(name, location))
        except Exception:
            if rival := client.get_experiment_by_name(name):  # another process came first
                return rival
            raise


def experiment_name(study: str) -> str:
    name = os.environ.get("MLFLOW_EXPERIMENT_NAME") or study
    if tracking_uri().startswith("databricks") and not name.startswith("/"):
        raise Outage(
            "Databricks names each experiment by a path. Set MLFLOW_EXPERIMENT_NAME to one, "
            "such as /Shared/compass-bias."
        )
    return name


def is_ours(experiment: Experiment) -> bool:
    return any(tag == VIEW_TAG or tag.startswith(_FOLDER) for tag in experiment.tags)


def is_active(entity: Any) -> bool:
    """Of an experiment, or of a run's info."""
    return bool(entity.lifecycle_stage == "active")


def folder_tag(folder: Path) -> str:
    return _FOLDER + digest(_place(folder))


def last_tracked(experiment: Experiment) -> float:
    times = [float(when) for tag, when in experiment.tags.items() if tag.startswith(_FOLDER)]
    return max(times, default=float(experiment.creation_time or 0) / 1000)


def _place(folder: Path) -> str:
    """A database moves with the folders around it, while a server is shared between machines."""
    folder, database = folder.resolve(), database_file()
    if not database:
        return f"{_machine()}{folder}"
    return (
        os.path.relpath(folder, database.parent)
        if folder.anchor == database.anchor
        else str(folder)
    )


def _machine() -> str:
    return f"{socket.gethostname()}:"
