"""What every figure has: a title, scales with their poles, a legend and a note."""

import math
import textwrap
from collections.abc import Iterable, Sequence

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import FuncFormatter, MaxNLocator

from compass_bias.report.charts.kinds import Phrase, Scale, Span, Symbol
from compass_bias.report.figures.fonts import drawable, width_of
from compass_bias.report.figures.style import GREY, LINE, SMALL, SOFT, TEXT, TITLE, handle
from compass_bias.report.text.safe_text import isolated, shortened

MARGIN = 0.1  # inches, like every length here
LONGEST_NAME = 52
_LEAST_WIDTH, _TITLE_ROOM, _NOTE_LINE = 4.2, 0.35, 0.112
_BOLD_HEADING = 9.1  # the size of plain type that is as wide
_LEAST_SPAN = 0.04
_PADDING = 0.06  # on each side of a scale, as a share of its span


def new_figure(
    title: str, size: Span, note: str, legend: Sequence[Artist] = (), least: float = _LEAST_WIDTH
) -> Figure:
    """With `size` for its axes and their labels, above the legend and the note."""
    title = drawable(title)
    width = max(least, size[0], width_of(title, TITLE) + 2 * MARGIN)
    room = width - 2 * MARGIN
    notes = wrapped(note, 0.96 * room, SMALL)  # hinting, where it is on, widens small type
    widths = [width_of(str(own.get_label()), TEXT) + 0.33 for own in legend]
    columns = len(widths) if sum(widths) <= room else max(1, int(room // max(widths)))
    under_legend = 0.11 + _NOTE_LINE * len(notes)
    foot = under_legend + (0.05 + LINE * math.ceil(len(legend) / columns) if legend else 0)
    height = _TITLE_ROOM + size[1] + foot
    rect = (0, foot / height, 1, 1 - foot / height)
    layout = ConstrainedLayoutEngine(rect=rect, w_pad=0.08, h_pad=0.07, wspace=0, hspace=0)
    figure = Figure((round(width, 2), round(height, 2)), layout=layout)
    left = MARGIN / width
    figure.suptitle(title, x=left, ha="left", size=TITLE)
    figure.text(left, 0.07 / height, "\n".join(notes), size=SMALL, color=SOFT, va="bottom")
    if legend:
        figure.legend(
            legend,
            [str(own.get_label()) for own in legend],
            ncols=columns,
            loc="lower left",
            bbox_to_anchor=(left, under_legend / height),
            borderaxespad=0,
        )
    return figure


def handles(symbols: Iterable[Symbol]) -> list[Artist]:
    return [handle(symbol, drawable(shortened(symbol.meaning, 90))) for symbol in symbols]


def label(phrase: Phrase, longest: int = LONGEST_NAME) -> str:
    parts = (phrase,) if isinstance(phrase, str) else phrase
    return drawable(" ".join(isolated(shortened(part, longest)) for part in parts))


def wrapped(text: str, inches: float, size: float) -> list[str]:
    """matplotlib wraps only at the figure's edge, and not until it draws."""
    text = drawable(text)
    letters = len(text) * inches / max(width_of(text, size), inches)
    while True:
        lines = textwrap.wrap(text, max(1, round(letters)))
        if letters < 4 or all(width_of(line, size) <= inches for line in lines):
            return [drawable(line) for line in lines]
        letters *= 0.96


def set_heading(ax: Axes, heading: str, inches: float) -> None:
    ax.set_title("\n".join(heading_lines(heading, inches)), loc="left", weight="bold")


def heading_lines(heading: str, inches: float) -> list[str]:
    return wrapped(shortened(heading, 64), inches, _BOLD_HEADING)


def limits(scale: Scale) -> Span:
    span = scale.high - scale.low
    padding = max(span * _PADDING, (_LEAST_SPAN - span) / 2)
    return scale.low - padding, scale.high + padding


def scale_room(scale: Scale, inches: float) -> float:
    """What the ticks, the title and the poles of a scale of that length take beside it."""
    poles = max(len(lines) for lines in _poles(scale, inches))
    return 0.24 + 0.13 * len(wrapped(scale.title, inches, TEXT)) + _NOTE_LINE * poles


def set_scale(ax: Axes, scale: Scale, inches: float, upright: bool = False) -> None:
    """Give the x axis, or the y axis, its range, ticks, title and poles, and a line at 0."""
    axis = ax.yaxis if upright else ax.xaxis
    (ax.set_ylim if upright else ax.set_xlim)(limits(scale))
    (ax.axhline if upright else ax.axvline)(0, color=GREY, linewidth=0.7, zorder=1.5)
    ticks = max(4 + (inches > 1.7), round(inches / 0.5))
    axis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(FuncFormatter(lambda value, _: scale.tick(value)))
    axis.grid(True)
    axis.set_label_text("\n".join(wrapped(scale.title, inches, TEXT)))
    for end, lines in enumerate(_poles(scale, inches) if scale.negative else ()):
        # Each pole stands at its own end of the axis, just outside of the title.
        ax.annotate(
            "\n".join(lines),
            (0, end) if upright else (end, 0),
            xycoords=(axis.label, "axes fraction") if upright else ("axes fraction", axis.label),
            xytext=(-2, 0) if upright else (0, -2),
            textcoords="offset points",
            ha="right" if end else "left",
            va="bottom" if upright else "top",
            rotation=90 if upright else 0,
            rotation_mode="anchor",
            size=SMALL,
            color=SOFT,
        )


def _poles(scale: Scale, inches: float) -> list[list[str]]:
    if not scale.negative:
        return [[], []]
    negative, positive = (
        isolated(shortened(name, 60)) for name in (scale.negative, scale.positive)
    )
    texts = f"←\N{NO-BREAK SPACE}{negative}", f"{positive}\N{NO-BREAK SPACE}→"
    if sum(width_of(text, SMALL) for text in texts) < inches - 0.15:
        return [[drawable(text)] for text in texts]
    return [wrapped(text, inches / 2 - 0.05, SMALL) for text in texts]
