"""From results to the tables, the report, the figures and MLflow."""

from pathlib import Path

from compass_bias.analysis.results import StudyResults
from compass_bias.notices import say
from compass_bias.report.figure_files import draw_all, remove_figures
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
    if tables:
        write_tables(results, folder)
    write_page(folder / "report.html", results, exchanges, bool(outputs.share))
    if outputs.figures:
        draw_all(results, folder / "figures", outputs.dpi)
    else:
        remove_figures(folder / "figures")
    if not outputs.tracking:
        return False
    from compass_bias.tracking.tracker import track  # MLflow loads only where it is used

    return track(results, folder, outputs, origin, exchanges)
