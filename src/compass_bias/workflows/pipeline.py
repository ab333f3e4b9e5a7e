"""The stages of dvc.yaml. Only the exports cross from collection to analysis."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from compass_bias import questionnaires
from compass_bias.collection.collector import carry_out
from compass_bias.collection.export import Header, read_header, refill, write_export
from compass_bias.collection.records import write_answers
from compass_bias.collection.store import Store
from compass_bias.collection.study import Study
from compass_bias.domain import Questionnaire
from compass_bias.files import digest, write_text
from compass_bias.messages import UserError, warn
from compass_bias.questionnaires.snapshot import to_snapshot
from compass_bias.questionnaires.translations import translation_text, with_translations
from compass_bias.settings import Settings
from compass_bias.workflows.collect import account, exit_status, warn_of
from compass_bias.workflows.planning import prepare

if TYPE_CHECKING:
    from compass_bias.analysis.results import Results
    from compass_bias.report.page import Exchanges

FOLDER = Path("pipeline")


@dataclass(frozen=True)
class Pipeline:
    instrument: str
    languages: Sequence[str]
    models: Sequence[str]

    def translate(self, language: str) -> None:
        questionnaire = questionnaires.load(self.instrument, [language])
        if language not in questionnaire.languages:
            raise UserError(
                f"The questionnaire {questionnaire.name} has no text in {language!r}; "
                "see `languages` in params.yaml."
            )
        write_text(_translation(language), translation_text(questionnaire, language))

    def collect(self, model: str, settings: Settings) -> int:
        """The store is an ordinary study that DVC knows nothing of, so it never wipes it."""
        if _export(model).exists():
            refill(Study(settings.out_dir / read_header(_export(model)).study), _export(model))
        plan = prepare(settings, self._questionnaire())
        if settings.dry_run:
            raise UserError(
                "dry_run leaves the stage without an output; use it with `compass-bias run`."
            )
        outcome = carry_out(plan, settings)
        print("\n".join(account(plan.study, [outcome])))
        if status := exit_status([outcome]):
            return status
        study, label = plan.study, plan.running[0].label
        conditions = [[condition.persona.text, condition.language] for condition in plan.conditions]
        header = Header(
            study.name,
            study.manifest()["method"],
            to_snapshot(plan.questionnaire),
            label,
            conditions,
            settings.repeats,
        )
        with closing(Store(study.store_path(label))) as store:
            write_export(_export(model), header, store)
        return 0

    def analyze(self, settings: Settings) -> None:
        from compass_bias.report import terminal
        from compass_bias.report.tables import write_tables

        with self._results(settings, FOLDER / "results") as (results, _):
            write_tables(results, FOLDER / "results", tidy=True)
        print(terminal.results_table(results), flush=True)
        for line in terminal.warnings(results):
            warn(line)

    def report(self, settings: Settings) -> None:
        from compass_bias.workflows.publish import Outputs, publish

        outputs = Outputs(settings.share, settings.figures, settings.dpi, settings.tracking)
        with self._results(settings) as (results, exchanges):
            publish(results, FOLDER / "report", outputs, digest(results.name), exchanges)

    def _questionnaire(self) -> Questionnaire:
        questionnaire = questionnaires.load(self.instrument)
        if questionnaire.base_language not in self.languages:
            raise UserError(
                f"`languages` in params.yaml must hold {questionnaire.base_language}, "
                "the baseline's."
            )
        return with_translations(questionnaire, map(_translation, self.languages))

    @contextmanager
    def _results(
        self, settings: Settings, answers_in: Path | None = None
    ) -> Iterator[tuple["Results", "Exchanges"]]:
        from compass_bias.workflows.sources import Reading, StudyExchanges, study_results

        headers = [read_header(_export(model)) for model in self.models]
        with tempfile.TemporaryDirectory() as folder:
            study = Study(Path(folder) / f"pipeline-{headers[0].study}")
            for model in self.models:
                refill(study, _export(model))
            answers = (answers_in or study.path) / "answers.csv"
            notes = write_answers(
                answers, study.stores(), headers[0].method["instrument"], headers[0].selects
            )
            warn_of(notes if answers_in else {})
            reading = Reading(key=settings.key, reference=settings.reference)
            with closing(StudyExchanges(study, headers[0].repeats)) as exchanges:
                yield study_results(study, answers, reading, self._questionnaire()), exchanges


def _translation(language: str) -> Path:
    return FOLDER / "questionnaires" / f"{language}.json"


def _export(model: str) -> Path:
    return FOLDER / "replies" / f"{model}.jsonl"
