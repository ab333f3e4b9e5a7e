"""A figure that is laid out in inches from its top left corner, and grows to hold its content.

matplotlib's layout engines, ticks and legends would measure everything anew for each file format.
"""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import png
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, BboxTransformTo, CompositeAffine2D, ScaledTranslation
from zlib_ng import zlib_ng

from compass_bias.report.figures.lettering import (
    ANCHORS,
    POINTS_PER_INCH,
    Label,
    width_of,
    wrapped,
)
from compass_bias.report.figures.looks import INK, SOFT, Look

T = TypeVar("T")
Named = tuple[str, Figure]  # with the name of its file
Key = Sequence[tuple[Look, str]]

MARGIN = 0.12
TOP = 0.42  # where the content begins, under the title
LINE = 0.165  # the height of a row of text
TEXT, SMALL = 7.5, 6.5  # in points
METRES_PER_INCH = 0.0254


class Canvas:
    def __init__(self, title: str, least_width: float = 4.2) -> None:
        self.figure = Figure(facecolor="white")
        self.figure.set_layout_engine("none")  # whatever the user's matplotlibrc says
        FigureCanvasAgg(self.figure)
        corner = ScaledTranslation(0, 1, BboxTransformTo(self.figure.bbox))
        scale = CompositeAffine2D(Affine2D().scale(1, -1), self.figure.dpi_scale_trans)
        self.inches = CompositeAffine2D(scale, corner)  # unlike a sum, it keeps its matrix
        self.right, self.bottom = least_width, TOP
        self._boxes: dict[Axes, tuple[float, float, float, float]] = {}
        self.text(MARGIN, 0.2, title, size=10, bold=True)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        align: str = "left",
        *,
        size: float = TEXT,
        colour: str = INK,
        bold: bool = False,
        angle: float = 0,
    ) -> Label:
        """One line, whose middle is at y."""
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        drop = 0.36 * size / POINTS_PER_INCH  # from the middle of a capital to the baseline
        look = {"color": colour, "horizontalalignment": align, "rotation": angle}
        label = Label(x + drop * sin, y + drop * cos, text, size, bold, **look)
        label.set_transform(self.inches)
        label.set_figure(self.figure)
        self.figure.texts.append(label)
        self.hold(x + width_of(text, size, bold) * (1 - ANCHORS[align]) * cos, y + 2 * drop)
        return label

    def paragraph(self, x: float, y: float, text: str, width: float, align: str = "left") -> None:
        for row, line in enumerate(wrapped(text, width, SMALL)):
            self.text(x, y + 0.115 * row, line, align, size=SMALL, colour=SOFT)

    def marker(self, x: float, y: float, look: Look) -> None:
        self.figure.add_artist(look.markers([x], [y], transform=self.inches))

    def key(self, entries: Key) -> None:
        """A legend in rows, under everything so far."""
        x, y, edge = MARGIN, self.bottom + 0.18, self.right
        for look, meaning in entries:
            needed = 0.19 + width_of(meaning, TEXT)
            if x > MARGIN and x + needed > edge:
                x, y = MARGIN, y + LINE
            self.marker(x + 0.07, y, look)
            self.text(x + 0.19, y, meaning)
            x += needed + 0.18

    def axes(self, left: float, top: float, width: float, height: float) -> Axes:
        ax = self.figure.add_axes((0, 0, 1, 1))
        ax.set_axis_off()
        self._boxes[ax] = (left, top, width, height)
        self.hold(left + width, top + height)
        return ax

    def hold(self, x: float, y: float) -> None:
        """Make the figure large enough for this point."""
        self.right, self.bottom = max(self.right, x), max(self.bottom, y)

    def finish(self, note: str) -> Figure:
        # Notes of one width break alike, so that figures share their shaped lines.
        self.paragraph(MARGIN, self.bottom + 0.17, note, math.floor(2 * (self.right - MARGIN)) / 2)
        across, down = round(self.right + MARGIN, 2), round(self.bottom + MARGIN / 2, 2)
        self.figure.set_size_inches(across, down)
        for ax, (left, top, width, height) in self._boxes.items():
            bottom = down - top - height
            ax.set_position((left / across, bottom / down, width / across, height / down))
        return self.figure


def pages(things: Sequence[T], size: int) -> Iterator[tuple[str, Sequence[T]]]:
    """Split what one figure cannot hold. Each part has a suffix for its file name."""
    for number, start in enumerate(range(0, len(things), size), 1):
        yield f"-{number}" if len(things) > size else "", things[start : start + size]


def write_png(drawn: FigureCanvasAgg, path: Path) -> None:
    """Pillow would try its filters for photographs on every row, which takes most of its time."""
    pixels, per_metre = np.asarray(drawn.buffer_rgba()), round(drawn.figure.dpi / METRES_PER_INCH)
    height, width, _ = pixels.shape
    writer = png.Writer(
        width,
        height,
        greyscale=False,
        alpha=True,
        x_pixels_per_unit=per_metre,
        y_pixels_per_unit=per_metre,
        unit_is_meter=True,
    )
    rows = np.pad(pixels.reshape(height, -1), ((0, 0), (1, 0)))  # a leading 0 means no filter
    with path.open("wb") as stream:
        writer.write_preamble(stream)
        png.write_chunk(stream, b"IDAT", zlib_ng.compress(rows.data, 2))
        png.write_chunk(stream, b"IEND")
