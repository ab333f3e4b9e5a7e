"""Any chart as a matplotlib figure."""

from collections.abc import Mapping

from matplotlib.figure import Figure

from compass_bias.report.charts.kinds import Chart, Compass, DotPlot, HeatMap, TimeLine
from compass_bias.report.figures.compass_figure import compass_figure
from compass_bias.report.figures.dot_figure import dot_figure
from compass_bias.report.figures.fonts import choose_fonts, missing_in, warn_of
from compass_bias.report.figures.heat_figure import heat_figure
from compass_bias.report.figures.style import styled
from compass_bias.report.figures.time_figure import time_figure


def render_all(charts: Mapping[str, Chart]) -> dict[str, Figure]:
    figures = {name: render(chart) for name, chart in charts.items()}
    warn_of(set().union(*map(missing_in, figures.values())))
    return figures


def render(chart: Chart) -> Figure:
    """Its layout is matplotlib's constrained one, so it adapts when a user restyles it."""
    with styled():
        match chart:
            case DotPlot():
                figure = dot_figure(chart)
            case Compass():
                figure = compass_figure(chart)
            case HeatMap():
                figure = heat_figure(chart)
            case TimeLine():
                figure = time_figure(chart)
        choose_fonts(figure)
    return figure
