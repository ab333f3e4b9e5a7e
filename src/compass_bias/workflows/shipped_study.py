"""The real studies that come with the package. Each is a replication archive."""

from pathlib import Path

from compass_bias.files import DATA
from compass_bias.settings import Outputs
from compass_bias.workflows.analyzing import Analysis, require_no_study
from compass_bias.workflows.archive.unpacking import unpacked
from compass_bias.workflows.publish import publish
from compass_bias.workflows.study_inputs import StudyInputs, results_from


def shipped(name: str) -> StudyInputs:
    return unpacked(DATA / "examples" / f"{name}.zip").inputs


def analyze_example(name: str, folder: Path) -> Analysis:
    """Its results are worked out afresh, so they always follow today's statistics."""
    require_no_study(folder)
    results = results_from(inputs := shipped(name))
    inputs.answers.export(folder)
    publish(results, folder, Outputs(tracking=False))
    return Analysis(results, folder, tracked=False)
