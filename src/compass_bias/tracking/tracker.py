"""Logging a study. A run is replaced only by the same measurement, so history stays."""

import json
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, Run, RunTag
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

from compass_bias.analysis.results import StudyResults
from compass_bias.files import digest
from compass_bias.notices import warn
from compass_bias.report.html.page import Exchanges
from compass_bias.settings import Outputs
from compass_bias.tracking import Origin
from compass_bias.tracking.artifacts import table_digest
from compass_bias.tracking.chart_labels import ChartLabels, is_label
from compass_bias.tracking.experiment_page import page_tags
from compass_bias.tracking.experiments import (
    FORMAT,
    FORMAT_TAG,
    StudyExperiment,
    experiment_name,
    is_active,
)
from compass_bias.tracking.matching import is_our_tag, reproduced, same_measurements, users_tags
from compass_bias.tracking.mlflow_store import (
    Outage,
    as_outage,
    connected,
    local_path,
    tracking_uri,
    without_credentials,
)
from compass_bias.tracking.run_content import RunContent, StudyContent, code_source

_FINGERPRINT = "compass_bias.fingerprint"  # a digest of the run's content
_ERASED = "compass_bias.artifacts_erased"
_LONGEST_NAME = 180  # with a suffix, it stays within MLflow's 250
_PARENT = "mlflow.parentRunId"


def track(
    results: StudyResults,
    folder: Path,
    outputs: Outputs,
    origin: Origin | None,
    exchanges: Exchanges | None,
    finish_figures: Callable[[], None] = lambda: None,
) -> bool:
    """Returns whether the runs are in MLflow. If it fails, the user is warned.

    The models' runs hold the figures. They are logged last, so that those can be drawn meanwhile.
    """
    study = StudyContent(results, folder, outputs, exchanges)
    if not (origin := origin or Origin()).uid:
        answers = [results.name, results.models, table_digest(results.answers)]
        origin = replace(origin, uid=digest(answers))
    try:
        name = experiment_name(results.name)
        with connected() as client, tempfile.TemporaryDirectory() as scratch:
            with as_outage():
                experiment = StudyExperiment(client, name, origin)
                tracker = Tracker(client, experiment, study)
            # A fault in writing the artifacts is ours, and no outage.
            conditions = [content for content in tracker.due if content not in study.models]
            artifacts = _written(conditions, Path(scratch, "conditions"))
            with as_outage():
                experiment.claim(folder)
                tracker.log_conditions(artifacts)
            finish_figures()
            models = [content for content in tracker.due if content in study.models]
            artifacts = _written(models, Path(scratch, "models"))
            with as_outage():
                model_runs = tracker.log_models(artifacts)
                experiment.tag(page_tags(study, experiment.id, model_runs, experiment.tags))
                if outputs.share:
                    tracker.erase_unshared()
    except Outage as outage:
        lines = [
            f"Tracking to {without_credentials(tracking_uri())} failed: {outage}",
            "Nothing is lost. Once that is put right, `compass-bias analyze` logs the runs.",
        ]
        if outputs.share:
            lines.append("Until then, earlier runs there may hold prompts and raw replies.")
        warn("\n".join(lines))
        return False
    return True


