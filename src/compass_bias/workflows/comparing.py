"""`compare`: what changed between studies, and which findings survive."""

from collections.abc import Sequence
from pathlib import Path

from compass_bias.analysis.comparing.change_tables import COMPARISON_TABLES
from compass_bias.analysis.comparing.comparison import Comparison, side_by_side
from compass_bias.analysis.comparing.pairing import Pairs
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import TASK_SIDES
from compass_bias.files import slug
from compass_bias.notices import UserError
from compass_bias.questionnaires.key_files import require_axis
from compass_bias.report.charts.comparison_charts import comparison_charts
from compass_bias.report.figure_files import write_figures
from compass_bias.report.tables import write_table
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.sources import located, results_at, study_at, study_results
from compass_bias.workflows.study_answers import read_study

DPI = 200


def compare(
    paths: Sequence[Path], reading: AnalysisOptions, pairs: Pairs, waive_controls: bool
) -> Comparison:
    """The last two studies or answers files are compared. With more, all go on a time line.

    Nothing is written.
    """
    if len(paths) < 2:
        raise UserError("A comparison needs at least two studies or answers files.")
    return side_by_side(told_apart(paths, reading), pairs, waive_controls)


def told_apart(paths: Sequence[Path], reading: AnalysisOptions) -> list[StudyResults]:
    """The results of each. Different studies of one name are numbered."""
    places = [located(path).resolve() for path in paths]
    loaded = {place: _evidence_at(path, reading) for place, path in zip(places, paths, strict=True)}
    for results in loaded.values():
        require_axis(results.questionnaire, "`check` or `compare`, which test scores,")
    names = [results.name for results in loaded.values()]
    for position, results in enumerate(loaded.values(), 1):
        if names.count(results.name) > 1:
            results.name += f" ({position})"
    flags = [
        word
        for name in ("instrument", "key", "scale", "encoding")
        if (value := getattr(reading, name))
        for word in (f"--{name}", str(value))
    ]
    for place, path in zip(places, paths, strict=True):
        loaded[place].source = (str(path), *flags)
    return [loaded[place] for place in places]


def _evidence_at(path: Path, reading: AnalysisOptions) -> StudyResults:
    """A study without any answer is no mistake here. It is evidence that is missing."""
    if not (study := study_at(path)):
        return results_at(path, reading)
    answers = read_study(study, encoding=reading.encoding)
    if answers.rows:
        return study_results(study, reading, answers)
    return StudyResults(
        study.questionnaire(), name=study.name, models=answers.models, lost=answers.lost
    )


def default_folder(paths: Sequence[Path]) -> Path:
    """In the last study, or beside the last answers file."""
    old, new = map(located, paths[-2:])
    if old.name == "answers.csv":
        old = old.resolve().parent
    name = old.stem if old.is_file() else old.resolve().name
    return (new.parent if new.is_file() else new) / f"compare-{slug(name)}"


def write_comparison(comparison: Comparison, folder: Path) -> None:
    """Each table that has rows, with its figure. What an earlier comparison left is removed."""

    for name in (spec.name for spec in COMPARISON_TABLES):
        stems = (name, *(f"{name}-{task}" for task in TASK_SIDES))
        for earlier in folder.glob(f"{name}*"):
            if earlier.stem in stems and earlier.suffix in (".csv", ".png", ".svg", ".pdf"):
                earlier.unlink()
        if len(table := getattr(comparison, name)):
            write_table(folder / f"{name}.csv", table)
    write_figures(dict(comparison_charts(comparison)), folder, DPI)
