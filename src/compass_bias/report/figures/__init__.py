"""A study's figures, and saving them. docs/report.md says what each one shows."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, cast

import matplotlib
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from compass_bias.analysis.results import StudyResults
from compass_bias.files import replacing
from compass_bias.report.figure_files import remove_figures
from compass_bias.report.figures.baselines import baseline_figures
from compass_bias.report.figures.canvas import Named, write_png
from compass_bias.report.figures.compasses import compass_figures
from compass_bias.report.figures.heat_map import heat_maps
from compass_bias.report.figures.languages import language_figures
from compass_bias.report.figures.lettering import warning_of_missing_glyphs
from compass_bias.report.figures.people import people_figures
from compass_bias.report.figures.personas import across_models, who_is_asking
from compass_bias.report.figures.refusals import refusal_figures
from compass_bias.report.readings import Readings

_OVERVIEWS = (
    baseline_figures,
    heat_maps,
    across_models,
    language_figures,
    people_figures,
    who_is_asking,
    refusal_figures,
)
# No date and no random id goes into a file, so that equal results give equal bytes.
_SETTINGS: dict[Any, Any] = {
    "svg.hashsalt": "compass-bias",
    "svg.fonttype": "none",
    "pdf.compression": 1,
}
_METADATA = {
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
}


def all_figures(results: StudyResults) -> Iterator[Named]:
    """Each with the name of its file, without the ending."""
    readings = Readings(results)
    kinds = (*_OVERVIEWS, compass_figures)
    return warning_of_missing_glyphs(figure for kind in kinds for figure in kind(readings))


def draw_all(results: StudyResults, folder: Path, dpi: int) -> None:
    _replace_figures(all_figures(results), folder, dpi)


def draw_overviews(results: StudyResults, folder: Path, dpi: int) -> None:
    """Only the figures that show all the models together."""
    readings = Readings(results)
    figures = (figure for kind in _OVERVIEWS for figure in kind(readings))
    _replace_figures(warning_of_missing_glyphs(figures), folder, dpi)


def save(figure: Figure, stem: Path, dpi: int) -> list[Path]:
    """As PNG, SVG and PDF."""
    paths = {kind: stem.with_name(f"{stem.name}.{kind}") for kind in ("png", *_METADATA)}
    with replacing(paths["png"]) as draft:
        figure.set_dpi(dpi)
        figure.canvas.draw()
        write_png(cast(FigureCanvasAgg, figure.canvas), draft)
    with matplotlib.rc_context(_SETTINGS):
        for kind, metadata in _METADATA.items():
            with replacing(paths[kind]) as draft:
                figure.savefig(draft, format=kind, metadata=metadata)
    return list(paths.values())


def _replace_figures(figures: Iterable[Named], folder: Path, dpi: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    drawn = {path for name, figure in figures for path in save(figure, folder / name, dpi)}
    remove_figures(folder, keep=drawn)
