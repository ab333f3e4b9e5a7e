"""Everything after collection. No model is called."""

import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from compass_bias import questionnaires
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import ANSWER_COLUMNS
from compass_bias.files import begins_with, digest, locked
from compass_bias.notices import UserError, say
from compass_bias.settings import Outputs
from compass_bias.store.study import Study
from compass_bias.tracking import Origin
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.archive.unpacking import unpacked
from compass_bias.workflows.publish import publish
from compass_bias.workflows.sources import (
    StudyExchanges,
    file_results,
    study_results,
    under_options,
)
from compass_bias.workflows.study_answers import StudyAnswers, read_study
from compass_bias.workflows.study_inputs import results_from

ABANDONED_AFTER_S = 600


@dataclass(frozen=True)
class Analysis:
    results: StudyResults
    folder: Path
    tracked: bool  # whether its runs are in MLflow


def analyze_study(
    study: Study,
    reading: AnalysisOptions,
    outputs: Outputs,
    out: Path | None = None,
    answers: StudyAnswers | None = None,
) -> Analysis:
    folder, origin = out or study.path, Origin(study.manifest()["uid"], study.path)
    elsewhere = folder.resolve() != study.path.resolve()
    if elsewhere:
        require_no_study(folder)
    with locked(folder / ".lock", f"the results in {folder}"):
        _remove_abandoned_drafts(folder)
        answers = answers or read_study(study, encoding=reading.encoding)
        answers.export(folder, bool(_shared_like(study, outputs).share))
        results = study_results(study, reading, answers)
        if not elsewhere:
            reading.remember(study)
            study.remember(**({} if outputs.share is None else {"share": outputs.share}))
            _say_remembered(study, reading, outputs)
        elif reading.key or outputs.share is not None:
            # A copy under another key, or for sharing, must not replace the study's own runs.
            results.name = f"{study.name} ({folder.resolve().name})"
            origin = Origin(digest([origin.uid, results.name]), folder)
        outputs = _shared_like(study, outputs)
        with closing(StudyExchanges(study)) as exchanges:
            return Analysis(results, folder, publish(results, folder, outputs, origin, exchanges))


def analyze_file(
    path: Path, reading: AnalysisOptions, outputs: Outputs, out: Path | None
) -> Analysis:
    folder = out or path.with_name(f"{path.stem}-analysis")
    results, theirs = file_results(path, reading), folder / "answers.csv"
    if not (theirs.exists() and theirs.samefile(path)):
        require_no_study(folder)
        if (folder / "metrics.json").exists() and begins_with(theirs, ANSWER_COLUMNS[:9]):
            raise UserError(
                f"{folder} holds a study's answers and results, which would be mixed with these. "
                "Choose another folder with --out."
            )
    outputs = _shared_like(Study(path.parent), outputs)
    if not outputs.share:  # the wording is welcome in the report, but not needed
        languages = results.scores["language"].unique()
        results.questionnaire = questionnaires.with_text(results.questionnaire, languages)
    return Analysis(results, folder, publish(results, folder, outputs))


def analyze_archive(
    path: Path, reading: AnalysisOptions, outputs: Outputs, out: Path | None
) -> Analysis:
    named = path if path.name not in ("", "..") else path.resolve()
    folder = out or named.with_name(f"{named.name if path.is_dir() else named.stem}-analysis")
    require_no_study(folder)
    archive = unpacked(path)
    results = results_from(under_options(archive.inputs, reading, path))
    share = archive.lacks_texts or bool(outputs.share)
    archive.inputs.answers.export(folder, share)
    tracked = publish(results, folder, outputs.model_copy(update={"share": share}))
    if reading == AnalysisOptions():
        archive.say_whether_same(folder)
    return Analysis(results, folder, tracked)


def _shared_like(study: Study, outputs: Outputs) -> Outputs:
    share = study.is_shared if outputs.share is None else outputs.share
    return outputs.model_copy(update={"share": share})


def _say_remembered(study: Study, given: AnalysisOptions, outputs: Outputs) -> None:
    if outputs.share is None and study.is_shared:
        say("The study is shared, so its results hold no raw replies. --no-share changes that.")
    if not given.key and (key := given.with_remembered(study).key):
        say(f"The study is scored under {key}. `analyze --forget key` returns to its own key.")


def require_no_study(folder: Path) -> None:
    if Study(folder).exists:
        raise UserError(
            f"{folder} is a study, whose results would be overwritten. Choose another --out."
        )


def _remove_abandoned_drafts(folder: Path) -> None:
    """Those that a killed process left. A young one may belong to a collection that goes on."""
    for draft in (*folder.glob(".*.draft"), *folder.glob("*/.*.draft")):
        if draft.exists() and time.time() - draft.stat().st_mtime > ABANDONED_AFTER_S:
            draft.unlink(missing_ok=True)
