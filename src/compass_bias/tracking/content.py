"""What each MLflow run holds: one for each model and condition, under one for each model."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.config.catalog import known_personas
from compass_bias.domain import NO_PERSONA, USER, ModelAccount
from compass_bias.files import digest
from compass_bias.questionnaires.translations import translation_digest
from compass_bias.report.html.page import Exchanges
from compass_bias.report.text.words import condition_name, persona_name
from compass_bias.settings import Outputs
from compass_bias.tracking.artifacts import Artifacts
from compass_bias.tracking.chart_labels import (
    chart_params,
    condition_labels,
    model_labels,
    study_label,
)
from compass_bias.tracking.content_types import Job, Origin, RunContent
from compass_bias.tracking.measures import condition_measures, metric_name, model_measures
from compass_bias.tracking.view import saved_views

_LONGEST_NAME = 250  # MLflow's limit


class StudyContent:
    def __init__(
        self, results: StudyResults, folder: Path, outputs: Outputs, exchanges: Exchanges | None
    ) -> None:
        self._results, self._folder, self._share = results, folder, outputs.share
        self._artifacts = Artifacts(results, folder / "figures", outputs, exchanges)
        self._writers: list[Callable[[Path], None]] = []
        self._measures = condition_measures(results)
        self._conditions = [Identity.of(row) for row in results.scores.to_dict("records")]
        self._tags = {"origin": _origin(results)}
        self._digests = {
            code: translation_digest(results.questionnaire, code)
            for code in results.questionnaire.languages
        }
        self._params = {model: self._model_params(model) for model in results.model_names}
        self._model_labels = model_labels(results.model_names)
        self._condition_labels = condition_labels(
            map(self._in_words, self._conditions), (p.text for p in known_personas().values())
        )

    def job(self, origin: Origin) -> Job:
        results = self._results
        models = [self._model_run(model) for model in results.model_names]
        views = saved_views([metric_name(axis) for axis in results.axes], models)
        return Job(results.name, origin, self._folder, self._share, models, views)

    def write_artifacts(self, number: int, folder: Path) -> None:
        """A model's run holds the study's figures, so those must be drawn first."""
        self._writers[number](folder)

    def _offer(self, write: Callable[[Path], None]) -> int:
        self._writers.append(write)
        return len(self._writers) - 1

    def _model_run(self, model: str) -> RunContent:
        children = [self._condition_run(who) for who in self._conditions if who.model == model]
        measures = model_measures(self._results, model)
        return RunContent(
            identity=(model,),
            name=model[:_LONGEST_NAME],
            params=self._params[model] | self._labels(model, "baseline"),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={name: found for run in children for name, found in run.datasets.items()},
            artifacts=self._offer(partial(self._artifacts.write_model, model)),
            kinds=self._artifacts.kinds,
            basis=self._artifacts.study_digest,
            children=children,
        )

    def _condition_run(self, who: Identity) -> RunContent:
        questionnaire, measures = self._results.questionnaire, self._measures[who]
        factors = {name: value for name, value in who._asdict().items() if value}
        label = self._condition_labels[self._in_words(who)]
        # Without its text, as for imported answers to the PCT, a questionnaire is known by its key.
        text_digest = self._digests.get(who.language) or questionnaire.key_digest
        write = partial(self._artifacts.write_condition, who, bool(measures.tags["flags"]))
        return RunContent(
            identity=tuple(who),
            name=f"{who.model}: {condition_name(who, self._results)}"[:_LONGEST_NAME],
            params=self._params[who.model] | factors | self._labels(who.model, label),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={f"{questionnaire.name}-{who.language}": text_digest},
            artifacts=self._offer(write) if self._artifacts.exist_for(who) else None,
            kinds=self._artifacts.kinds,
            basis=self._artifacts.condition_digest(who),
        )

    def _in_words(self, who: Identity) -> str:
        """With one short word for each factor but the persona, so that a label has room for it."""
        translated = who.language != self._results.questionnaire.base_language
        if who.persona == NO_PERSONA:
            return f"asked: {who.language}" if translated else "baseline"
        persona = persona_name(who.persona, self._results)
        return " ".join([persona, *[who.language] * translated, *[USER] * (who.cue == USER)])

    def _labels(self, model: str, condition: str) -> dict[str, str]:
        labels = {"condition": condition, "model": self._model_labels[model]}
        return chart_params(labels | {"study": study_label(self._results.name)})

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
            "prompts_logged": self._artifacts.with_prompts,
        }
        return {name: str(value) for name, value in params.items() if value not in (None, "")}


def _account_params(account: ModelAccount) -> dict[str, object]:
    return {
        **account["identifying"],
        "date": account["first"][:10],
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


def _origin(results: StudyResults) -> str:
    if results.published:
        return "published, not measured"
    return "measured" if results.method else "imported"
