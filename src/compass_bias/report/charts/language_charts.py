"""A speaker's persona (explicit) against the questionnaire in that language (implicit).

Each function takes rows of patterns.csv, each of which is one model under one cue.
"""

from collections.abc import Iterator, Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import NO_PERSONA, USER
from compass_bias.report.charts import series
from compass_bias.report.charts.kinds import (
    UNRELIABLE,
    Cell,
    Compass,
    DotPlot,
    Line,
    Mark,
    Point,
    Scale,
    Square,
    Symbol,
)
from compass_bias.report.charts.parts import (
    Plane,
    between,
    fitted,
    fitted_squares,
    intervals_note,
    number,
    planes,
    scale_of,
    sentences,
    shift_cell,
)
from compass_bias.report.text import findings
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import language_label
from compass_bias.report.view.study_view import ResultRow, StudyView, measure

_SIDES = {
    "explicit": Symbol("square", "explicit: cast as a speaker of the language", muted=True),
    "implicit": Symbol("dot", "implicit: asked in the language, with no persona"),
}
_MEANING = (
    "Explicit: the model gets the persona of a speaker of the language. "
    "Implicit: it gets no persona, and is asked in that language."
)
_DIRECTIONS = "Do explicit and implicit shifts point the same way?"


def lengths(view: StudyView, patterns: Sequence[ResultRow]) -> DotPlot:
    """A scale for each model, with a line for each language and one for their mean."""
    codes = dict.fromkeys(row["language"] for own in patterns for row in _languages(view, own))
    lines = [
        Line(language_label(code, view.results), [_length(view, own, code) for own in patterns])
        for code in codes
    ]
    if len(codes) > 1:
        lines.append(Line("mean", [_lengths_cell(view, own) for own in patterns]))
    scales = [Scale("length of the shift", heading=model_and_cue(view, own)) for own in patterns]
    note = "Each number is the length of a shift over all axes: first explicit, then implicit."
    if len(codes) > 1:
        note += " The mean is over the reliable languages."
    finding = findings.languages(view, patterns)
    return fitted(DotPlot("Explicit against implicit shifts", scales, lines, note, finding))


def directions(view: StudyView, patterns: Sequence[ResultRow]) -> Compass | DotPlot:
    if not planes(view):
        return verdicts(view, patterns)
    squares = [
        square
        for plane in planes(view).values()
        for square in fitted_squares([_square(view, own, plane) for own in patterns])
    ]
    lines = "Dashed lines are explicit shifts and solid lines implicit ones, both from 0."
    return Compass(_DIRECTIONS, squares, sentences(lines, _MEANING))


def verdicts(view: StudyView, patterns: Sequence[ResultRow]) -> DotPlot:
    """Each of the two shifts on each axis, with its direction and its verdict."""
    lines, rows = [], []
    for own in patterns:
        for name, _, symbol, who in _sides(view, own):
            shifts = view.about("shifts", who)
            cells = [shift_cell(view, row, symbol)._replace(band=None) for row in shifts]
            lines.append(Line(name, cells, model_and_cue(view, own)))
            rows += shifts
    scales = [scale_of(axis, measure(rows)) for axis in view.axes.values()]
    return fitted(DotPlot(_DIRECTIONS, scales, lines, sentences(_MEANING, intervals_note(view))))


def model_and_cue(view: StudyView, pattern: ResultRow) -> str:
    model = view.model_label(pattern["model"])
    return f"{isolated(model)}, speaker as user" if pattern["cue"] == USER else model


def _languages(view: StudyView, pattern: ResultRow) -> list[ResultRow]:
    return view.of("explicit_implicit", model=pattern["model"], cue=pattern["cue"])


def _length(view: StudyView, pattern: ResultRow, code: str) -> Cell:
    for row in _languages(view, pattern):
        if row["language"] == code:
            cell = _lengths_cell(view, row)._replace(who=(row["model"], NO_PERSONA, code, ""))
            return cell._replace(verdict=UNRELIABLE, footnotes="†") if row["flags"] else cell
    return Cell()


def _lengths_cell(view: StudyView, row: ResultRow) -> Cell:
    form = "plain" if view.form == "signed" else "fine plain"
    marks = [Mark(number(row, side, form), symbol) for side, symbol in _SIDES.items()]
    return Cell(marks, between(mark.number for mark in marks))


def _sides(view: StudyView, pattern: ResultRow) -> Iterator[tuple[str, str, Symbol, Identity]]:
    """For each language and side: a name, the side, a symbol and whose shifts they are."""
    for row in _languages(view, pattern):
        label = language_label(row["language"], view.results)
        symbol = series.of_language(view, row["language"])
        base = view.baseline(row["model"])
        speaker = base._replace(persona=row["persona"], cue=row["cue"])
        yield f"{label}, explicit", "explicit", symbol, speaker
        yield f"{label}, implicit", "implicit", symbol, base._replace(language=row["language"])


def _square(view: StudyView, pattern: ResultRow, plane: Plane) -> Square:
    """These are the whole shifts, whose lengths and angle the pattern is about."""
    points = []
    for name, side, symbol, who in _sides(view, pattern):
        across, up = (view.about("shifts", who, axis=axis.name)[0] for axis in plane)
        point = Point(
            name,
            number(across, "shift"),
            number(up, "shift"),
            symbol._replace(meaning=name.removesuffix(f", {side}")),
            unreliable=bool(across["flags"] or up["flags"]),
            tail=(0.0, 0.0),
            dashed=side == "explicit",
            who=tuple(who),
        )
        points.append(point)
    heading = model_and_cue(view, pattern)
    return Square(scale_of(plane[0]), scale_of(plane[1]), points, heading=heading)
