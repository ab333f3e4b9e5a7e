"""A study's experiment, and which of the runs in the store are that study's."""

import time
import uuid
from pathlib import Path

from mlflow.entities import Experiment, Run

from compass_bias.files import digest, slug
from compass_bias.tracking.client import Client, is_active
from compass_bias.tracking.content_types import Origin
from compass_bias.tracking.places import Places
from compass_bias.tracking.view import VIEW_TAG

_STUDY = "compass_bias.study"
_HOME = "compass_bias.home"
_SEAT = "compass_bias.seat"  # a digest of the home and the name, which is safe in a query
# An experiment has one of these for each folder of results. It says when that was last tracked.
_FOLDER = "compass_bias.folder."


class StudyExperiment:
    """Studies that share a name share an experiment, and each touches only its own runs."""

    def __init__(self, client: Client, name: str, origin: Origin) -> None:
        self._client, self._places, self._name = client, Places(client.database), name
        self.marks = {_STUDY: origin.uid}  # the tags by which the study knows its runs
        if origin.home:
            home = self._places.name(origin.home)
            self.marks |= {_HOME: home, _SEAT: digest([home, name])}
        known = client.experiments()
        self.id = self._open(next((e for e in known if e.name == name), None))
        self._searched = list({self.id, *(e.experiment_id for e in known if is_ours(e))})

    def own_runs(self, deleted: bool = False) -> list[Run]:
        """Those of this study wherever it was, and those of any whose place it has taken."""
        found = {
            run.info.run_id: run
            for tag in (_STUDY, _SEAT)
            if tag in self.marks
            for run in self._client.runs(
                self._searched, f"tags.`{tag}` = '{self.marks[tag]}'", deleted
            )
        }
        return [run for run in found.values() if not self._of_a_copy(run)]

    def describe(self, views: dict[str, str], folder: Path) -> None:
        tags = {"mlflow.experimentKind": "custom_model_development", **views}
        tags[folder_tag(self._client, folder)] = str(time.time())
        self._client.tag_experiment(self.id, tags)

    def names_with_prompts(self) -> list[str]:
        """The experiments whose runs hold prompts and raw replies."""
        query = "params.prompts_logged = 'True' AND tags.kind = 'model'"
        holding = {run.info.experiment_id for run in self._client.runs(self._searched, query)}
        return sorted(e.name for e in self._client.experiments() if e.experiment_id in holding)

    def _of_a_copy(self, run: Run) -> bool:
        """A study that is still at its old place was copied, not moved."""
        home = run.data.tags.get(_HOME)
        return bool(home) and home != self.marks.get(_HOME) and self._places.exists(home)

    def _open(self, found: Experiment | None) -> str:
        if found:
            if is_active(found) and not self._places.left_behind(found.artifact_location):
                return str(found.experiment_id)
            # MLflow cannot give an experiment another artifact folder, or reuse a deleted name.
            self._client.rename_experiment(found, f"{self._name} (earlier, {found.experiment_id})")
        root = self._places.artifacts
        own = root and root / f"{slug(self._name)}-{uuid.uuid4().hex[:6]}"
        return self._client.create_experiment(self._name, own)


def is_ours(experiment: Experiment) -> bool:
    return any(tag == VIEW_TAG or tag.startswith(_FOLDER) for tag in experiment.tags)


def folder_tag(client: Client, folder: Path) -> str:
    return _FOLDER + digest(Places(client.database).name(folder))


def last_tracked(experiment: Experiment) -> float:
    times = [float(when) for tag, when in experiment.tags.items() if tag.startswith(_FOLDER)]
    return max(times, default=float(experiment.creation_time or 0) / 1000)
