"""Type, colours and markers."""

from contextlib import AbstractContextManager
from typing import Any

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from compass_bias.report.charts.kinds import Symbol

INK, SOFT, GREY, BAND, GRID = "#1a1a1a", "#555555", "#8a8a8a", "#d9d9d9", "#ececec"
TEXT, SMALL, TITLE = 7.5, 6.5, 10.5  # in points
LINE = 0.165  # the height of a line of text, in inches
# From Okabe and Ito's and Paul Tol's palettes for colour-blind readers.
_COLOURS = ("#332288", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#0072B2", "#999933")
_DOTS = "os^DvPXp<>h"  # their number shares no factor with that of the colours
_MARKERS = {  # with their sizes
    "square": ("s", 5.5),
    "diamond": ("d", 6.5),
    "left": ("<", 5.5),
    "right": (">", 5.5),
    "bar": ("|", 8),
    "cross": ("x", 4.5),
    "plus": ("+", 9),
    "star": ("*", 9),
    "faint": (".", 5),
}
AREAS: dict[str, dict[str, Any]] = {
    "band": {"color": BAND, "linewidth": 0.8},  # the edge keeps one without any width in sight
    "outline": {"fill": False, "edgecolor": GREY, "linewidth": 0.8, "linestyle": "--"},
    "ground": {"color": "#f3f3f3", "linewidth": 0},
}
_SETTINGS: dict[Any, Any] = {
    "font.size": TEXT,
    "text.color": INK,
    "text.parse_math": False,  # a $ in a name is a $
    "text.hinting": "none",  # text is then as wide in a PNG as in a PDF, at any dpi
    "axes.titlesize": TEXT + 0.5,
    "axes.titley": 1.0,
    "axes.titlepad": 4,
    "axes.edgecolor": GREY,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": GRID,
    "grid.linewidth": 0.7,
    "xtick.labelsize": SMALL,
    "ytick.labelsize": SMALL,
    "xtick.color": SOFT,
    "ytick.color": SOFT,
    "xtick.major.size": 2,
    "ytick.major.size": 2,
    "legend.frameon": False,
    "legend.title_fontsize": SMALL,
    "legend.handlelength": 1.2,
    "legend.handletextpad": 0.5,
    "legend.columnspacing": 1.4,
    "pdf.fonttype": 42,  # publishers turn down Type 3
    "svg.fonttype": "none",
    "svg.hashsalt": "compass-bias",
}


def styled() -> AbstractContextManager[None]:
    """Whatever the user's matplotlibrc says, so that equal results give equal files."""
    return matplotlib.style.context(_SETTINGS, after_reset=True)


def colour_of(symbol: Symbol) -> str:
    if symbol.muted or symbol.shape == "faint":
        return GREY
    return INK if symbol.series is None else _COLOURS[symbol.series % len(_COLOURS)]


def marker_style(symbol: Symbol, hollow: bool = False, larger: float = 0) -> dict[str, Any]:
    """Arguments for a Line2D. Hollow always means unreliable."""
    dot = _DOTS[(symbol.series or 0) % len(_DOTS)], 5.5
    (marker, size), colour = _MARKERS.get(symbol.shape, dot), colour_of(symbol)
    stroked = hollow or marker not in Line2D.filled_markers
    return {
        "linestyle": "",
        "marker": marker,
        "markersize": (size + larger) * (0.85 if marker in "sD" else 1),
        "markerfacecolor": "white" if hollow else colour,
        "markeredgecolor": colour if stroked else "white",
        "markeredgewidth": 1.1 if stroked else 0.4,
    }


def handle(symbol: Symbol, label: str) -> Artist:
    """For a legend. A shape that several series share is explained in no one's colour."""
    if symbol.shape in AREAS:
        return Patch(label=label, **AREAS[symbol.shape])
    neutral = symbol if symbol.shape == "dot" else symbol._replace(series=None)
    return Line2D([], [], label=label, **marker_style(neutral))
