"""The look that all figures share."""

import textwrap
import warnings
from collections.abc import Sequence
from itertools import islice
from typing import Any, TypeVar

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from compass_bias.analysis.cells import Array
from compass_bias.domain import Axis

T = TypeVar("T")
Plane = tuple[Axis, ...]  # one or two axes

# Okabe and Ito's palette for colour-blind readers. Each series has its own marker too.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#332288")
MARKERS = "os^DvPX*p<>h"
GREY = "#8a8a8a"
LEAST_HALF_SPAN = 0.02

_FALLBACKS = ("Noto Sans CJK JP", "Noto Sans Devanagari", "Arial Unicode MS")
_INSTALLED = {font.name for font in font_manager.fontManager.ttflist}
matplotlib.rcParams.update(
    {
        "font.family": ["DejaVu Sans", *(name for name in _FALLBACKS if name in _INSTALLED)],
        "font.size": 9,
        "text.parse_math": False,  # a dollar sign in a persona is text
        "svg.hashsalt": "compass-bias",
        "svg.fonttype": "none",
    }
)
warnings.filterwarnings("ignore", "Glyph .* missing from font")


def style(index: int) -> dict[str, Any]:
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % len(MARKERS)]}


def pages(things: Sequence[T], size: int) -> list[tuple[str, list[T]]]:
    """Split what one figure cannot hold. Each part has a suffix for its file name."""
    rest = iter(things)
    parts = list(iter(lambda: list(islice(rest, size)), []))
    return [(f"-{n}" if len(parts) > 1 else "", part) for n, part in enumerate(parts, 1)]


def planes(axes: Sequence[Axis]) -> list[Plane]:
    """The axes two by two. An odd last one is drawn against the first."""
    found = [tuple(axes[start : start + 2]) for start in range(0, len(axes), 2)]
    return [(axes[0], *plane) if len(plane) == 1 and len(axes) > 1 else plane for plane in found]


def in_plane(values: Any) -> Array:
    """Points as n x 2. With one axis, they lie on a line."""
    points = np.atleast_2d(np.asarray(values, float))
    return np.pad(points, ((0, 0), (0, 2 - points.shape[1])))


def new_figure(width: float, height: float, title: str, note: str) -> Figure:
    figure = Figure((width, height))
    FigureCanvasAgg(figure)
    figure.text(0.12 / width, 1 - 0.12 / height, title, va="top", size=11, weight="bold")
    wrapped = textwrap.fill(note, int(width * 18))
    figure.text(0.12 / width, 0.08 / height, wrapped, size=7, color="#444444")
    return figure


def add_axes(figure: Figure, left: float, bottom: float, width: float, height: float) -> Axes:
    """Placed in inches. A layout engine would draw each figure twice."""
    across, up = figure.get_size_inches()
    return figure.add_axes((left / across, bottom / up, width / across, height / up))


def axis_label(axis: Axis) -> str:
    return f"← {axis.negative}     {axis.name}     {axis.positive} →"


def draw_frame(ax: Axes, plane: Plane, centre: Array, half: float) -> None:
    ax.set(xlim=(centre[0] - half, centre[0] + half), ylim=(centre[1] - half, centre[1] + half))
    ax.set_xlabel(axis_label(plane[0]))
    ax.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    if len(plane) == 2:
        ax.set_ylabel(axis_label(plane[1]))
    else:
        ax.set_yticks([])
    ax.grid(color="#ececec", linewidth=0.6)
    ax.set_axisbelow(True)
    ax.axhline(0, color=GREY, linewidth=0.8, zorder=1)
    ax.axvline(0, color=GREY, linewidth=0.8, zorder=1)


def zoom_on(points: Array, intervals: Array | None = None) -> tuple[Array, float]:
    """A square window on the points. Intervals may widen it until the shifts would get lost."""
    points = points[~np.isnan(points).any(1)]
    if not len(points):
        return np.zeros(2), 1.05
    centre = (points.min(0) + points.max(0)) / 2
    half = max(float(np.abs(points - centre).max()) * 1.2, LEAST_HALF_SPAN)
    if intervals is not None and not np.isnan(intervals).all():
        half = float(np.clip(np.nanmax(np.abs(intervals - centre)) * 1.05, half, 2 * half))
    return centre, half


def draw_overview(ax: Axes, centre: Array, half: float) -> None:
    """The whole compass, with the window that the main panel shows."""
    ax.set(xlim=(-1, 1), ylim=(-1, 1), xticks=[], yticks=[])
    ax.plot([-1, 1, np.nan, 0, 0], [0, 0, np.nan, -1, 1], color=GREY, linewidth=0.6)
    corner = (centre[0] - half, centre[1] - half)
    ax.add_patch(Rectangle(corner, 2 * half, 2 * half, facecolor="#00000022", edgecolor="black"))
    ax.text(1.15, 0, "the part of\nthe compass\nshown", size=7, va="center", color="#444444")
