"""Making the store hold exactly a study's current runs."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from mlflow.entities import Run

from compass_bias.files import digest
from compass_bias.tracking import Outage
from compass_bias.tracking.client import Client, is_active
from compass_bias.tracking.content_types import Job, Order, RunContent
from compass_bias.tracking.experiment import StudyExperiment
from compass_bias.tracking.places import Places, local_path
from compass_bias.tracking.version import code_version

FORMAT = 2
_SHAPE = "compass_bias.shape"  # a digest of all that MLflow cannot change in a run
_FINGERPRINT = "compass_bias.fingerprint"  # and of the rest

Supplier = Callable[[Order], Iterator[Path]]  # yields each folder once it is written


def log_study(job: Job, supplier: Supplier) -> list[str]:
    """Returns warnings for the user."""
    client = Client(job.uri)
    experiment = StudyExperiment(client, job.name, job.origin)
    experiment.describe(job.views, job.folder)
    tracker = Tracker(client, experiment)
    try:
        tracker.log(job.models, supplier)
    except Exception:
        with suppress(Outage):
            tracker.take_back()
        raise
    tracker.remove_stale()
    if not job.share:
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

    def log(self, models: Sequence[RunContent], supplier: Supplier) -> None:
        """The artifacts come last, because the caller draws the study's figures meanwhile.

        A run is finished last and its fingerprint changed last, so one cut short is redone.
        """
        due = [(run, content) for run, content in self._opened(models) if _is_due(run, content)]
        folders = supplier(Order([own.artifacts for _, own in due if own.artifacts is not None]))
        for run, content in due:
            if not _is_finished(run):
                self._record(run, content)
                self._client.log_datasets(run, content.datasets)
        for run, content in due:
            if content.artifacts is not None:
                folder = next(folders)
                self._client.upload(run, folder)
                shutil.rmtree(folder)
            if _is_finished(run):
                self._record(run, content)
            else:
                self._client.finish(run)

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

    def _opened(self, models: Sequence[RunContent]) -> Iterator[tuple[Run, RunContent]]:
        parents = [(self._open(model), model) for model in models]
        for parent, model in parents:
            yield from ((self._open(child, parent), child) for child in model.children)
        yield from parents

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

    def _record(self, run: Run, content: RunContent) -> None:
        tags = self._changing_tags(content).items() - run.data.tags.items()
        self._client.log(run, content.params, content.metrics, dict(tags))

    def _changing_tags(self, content: RunContent) -> dict[str, str]:
        return content.tags | self._version | {_FINGERPRINT: content.fingerprint}


def _is_finished(run: Run) -> bool:
    """As it was when it was opened."""
    return bool(run.info.status == "FINISHED")


def _is_due(run: Run, content: RunContent) -> bool:
    folder = local_path(run.info.artifact_uri)
    lost = content.artifacts is not None and folder and not folder.exists()
    changed = run.data.tags[_FINGERPRINT] != content.fingerprint
    return bool(changed or lost or not _is_finished(run))
