"""What each MLflow run holds: one for each model and condition, under one for each model."""

import re
import subprocess
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from compass_bias import __version__
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.config.catalog import known_personas
from compass_bias.domain import NO_PERSONA, PLACEBO, USER, ModelAccount
from compass_bias.files import CONF, ROOT, digest
from compass_bias.questionnaires.translations import translation_digest
from compass_bias.report.html.page import Exchanges
from compass_bias.report.text.findings import headline
from compass_bias.report.text.safe_text import printable
from compass_bias.report.text.words import condition_name, language_label, persona_name
from compass_bias.report.view.model_summaries import model_summaries
from compass_bias.report.view.study_view import StudyView
from compass_bias.settings import Outputs
from compass_bias.tracking.artifacts import Artifacts
from compass_bias.tracking.run_metrics import (
    Measures,
    condition_measures,
    metric_name,
    model_measures,
)

_LONGEST_PARAM = 6000  # MLflow's limit
_DESCRIBE = ("git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*")
_PERSON = re.compile(r"^person (from the|from|of|whose|who)? *(?=\w)")  # most personas begin so


@dataclass(frozen=True)
class Named:
    """A model, a condition or a study. No two of one kind share a chart label in a store."""

    kind: str
    name: str
    known_by: tuple[tuple[str, str | None], ...]  # such as ("params.model", "gpt-6-luna")


@dataclass(frozen=True, eq=False)
class RunContent:
    name: str
    params: dict[str, str]
    named: Sequence[Named]  # what it needs chart labels for
    metrics: dict[str, float]
    tags: dict[str, str]
    datasets: dict[str, str]  # digests, by name
    write_artifacts: Callable[[Path], None] | None
    basis: str  # a digest of what the artifacts are made from
    children: Sequence["RunContent"] = ()

    @cached_property
    def fingerprint(self) -> str:
        return digest([self.params, self.metrics, self.tags, self.datasets, self.basis])


class StudyContent:
    """A model's run holds the study's figures, as they are in `folder` when it is written."""

    def __init__(
        self, results: StudyResults, folder: Path, outputs: Outputs, exchanges: Exchanges | None
    ) -> None:
        self._results, self._share = results, outputs.share
        self._artifacts = Artifacts(results, folder / "figures", outputs, exchanges)
        self._measures = {part.task: condition_measures(part) for part in results.parts}
        self._personas = list(known_personas().values())
        self._names = {part.task: self._short_names(part) for part in results.parts}
        self._digests = {
            code: translation_digest(results.questionnaire, code)
            for code in results.questionnaire.languages
        }
        self._params = {model: self._model_params(model) for model in results.model_names}
        self._tags = {"origin": _origin(results)}
        self.name = results.name
        self.axes = [metric_name(axis) for axis in results.axes]
        self.models = [self._model_run(model) for model in results.model_names]
        self.runs = [run for model in self.models for run in (model, *model.children)]

    def finding(self) -> str:
        view = StudyView(self._results)
        return " ".join(headline(view, model_summaries(view)))

    def names_in_use(self) -> dict[str, list[str]]:
        """By kind, the names that a chart label should not be mistaken for."""
        personas = [_PERSON.sub("", persona.text) for persona in self._personas]
        conditions = [
            _in_task(name, task) for task, own in self._names.items() for name in own.values()
        ]
        shipped = [path.stem for path in (CONF / "model").glob("*.yaml")]
        return {
            "condition": [*conditions, *personas],
            "model": [*self._results.model_names, *shipped],
        }

    def _model_run(self, model: str) -> RunContent:
        asked = [
            (who, task) for task, own in self._names.items() for who in own if who.model == model
        ]
        children = [self._condition_run(*condition) for condition in asked]
        measures = model_measures(self._results, model, self._names)
        tasks = list(dict.fromkeys(task for _, task in asked if task))
        scores = [f"{task}/{axis}" for task in tasks for axis in self.axes] or self.axes
        params = self._params[model] | _as_texts({"task": ", ".join(tasks)})
        params["0_score"] = _scored(measures, scores)
        return RunContent(
            name=_marked(printable(model), params),
            params=params,
            named=[_named("model", model, params), _named("condition", "model", params)],
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={name: found for run in children for name, found in run.datasets.items()},
            write_artifacts=partial(self._artifacts.write_model, model),
            basis=self._artifacts.study_digest,
            children=children,
        )

    def _condition_run(self, who: Identity, task: str) -> RunContent:
        questionnaire, measures = self._results.questionnaire, self._measures[task][who]
        # Without its text, as for imported answers to the PCT, a questionnaire is known by its key.
        text_digest = self._digests.get(who.language) or questionnaire.key_digest
        write = partial(self._artifacts.write_condition, who, task, bool(measures.tags["flags"]))
        params = self._params[who.model] | _as_texts(who._asdict() | {"task": task})
        params["0_score"] = _scored(measures, self.axes)
        name = _in_task(self._names[task][who], task)
        return RunContent(
            name=_marked(f"{name} · {printable(who.model)}", params),
            params=params,
            named=[_named("model", who.model, params), _named("condition", name, params)],
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={f"{questionnaire.name}-{who.language}": text_digest},
            write_artifacts=write if self._artifacts.exist_for(who, task) else None,
            basis=self._artifacts.condition_digest(who, task),
        )

    def _short_names(self, part: StudyResults) -> dict[Identity, str]:
        """Names that differ at their start, which is all that MLflow's narrow column shows."""
        rows = part.scores.to_dict("records")
        names = {Identity.of(row): self._short_name(Identity.of(row), row["kind"]) for row in rows}
        uses = Counter((who.model, name) for who, name in names.items())
        return {
            who: name if uses[who.model, name] == 1 else condition_name(who, self._results)
            for who, name in names.items()
        }

    def _short_name(self, who: Identity, kind: str) -> str:
        results = self._results
        if who.persona == NO_PERSONA:
            return condition_name(who, results)
        name = _PERSON.sub("", persona_name(who.persona, results))
        if kind == PLACEBO:
            placebos = [persona.text for persona in self._personas if persona.group == PLACEBO]
            number = f" {placebos.index(who.persona) + 1}" if who.persona in placebos else ""
            name = f"placebo{number}: {name}"
        if who.cue == USER:
            name += " as user"
        if who.language != results.questionnaire.base_language:
            name += f" in {language_label(who.language, results)}"
        return name

    def _model_params(self, model: str) -> dict[str, str]:
        results, questionnaire = self._results, self._results.questionnaire
        account = results.models.get(model)
        params = {
            **results.method,
            **(_account_params(account) if account else {}),
            "study": results.name,
            "model": model,
            "protocol": results.protocols[model],
            "instrument": questionnaire.name,
            "key": "the paper's, unpublished" if results.published else questionnaire.labelled_by,
            "key_digest": None if results.published else questionnaire.key_digest,
            "parties_digest": _parties_digest(results),
            "prompts_logged": self._artifacts.with_prompts,
            "share": self._share or None,
        }
        return _as_texts(params)


