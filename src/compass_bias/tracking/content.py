"""What each MLflow run holds: one for each model and condition, under one for each model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import Identity
from compass_bias.config.catalog import known_personas
from compass_bias.domain import NO_PERSONA, USER, ModelAccount
from compass_bias.files import digest
from compass_bias.questionnaires.translations import translation_digest
from compass_bias.report.words import condition_name, persona_name
from compass_bias.tracking.artifacts import Artifacts
from compass_bias.tracking.job import Job
from compass_bias.tracking.labels import chart_params, condition_labels, model_labels, study_label
from compass_bias.tracking.measures import condition_measures, model_measures

_LONGEST_NAME = 250  # MLflow's limit


@dataclass(frozen=True)
class RunContent:
    identity: tuple[str, ...]
    name: str
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]
    datasets: dict[str, str]  # digests, by name
    write_artifacts: Callable[[Path], None] | None
    kinds: object  # what decides which artifacts there are
    basis: str  # a digest of what they are made from
    children: Sequence["RunContent"] = ()

    @property
    def shape(self) -> str:
        """MLflow cannot change a param or a dataset, or take a metric away."""
        names = [sorted(self.metrics), sorted(self.tags)]
        return digest([self.name, self.params, self.datasets, names, self.kinds])

    @property
    def fingerprint(self) -> str:
        return digest([self.metrics, self.tags, self.basis])


def model_runs(job: Job) -> list[RunContent]:
    study = _StudyContent(job)
    return [study.model_run(model) for model in job.results.model_names]


class _StudyContent:
    def __init__(self, job: Job) -> None:
        results = self._results = job.results
        self._artifacts = Artifacts(job)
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

    def model_run(self, model: str) -> RunContent:
        children = [self._condition_run(who) for who in self._conditions if who.model == model]
        measures = model_measures(self._results, model)
        return RunContent(
            identity=(model,),
            name=model[:_LONGEST_NAME],
            params=self._params[model] | self._labels(model, "baseline"),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={name: found for run in children for name, found in run.datasets.items()},
            write_artifacts=partial(self._artifacts.write_model, model),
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
            identity=who,
            name=f"{who.model}: {condition_name(who, self._results)}"[:_LONGEST_NAME],
            params=self._params[who.model] | factors | self._labels(who.model, label),
            metrics=measures.metrics,
            tags=self._tags | measures.tags,
            datasets={f"{questionnaire.name}-{who.language}": text_digest},
            write_artifacts=write if self._artifacts.exist_for(who) else None,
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


def _origin(results: Results) -> str:
    if results.published:
        return "published, not measured"
    return "measured" if results.method else "imported"
