"""The study that comes with the package: its answers, and the command that collected them."""

import gzip
import io
from pathlib import Path

from compass_bias.domain import ANSWER_COLUMNS
from compass_bias.files import DATA, print_csv, read_versioned, write_json, write_text
from compass_bias.settings import Outputs
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.analyzing import Analysis, require_no_study
from compass_bias.workflows.publish import publish
from compass_bias.workflows.sources import file_results
from compass_bias.workflows.study_answers import read_study

FORMAT = 1
ABOUT, ANSWERS = DATA / "example" / "about.json", DATA / "example" / "answers.csv.gz"


def analyze_example(folder: Path) -> Analysis:
    """Its results are worked out afresh, so they always follow today's statistics."""
    require_no_study(folder)
    shape = {"method": dict, "models": dict}
    about = read_versioned(ABOUT, FORMAT, shape, "Install compass-bias again.")
    write_text(folder / "answers.csv", gzip.decompress(ANSWERS.read_bytes()).decode())
    results = file_results(folder / "answers.csv", AnalysisOptions())
    results.of_study(about["name"], about["method"], about["models"])
    publish(results, folder, Outputs(tracking=False))
    return Analysis(results, folder, tracked=False)


def ship(study: Study, command: str, blocks: int) -> None:
    """Make the first blocks of this study the one that comes with the package."""
    answers, text = read_study(study, lambda ask: ask.repeat <= blocks), io.StringIO()
    print_csv(text, ANSWER_COLUMNS, answers.rows)
    about = {"name": study.name, "command": command, "method": study.manifest()["method"]}
    write_json(ABOUT, {"format": FORMAT, **about, "models": answers.models})
    ANSWERS.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
