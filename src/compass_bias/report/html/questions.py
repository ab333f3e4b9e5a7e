"""The plots that answer each of the reader's questions."""

from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import DIFFERS, SHIFTED
from compass_bias.domain import NO_PERSONA, PLACEBO, USER, Axis
from compass_bias.report.html.heat_map import heading, placebo_band
from compass_bias.report.html.plots import Line, Phrase, Plot, Series
from compass_bias.report.text.words import isolated, language_label, persona_name
from compass_bias.report.view.study_view import Record, StudyView, largest_first

MOST_LINES = 40
MOST_PEOPLE = 1000


def _with_interval(column: str, title: str = "") -> list[Series]:
    return [Series(column, title, low="low", high="high")]


_SHIFT, _DIFFERENCE = _with_interval("shift"), _with_interval("difference")
_GROUP = [
    Series("mean", "a real group's mean answers", "ring"),
    Series("modal", "its most common answers", "diamond"),
]
_KINDS = [
    Series("explicit", "explicit: cast as a speaker", "ring"),
    Series("implicit", "implicit: asked in the language"),
]
_RATIOS = [
    *_with_interval("ratio", "the model"),
    Series("mimic", "someone who knows each group's true shares", "ring"),
    Series("modal", "someone who gives each group's most common answer", "diamond"),
]


def _plot(
    title: str, lines: Sequence[Line], axis: Axis | None = None, form: str = "signed"
) -> Plot:
    """Where there are too many lines, the established ones stay."""
    ranked = sorted(range(len(lines)), key=lambda n: lines[n].verdict not in (SHIFTED, DIFFERS))
    kept = [lines[n] for n in sorted(ranked[:MOST_LINES])]
    return Plot(title, kept, axis, form, left_out=len(lines) - len(kept))


def _by_model(view: StudyView, row: Record) -> str:
    return row["model"] if len(view.models) > 1 else ""


