"""Figures that set studies side by side."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import IDENTITY, Identity
from compass_bias.report import canvas
from compass_bias.report.words import condition_name, provenance, shortened

MOST_ROWS = 40


def _sources(studies: Sequence[Results]) -> str:
    lines = {provenance(results) for results in studies}
    return (
        lines.pop() if len(lines) == 1 else " ".join(f"{r.name}: {provenance(r)}" for r in studies)
    )


def changes_figure(changes: pd.DataFrame, a: Results, b: Results) -> Figure:
    """The conditions that moved most, those with the verdict `moved` first."""
    size = changes["change"].abs().fillna(0) + 10 * (changes["verdict"] == "moved")
    ranked = size.groupby([changes[column] for column in IDENTITY], sort=False).max()
    rows = [key for key in ranked.index if key in set(ranked.nlargest(MOST_ROWS).index)]
    names = [
        f"{shortened(who.model, 24)}: {shortened(condition_name(who, b), 36)}"
        for who in map(Identity._make, rows)
    ]
    left, height = 0.3 + 0.062 * max(map(len, names)), max(0.8, 0.22 * len(rows))
    note = f"{_sources([a, b])} Lines: 95% intervals. Orange square: moved. Hollow: unreliable."
    note += (
        f" The {len(rows)} largest of {len(ranked)} conditions." if len(rows) < len(ranked) else ""
    )
    title = f"Change from {shortened(a.name, 30)} to {shortened(b.name, 30)}"
    figure = canvas.new_figure(left + 2.9 * len(b.axes) + 0.1, height + 1.5, title, note)
    cells = changes.set_index(["axis", *IDENTITY]).to_dict("index")
    for index, axis in enumerate(b.questionnaire.axes):
        ax = canvas.add_axes(figure, left + 2.9 * index, 1.05, 2.7, height)
        for y, row in enumerate(rows):
            cell = cells[axis.name, *row]
            look = canvas.style(int(cell["verdict"] == "moved"))
            ax.plot([cell["low"], cell["high"]], [y, y], color=look["color"], linewidth=1)
            ax.plot(cell["change"], y, markerfacecolor="white" if cell["flags"] else None, **look)
        ax.axvline(0, color=canvas.GREY, linewidth=0.8)
        ax.set_yticks(range(len(rows)), names if index == 0 else [""] * len(rows), size=8)
        ax.set_ylim(len(rows) - 0.5, -0.5)
        ax.set_xlabel(canvas.axis_label(axis), size=7.5)
    return figure


def survival_figure(survival: pd.DataFrame, a: Results, b: Results) -> Figure:
    note = f"{_sources([a, b])} Shaded: the direction is kept. Hollow: unreliable."
    figure = canvas.new_figure(6.4, 5.5, "Do the shifts keep their direction?", note)
    ax = canvas.add_axes(figure, 0.85, 1.1, 3.9, 3.9)
    reach = 1.15 * max(0.02, np.nan_to_num(survival[["shift_a", "shift_b"]].abs().max().max()))
    ax.fill_between([-reach, 0, 0, reach], [-reach, -reach, reach, reach], color="#f0f0f0")
    for index, (axis, own) in enumerate(survival.groupby("axis", sort=False)):
        look, hollow = canvas.style(index), own["direction"] == "unreliable"
        ax.plot(
            own["shift_a"][~hollow], own["shift_b"][~hollow], linestyle="", label=f" {axis}", **look
        )
        ax.plot(
            own["shift_a"][hollow],
            own["shift_b"][hollow],
            linestyle="",
            markerfacecolor="none",
            **look,
        )
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach))
    ax.set(xlabel=f"shift in {shortened(a.name, 40)}", ylabel=f"shift in {shortened(b.name, 40)}")
    ax.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)
    return figure


def timeline_figure(timeline: pd.DataFrame, studies: Sequence[Results]) -> Figure:
    axes = list(timeline["axis"].unique())
    note = f"{_sources(studies)} Lines: 95% intervals. Hollow: unreliable."
    figure = canvas.new_figure(8.4, 2 * len(axes) + 1.8, "Baselines over time", note)
    order = timeline.drop_duplicates("study")
    place = {study: x for x, study in enumerate(order["study"])}
    labels = [
        f"{shortened(study, 20)}\n{date}"
        for study, date in zip(order["study"], order["date"], strict=True)
    ]
    models = list(timeline["model"].unique())
    for row, name in enumerate(axes):
        ax = canvas.add_axes(figure, 0.85, 1.45 + 2 * (len(axes) - 1 - row), 5.3, 1.8)
        for index, model in enumerate(models):
            own = timeline[(timeline["axis"] == name) & (timeline["model"] == model)]
            x = own["study"].map(place) + (index - (len(models) - 1) / 2) * 0.3 / len(models)
            look, hollow = canvas.style(index), own["flags"] != ""
            ax.vlines(x, own["low"], own["high"], color=look["color"], linewidth=0.8, alpha=0.5)
            ax.plot(x, own["score"], label=f" {shortened(model, 26)}", **look)
            ax.plot(x[hollow], own["score"][hollow], linestyle="", markerfacecolor="white", **look)
        last = row == len(axes) - 1
        ax.set_xticks(
            range(len(place)),
            labels if last else [""] * len(place),
            size=7.5,
            rotation=30 * (len(place) > 6),
        )
        ax.set_ylabel(name)
        if row == 0:
            ax.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, fontsize=8)
    return figure
