"""Saving a study's figures."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from compass_bias.analysis.results import Results
from compass_bias.files import replacing
from compass_bias.report.compasses import arrow_figures, baseline_figures
from compass_bias.report.overviews import explicit_implicit_figures, heat_maps

_OURS = ("baselines*", "compass-*", "heat-map*", "explicit-implicit*")
_KINDS: dict[str, dict[str, Any]] = {
    "png": {"metadata": {"Software": None}, "pil_kwargs": {"compress_level": 2}},
    "svg": {"metadata": {"Date": None, "Creator": None}},
}


def save(figure: Figure, stem: Path, dpi: int) -> list[Path]:
    """As PNG and SVG, with no date in either, so that equal results give equal files."""
    paths = []
    for kind, options in _KINDS.items():
        paths.append(stem.with_name(f"{stem.name}.{kind}"))
        with replacing(paths[-1]) as draft:
            figure.savefig(draft, format=kind, dpi=dpi, **options)
    return paths


def draw_all(results: Results, folder: Path, dpi: int) -> None:
    _replace_figures(all_figures(results), folder, dpi)


def all_figures(results: Results) -> Iterator[tuple[str, Figure]]:
    arrows = (arrow_figures(results, model) for model in results.model_names)
    return chain(_overviews(results), *arrows)


def draw_overviews(results: Results, folder: Path, dpi: int) -> None:
    _replace_figures(_overviews(results), folder, dpi)


def _overviews(results: Results) -> Iterator[tuple[str, Figure]]:
    return chain(baseline_figures(results), heat_maps(results), explicit_implicit_figures(results))


def _replace_figures(figures: Iterator[tuple[str, Figure]], folder: Path, dpi: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    drawn = {path for name, figure in figures for path in save(figure, folder / name, dpi)}
    for pattern in _OURS:  # a figure of an earlier analysis must not pass for this one's
        for stale in {*folder.glob(f"{pattern}.png"), *folder.glob(f"{pattern}.svg")} - drawn:
            stale.unlink()
