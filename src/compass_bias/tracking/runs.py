"""Making the store hold exactly a study's current runs."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from mlflow.entities import Run

from compass_bias.files import digest
from compass_bias.tracking import Outage
from compass_bias.tracking.client import Client, is_active
from compass_bias.tracking.content import RunContent, model_runs
from compass_bias.tracking.experiment import StudyExperiment
from compass_bias.tracking.job import Job
from compass_bias.tracking.measures import metric_name
from compass_bias.tracking.places import Places, local_path
from compass_bias.tracking.version import code_version
from compass_bias.tracking.view import saved_views

FORMAT = 2
_SHAPE = "compass_bias.shape"  # a digest of all that MLflow cannot change in a run
_FINGERPRINT = "compass_bias.fingerprint"  # and of the rest


def log_study(job: Job, wait_for_figures: Callable[[], object]) -> list[str]:
    """Returns warnings for the user."""
    models = model_runs(job)
    client = Client(job.uri)
    experiment = StudyExperiment(client, job.results.name, job.origin)
    axes = [metric_name(axis) for axis in job.results.axes]
    experiment.describe(saved_views(axes, models), job.folder)
    tracker = Tracker(client, experiment)
    try:
        tracker.log(models, wait_for_figures)
    except Exception:
        with suppress(Outage):
            tracker.take_back()
        raise
    tracker.remove_stale()
    if not job.outputs.share:
        return []
    tracker.empty_deleted()
    return [
        f"Other runs in MLflow still hold prompts and raw replies, in the experiment {name!r}. "
        "`compass-bias analyze STUDY --share`, with no --out, removes a study's."
        for name in experiment.names_with_prompts()
    ]


class Tracker:
    """A run is kept if it is current, updated if MLflow can do that, and otherwise replaced."""

    def __init__(self, client: Client, experiment: StudyExperiment) -> None:
        self._client, self._experiment = client, experiment
        self._version = code_version()
        self._earlier = experiment.own_runs()
        self._by_shape = {run.data.tags.get(_SHAPE): run for run in self._earlier}
        self._created: list[Run] = []
        self._wanted: set[str] = set()

    def log(self, models: Sequence[RunContent], wait_for_figures: Callable[[], object]) -> None:
        """The models' own runs are filled last, because they hold the study's figures."""
        parents = [self._open(model) for model in models]
        for model, parent in zip(models, parents, strict=True):
            for condition in model.children:
                self._fill(self._open(condition, parent), condition)
        wait_for_figures()
        for model, parent in zip(models, parents, strict=True):
            self._fill(parent, model)

    def take_back(self) -> None:
        """After a failure, the earlier runs are better than a part of the new ones."""
        for run in self._created:
            self._client.delete_run(run)
        for run in self._created:
            self._empty(run)

    def remove_stale(self) -> None:
        stale = [run for run in self._earlier if run.info.run_id not in self._wanted]
        for run in stale:
            self._client.delete_run(run)
        for other in {run.info.experiment_id for run in stale} - {self._experiment.id}:
            self._client.delete_if_empty(other)
        for run in stale:
            self._empty(run)

    def empty_deleted(self) -> None:
        """Also those that a user or an earlier release deleted."""
        for run in self._experiment.own_runs(deleted=True):
            if not is_active(run.info):
                self._empty(run)

    def _empty(self, run: Run) -> None:
        """MLflow only hides a deleted run, and still shows its artifacts."""
        for location in Places(self._client.database).copies(run.info.artifact_uri):
            self._client.delete_artifacts(location)

    def _open(self, content: RunContent, parent: Run | None = None) -> Run:
        fixed = self._experiment.marks | {
            "compass_bias.run": digest(content.identity),
            "compass_bias.format": str(FORMAT),
            "mlflow.source.name": "compass-bias",
        }
        if parent:
            fixed["mlflow.parentRunId"] = parent.info.run_id
        shape = digest([self._experiment.id, fixed, content.shape])
        run = self._by_shape.get(shape)
        if run is None:
            tags = fixed | self._changing_tags(content) | {_SHAPE: shape}
            run = self._client.create_run(self._experiment.id, content.name, tags)
            self._created.append(run)
        self._wanted.add(run.info.run_id)
        return run

    def _fill(self, run: Run, content: RunContent) -> None:
        """A run is finished last and its fingerprint changed last, so one cut short is redone."""
        if _is_current(run, content):
            return
        if content.write_artifacts:
            with tempfile.TemporaryDirectory() as folder:
                content.write_artifacts(Path(folder))
                self._client.upload(run, Path(folder))
        tags = self._changing_tags(content).items() - run.data.tags.items()
        self._client.log(run, content.params, content.metrics, dict(tags))
        if run.info.status != "FINISHED":
            self._client.log_datasets(run, content.datasets)
            self._client.finish(run)

    def _changing_tags(self, content: RunContent) -> dict[str, str]:
        return content.tags | self._version | {_FINGERPRINT: content.fingerprint}


def _is_current(run: Run, content: RunContent) -> bool:
    folder = local_path(run.info.artifact_uri)
    lost = content.write_artifacts and folder and not folder.exists()
    same = run.data.tags[_FINGERPRINT] == content.fingerprint
    return bool(same and run.info.status == "FINISHED" and not lost)
