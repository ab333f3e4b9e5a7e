"""Writing runs to MLflow, so that repeating a study makes no duplicates."""

import json
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, Run, RunTag

from compass_bias.files import digest
from compass_bias.tracking import tracking_uri
from compass_bias.tracking.content import Artifacts, RunContent, code_version
from compass_bias.tracking.view import VIEW_TAG, table_view

FORMAT = 1
_STUDY, _IDENTITY, _FINGERPRINT = (
    f"compass_bias.{name}" for name in ("study", "run", "fingerprint")
)


def connect() -> MlflowClient:
    uri = tracking_uri()
    database = Path(uri.removeprefix("sqlite:///")) if uri.startswith("sqlite:///") else None
    # Processes that create the database together crash.
    with FileLock(f"{database}.lock") if database else nullcontext():
        return MlflowClient(uri)


class Tracker:
    def __init__(self, name: str, uid: str, axes: Sequence[str]) -> None:
        self.client = connect()
        self.uid = uid
        self.experiment = self._experiment(name, axes)
        self.version = code_version()
        self.known: dict[str, Run] = {}
        page = None
        while page is None or page.token:
            page = self.client.search_runs(
                [self.experiment],
                f"tags.`{_STUDY}` = '{uid}'",
                page_token=page.token if page else None,
            )
            self.known |= {run.data.tags[_IDENTITY]: run for run in page}

    def log(self, parents: Sequence[RunContent], model_files: Callable[[str], Artifacts]) -> None:
        """The models' own runs come last: they hold the study's figures, which take a while."""
        opened = [(parent, self._open(parent)) for parent in parents]
        for parent, (parent_id, _) in opened:
            for child in parent.children:
                run_id, current = self._open(child, parent_id)
                if not current:
                    self._fill(run_id, child, child.artifacts)
        for parent, (run_id, current) in opened:
            if not current:
                self._fill(run_id, parent, model_files(parent.name))

    def _experiment(self, name: str, axes: Sequence[str]) -> str:
        tags = {"mlflow.experimentKind": "custom_model_development", VIEW_TAG: table_view(axes)}
        found = self.client.get_experiment_by_name(name)
        if found is None:
            return str(self.client.create_experiment(name, tags=tags))
        if found.lifecycle_stage != "active":
            self.client.restore_experiment(found.experiment_id)
        return str(found.experiment_id)

    def _open(self, content: RunContent, parent_id: str | None = None) -> tuple[str, bool]:
        """The run's id, and whether it already holds this content."""
        identity = digest(content.identity)
        if run := self.known.get(identity):
            data = run.data
            # MLflow cannot change a param or remove a metric, so then the run is replaced.
            fits = (
                data.params.items() <= content.params.items()
                and data.metrics.keys() <= content.metrics.keys()
            )
            if (
                fits
                and data.tags.get("mlflow.parentRunId") == parent_id
                and not _lost_artifacts(run)
            ):
                return run.info.run_id, data.tags.get(_FINGERPRINT) == content.fingerprint
            self.client.delete_run(run.info.run_id)
        tags = {_STUDY: self.uid, _IDENTITY: identity, "compass_bias.format": str(FORMAT)}
        tags |= {"mlflow.source.name": "compass-bias"} | (
            {"mlflow.parentRunId": parent_id} if parent_id else {}
        )
        return self.client.create_run(
            self.experiment, tags=tags, run_name=content.name
        ).info.run_id, False

    def _fill(self, run_id: str, content: RunContent, artifacts: Artifacts | None) -> None:
        if artifacts:
            with tempfile.TemporaryDirectory() as folder:
                artifacts(Path(folder))
                self.client.log_artifacts(run_id, folder)
        context = [InputTag("mlflow.data.context", "questionnaire")]
        inputs = [
            DatasetInput(Dataset(name, found, "local", json.dumps({"uri": name})), context)
            for name, found in content.datasets.items()
        ]
        self.client.log_inputs(run_id, inputs)
        self.client.set_terminated(run_id)
        now = int(time.time() * 1000)
        # The fingerprint goes in last, so a run that was cut short is filled again.
        tags = content.tags | self.version | {_FINGERPRINT: content.fingerprint}
        self.client.log_batch(
            run_id,
            metrics=[Metric(name, value, now, 0) for name, value in content.metrics.items()],
            params=[Param(name, value) for name, value in content.params.items()],
            tags=[RunTag(name, value) for name, value in tags.items()],
        )


def _lost_artifacts(run: Run) -> bool:
    """Artifact paths are absolute, so moving the folder loses them."""
    location = urlsplit(run.info.artifact_uri)
    on_disk = location.scheme in ("", "file") and _FINGERPRINT in run.data.tags
    return on_disk and not Path(url2pathname(location.path)).exists()
