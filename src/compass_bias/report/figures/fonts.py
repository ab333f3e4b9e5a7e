"""Finding installed fonts for a text, by the characters that each font has."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import matplotlib
from matplotlib import font_manager
from matplotlib.font_manager import FontEntry
from matplotlib.ft2font import FT2Font

USUAL = "DejaVu Sans"  # comes with matplotlib
_BUNDLED = Path(matplotlib.get_data_path(), "fonts", "ttf")


class Fonts(NamedTuple):
    families: tuple[str, ...]  # each character is taken from the first that has it
    missing: frozenset[str]  # the characters that no installed font has


@lru_cache(maxsize=4096)
def fonts_for(text: str) -> Fonts:
    """Other fonts go before the usual one, because a word joins up only within one font."""
    needed = {letter for letter in text if unicodedata.category(letter) != "Cf"}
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


def has_bold(text: str) -> bool:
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
