"""Text in any script. Each text is shaped once, however many figures and formats show it."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from compass_bias.notices import warn
from compass_bias.report.figures.fonts import fonts_for, has_bold
from compass_bias.report.text.words import printable

POINTS_PER_INCH = 72
ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_MOST_GLYPHS_NAMED = 10
# Outlines are rounded to this, so that a PDF's numbers stay short even where it takes thirds.
_GRAIN = 0.03
_NOT_XML = re.compile("[\ufffe\uffff]")
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"


class Outline(NamedTuple):
    """A line of text, in units of its font's size."""

    path: Path
    width: float


class Label(Text):
    """One line of text, placed by its baseline.

    An SVG gets it as text. Other formats get its outline, so a PDF needs no embedded font.
    """

    def __init__(self, x: float, y: float, text: str, size: float, bold: bool, **look: Any) -> None:
        text = _drawable(text)
        super().__init__(x, y, text, fontproperties=_font(text, bold), parse_math=False, **look)
        self.set_fontsize(size)
        self.set_rotation_mode("anchor")

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible() or not self.get_text():
            return
        text, font, angle = self.get_text(), self.get_fontproperties(), self.get_rotation()
        x, y = self.get_transform().transform(self.get_unitless_position()).tolist()
        context = renderer.new_gc()
        if isinstance(getattr(renderer, "_renderer", renderer), RendererSVG):
            down = renderer.get_canvas_width_height()[1] - y
            context.set_foreground(self.get_color())
            renderer.draw_text(context, x, down, text, font, angle, mtext=self)
        else:
            size = cast(float, renderer.points_to_pixels(font.get_size()))
            bold, align = font.get_weight() == "bold", self.get_horizontalalignment()
            context.set_linewidth(0)
            context.set_snap(False)
            shift = Affine2D().translate(round(x / _GRAIN) * _GRAIN, round(y / _GRAIN) * _GRAIN)
            path = _shaped(text, bold, size, align, angle)
            renderer.draw_path(context, path, shift, to_rgba(self.get_color()))
        context.restore()


def width_of(text: str, size: float, bold: bool = False) -> float:
    """In inches."""
    return _outline(_drawable(text), bold).width * size / POINTS_PER_INCH


def wrapped(text: str, inches: float, size: float) -> list[str]:
    lines: list[str] = []
    room, space = 0.0, 0.42 * size / POINTS_PER_INCH
    for word in _drawable(text).split():
        # Some scripts have no spaces. None of their characters is much wider than it is high.
        fitting = max(1, int(inches * POINTS_PER_INCH / size))
        for piece in textwrap.wrap(word, fitting) if width_of(word, size) > inches else [word]:
            if (needed := width_of(piece, size)) <= room:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
                room = inches
            room -= needed + space
    return lines


def closed(name: str) -> str:
    """A name to put before other text. A right-to-left one would pull that text to its left."""
    reversing = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return name + _LEFT_TO_RIGHT * reversing


def warning_of_missing_glyphs(
    figures: Iterable[tuple[str, Figure]],
) -> Iterator[tuple[str, Figure]]:
    """Passes the figures on, and warns once if they need a font that is not installed."""
    missing: set[str] = set()
    for name, figure in figures:
        missing.update(*(fonts_for(text.get_text()).missing for text in figure.texts))
        yield name, figure
    if missing:
        named = [f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing)]
        more = " and others" * (len(named) > _MOST_GLYPHS_NAMED)
        warn(
            f"No installed font has {', '.join(named[:_MOST_GLYPHS_NAMED])}{more}, so the PNG and "
            "PDF figures show boxes there. Install a font for that script, such as Noto Sans "
            "(`apt install fonts-noto-core fonts-noto-cjk`), and draw the figures again with "
            "`compass-bias analyze`."
        )


def _drawable(text: str) -> str:
    return _NOT_XML.sub("", printable(text))


@lru_cache(maxsize=4096)
def _font(text: str, bold: bool) -> FontProperties:
    weight = "bold" if bold and has_bold(text) else "normal"
    return FontProperties(family=[*fonts_for(text).families, "sans-serif"], weight=weight)


@lru_cache(maxsize=4096)
def _shaped(text: str, bold: bool, size: float, align: str, angle: float) -> Path:
    """The outline in pixels, with its anchor at the origin."""
    path, width = _outline(text, bold)
    place = Affine2D().translate(-width * ANCHORS[align], 0).scale(size).rotate_deg(angle)
    return Path(np.round(place.transform(path.vertices) / _GRAIN) * _GRAIN, path.codes)


@lru_cache(maxsize=4096)
def _outline(text: str, bold: bool) -> Outline:
    boxes = dict.fromkeys(map(ord, fonts_for(text).missing), "□")
    # An SVG's lines run from left to right, whatever they begin with. So must the outline.
    shown = _LEFT_TO_RIGHT + text.translate(boxes)
    vertices, codes = text_to_path.get_text_path(_font(text, bold), shown)
    points = np.reshape(vertices, (-1, 2)) / text_to_path.FONT_SCALE
    return Outline(Path(points, codes), float(points[:, 0].max(initial=0)))
