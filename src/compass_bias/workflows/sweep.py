"""The study of each job. A sweep that could not finish is refused before its first call."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from compass_bias import questionnaires
from compass_bias.domain import Questionnaire
from compass_bias.files import slug
from compass_bias.notices import UserError, say
from compass_bias.questionnaires import AUTO, DEFAULT, FALLBACK
from compass_bias.settings import Settings
from compass_bias.store.method import describe_method, method_differences
from compass_bias.store.study import Study


class Placed(NamedTuple):
    settings: Settings
    questionnaire: Questionnaire
    study: Study

    @property
    def method(self) -> dict[str, Any]:
        return describe_method(self.settings.method, self.questionnaire)


def place(jobs: Sequence[Settings]) -> list[Placed]:
    placed = []
    for settings in jobs:
        found = questionnaires.load(
            _instrument(settings), settings.conditions.languages, settings.encoding
        )
        placed.append(Placed(settings, found, Study.for_run(settings, found.name)))
    placed = list(map(_resuming, placed))
    if len(placed) == 1:
        return placed
    sharing = defaultdict(list)
    for job in placed:
        sharing[job.study].append(job.method)
    placed = [_apart(job, sharing[job.study]) for job in placed]
    for job in placed:
        job.study.check(job.settings.method, job.questionnaire)
    return placed


def _instrument(settings: Settings) -> str:
    """`auto` stays what it stood for when the study began, whatever can be downloaded now."""
    if settings.method.instrument != AUTO:
        return settings.method.instrument
    for name in (DEFAULT, FALLBACK):
        study = Study.for_run(settings, name)
        if study.exists and study.manifest()["method"]["instrument"] == name:
            is_meant = name == DEFAULT or settings.study or study.remembered().get("instrument")
            if is_meant and study.has_replies():
                if name == FALLBACK:
                    say(f"Resuming {study.path}. For the PCT, add instrument={DEFAULT}.")
                return name
    return AUTO


def _resuming(job: Placed) -> Placed:
    """An earlier sweep may have given this method a folder of its own."""
    path = job.study.path
    if job.settings.study or _holds(job.study, job.method):
        return job
    endings = tuple(f"{path.name}-{name}-" for name in job.method)
    folders = sorted(path.parent.iterdir()) if path.parent.is_dir() else []
    swept = (Study(folder) for folder in folders if folder.name.startswith(endings))
    return job._replace(study=next((s for s in swept if _holds(s, job.method)), job.study))


def _holds(study: Study, method: dict[str, Any]) -> bool:
    return study.exists and not method_differences(study.manifest()["method"], method)


def _apart(job: Placed, methods: Sequence[dict[str, Any]]) -> Placed:
    """Jobs whose replies would not compare get a folder each, named after what differs."""
    own, study = job.method, job.study
    differing = [name for name in own if any(other.get(name) != own[name] for other in methods)]
    if not differing or _holds(study, own):
        return job
    if job.settings.study:
        raise UserError(
            f"The jobs of this sweep differ in {', '.join(differing)}, so they cannot share "
            f"study={job.settings.study}. Leave study= out, and each gets a folder of its own."
        )
    ending = slug("-".join(f"{name}-{own[name]}" for name in differing).lower())
    return job._replace(study=Study(study.path.with_name(f"{study.path.name}-{ending}")))
