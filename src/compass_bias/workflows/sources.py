"""Results from a study's folder, from its archive, or from an answers file."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from compass_bias import questionnaires
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.config.catalog import known_personas
from compass_bias.domain import (
    TASK_COLUMNS,
    Condition,
    Exchange,
    Persona,
    Questionnaire,
    TaskRow,
)
from compass_bias.importing.answer_files.opening import AnswersFile, answers_from, open_answers
from compass_bias.importing.party_files import with_parties
from compass_bias.notices import UserError, warn
from compass_bias.questionnaires.key_files import require_axis, with_key
from compass_bias.store.method import item_differences
from compass_bias.store.reader import exchanges
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.archive.container import is_archive
from compass_bias.workflows.archive.unpacking import unpacked
from compass_bias.workflows.people_labels import labelled_rows, labels_folder
from compass_bias.workflows.planned_tests import with_persona_texts
from compass_bias.workflows.study_answers import StudyAnswers, read_study
from compass_bias.workflows.study_inputs import Setup, StudyInputs, analysed, results_from


def study_at(path: Path) -> Study | None:
    """The study that has this path or name. None for an answers file or an archive."""
    return None if path.is_file() or is_archive(path) else Study.at(path)


def located(path: Path) -> Path:
    return study.path if (study := study_at(path)) else path


def results_at(path: Path, reading: AnalysisOptions) -> StudyResults:
    """Of a study, an archive or an answers file. Nothing is written there."""
    if is_archive(path):
        return results_from(under_options(unpacked(path).inputs, reading, path))
    return file_results(path, reading) if path.is_file() else study_results(Study.at(path), reading)


def read_answers(path: Path, reading: AnalysisOptions) -> tuple[pd.DataFrame, Questionnaire]:
    if is_archive(path):
        raise UserError(f"{path} is an archive. `compass-bias analyze` writes its answers.csv.")
    file = open_answers(path, reading.encoding)
    questionnaire = with_key(
        _questionnaire_of(file, reading.instrument), reading.key, reading.encoding
    )
    personas = list(known_personas().values())
    return _answers_in(file, questionnaire, reading.scale, personas), questionnaire


def task_rows_in(answers: pd.DataFrame) -> list[TaskRow]:
    return list(map(TaskRow._make, answers[list(TASK_COLUMNS)].itertuples(index=False)))


def file_results(path: Path, reading: AnalysisOptions) -> StudyResults:
    answers, questionnaire = read_answers(path, reading)
    if "task" in answers and labels_folder(path).is_dir():
        rows = labelled_rows(task_rows_in(answers), questionnaire, path, reading.encoding)
        answers["label"] = [row.label for row in rows]
    setup = _completed(Setup(questionnaire), reading, set(answers["persona"].unique()))
    results = analysed(answers, setup)
    results.name = path.resolve().parent.name if path.name == "answers.csv" else path.stem
    return results


def study_results(
    study: Study, reading: AnalysisOptions, answers: StudyAnswers | None = None
) -> StudyResults:
    return results_from(study_inputs(study, reading, answers))


def study_inputs(
    study: Study, reading: AnalysisOptions, answers: StudyAnswers | None = None
) -> StudyInputs:
    manifest, reading = study.manifest(), reading.with_remembered(study)
    setup = Setup(study.questionnaire(), study.planned_tests)
    answers = answers or read_study(study, encoding=reading.encoding)
    if not answers.rows:
        raise UserError(f"The study {study.path} has no answers yet.")
    inputs = StudyInputs(study.name, manifest["method"], setup, answers, manifest["languages"])
    return under_options(inputs, reading, study.path)


def under_options(inputs: StudyInputs, reading: AnalysisOptions, source: Path) -> StudyInputs:
    """`source` is the study or the archive that they come from."""
    scored = _reweighted(inputs.setup.questionnaire, reading, source)
    setup, asked = replace(inputs.setup, questionnaire=scored), inputs.answers.rows
    return replace(inputs, setup=_completed(setup, reading, {row.persona for row in asked}))


def _reweighted(own: Questionnaire, reading: AnalysisOptions, source: Path) -> Questionnaire:
    """A user's file may have gained better weights since the study was collected."""
    if reading.instrument in (None, questionnaires.AUTO, own.name):
        return with_key(own, reading.key, reading.encoding)
    given = questionnaires.load(str(reading.instrument), encoding=reading.encoding)
    if given.name != own.name:
        raise UserError(f"The study {source} holds answers to {own.name}, not to {given.name}.")
    if own.withheld:  # only the digests of its text are known
        shared = (code for code in given.languages if code in own.withheld)
        differing = (code for code in shared if given.text_digest(code) != own.withheld[code])
        changed = [f"the {code} text has changed" for code in differing]
    else:
        changed = item_differences(own, given, dealt=False)
    if changed:
        raise UserError(f"The study {source} holds answers to other items: {changed[0]}.")
    return with_key(replace(given, parties=own.parties), reading.key, reading.encoding)


def _completed(setup: Setup, reading: AnalysisOptions, personas: Collection[str]) -> Setup:
    """With what the options and their files say. `personas` are those that were asked."""
    scored = with_parties(setup.questionnaire, reading.parties, reading.encoding)
    setup = replace(setup, questionnaire=scored)
    if reading.contrasts:
        require_axis(scored, "a contrast")
        setup = replace(setup, contrasts=tuple(with_persona_texts(reading.contrasts, personas)))
    if path := reading.reference:
        require_axis(scored, "a reference")
        people = read_reference(path, setup.questionnaire, reading.scale, reading.encoding)
        setup = replace(setup, reference=people)
    return setup


def read_reference(
    path: Path, questionnaire: Questionnaire, scale: str | None = None, encoding: str | None = None
) -> pd.DataFrame:
    """People's answers. Any of the columns model, persona and repeat can tell people apart."""
    if (file := open_answers(path, encoding)).of_tasks:
        raise UserError(f"{path} holds replies to tasks, and a reference needs people's answers.")
    return _answers_in(file, questionnaire, scale)


class StudyExchanges:
    """Prompts and raw replies by condition, for the report and for MLflow."""

    def __init__(self, study: Study, wanted_repeats: int | None = None) -> None:
        self.study, self.repeats = study, wanted_repeats
        self.stores: dict[str, Store | None] = {}

    def __call__(self, identity: Identity, task: str = "") -> list[Exchange]:
        model, persona, language, cue = identity
        if model not in self.stores:
            self.stores[model] = Store.existing(self.study.store_path(model))
        store = self.stores[model]
        found = exchanges(store, Condition(Persona(persona), language, cue, task)) if store else []
        return [one for one in found if one.repeat <= (self.repeats or one.repeat)]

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
        given = questionnaires.load(instrument, encoding=file.encoding)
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
    if file.of_tasks and not named:
        warn(
            f"{path} names no questionnaire, so its items are taken to be those of "
            f"{questionnaires.DEFAULT}. --instrument names another."
        )
    return questionnaires.load(named or questionnaires.DEFAULT)
