"""Figures as PNG, SVG and PDF files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from joblib import Parallel, cpu_count, delayed
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from compass_bias.files import replacing
from compass_bias.report.charts.kinds import Chart
from compass_bias.report.figures.fonts import missing_in, warn_of, without_glyph_warnings
from compass_bias.report.figures.rendering import render
from compass_bias.report.figures.style import styled

FIGURES_PER_WORKER = 6  # fewer do not repay the start of a process
MOST_WORKERS = 8  # each takes about 200 MB
_IDLE_SECONDS = 10  # after which a worker ends
# No date goes into a file, so that equal results give equal bytes.
_FORMATS: dict[str, dict[str, Any]] = {
    "png": {"metadata": {"Software": None}, "pil_kwargs": {"compress_level": 3}},
    "svg": {"metadata": {"Date": None, "Creator": None}},
    "pdf": {"metadata": {"CreationDate": None, "Creator": None, "Producer": None}},
}


def start_saving(charts: Mapping[str, Chart], folder: Path, dpi: int) -> Callable[[], set[Path]]:
    """Returns a function that waits until the files are there, and returns their paths.

    joblib's workers, unlike those of multiprocessing, do not run the user's script again.
    """
    workers = max(1, min(cpu_count(), MOST_WORKERS, len(charts) // FIGURES_PER_WORKER))
    jobs = [delayed(_draw)(chart, folder.resolve() / name, dpi) for name, chart in charts.items()]
    missing = Parallel(
        workers, return_as="generator", batch_size=1, idle_worker_timeout=_IDLE_SECONDS
    )(jobs)

    def finish() -> set[Path]:
        warn_of(set().union(*missing))
        return {folder / f"{name}.{kind}" for name in charts for kind in _FORMATS}

    return finish


def _draw(chart: Chart, stem: Path, dpi: int) -> set[str]:
    """Returns the characters that no font has."""
    figure = render(chart)
    with styled(), without_glyph_warnings():
        freeze_layout(figure, dpi)
        for kind, options in _FORMATS.items():
            with replacing(stem.with_name(f"{stem.name}.{kind}")) as draft:
                figure.savefig(draft, format=kind, dpi=dpi, **options)
    return missing_in(figure)


def freeze_layout(figure: Figure, dpi: int) -> FigureCanvasAgg:
    """Lay it out once. Otherwise each file would do that again, and draw it twice."""
    canvas = FigureCanvasAgg(figure)
    figure.set_dpi(dpi)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    return canvas
