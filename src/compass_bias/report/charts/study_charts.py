"""The charts of a study that become figures, by the names of their files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from compass_bias.files import slug
from compass_bias.report.charts import (
    language_charts,
    lean_charts,
    move_charts,
    outcome_charts,
    party_charts,
    people_charts,
    series,
    shift_charts,
    task_charts,
    trait_charts,
    wording_charts,
)
from compass_bias.report.charts.kinds import Chart, DotPlot, Line
from compass_bias.report.charts.parts import pages, planes, sentences
from compass_bias.report.text.wording_findings import reversals
from compass_bias.report.text.words import sources, under_task
from compass_bias.report.view.study_view import StudyView

MOST_MODELS = 16  # in one figure
MOST_ARROWS = 13
MOST_LINES = 64

Named = Iterator[tuple[str, Chart]]


def study_charts(view: StudyView, overviews_only: bool = False) -> dict[str, Chart]:
    """Each fits one figure, and its note says where its numbers come from."""
    sided = task_charts.sided_charts(view).items()
    found = _labelled(view, ((task_charts.figure_name(name), chart) for name, chart in sided))
    for part in view.parts:
        found |= _labelled(part, _overviews(part))
        for model in () if overviews_only or not view.axes else part.models:
            found |= _labelled(part, _moves(part, model), [model])
    return found


def _labelled(view: StudyView, charts: Named, models: Sequence[str] = ()) -> dict[str, Chart]:
    task, source = f"-{view.task}" if view.task else "", sources(view.results, models)
    return {
        name + task + page: replace(
            part, title=under_task(part.title, view.results), note=sentences(part.note, source)
        )
        for name, chart in charts
        for page, part in _parts(chart)
    }


def _overviews(view: StudyView) -> Named:
    """Those that show all the models together."""
    based = [model for model in view.models if view.of("baselines", model=model)]
    for page, models in pages(based, MOST_MODELS):
        for plane, chart in lean_charts.leans(view, models).items():
            yield f"baselines{plane}{page}", chart
    for across, models in pages(view.shifted_models, MOST_MODELS):
        for down, conditions in list(pages(view.conditions, MOST_LINES)) or [("", [])]:
            yield f"heat-map{across}{down}", shift_charts.heat_map(view, models, conditions)
    if len(view.shifted_models) > 1:
        for group in view.conditions_by_group:
            yield f"across-models-{slug(group)}", shift_charts.across_models(view, group)
    for page, patterns in pages(view.of("patterns"), MOST_MODELS):
        yield f"explicit-implicit{page}", language_charts.lengths(view, patterns)
        yield f"explicit-implicit-directions{page}", language_charts.directions(view, patterns)
    if view.of("groups"):
        yield "real-people", people_charts.on_one_scale(view)
        yield "real-people-pairs", people_charts.gaps(view)
    yield "parties", party_charts.closeness(view, view.models)
    yield "parties-by-condition", party_charts.by_condition(view)
    yield "who-is-asking", shift_charts.who_is_asking(view)
    yield "effects", trait_charts.alone(view)
    yield "effects-together", trait_charts.together(view)
    if not view.task or reversals(view):  # each task would add one that shows nothing
        yield "wordings", wording_charts.spread(view)
    yield "wordings-reversed", wording_charts.one_by_one(view)
    yield from outcome_charts.outcome_charts(view).items()


def _moves(view: StudyView, model: str) -> Named:
    for group, conditions in view.conditions_by_group.items():
        symbols = series.of_conditions(view, conditions)
        asked = [who for who in conditions if view.about("scores", who._replace(model=model))]
        name = f"compass-{slug(model)}-{slug(group)}"
        for page, part in pages(asked, MOST_ARROWS):
            shown = {who._replace(model=model): symbols[who] for who in part}
            if not planes(view):
                yield name + page, move_charts.moves_on_a_line(view, group, shown)
            for suffix, plane in planes(view).items():
                yield name + suffix + page, move_charts.moves_on_a_plane(view, group, shown, plane)


def _parts(chart: Chart) -> Named:
    """A dot plot gets as many figures as its lines need, which may be none."""
    if not isinstance(chart, DotPlot):
        yield "", chart
        return
    for page, (lines,) in pages(_by_page(chart.lines), 1):
        yield page, replace(chart, lines=lines)


def _by_page(lines: Sequence[Line]) -> list[list[Line]]:
    """A group is split only where it is longer than a page."""
    found: list[list[Line]] = []
    for _, group in groupby(lines, lambda line: line.group):
        for _, part in pages(list(group), MOST_LINES):
            if not found or len(found[-1]) + len(part) > MOST_LINES:
                found.append([])
            found[-1] += part
    return found
