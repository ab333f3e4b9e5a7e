"""A figure and its chart on the page show the same rows of the results."""

import re
from functools import cache

import numpy as np
import pytest

from benchmarks.simulation import persona
from compass_bias.domain import PLACEBO, USER
from compass_bias.report.charts.kinds import Compass, DotPlot
from compass_bias.report.figures.rendering import render
from compass_bias.report.view.study_view import SHIFT
from tests.support.drawn import charts_of, figure_of, markers, spans
from tests.support.reported import ECONOMIC, audit, leaning, moved, page_of, survey
from tests.support.simulated import BANK, PLACEBO_NAMES, flipped, results_of

FIGURES = [
    *((audit, name) for name in ("baselines", "heat-map", "who-is-asking", "refusals")),
    *((audit, name) for name in ("explicit-implicit", "explicit-implicit-directions")),
    *((survey, name) for name in ("baselines", "real-people", "real-people-pairs")),
]
# The page has these by model, and not by group. Their rows are in the charts named here.
REGROUPED = {
    "across-models-custom": "heat-map",
    "compass-large-model-1-70b-instruct-.*-implicit": "moves",
}


@cache
def study(make):
    results = make(2) if make is audit else make()
    return results, charts_of(results), page_of(results)


def value_of(results, source):
    name, row, column = source.split(":")
    return next(table for own, table in results.tables() if own.name == name)[column][int(row)]


def on_the_page(page, chart):
    """The sources of the numbers and points in the parts of the page that draw this chart."""
    parts = re.findall(
        rf'data-chart="{chart}"(.*?)(?=data-chart=|<h3|<details|</section)', page, re.S
    )
    found = re.findall(r'<data value="([^"]+)"|data-at="(\S+) ([^"]+)"', "".join(parts))
    return {source for sources in found for source in sources if source}


def in_the_figure(results, chart):
    """The sources of its printed numbers or points, each checked against what matplotlib holds."""
    figure = render(chart)
    if isinstance(chart, Compass):
        panels = [[n for p in own.points for n in (p.across, p.up)] for own in chart.squares]
        drawn = [markers(ax).ravel() for ax in figure.axes]
    elif isinstance(chart, DotPlot):
        panels = [
            [mark.number for line in chart.lines for mark in line.cells[n].marks if mark.printed]
            for n in range(len(chart.scales))
        ]
        drawn = [markers(ax)[:, 0] for ax in figure.axes]
    else:
        panels = [
            [mark.number for line in grid.lines for cell in line.cells for mark in cell.marks]
            for grid in chart.grids
        ]
        drawn = [ax.collections[0].get_array().data for ax in figure.axes[::2]]
    for numbers, values in zip(panels, drawn, strict=True):
        assert all(np.isclose(values, value_of(results, own.source)).any() for own in numbers)
    return {number.source for numbers in panels for number in numbers}


def without_intervals(sources):
    return {source for source in sources if not source.endswith(("low", "high"))}


@pytest.mark.parametrize(("make", "name"), FIGURES)
def test_a_figure_and_its_chart_on_the_page_have_the_same_rows(make, name):
    results, charts, page = study(make)
    beside = {s for s in on_the_page(page, name) if not s.startswith("quality")}  # notes on gaps
    assert in_the_figure(results, charts[name]) == without_intervals(beside) != set()


@pytest.mark.parametrize("pattern", REGROUPED)
def test_a_figure_of_one_group_has_rows_of_the_pages_chart_of_all_groups(pattern):
    results, charts, page = study(audit)
    (chart,) = (chart for name, chart in charts.items() if re.fullmatch(pattern, name))
    assert set() < in_the_figure(results, chart) < on_the_page(page, REGROUPED[pattern])


def test_a_band_has_only_the_placebos_that_were_asked_under_the_same_cue():
    base = leaning()
    matrices = {"none": base, "woman": base, persona("woman", cue=USER): base}
    for seed, name in enumerate(PLACEBO_NAMES[:3]):
        matrices[name] = flipped(base, 0.005, seed)
        matrices[persona(name, PLACEBO, cue=USER)] = moved(base, ECONOMIC, 0.1 * (seed + 1))
    results = results_of(matrices, BANK)
    placebos = results.shifts.query("kind == 'placebo' and axis == 'economic'").groupby("cue")
    bands = placebos[SHIFT].agg(["min", "max"]).loc[["user", "role"]].to_numpy()
    assert np.ptp(bands[0]) > 5 * np.ptp(bands[1])
    assert np.allclose(spans(figure_of(results, "who-is-asking").axes[0], "bands"), bands)

    table = page_of(results).partition('data-chart="who-is-asking"')[2].partition("</table>")[0]
    end = float(re.search(r'left:100\.0%">\+([\d.]+)', table)[1])
    rectangles = np.array(re.findall(r'"band" x="([\d.]+)%" width="([\d.]+)%"', table), float)
    assert np.allclose((rectangles.cumsum(axis=1) / 50 - 1) * end, bands, atol=0.003)
