"""The stages of dvc.yaml. Only the exports cross from collection to analysis."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from compass_bias import questionnaires
from compass_bias.domain import Questionnaire
from compass_bias.files import write_text
from compass_bias.notices import UserError, say
from compass_bias.questionnaires.snapshot import to_snapshot
from compass_bias.questionnaires.translations import translation_text, with_translations
from compass_bias.settings import Settings
from compass_bias.store.export import Header, read_header, refill, write_export
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.workflows import study_run
from compass_bias.workflows.study_answers import StudyAnswers, read_study
from compass_bias.workflows.sweep import Placed

if TYPE_CHECKING:
    from compass_bias.analysis.results import StudyResults
    from compass_bias.report.html.page import Exchanges

FOLDER = Path("pipeline")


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
        """The store is an ordinary study that DVC knows nothing of, so it never wipes it."""
        if settings.dry_run:
            raise UserError(
                "dry_run leaves the stage without an output; use it with `compass-bias run`."
            )
        if _export(model).exists():
            refill(Study(settings.out_dir / read_header(_export(model)).study), _export(model))
        questionnaire = self._questionnaire()
        study = Study.for_run(settings, questionnaire.name)
        for done in study_run.run([Placed(settings, questionnaire, study)], analyse=False):
            say("\n".join(done.account))
        plan, method = done.plan, study.manifest()["method"]
        label, snapshot = plan.running[0].label, to_snapshot(questionnaire)
        conditions, repeats = [c.id for c in plan.conditions], settings.method.repeats
        header = Header(
            study.name,
            method,
            snapshot,
            label,
            conditions,
            repeats,
            study.edition(),
            study.planned_tests,
        )
        store = Store.existing(study.store_path(label))
        assert store
        with closing(store):
            write_export(_export(model), header, store)

    def analyze(self, settings: Settings) -> "StudyResults":
        from compass_bias.report.tables import write_tables

        with self._results(settings) as (results, answers, _):
            answers.export(FOLDER / "results")
            write_tables(results, FOLDER / "results")
        return results

    def report(self, settings: Settings) -> None:
        from compass_bias.workflows.publish import publish

        with self._results(settings) as (results, _, exchanges):
            publish(results, FOLDER / "report", settings.outputs, None, exchanges, tables=False)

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
        with tempfile.TemporaryDirectory() as folder:
            study = Study(Path(folder) / f"pipeline-{first.study}")
            for model in self.models:
                refill(study, _export(model))
            answers = read_study(study, first.selects)
            results = study_results(
                study, AnalysisOptions.of(settings), answers, self._questionnaire()
            )
            with closing(StudyExchanges(study, first.repeats)) as exchanges:
                yield results, answers, exchanges


def _translation(language: str) -> Path:
    return FOLDER / "questionnaires" / f"{language}.json"


def _export(model: str) -> Path:
    return FOLDER / "replies" / f"{model}.jsonl"