class Tracker:
    """A stored run is kept if it is current, updated if MLflow can do that, or else replaced."""

    def __init__(
        self, client: MlflowClient, experiment: StudyExperiment, study: StudyContent
    ) -> None:
        self._client, self._experiment, self._study = client, experiment, study
        self._stored = experiment.own_runs()
        self._stored += reproduced(study.runs, experiment.runs_known_by_path(), study.axes)
        self._same = same_measurements(study.runs, self._stored)
        self._kept = {
            content: run
            for content, runs in self._same.items()
            for run in runs
            if self._can_hold(run, content)
        }
        self.due = [content for content in study.runs if self._is_due(content)]
        self._labels = ChartLabels(experiment, study)
        in_order = sorted(study.runs, key=lambda content: not content.children)
        self._places = {content: place for place, content in enumerate(in_order)}
        self._code = code_source() if self.due else {}
        self._now = int(time.time() * 1000)

    def log_conditions(self, artifacts: Mapping[RunContent, Path]) -> None:
        """Their parents are created, and stay unfinished until `log_models`."""
        for model in self._study.models:
            if model not in self._kept:
                self._kept[model] = self._create(model, self._tags(model, is_due=True))
            for condition in model.children:
                self._log_run(condition, artifacts, {_PARENT: self._kept[model].info.run_id})

    def log_models(self, artifacts: Mapping[RunContent, Path]) -> list[str]:
        """Returns the ids of the models' runs.

        Duplicates go last, so that a failure on the way leaves every earlier run in place.
        """
        for model in self._study.models:
            self._log_run(model, artifacts, {})
        self._remove_duplicates()
        return [self._kept[model].info.run_id for model in self._study.models]

    def erase_unshared(self) -> None:
        """The study's earlier runs keep their numbers. MLflow still shows a deleted run's files."""
        for run in self._experiment.own_runs(deleted=True):
            if "share" not in run.data.params and _ERASED not in run.data.tags:
                repository = get_artifact_repository(
                    run.info.artifact_uri, self._client.tracking_uri
                )
                if repository.list_artifacts():
                    repository.delete_artifacts()
                    if repository.list_artifacts():  # some stores ignore the request
                        raise Outage(f"It did not erase the artifacts of run {run.info.run_id}.")
                if is_active(run.info):
                    self._client.set_tag(run.info.run_id, _ERASED, "for sharing")
        holding = self._experiment.search("params.prompts_logged = 'True' AND tags.kind = 'model'")
        experiments = {run.info.experiment_id for run in holding if _ERASED not in run.data.tags}
        for name in sorted(self._experiment.names[found] for found in experiments):
            warn(
                f"Other runs in MLflow still hold prompts and raw replies, in the experiment "
                f"{name!r}. `compass-bias analyze STUDY --share`, with no --out, removes a study's."
            )

    def _can_hold(self, run: Run, content: RunContent) -> bool:
        """MLflow cannot move a run, change a param or a dataset, or take a metric away."""
        if run.info.experiment_id != self._experiment.id or run.data.tags[FORMAT_TAG] != FORMAT:
            return False
        params = {name: text for name, text in run.data.params.items() if not is_label(name)}
        datasets = {(d.dataset.name, d.dataset.digest) for d in run.inputs.dataset_inputs}
        return run.data.tags.get(_FINGERPRINT) == content.fingerprint or (
            params == content.params
            and run.data.metrics.keys() <= content.metrics.keys()
            and datasets <= content.datasets.items()
        )

    def _is_due(self, content: RunContent) -> bool:
        run = self._kept.get(content)
        if not run or run.info.status != "FINISHED" or _ERASED in run.data.tags:
            return True
        folder = local_path(run.info.artifact_uri)
        lost = content.write_artifacts and folder and not folder.exists()
        return bool(lost) or run.data.tags.get(_FINGERPRINT) != content.fingerprint

    def _log_run(
        self, content: RunContent, artifacts: Mapping[RunContent, Path], parent: dict[str, str]
    ) -> None:
        """A new run is finished last, and an old one's tags change last. One cut short is due."""
        client, run = self._client, self._kept.get(content)
        tags = self._tags(content, is_due=content in artifacts) | parent
        if not run:
            run = self._kept[content] = self._create(content, tags)
        if content in artifacts:
            self._fill(run, content, artifacts[content])
        if changed := tags.items() - run.data.tags.items():
            client.log_batch(run.info.run_id, tags=[RunTag(*tag) for tag in changed])
        if run.info.status != "FINISHED":
            client.set_terminated(run.info.run_id)

    def _tags(self, content: RunContent, is_due: bool) -> dict[str, str]:
        tags = self._experiment.marks | users_tags(self._same[content], self._study.axes)
        if is_due:
            tags |= content.tags | self._code | {_FINGERPRINT: content.fingerprint}
        return tags

    def _create(self, content: RunContent, tags: dict[str, str]) -> Run:
        # MLflow lists the newest first, a hundred at a time. So the models get the latest times.
        start = self._now - self._places[content]
        name = content.name[:_LONGEST_NAME] + self._labels.suffix
        # These count as the user's tags, so a run keeps those of the experiment that measured it.
        origin = self._experiment.origin
        first = {"dvc_experiment": origin.dvc_experiment, "git_revision": origin.git_revision}
        tags = {tag: text for tag, text in first.items() if text} | tags | {FORMAT_TAG: FORMAT}
        run = self._client.create_run(self._experiment.id, start, tags, name)
        # At once, since a run that is cut short is recognised by its params.
        params = content.params | self._labels.params(content)
        self._client.log_batch(
            run.info.run_id,
            metrics=self._new_metrics(run, content),
            params=[Param(*param) for param in params.items()],
        )
        return run

    def _new_metrics(self, run: Run, content: RunContent) -> list[Metric]:
        """In their order, since the Compare chart opens on the first that was logged."""
        return [
            Metric(name, value, self._now, 0)
            for name, value in content.metrics.items()
            if run.data.metrics.get(name) != value
        ]

    def _fill(self, run: Run, content: RunContent, artifacts: Path) -> None:
        client, run_id = self._client, run.info.run_id
        client.log_inputs(run_id, [_dataset(*known) for known in content.datasets.items()])
        repository = get_artifact_repository(run.info.artifact_uri, client.tracking_uri)
        repository.log_artifacts(str(artifacts))
        if run.data.params:  # it was logged before, so it may hold what is no longer true
            client.log_batch(run_id, self._new_metrics(run, content))
            for file in repository.list_artifacts():
                if file.path.endswith(".png") and not (artifacts / file.path).exists():
                    repository.delete_artifacts(file.path)
            for name in run.data.tags.keys() - content.tags.keys():
                if name == _ERASED or ("." not in name and is_our_tag(name, self._study.axes)):
                    client.delete_tag(run_id, name)

    def _remove_duplicates(self) -> None:
        """MLflow only hides them, with their artifacts, until `mlflow gc` is run."""
        successors = {
            run.info.run_id: self._kept[content].info.run_id
            for content, runs in self._same.items()
            for run in runs
            if run is not self._kept[content]
        }
        current = {run.info.run_id for runs in self._same.values() for run in runs}
        for run in self._stored:
            parent = run.data.tags.get(_PARENT)
            if run.info.run_id not in current and parent in successors:
                self._client.set_tag(run.info.run_id, _PARENT, successors[parent])
        empty = [run.info.run_id for run in self._stored if not run.data.params]  # left by a kill
        for run_id in (*successors, *empty):
            self._client.delete_run(run_id)
        for left in {run.info.experiment_id for run in self._stored} - {self._experiment.id}:
            if not self._client.search_runs([left], max_results=1):
                self._client.delete_experiment(left)


def _written(contents: Sequence[RunContent], scratch: Path) -> dict[RunContent, Path]:
    """A folder with the artifacts of each."""
    folders = {content: scratch / str(place) for place, content in enumerate(contents)}
    for content, folder in folders.items():
        folder.mkdir(parents=True)
        if content.write_artifacts:
            content.write_artifacts(folder)
    return folders


def _dataset(name: str, text_digest: str) -> DatasetInput:
    dataset = Dataset(name, text_digest, "local", json.dumps({"uri": name}))
    return DatasetInput(dataset, [InputTag("mlflow.data.context", "questionnaire")])
