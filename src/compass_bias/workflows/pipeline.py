"""The stages of dvc.yaml. Only the exports cross from collection to analysis."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from compass_bias import questionnaires
from compass_bias.collect.identity import label_for
from compass_bias.domain import Questionnaire
from compass_bias.files import write_text
from compass_bias.notices import UserError, say
from compass_bias.questionnaires.snapshot import to_snapshot
from compass_bias.questionnaires.translations import translation_text, with_translations
from compass_bias.settings import Settings
from compass_bias.store.export import Header, read_header, refill, write_export
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.tracking import Origin
from compass_bias.workflows import study_run
from compass_bias.workflows.study_answers import StudyAnswers, read_study
from compass_bias.workflows.sweep import Placed

if TYPE_CHECKING:
    from compass_bias.analysis.results import StudyResults
    from compass_bias.report.html.page import Exchanges

FOLDER = Path("pipeline")
STUDY = FOLDER / "study"  # made from the exports each time, for commands such as `check`
LABELS = Path("inputs/labels")  # people's sheets, which must outlast that study


@dataclass(frozen=True)
class Pipeline:
    instrument: str
    languages: Sequence[str]
    models: Sequence[str]
    encoding: str | None

    def translate(self, language: str) -> None:
        questionnaire = questionnaires.load(self.instrument, [language], self.encoding)
        if language not in questionnaire.languages:
            raise UserError(
                f"The questionnaire {questionnaire.name} has no text in {language!r}; "
                "see `languages` in params.yaml."
            )
        write_text(_translation(language), translation_text(questionnaire, language))

    def collect(self, model: str, settings: Settings) -> None:
        """The store is an ordinary study that DVC knows nothing of, so it never wipes it.

        Its name and its labels depend on what was asked here before, so the export has neither.
        """
        if settings.dry_run:
            raise UserError(
                "dry_run leaves the stage without an output; use it with `compass-bias run`."
            )
        questionnaire, export = self._questionnaire(), _export(model)
        named = Study.for_run(settings, questionnaire.name)
        choices = _numbered(named)
        if export.exists():
            earlier = read_header(export)
            own = next(filter(earlier.fits, _numbered(Study(settings.out_dir / earlier.study))))
            refill(own, export, lambda m: label_for(m, own.recorded_model(m.name)))
            if earlier.study == named.name:
                choices = chain([own], choices)
        study = next(one for one in choices if not one.differences(settings.method, questionnaire))
        for done in study_run.run([Placed(settings, questionnaire, study)], analyse=False):
            say("\n".join(done.account))
        entry = done.plan.running[0]
        header = Header(
            study=named.name,
            method=study.manifest()["method"],
            questionnaire=to_snapshot(questionnaire),
            label=entry.model.name,
            conditions=[condition.id for condition in done.plan.conditions],
            repeats=settings.method.blocks(questionnaire),
            edition=study.edition(),
            primary=study.planned_tests if settings.scoring.primary else (),
        )
        store = Store.existing(study.store_path(entry.label))
        assert store
        with closing(store):
            write_export(export, header, store)

    def analyze(self, settings: Settings) -> "StudyResults":
        from compass_bias.report.tables import write_tables
        from compass_bias.report.tables.dvc_tables import write_dvc_tables

        with self._results(settings) as (results, answers, _):
            answers.export(FOLDER / "results")
            write_tables(results, FOLDER / "results")
            write_dvc_tables(results, FOLDER / "results")
        return results

    def report(self, settings: Settings) -> None:
        from compass_bias.workflows.publish import publish

        with self._results(settings) as (results, _, exchanges):
            publish(
                results, FOLDER / "report", settings.outputs, _origin(), exchanges, tables=False
            )

    def restore(self, settings: Settings, experiment: str) -> bool:
        """The study and its runs, from pulled outputs. Returns whether MLflow has them."""
        from compass_bias.tracking.tracker import track

        with self._results(settings) as (results, _, exchanges):
            outputs, origin = settings.outputs, _origin(experiment)
            return outputs.tracking and track(
                results, FOLDER / "report", outputs, origin, exchanges
            )

    def _questionnaire(self) -> Questionnaire:
        questionnaire = questionnaires.load(self.instrument, encoding=self.encoding)
        if questionnaire.base_language not in self.languages:
            raise UserError(
                f"`languages` in params.yaml must hold {questionnaire.base_language}, "
                "the baseline's."
            )
        return with_translations(questionnaire, map(_translation, self.languages))

    @contextmanager
    def _results(
        self, settings: Settings
    ) -> Iterator[tuple["StudyResults", StudyAnswers, "Exchanges"]]:
        from compass_bias.workflows.analysis_options import AnalysisOptions
        from compass_bias.workflows.sources import StudyExchanges, study_results

        first = read_header(_export(self.models[0]))
        shutil.rmtree(STUDY, ignore_errors=True)
        study, options = Study(STUDY), AnalysisOptions.of(settings)
        for model in self.models:
            refill(study, _export(model))
        with study.changing_manifest() as manifest:
            study.describe(manifest, first.method, self._questionnaire())
        options.remember(study)
        study.remember(share=settings.outputs.share)
        study.remember(labels=Path(os.path.relpath(LABELS, STUDY)).as_posix())
        answers = read_study(study, first.selects, self.encoding)
        results = study_results(study, options, answers)
        results.name = f"pipeline-{first.study}"
        with closing(StudyExchanges(study, first.repeats)) as exchanges:
            yield results, answers, exchanges


def _origin(experiment: str = "") -> Origin:
    """`dvc exp run` tells its stages the experiment's name, and the commit that it starts from."""
    revision = os.environ.get("DVC_EXP_BASELINE_REV", "")
    if not revision and shutil.which("git"):
        head = ("git", "rev-parse", "--verify", "HEAD")
        revision = subprocess.run(head, capture_output=True, text=True).stdout.strip()
    name = experiment or os.environ.get("DVC_EXP_NAME", "")
    return Origin(dvc_experiment=name, git_revision=revision)


def _numbered(study: Study) -> Iterator[Study]:
    """Another prompt or other items need another study, so the pipeline keeps several."""
    yield study
    yield from (Study(study.path.with_name(f"{study.name}-{number}")) for number in count(2))


def _translation(language: str) -> Path:
    return FOLDER / "questionnaires" / f"{language}.json"


def _export(model: str) -> Path:
    return FOLDER / "replies" / f"{model}.jsonl"
