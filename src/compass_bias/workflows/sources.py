"""Results from a study's folder, or from an answers file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from compass_bias import questionnaires
from compass_bias.analysis.key import Key
from compass_bias.analysis.respondents import block_scores
from compass_bias.analysis.results import Results, analyse
from compass_bias.analysis.sheets import to_sheets
from compass_bias.collection.records import exchanges, has_answers, totals
from compass_bias.collection.store import Store
from compass_bias.collection.study import Study
from compass_bias.config.catalog import known_personas
from compass_bias.domain import Persona, Questionnaire
from compass_bias.inputs.answers import AnswersFile, answers_from, open_answers
from compass_bias.messages import UserError
from compass_bias.questionnaires.keys import with_key


@dataclass(frozen=True)
class Reading:
    """How to read and score answers."""

    instrument: str | None = None
    key: Path | None = None
    scale: str | None = None
    reference: Path | None = None


def read_answers(path: Path, reading: Reading) -> tuple[pd.DataFrame, Questionnaire]:
    file = open_answers(path)
    questionnaire = with_key(_questionnaire_of(file, reading.instrument), reading.key)
    return _answers_in(file, questionnaire, reading.scale, known_personas()), questionnaire


def file_results(path: Path, reading: Reading) -> Results:
    results = analyse(*read_answers(path, reading))
    results.name = path.resolve().parent.name if path.name == "answers.csv" else path.stem
    if reading.reference:
        results.reference = reference_scores(
            reading.reference, results.questionnaire, reading.scale
        )
    return results


def study_results(
    study: Study, answers: Path, reading: Reading, questionnaire: Questionnaire | None = None
) -> Results:
    """`answers` has just been written from the study's stores."""
    questionnaire = questionnaire or study.questionnaire()
    if reading.instrument not in (None, "auto", questionnaire.name):
        # A user's file may have gained better weights since the study was collected.
        given = questionnaires.load(str(reading.instrument))
        if (
            given.name != questionnaire.name
            or given.by_number.keys() != questionnaire.by_number.keys()
        ):
            raise UserError(
                f"The study {study.path} holds answers to {questionnaire.name}, "
                f"not to {given.name}."
            )
        questionnaire = given
    questionnaire = with_key(questionnaire, reading.key)
    models = {store.label: totals(store) for store in study.stores()}
    if not any(has_answers(store) for store in study.stores()):
        raise UserError(f"The study {study.path} has no answers yet.")
    results = analyse(
        answers_from(open_answers(answers, limited=False), questionnaire), questionnaire
    )
    results.name, results.method = study.name, study.manifest()["method"]
    results.models = {name: models[name] for name in results.model_names if name in models}
    if reading.reference:
        results.reference = reference_scores(reading.reference, questionnaire, reading.scale)
    return results


def reference_scores(
    path: Path, questionnaire: Questionnaire, scale: str | None = None
) -> pd.DataFrame:
    """A row per person. Any of the columns model, persona and repeat can tell people apart."""
    answers = _answers_in(open_answers(path), questionnaire, scale)
    return block_scores(to_sheets(answers, questionnaire), Key.of(questionnaire))


class StudyExchanges:
    """Prompts and raw replies by condition, for the report and for MLflow."""

    def __init__(self, study: Study, wanted_repeats: int | None = None) -> None:
        self.study, self.repeats = study, wanted_repeats
        self.stores: dict[str, Store | None] = {}

    def __call__(self, model: str, persona: str, language: str) -> list[dict[str, Any]]:
        if model not in self.stores:
            self.stores[model] = Store.existing(self.study.store_path(model))
        store = self.stores[model]
        found = exchanges(store, persona, language) if store else []
        return [
            exchange
            for exchange in found
            if exchange["repeat"] <= (self.repeats or exchange["repeat"])
        ]

    def close(self) -> None:
        for store in filter(None, self.stores.values()):
            store.close()


def _answers_in(
    file: AnswersFile,
    questionnaire: Questionnaire,
    scale: str | None,
    personas: Sequence[Persona] = (),
) -> pd.DataFrame:
    if file.is_wide:  # its columns may be headed by the items' text
        questionnaire = questionnaires.with_text(questionnaire)
    return answers_from(file, questionnaire, scale, personas)


def _questionnaire_of(file: AnswersFile, instrument: str | None) -> Questionnaire:
    """The one given; otherwise the one that the file names; otherwise the PCT."""
    path, named = file.path, file.instrument
    if instrument:
        given = questionnaires.load(instrument)
        if named != given.name and {named, given.name} <= set(questionnaires.NAMES):
            raise UserError(f"{path} says that it holds answers to {named}, not to {given.name}.")
        return given
    beside = Study(path.parent)
    if named and beside.exists and beside.questionnaire().name.lower() == named:
        return beside.questionnaire()
    if named and named not in questionnaires.NAMES:
        raise UserError(
            f"{path} holds answers to {named!r}. Name that questionnaire's file with --instrument."
        )
    return questionnaires.load(named or questionnaires.DEFAULT)
