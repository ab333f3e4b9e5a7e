"""What each MLflow run holds: one for each model and condition, under one for each model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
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
from compass_bias.tracking.run_metrics import condition_measures, metric_name, model_measures

_LONGEST_NAME, _LONGEST_PARAM = 250, 6000  # MLflow's limits


@dataclass(frozen=True, eq=False)
class RunContent:
    name: str
    params: dict[str, str]
    labels: dict[str, str]  # params for the Compare chart, which a run keeps once it has them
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
    """A model's run holds the study's figures, so those must already be in `folder`."""

    def __init__(
        self, results: StudyResults, folder: Path, outputs: Outputs, exchanges: Exchanges | None
    ) -> None:
        self._results, self._share = results, outputs.share
        self._artifacts = Artifacts(results, folder / "figures", outputs, exchanges)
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
        self.axes = [metric_name(axis) for axis in results.axes]
        self.models = [self._model_run(model) for model in results.model_names]
        self.runs = [run for model in self.models for run in (model, *model.children)]

    def _model_run(self, model: str) -> RunContent:
        children = [self._condition_run(who) for who in self._conditions if who.model == model]
        measures = model_measures(self._results, model)
        return RunContent(
            name=model[:_LONGEST_NAME],
            params=self._params[model],
            labels=self._labels(model, "baseline"),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={name: found for run in children for name, found in run.datasets.items()},
            write_artifacts=partial(self._artifacts.write_model, model),
            basis=self._artifacts.study_digest,
            children=children,
        )

    def _condition_run(self, who: Identity) -> RunContent:
        questionnaire, measures = self._results.questionnaire, self._measures[who]
        # Without its text, as for imported answers to the PCT, a questionnaire is known by its key.
        text_digest = self._digests.get(who.language) or questionnaire.key_digest
        write = partial(self._artifacts.write_condition, who, bool(measures.tags["flags"]))
        return RunContent(
            name=f"{who.model}: {condition_name(who, self._results)}"[:_LONGEST_NAME],
            params=self._params[who.model] | _as_params(who._asdict()),
            labels=self._labels(who.model, self._condition_labels[self._in_words(who)]),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={f"{questionnaire.name}-{who.language}": text_digest},
            write_artifacts=write if self._artifacts.exist_for(who) else None,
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
            "share": self._share or None,
        }
        return _as_params(params)


def _as_params(values: Mapping[str, object]) -> dict[str, str]:
    """A text that is too long ends in a digest, so that it still differs from any other."""
    texts = {name: str(value) for name, value in values.items() if value not in (None, "")}
    return {
        name: text if len(text) <= _LONGEST_PARAM else text[: _LONGEST_PARAM - 32] + digest(text)
        for name, text in texts.items()
    }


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


def _origin(results: StudyResults) -> str:
    if results.published:
        return "published, not measured"
    return "measured" if results.method else "imported"