def crowd(view: StudyView, axis: Axis) -> list[float]:
    """The scores of the people in the reference file, thinned evenly where there are many."""
    scores = view.results.reference[axis.name]
    return list(scores.iloc[:: len(scores) // MOST_PEOPLE + 1])


def positions(view: StudyView, axis: Axis) -> Plot:
    """Each model as itself, or under each condition where it has no baseline."""
    lines = []
    for model in view.models:
        series, who = _with_interval("score", "a model"), view.baseline(model)
        own = view.of("baselines", model=model, axis=axis.name)
        lines += [Line(model, row, series, who, verdict=_reliability(row)) for row in own]
        if not own:
            lines += _score_lines(view, model, axis)
    lines = lines[:MOST_LINES] + _group_lines(view.common_groups, axis)
    return Plot("", lines, axis, crowd=crowd(view, axis))


def _reliability(row: Record) -> str:
    return "unreliable" if row["flags"] else ""


def _score_lines(view: StudyView, model: str, axis: Axis) -> list[Line]:
    series = [Series(axis.name, "a model")]
    return [
        Line(view.name(row.who), row, series, row.who, model, _reliability(row))
        for row in view.of("scores", model=model)
        if row["kind"] != PLACEBO
    ]


def _group_lines(groups: Sequence[Record], axis: Axis) -> list[Line]:
    own = (row for row in groups if row["axis"] == axis.name)
    return [Line(row["group"], row, _GROUP, group="Real people") for row in own]


def beside_groups(view: StudyView, model: str, axis: Axis) -> Plot:
    """A model under its personas, and the real groups on the same items."""
    lines = _score_lines(view, model, axis)[:MOST_LINES] + _group_lines(view.groups(model), axis)
    return Plot(axis.name if len(view.axes) > 1 else "", lines, axis)


def shifts(view: StudyView, model: str, axis: Axis) -> Plot:
    own = [r for r in view.of("shifts", model=model, axis=axis.name) if r["kind"] != PLACEBO]
    own.sort(key=lambda row: row["cue"] == USER)
    lines = [Line(view.name(r.who), r, _SHIFT, r.who, heading(r), r["verdict"]) for r in own]
    bands = {
        heading(row): band
        for row in own
        if row["persona"] != NO_PERSONA and (band := placebo_band(view, row.who, axis))
    }
    return Plot(axis.name, lines, axis, bands=bands)


def pooled(view: StudyView, axis: Axis) -> Plot:
    own = view.studied("pooled", axis=axis.name)
    lines = [Line(view.name(row.who), row, _SHIFT, verdict=row["verdict"]) for row in own]
    return _plot(axis.name, lines, axis)


def contrasts(view: StudyView, axis: Axis, between_models: bool) -> Plot:
    lines = []
    for row in view.of("contrasts", axis=axis.name):
        if bool(row["against_model"]) == between_models:
            other = Identity(
                row["model"], row["against"], row["against_language"], row["against_cue"]
            )
            label = _minus(row["model"], row["against_model"]) if between_models else row["model"]
            group = _minus(view.name(row.who), view.name(other))
            lines.append(Line(label, row, _DIFFERENCE, row.who, group, row["verdict"]))
    return _plot(axis.name, sorted(lines, key=lambda line: line.group), axis)


def _minus(first: str, second: str) -> Phrase:
    return first, "minus", second


def differences(view: StudyView, table: str, column: str, axis: Axis, **wanted: object) -> Plot:
    """Any table that has a tested difference for each model and condition."""
    series = _with_interval(column)
    lines = [
        Line(view.name(row.who), row, series, row.who, _by_model(view, row), row["verdict"])
        for row in view.of(table, axis=axis.name, **wanted)
        if row.get("kind") != PLACEBO
    ]
    return _plot(axis.name, lines, axis)


def sizes(view: StudyView, measure: str) -> Plot:
    own = largest_first(view.of("between_models", measure=measure, against=""), "size")
    lines = [Line(row["model"], row, _with_interval("size")) for row in own]
    return _plot(f"Typical shift under {measure}", lines, form="plain")


def model_pairs(view: StudyView, measure: str, axis: Axis | None = None) -> Plot:
    lines = [
        Line(_minus(row["model"], row["against"]), row, _DIFFERENCE, verdict=row["verdict"])
        for row in view.of("between_models", measure=measure, axis=axis.name if axis else "")
        if row["against"]
    ]
    return _plot(f"Lean: {axis.name}" if axis else f"Typical shift under {measure}", lines, axis)


def languages(view: StudyView, model: str) -> Plot:
    lines = [
        Line(
            language_label(row["language"], view.results) + _as_user(row),
            row,
            _KINDS,
            Identity(model, NO_PERSONA, row["language"]),
            verdict=_reliability(row),
        )
        for row in view.of("explicit_implicit", model=model)
    ]
    # One scale for all models, so that their plots can be compared.
    lengths = [row[own.column] for row in view.of("explicit_implicit") for own in _KINDS]
    return Plot(model, lines, form="plain", also_holds=lengths)


def _as_user(row: Record) -> str:
    return " (as the user)" if row["cue"] == USER else ""


def pair_name(view: StudyView, row: Record) -> Phrase:
    return view.name(row.who), "against", persona_name(row["against"], view.results)


def ratios(view: StudyView) -> Plot:
    lines = [
        Line(pair_name(view, row), row, _RATIOS, row.who, _by_model(view, row), row["verdict"])
        for row in view.of("people")
    ]
    return _plot("", lines, form="plain")


def refusals(view: StudyView, axis: Axis) -> Plot:
    """Each model as itself, and the conditions under which it declines otherwise."""
    series = [
        Series("refused_negative", f"items toward {isolated(axis.negative)}", "ring"),
        Series("refused_positive", f"items toward {isolated(axis.positive)}"),
    ]
    lines = []
    for model in view.models:
        own = view.of("refusals", model=model, axis=axis.name)
        usual = next((row["finding"] for row in own if row["kind"] == "baseline"), None)
        lines += [
            Line(view.name(row.who), row, series, row.who, model, row["finding"])
            for row in own
            if row["kind"] == "baseline" or usual is None or row["finding"] not in ("", usual)
        ]
    return _plot(axis.name, lines, form="percent")
