"""The figures of a study or of a comparison, as files or as objects.

matplotlib is loaded only where a figure is drawn, so `figures=false` stays quick.
"""

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from compass_bias.analysis.results import StudyResults
from compass_bias.report.charts.kinds import Chart
from compass_bias.report.charts.study_charts import study_charts
from compass_bias.report.view.study_view import StudyView

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_FIGURE = re.compile(
    r"(baselines|compass|heat-map|explicit-implicit|across-models|real-people|who-is-asking"
    r"|effects|wordings|parties|refusals|tasks|outcome)(-.+)?\.(png|svg|pdf)"
)


def start_drawing(
    results: StudyResults, folder: Path, dpi: int, overviews_only: bool = False
) -> Callable[[], None]:
    """Returns a function that waits for the files, so that the caller can work in the meantime.

    The overviews are the figures that show all the models together.
    """
    from compass_bias.report.figures.saving import start_saving

    folder.mkdir(parents=True, exist_ok=True)
    saved = start_saving(study_charts(StudyView(results), overviews_only), folder, dpi)
    return cache(lambda: remove_figures(folder, keep=saved()))


def write_figures(charts: Mapping[str, Chart], folder: Path, dpi: int) -> None:
    from compass_bias.report.figures.saving import start_saving

    start_saving(charts, folder, dpi)()


def as_figures(charts: Mapping[str, Chart]) -> dict[str, "Figure"]:
    from compass_bias.report.figures.rendering import render_all

    return render_all(charts)


def remove_figures(folder: Path, keep: Collection[Path] = ()) -> None:
    """A figure of an earlier analysis must not pass for this one's. Other files stay."""
    for path in folder.glob("*"):
        if _FIGURE.fullmatch(path.name) and path not in keep:
            path.unlink()
