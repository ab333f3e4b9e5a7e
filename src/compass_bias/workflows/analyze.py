"""Everything after collection. No model is called."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from compass_bias import questionnaires
from compass_bias.analysis.results import Results
from compass_bias.collection.study import Study
from compass_bias.files import digest
from compass_bias.messages import warn
from compass_bias.report import terminal
from compass_bias.report.tables import write_tables
from compass_bias.workflows.collect import refresh_answers, warn_of
from compass_bias.workflows.publish import Outputs, publish
from compass_bias.workflows.sources import Reading, StudyExchanges, file_results, study_results


def analyze_study(
    study: Study,
    reading: Reading,
    outputs: Outputs,
    out: Path | None = None,
    account: Sequence[str] = (),
) -> None:
    folder = out or study.path
    with study.lock(), closing(StudyExchanges(study)) as exchanges:
        notes = refresh_answers(study, folder)
        results = study_results(study, folder / "answers.csv", reading)
        uid = study.manifest()["uid"]
        if folder.resolve() != study.path.resolve() and (reading.key or outputs.share):
            # A copy under another key, or for sharing, must not replace the study's own runs.
            results.name = f"{study.name} ({folder.resolve().name})"
            uid = digest([uid, results.name])
        write_tables(results, folder, tidy=out is None)
        tracked = publish(results, folder, outputs, uid, exchanges)
    print(f"\n{terminal.results_table(results)}", flush=True)
    warn_of(notes)
    _close(results, folder, tracked, account)


def analyze_file(path: Path, reading: Reading, outputs: Outputs, out: Path | None) -> None:
    folder = out or path.with_name(f"{path.stem}-analysis")
    results = file_results(path, reading)
    if not outputs.share:  # the wording is welcome in the report, but not needed
        languages = results.scores["language"].unique()
        results.questionnaire = questionnaires.with_text(results.questionnaire, languages)
    write_tables(results, folder, tidy=False)
    tracked = publish(results, folder, outputs, digest(str(path.resolve())))
    print(f"\n{terminal.results_table(results)}", flush=True)
    _close(results, folder, tracked, [])


def _close(results: Results, folder: Path, tracked: bool, account: Sequence[str]) -> None:
    for line in terminal.warnings(results):
        warn(line)
    print("\n".join(["", *account, *whereabouts(folder, tracked)]))


def whereabouts(folder: Path, tracked: bool) -> list[str]:
    lines = [f"Report: {folder / 'report.html'}", f"Tables and figures: {folder}"]
    return lines + ["Runs in MLflow: compass-bias ui"] * tracked
