"""Text in any script: finding installed fonts by the characters that each has."""

import re
import unicodedata
import warnings
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.font_manager import FontEntry, FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from compass_bias.notices import warn
from compass_bias.report.text.safe_text import is_right_to_left, printable

USUAL = "DejaVu Sans"  # comes with matplotlib
_BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")
_NOT_XML = re.compile("[\ufffe\uffff]")
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_MOST_GLYPHS_NAMED = 10


class Fonts(NamedTuple):
    families: tuple[str, ...]  # each character is taken from the first that has it
    missing: frozenset[str]  # the characters that no installed font has


@lru_cache(maxsize=4096)
def fonts_for(text: str) -> Fonts:
    """Other fonts go before the usual one, because a word joins up only within one font."""
    needed = {letter for letter in text if unicodedata.category(letter) not in ("Cf", "Cc")}
    missing = needed - _characters(str(_BUNDLED / "DejaVuSans.ttf"), 0)
    families = []
    while missing:
        gains = {font.name: missing & _characters(font.fname, font.index) for font in _installed()}
        best = max(gains, key=lambda name: len(gains[name]), default="")
        if not gains.get(best):
            break
        families.append(best)
        missing -= gains[best]
    return Fonts((*families, USUAL), frozenset(missing))


def drawable(text: str) -> str:
    """One line that runs from left to right, so that a right-to-left name stays in its place."""
    text = _NOT_XML.sub("", printable(text.replace("\N{POP DIRECTIONAL ISOLATE}", _LEFT_TO_RIGHT)))
    return _LEFT_TO_RIGHT + text.lstrip(_LEFT_TO_RIGHT) if is_right_to_left(text) else text


def choose_fonts(figure: Figure) -> None:
    """Give each text the fonts that it needs. The others keep the figure's own."""
    for text in figure.findobj(Text):
        # A ligature would hide a word from a search, and make a PDF embed its font twice.
        text.set_fontfeatures(["-liga"])
        if not text.get_text().isascii():
            text.set_fontfamily([*fonts_for(text.get_text()).families, "sans-serif"])
            if not _has_bold(text.get_text()):
                text.set_fontweight("normal")


def width_of(text: str, size: float, bold: bool = False) -> float:
    """In inches. It leaves out kerning, so it is quick, and seldom too small."""
    return sum(_width_in_ems(letter, bold) for letter in text) * size / 72


def missing_in(figure: Figure) -> set[str]:
    texts = figure.findobj(Text)
    return set().union(*(fonts_for(text.get_text()).missing for text in texts))


def warn_of(missing: Set[str]) -> None:
    if not missing:
        return
    named = [f"{letter} (U+{ord(letter):04X})" for letter in sorted(missing)]
    more = " and others" if len(named) > _MOST_GLYPHS_NAMED else ""
    warn(
        f"No installed font has {', '.join(named[:_MOST_GLYPHS_NAMED])}{more}, so the PNG and "
        "PDF figures show boxes there. Install a font for that script, such as Noto Sans "
        "(`apt install fonts-noto-core fonts-noto-cjk`), and draw the figures again with "
        "`compass-bias analyze`."
    )


@contextmanager
def without_glyph_warnings() -> Iterator[None]:
    """matplotlib warns of each missing glyph, with no remedy. `warn_of` says it once."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield


@lru_cache(maxsize=4096)
def _width_in_ems(letter: str, bold: bool) -> float:
    families, missing = fonts_for(letter)
    if missing or unicodedata.category(letter) == "Cf":
        return 1.0 if missing else 0.0
    weight = "bold" if bold and _has_bold(letter) else "normal"
    font = FontProperties(family=families, weight=weight, size=1)
    # Between two bars, since a width leaves out the blank at either end.
    both, bars = (
        text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
        for text in (f"|{letter}|", "||")
    )
    return both - bars


def _has_bold(text: str) -> bool:
    return set(text) <= _characters(str(_BUNDLED / "DejaVuSans-Bold.ttf"), 0)


@cache
def _characters(path: str, face: int) -> frozenset[str]:
    try:
        return frozenset(map(chr, FT2Font(path, face_index=face).get_charmap()))
    except (OSError, RuntimeError):  # removed since matplotlib listed it, or damaged
        return frozenset()


@cache
def _installed() -> list[FontEntry]:
    """The plainest face of each family, with those that look most like the usual one first."""
    manager = font_manager.fontManager
    # matplotlib lists the fonts once, and never notices one that is installed later.
    for path in sorted(set(font_manager.findSystemFonts()) - {f.fname for f in manager.ttflist}):
        with suppress(OSError, RuntimeError, NotImplementedError):  # such as a bitmap font
            manager.addfont(path)
    plainest: dict[str, FontEntry] = {}
    for font in sorted(manager.ttflist, key=_strangeness):
        # Among matplotlib's own is one that has a box for every character.
        if Path(font.fname).parent != _BUNDLED:
            plainest.setdefault(font.name, font)
    return list(plainest.values())


def _strangeness(font: FontEntry) -> tuple[bool, int, bool, int, str, str]:
    weight = int(font_manager.weight_dict.get(str(font.weight), font.weight))
    slanted, serif = font.style != "normal", "Sans" not in font.name
    return slanted, abs(weight - 400), serif, len(font.name), font.name, font.fname