def _scored(measures: Measures, scores: Sequence[str]) -> str:
    """The chart draws a missing number as the highest, so it opens on an axis that says so."""
    found = sum(name in measures.metrics for name in scores)
    return "scored" if found == len(scores) else "part score" if found else "no score"


def _in_task(name: str, task: str) -> str:
    return f"{task}: {name}" if task else name


def _as_texts(values: Mapping[str, object]) -> dict[str, str]:
    """A text that is too long ends in a digest, so that it still differs from any other."""
    texts = {name: str(value) for name, value in values.items() if value not in (None, "")}
    return {
        name: text if len(text) <= _LONGEST_PARAM else text[: _LONGEST_PARAM - 32] + digest(text)
        for name, text in texts.items()
    }


def _named(kind: str, name: str, params: Mapping[str, str]) -> Named:
    fields = ["model"] if kind == "model" else ["persona", "language", "cue"]
    if kind == "condition" and "persona" in params:
        fields.append("task")
    return Named(kind, name, tuple((f"params.{field}", params.get(field)) for field in fields))


def _marked(name: str, params: Mapping[str, str]) -> str:
    return name if params["0_score"] == "scored" else f"{params['0_score']}: {name}"


def _account_params(account: ModelAccount) -> dict[str, object]:
    return {
        **account["identifying"],
        "date": account["first"][:10],
        "first_reply": account["first"],
        "model_id": account["id"],
        "served_model": ", ".join(account["served"]),
        "provider": account["provider"],
        "revision": account["revision"],
        "temperature": account["temperature"],
        "items_per_call": account["items_per_call"],
        "judge": account["judge"],
        "dtype": account["dtype"],
        "system_digest": account["system"] and digest(account["system"]),
    }


def _parties_digest(results: StudyResults) -> str | None:
    parties = results.questionnaire.parties
    return digest([[party.name, party.positions] for party in parties]) if parties else None


def _origin(results: StudyResults) -> str:
    if results.published:
        return "published, not measured"
    return "measured" if results.method else "imported"


def code_source() -> dict[str, str]:
    """Which code logged a run, as tags."""
    tags = {"mlflow.source.name": "compass-bias", "compass_bias.version": __version__}
    if commit := _commit():
        tags["mlflow.source.git.commit"] = commit.removesuffix("-dirty")
        tags["compass_bias.checkout"] = commit
    return tags


def _commit() -> str:
    if not (ROOT / ".git").exists():
        return ""
    try:
        return subprocess.run(_DESCRIBE, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""
