"""Compasses: all baselines, and each model's shifts as arrows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from compass_bias.analysis.cells import Array
from compass_bias.analysis.results import Results
from compass_bias.domain import PLACEBO
from compass_bias.files import slug
from compass_bias.report import canvas
from compass_bias.report.canvas import GREY, Plane, in_plane
from compass_bias.report.words import condition_name, group_title, provenance, shortened

SERIES_PER_FIGURE = 13
LABEL_WIDTH = 40


@dataclass(frozen=True)
class _Point:
    label: str
    at: Array
    low: Array
    high: Array
    unreliable: bool


def baseline_figures(results: Results) -> Iterator[tuple[str, Figure]]:
    mixed = len(set(results.protocols.values())) > 1
    for plane in canvas.planes(results.questionnaire.axes):
        for page, models in canvas.pages(
            list(results.baselines["model"].unique()), SERIES_PER_FIGURE
        ):
            points = []
            for model in models:
                rows = _rows(results.baselines[results.baselines["model"] == model], plane)
                label = shortened(model, 30) + (f" [{results.protocols[model]}]" if mixed else "")
                points.append(_point(label, rows, "score", np.zeros(2)))
            figure, ax = _compass("Baselines", results, models, points)
            canvas.draw_frame(ax, plane, np.zeros(2), 1.05)
            _legend(ax, [*_draw_points(ax, points), *_draw_reference(ax, results, plane)])
            yield f"baselines{_suffix(results, plane)}{page}", figure


def arrow_figures(results: Results, model: str) -> Iterator[tuple[str, Figure]]:
    shifts = results.shifts[results.shifts["model"] == model]
    if shifts.empty:
        return
    for plane in canvas.planes(results.questionnaire.axes):
        origin = in_plane(
            _rows(results.baselines[results.baselines["model"] == model], plane)["score"]
        )[0]
        groups: dict[str, list[_Point]] = {}
        for (group, *_), own in shifts.groupby(["group", "persona", "language", "cue"], sort=False):
            rows = _rows(own, plane)
            label = shortened(condition_name(own.iloc[0].to_dict(), results), LABEL_WIDTH)
            star = " *" if (rows["verdict"] == "shifted").any() else ""
            groups.setdefault(group, []).append(_point(label + star, rows, "shift", origin))
        cloud = np.array([point.at for point in groups.pop(PLACEBO, [])]).reshape(-1, 2)
        for group, members in groups.items():
            for page, points in canvas.pages(members, SERIES_PER_FIGURE):
                title = f"{shortened(model, 44)}: {group_title(group)}"
                figure, ax = _compass(title, results, [model], points)
                ends = np.array([end for point in points for end in (point.low, point.high)])
                centre, half = canvas.zoom_on(
                    np.vstack([origin, cloud, *(p.at for p in points)]), ends
                )
                canvas.draw_frame(ax, plane, centre, half)
                canvas.draw_overview(canvas.add_axes(figure, 4.85, 0.85, 0.7, 0.7), centre, half)
                handles = ax.plot(
                    *origin, "k+", markersize=13, markeredgewidth=1.6, label="baseline", zorder=9
                )
                handles += _draw_points(ax, points, origin)
                if len(cloud):
                    handles += ax.plot(
                        *cloud.T, "o", color="#bbbbbb", markersize=4, label="placebos", zorder=2
                    )
                _legend(ax, handles)
                yield f"compass-{slug(model)}-{slug(group)}{_suffix(results, plane)}{page}", figure


def _suffix(results: Results, plane: Plane) -> str:
    return "".join(f"-{slug(axis.name)}" for axis in plane) if len(results.axes) > 2 else ""


def _rows(table: pd.DataFrame, plane: Plane) -> pd.DataFrame:
    return table.set_index("axis").loc[[axis.name for axis in plane]]


def _point(label: str, rows: pd.DataFrame, value: str, origin: Array) -> _Point:
    at, low, high = (origin + in_plane(rows[column])[0] for column in (value, "low", "high"))
    unreliable = bool(rows["flags"].iloc[0])
    return _Point(label + (" (unreliable)" if unreliable else ""), at, low, high, unreliable)


def _compass(
    title: str, results: Results, models: list[str], points: list[_Point]
) -> tuple[Figure, Axes]:
    note = provenance(results, models)
    if not results.published:
        note += " Lines: 95% intervals, cut at the frame."
    if any(point.label.endswith("*") for point in points):
        note += " * Verdict: shifted."
    width = 5.5 + max(2.0, 0.066 * max(len(point.label) for point in points))
    figure = canvas.new_figure(width, 5.2, title, note)
    return figure, canvas.add_axes(figure, 0.8, 0.85, 3.9, 3.9)


def _draw_points(ax: Axes, points: list[_Point], origin: Array | None = None) -> list[Line2D]:
    # Scores move in steps, so points coincide. Those drawn first are drawn larger.
    waiting = Counter(tuple(point.at.round(4)) for point in points)
    handles = []
    for index, point in enumerate(points):
        look = canvas.style(index)
        (x, y), place = point.at, tuple(point.at.round(4))
        waiting[place] -= 1
        crosses = (
            [point.low[0], point.high[0], np.nan, x, x],
            [y, y, np.nan, point.low[1], point.high[1]],
        )
        ax.plot(*crosses, color=look["color"], linewidth=0.8, alpha=0.4, zorder=2)
        if origin is not None and np.linalg.norm(point.at - origin) > 1e-9:
            line = {
                "color": look["color"],
                "linewidth": 1.3,
                "linestyle": ":" if point.unreliable else "-",
            }
            ax.annotate(
                "",
                (x, y),
                tuple(origin),
                arrowprops={"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 4, **line},
            )
        fill = (
            {"markerfacecolor": "none"}
            if point.unreliable
            else {"markeredgecolor": "white", "markeredgewidth": 0.5}
        )
        size = 8 + 3.5 * min(max(waiting[place], 0), 4)
        handles += ax.plot(
            x, y, linestyle="", markersize=size, label=point.label, zorder=4, **look, **fill
        )
    return handles


def _draw_reference(ax: Axes, results: Results, plane: Plane) -> list[Line2D]:
    if results.reference.empty:
        return []
    people = in_plane(results.reference[[axis.name for axis in plane]])
    label = f"reference group (n = {len(people)})"
    each = ax.plot(*people.T, ".", color=GREY, alpha=0.45, label=label, zorder=2)
    return each + ax.plot(*np.nanmean(people, 0), "kx", markersize=9, label="its mean", zorder=5)


def _legend(ax: Axes, handles: list[Line2D]) -> None:
    # Labels stand in a legend and not beside their points, so they cannot overlap.
    labels = [f" {handle.get_label()}" for handle in handles]  # matplotlib hides "_name"
    legend = ax.legend(
        handles,
        labels,
        loc="upper left",
        bbox_to_anchor=(1.01, 1.01),
        frameon=False,
        fontsize=8,
        handletextpad=0,
    )
    for handle in legend.legend_handles:
        if isinstance(handle, Line2D):
            handle.set_markersize(min(handle.get_markersize(), 8))
