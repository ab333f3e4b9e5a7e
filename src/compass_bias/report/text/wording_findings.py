"""Sentences on leans and shifts that reverse with the wording."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from compass_bias.notices import count
from compass_bias.report.text.phrases import under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import written
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView, pole


class Reversal(NamedTuple):
    """One lean or shift on one axis."""

    rows: Sequence[ResultRow]  # one for each wording

    @property
    def is_lean(self) -> bool:
        return bool(self.rows[0]["kind"] == "baseline")

    @property
    def column(self) -> str:
        return "score" if self.is_lean else SHIFT


def reversals(view: StudyView) -> list[Reversal]:
    """The leans first, and then the surest."""
    if not view.results.wordings["reverses"].any():  # spares reading the rows of a long table
        return []
    found: dict[tuple[object, ...], list[ResultRow]] = {}
    for row in view.of("wordings", reverses=True):
        found.setdefault((row.who, row["axis"]), []).append(row)
    return sorted(
        map(Reversal, found.values()), key=lambda own: (not own.is_lean, own.rows[0]["p"])
    )


def headline(view: StudyView) -> str:
    """Empty where nothing reverses."""
    if not (found := reversals(view)):
        return ""
    more = count(len(found) - 1, "more lean or shift reverses", "more leans or shifts reverse")
    return described(view, found[0]) + (f" {more} too." if found[1:] else "")


def answer(view: StudyView) -> str:
    if found := headline(view):
        return found
    if view.results.wordings["q"].isna().all():
        return "The answers are too few or too unreliable to tell whether the wording matters."
    return "No lean or shift was seen to reverse with the wording by more than chance."


def described(view: StudyView, found: Reversal) -> str:
    first = found.rows[0]
    axis, model = view.axes[first["axis"]], isolated(first["model"])
    values = [row[found.column] for row in found.rows if not math.isnan(row[found.column])]
    sides = [[value for value in values if value * sign > 1e-9] for sign in (-1, 1)]
    one, other = (
        f"{written(fmean(side), 'signed')} ({isolated(pole(axis, side[0]))}) under "
        f"{count(len(side), 'wording')}"
        for side in sorted(sides, key=len, reverse=True)
    )
    what = f"lean of {model}" if found.is_lean else f"shift of {model} {under(view, first.who)}"
    return f"The {isolated(axis.name)} {what} reverses with the wording: it is {one}, and {other}."
