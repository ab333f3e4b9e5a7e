"""Readings as the cells of a dot plot, and the sentences that explain those."""

from collections.abc import Sequence

from compass_bias.report.figures.dot_plot import Cell, Dot
from compass_bias.report.figures.looks import Look
from compass_bias.report.readings import Reading, Readings, Span, caveats

INTERVALS = "Thin lines are 95% intervals, and hollow markers are unreliable."


def score_dot(reading: Reading, look: Look, offset: float = 0.0) -> Dot:
    return Dot(look.unless(reading.unreliable), reading.score, reading.around_score, offset)


def score_text(readings: Readings, reading: Reading) -> str:
    return readings.number(reading.score) + reading.marks


def shift_text(readings: Readings, reading: Reading) -> str:
    return readings.number(reading.shift) + reading.marks


def shift_cell(readings: Readings, reading: Reading, look: Look, band: Span | None) -> Cell:
    dot = Dot(look.unless(reading.unreliable), reading.shift, (reading.low, reading.high))
    return Cell([dot], band, shift_text(readings, reading))


def note(readings: Readings, sentences: str = "", models: Sequence[str] = ()) -> str:
    """For a figure with intervals."""
    published = readings.results.published
    return f"{sentences} {'' if published else INTERVALS} {caveats(readings.results, models)}"
