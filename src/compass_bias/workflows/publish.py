"""From results to the tables, the report, the figures and MLflow."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from compass_bias.analysis.results import StudyResults
from compass_bias.notices import say
from compass_bias.report.figure_files import remove_figures, start_drawing
from compass_bias.report.html.page import Exchanges, write_page
from compass_bias.report.tables import write_tables
from compass_bias.report.text.words import listed
from compass_bias.settings import Outputs
from compass_bias.tracking import Origin


def publish(
    results: StudyResults,
    folder: Path,
    outputs: Outputs,
    origin: Origin | None = None,
    exchanges: Exchanges | None = None,
    tables: bool = True,
) -> bool:
    """Returns whether the runs are in MLflow. Without an origin, it knows them by their answers."""
    steps = {"the report": True, "figures": outputs.figures, "MLflow runs": outputs.tracking}
    say(f"Writing {listed([step for step, wanted in steps.items() if wanted])}.")
    finish_figures: Callable[[], None] = partial(remove_figures, folder / "figures")
    if outputs.figures:
        finish_figures = start_drawing(results, folder / "figures", outputs.dpi)
    if tables:
        write_tables(results, folder)
    write_page(folder / "report.html", results, exchanges, bool(outputs.share))
    tracked = False
    if outputs.tracking:
        from compass_bias.tracking.tracker import track  # MLflow loads only where it is used

        tracked = track(results, folder, outputs, origin, exchanges, finish_figures)
    finish_figures()
    return tracked
