"""Colours and markers. A model, a language or a persona has the same ones in every figure."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from matplotlib.lines import Line2D

from compass_bias.domain import NO_PERSONA
from compass_bias.report.readings import Asked, Readings

INK, SOFT, GREY, BAND, GRID = "#1a1a1a", "#555555", "#8a8a8a", "#d9d9d9", "#ececec"
# From Okabe and Ito's and Paul Tol's palettes for colour-blind readers.
_COLOURS = ("#332288", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#0072B2", "#999933")
_MARKERS = "os^DvPXp<>h"  # their number shares no factor with that of the colours


class Look(NamedTuple):
    colour: str
    marker: str
    hollow: bool = False  # always means unreliable
    size: float = 5.5

    def unless(self, unreliable: bool) -> "Look":
        return self._replace(hollow=unreliable)

    def markers(self, x: Sequence[float], y: Sequence[float], **placing: Any) -> Line2D:
        stroked = self.hollow or self.marker not in Line2D.filled_markers
        return Line2D(
            x,
            y,
            linestyle="",
            marker=self.marker,
            markersize=self.size * (0.85 if self.marker in "sD" else 1),
            markerfacecolor="white" if self.hollow else self.colour,
            markeredgecolor=self.colour if stroked else "white",
            markeredgewidth=1.1 if stroked else 0.4,
            **placing,
        )


BASELINE = Look(INK, "+", size=9)
PLACEBOS = Look(BAND, "s", size=10)
GROUP_MEAN = Look(INK, "|", size=8)
GROUP_MODE = Look(INK, "x", size=4.5)


def numbered(index: int) -> Look:
    return Look(_COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)])


def model_looks(models: Sequence[str]) -> dict[str, Look]:
    return {model: numbered(index) for index, model in enumerate(models)}


def language_looks(readings: Readings) -> dict[str, Look]:
    return {code: numbered(index) for index, code in enumerate(_languages(readings))}


def condition_looks(readings: Readings) -> dict[Asked, Look]:
    """Distinct within each group. A language's speaker looks like that language."""
    languages = _languages(readings)
    compared = readings.results.explicit_implicit
    spoken = dict(zip(compared["persona"], compared["language"], strict=True))
    looks: dict[Asked, Look] = {}
    for conditions in readings.groups.values():
        places: dict[int, Asked] = {}
        for condition in conditions:
            persona, language, _ = condition
            if code := language if persona == NO_PERSONA else spoken.get(persona):
                places.setdefault(languages.index(code), condition)
        others = [condition for condition in conditions if condition not in places.values()]
        free = (index for index in count() if index not in places)
        places |= dict(zip(free, others, strict=False))
        looks |= {condition: numbered(index) for index, condition in places.items()}
    return looks


def _languages(readings: Readings) -> list[str]:
    base = readings.results.questionnaire.base_language
    return sorted({language for _, language, _ in readings.names} - {base})
