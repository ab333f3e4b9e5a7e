"""From results to the tables, the report, the figures and MLflow."""

from pathlib import Path

from compass_bias.analysis.results import StudyResults
from compass_bias.notices import say, warn
from compass_bias.report.figure_files import remove_figures
from compass_bias.report.html.page import Exchanges, write_page
from compass_bias.report.tables import write_tables
from compass_bias.report.text.words import listed
from compass_bias.settings import Outputs
from compass_bias.tracking import Outage, without_credentials
from compass_bias.tracking.content import StudyContent
from compass_bias.tracking.content_types import Job, Origin
from compass_bias.tracking.process import TrackingProcess, tracking_process


def publish(
    results: StudyResults,
    folder: Path,
    outputs: Outputs,
    origin: Origin,
    exchanges: Exchanges | None = None,
    tables: bool = True,
) -> bool:
    """Returns whether the runs are in MLflow."""
    steps = ["the report", *["figures"] * outputs.figures, *["MLflow runs"] * outputs.tracking]
    say(f"Writing {listed(steps)}.")
    if not outputs.tracking:
        _write(results, folder, outputs, exchanges, tables)
        return False
    with tracking_process() as tracking:
        content = StudyContent(results, folder, outputs, exchanges)
        job = content.job(origin)
        tracking.begin(job)  # first, because it takes the longest
        _write(results, folder, outputs, exchanges, tables)
        return _finish(tracking, job, content)


def _write(
    results: StudyResults, folder: Path, outputs: Outputs, exchanges: Exchanges | None, tables: bool
) -> None:
    if tables:
        write_tables(results, folder)
    write_page(folder / "report.html", results, exchanges, outputs.share)
    if outputs.figures:
        from compass_bias.report.figures import draw_all  # matplotlib loads only where it is used

        draw_all(results, folder / "figures", outputs.dpi)
    else:
        remove_figures(folder / "figures")


def _finish(tracking: TrackingProcess, job: Job, content: StudyContent) -> bool:
    try:
        warnings = tracking.finish(content.write_artifacts)
    except Outage as outage:
        lines = [
            f"Tracking to {without_credentials(job.uri)} failed: {outage}",
            "Nothing is lost. `compass-bias analyze` logs the runs once MLflow is back.",
        ]
        if job.share:
            lines.append("Until then, earlier runs there may hold prompts and raw replies.")
        warn("\n".join(lines))
        return False
    for warning in warnings:
        warn(warning)
    return True
