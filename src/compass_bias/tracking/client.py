"""Every call to MLflow. What fails here is an outage, and what fails elsewhere is not."""

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import (
    Dataset,
    DatasetInput,
    Experiment,
    InputTag,
    Metric,
    Param,
    Run,
    RunTag,
    ViewType,
)
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

from compass_bias.tracking import Outage, database_file, default_store, without_credentials


@contextmanager
def _as_outage() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each database and artifact store has exceptions of its own
        raise Outage(without_credentials(" ".join(str(error).split()))[:200]) from None


class Client:
    @_as_outage()
    def __init__(self, uri: str) -> None:
        self.database = database_file(uri)
        options = "".join(uri.partition("?")[1:])
        self._uri = default_store.prepare(self.database) + options if self.database else uri
        self._mlflow = MlflowClient(self._uri)

    @_as_outage()
    def experiments(self) -> list[Experiment]:
        """The deleted ones too."""
        return _all_pages(partial(self._mlflow.search_experiments, ViewType.ALL))

    @_as_outage()
    def create_experiment(self, name: str, artifacts: Path | None) -> str:
        try:
            return str(self._mlflow.create_experiment(name, artifacts and artifacts.as_uri()))
        except Exception:
            if rival := self._mlflow.get_experiment_by_name(name):  # another process came first
                return str(rival.experiment_id)
            raise

    @_as_outage()
    def tag_experiment(self, experiment_id: str, tags: Mapping[str, str]) -> None:
        for name, value in tags.items():
            self._mlflow.set_experiment_tag(experiment_id, name, value)

    @_as_outage()
    def rename_experiment(self, experiment: Experiment, name: str) -> None:
        deleted = not is_active(experiment)
        if deleted:  # MLflow renames only an active one
            self._mlflow.restore_experiment(experiment.experiment_id)
        self._mlflow.rename_experiment(experiment.experiment_id, name)
        if deleted:
            self._mlflow.delete_experiment(experiment.experiment_id)

    @_as_outage()
    def delete_if_empty(self, experiment_id: str) -> None:
        if not self._mlflow.search_runs([experiment_id], max_results=1):
            self._mlflow.delete_experiment(experiment_id)

    @_as_outage()
    def runs(self, experiment_ids: Sequence[str], query: str, deleted: bool = False) -> list[Run]:
        """The newest first. `deleted` adds the deleted ones."""
        view = ViewType.ALL if deleted else ViewType.ACTIVE_ONLY
        return _all_pages(partial(self._mlflow.search_runs, list(experiment_ids), query, view))

    @_as_outage()
    def create_run(self, experiment_id: str, name: str, tags: dict[str, str]) -> Run:
        return self._mlflow.create_run(experiment_id, tags=tags, run_name=name)

    @_as_outage()
    def log(
        self,
        run: Run,
        params: Mapping[str, str],
        metrics: Mapping[str, float],
        tags: Mapping[str, str],
    ) -> None:
        now = int(time.time() * 1000)
        self._mlflow.log_batch(
            run.info.run_id,
            metrics=[Metric(name, value, now, 0) for name, value in metrics.items()],
            params=[Param(name, value) for name, value in params.items()],
            tags=[RunTag(name, value) for name, value in tags.items()],
        )

    @_as_outage()
    def log_datasets(self, run: Run, digests: Mapping[str, str]) -> None:
        context = [InputTag("mlflow.data.context", "questionnaire")]
        inputs = [
            DatasetInput(Dataset(name, digest, "local", json.dumps({"uri": name})), context)
            for name, digest in digests.items()
        ]
        self._mlflow.log_inputs(run.info.run_id, inputs)

    @_as_outage()
    def finish(self, run: Run) -> None:
        self._mlflow.set_terminated(run.info.run_id)

    @_as_outage()
    def delete_run(self, run: Run) -> None:
        self._mlflow.delete_run(run.info.run_id)

    @_as_outage()
    def upload(self, run: Run, folder: Path) -> None:
        """The folder's files take the place of the run's artifacts."""
        # MlflowClient would first fetch the run again, and cannot delete artifacts.
        repository = get_artifact_repository(run.info.artifact_uri, self._uri)
        repository.log_artifacts(str(folder))
        for file in repository.list_artifacts() if run.info.status == "FINISHED" else ():
            if not (folder / file.path).exists():
                repository.delete_artifacts(file.path)

    @_as_outage()
    def delete_artifacts(self, location: str) -> None:
        repository = get_artifact_repository(location, self._uri)
        if repository.list_artifacts():
            repository.delete_artifacts()


def is_active(entity: Any) -> bool:
    """Of an experiment, or of a run's info."""
    return bool(entity.lifecycle_stage == "active")


def _all_pages(search: Callable[..., Any]) -> list[Any]:
    pages = [search()]
    while pages[-1].token:
        pages.append(search(page_token=pages[-1].token))
    return [found for page in pages for found in page]
