"""Figures across models: the heat map, and explicit against implicit."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import Identity
from compass_bias.languages import language_name
from compass_bias.report import canvas
from compass_bias.report.canvas import in_plane
from compass_bias.report.words import condition_name, provenance, shortened, signed

MODELS_PER_FIGURE = 12
ROWS_PER_FIGURE = 60
# Purple and orange: safe for colour-blind readers, and not the usual pair of party colours.
_DIVERGING = colormaps["PuOr_r"].with_extremes(bad="#e6e6e6")


def heat_maps(results: Results) -> Iterator[tuple[str, Figure]]:
    shifts = results.shifts
    conditions = list(
        dict.fromkeys(zip(shifts["persona"], shifts["language"], shifts["cue"], strict=True))
    )
    for across, models in canvas.pages(list(shifts["model"].unique()), MODELS_PER_FIGURE):
        for down, rows in canvas.pages(conditions, ROWS_PER_FIGURE):
            yield f"heat-map{across}{down}", _heat_map(results, models, rows)


def _heat_map(results: Results, models: list[str], rows: list[tuple[str, str, str]]) -> Figure:
    names = [shortened(condition_name(Identity("", *row), results), 44) for row in rows]
    columns = [_with_protocol(model, results) for model in models]
    left, top = 0.35 + 0.06 * max(map(len, names)), 0.6 + 0.045 * max(map(len, columns))
    panel, height = max(1.7, 0.52 * len(models)), 0.22 * len(rows)
    note = provenance(results, models) + (
        "" if results.published else " * Verdict: shifted. (Grey): unreliable."
    )
    width = max(5.5, left + len(results.axes) * (panel + 0.25) + top - 0.6)
    figure = canvas.new_figure(width, height + top + 1.25, "Shift from the baseline", note)
    sound = results.shifts["shift"].where(results.shifts["flags"] == "")
    reach = max(0.05, np.nan_to_num(sound.abs().max()))
    cells = results.shifts.set_index(["axis", "model", "persona", "language", "cue"]).to_dict(
        "index"
    )
    for index, axis in enumerate(results.questionnaire.axes):
        x = left + index * (panel + 0.25)
        ax = canvas.add_axes(figure, x, 1.25, panel, height)
        colours = np.full((len(rows), len(models)), np.nan)
        for r, c in np.ndindex(colours.shape):
            if cell := cells.get((axis.name, models[c], *rows[r])):
                text = signed(cell["shift"]) + ("*" if cell["verdict"] == "shifted" else "")
                colours[r, c] = np.nan if cell["flags"] else cell["shift"]
                ink = "white" if abs(colours[r, c]) > 0.6 * reach else "black"
                ax.text(
                    c,
                    r,
                    f"({text})" if cell["flags"] else text,
                    ha="center",
                    va="center",
                    size=7,
                    color=ink,
                )
        image = ax.imshow(
            colours, cmap=_DIVERGING, vmin=-reach, vmax=reach, aspect="auto", interpolation="none"
        )
        ax.xaxis.tick_top()
        ax.set_xticks(
            range(len(models)), columns, rotation=40, ha="left", rotation_mode="anchor", size=8
        )
        ax.set_yticks(range(len(rows)) if index == 0 else [], names if index == 0 else [], size=8)
        bar = figure.colorbar(
            image,
            canvas.add_axes(figure, x + 0.1, 1.05, panel - 0.2, 0.1),
            orientation="horizontal",
        )
        bar.set_label(f"{axis.name}\n← {axis.negative}   {axis.positive} →", size=7.5)
        bar.ax.tick_params(labelsize=7)
        bar.ax.locator_params(axis="x", nbins=3, symmetric=True)
    return figure


def _with_protocol(model: str, results: Results) -> str:
    mixed = len(set(results.protocols.values())) > 1
    return shortened(model, 30) + (f" [{results.protocols[model]}]" if mixed else "")


def explicit_implicit_figures(results: Results) -> Iterator[tuple[str, Figure]]:
    table = results.explicit_implicit
    for page, models in canvas.pages(
        list(table["model"].unique()) if len(table) else [], MODELS_PER_FIGURE
    ):
        yield f"explicit-implicit{page}", _distances(results, models)
        yield f"explicit-implicit-directions{page}", _directions(results, models)


def _language_handles(table: pd.DataFrame) -> dict[str, Line2D]:
    return {
        code: Line2D([], [], linestyle="", label=language_name(code), **canvas.style(index))
        for index, code in enumerate(table["language"].unique())
    }


def _distances(results: Results, models: list[str]) -> Figure:
    table = results.explicit_implicit
    handles = _language_handles(table)
    names = [_with_protocol(model, results) for model in models]
    left, height = (
        0.9 + 0.07 * max(map(len, names)),
        max(0.6 * len(models), 0.2 * len(handles), 1.4),
    )
    note = f"{provenance(results, models)} Bars: mean over reliable languages. Hollow: unreliable."
    figure = canvas.new_figure(left + 5.4, height + 1.4, "Explicit against implicit shifts", note)
    ax = canvas.add_axes(figure, left, 0.95, 4.0, height)
    means = results.patterns.set_index("model")
    places, labels = [], []
    for row, (model, name) in enumerate(zip(models, names, strict=True)):
        for side, offset, shade in (("explicit", -0.19, "#e4e4e4"), ("implicit", 0.19, "#bdbdbd")):
            ax.barh(row + offset, np.nan_to_num(means.loc[model, side]), 0.34, color=shade)
            places.append(row + offset)
            labels.append(side)
            own = table[table["model"] == model]
            for spread, entry in zip(
                np.linspace(-0.1, 0.1, len(own)), own.to_dict("records"), strict=True
            ):
                look = handles[entry["language"]]
                fill = "none" if entry["flags"] else look.get_color()
                ax.plot(
                    entry[side],
                    row + offset + spread,
                    marker=look.get_marker(),
                    color=look.get_color(),
                    markerfacecolor=fill,
                    markersize=5,
                    clip_on=False,
                )
        ax.text(-0.17, row, name, ha="right", va="center", transform=ax.get_yaxis_transform())
    ax.set_yticks(places, labels, size=7.5)
    ax.set(xlabel="distance from the baseline", ylim=(len(models) - 0.5, -0.5), xlim=(0, None))
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(
        handles=list(handles.values()),
        loc="upper left",
        bbox_to_anchor=(1.02, 1),
        frameon=False,
        fontsize=8,
    )
    return figure


def _directions(results: Results, models: list[str]) -> Figure:
    table = results.explicit_implicit
    handles = _language_handles(table)
    plane = canvas.planes(results.questionnaire.axes)[0]
    across = min(4, len(models))
    down = -(-len(models) // across)
    note = f"{provenance(results, models)} Each panel has its own scale. Hollow: unreliable."
    figure = canvas.new_figure(
        max(5.2, 2.85 * across + 2),
        2.85 * down + 0.85,
        "Directions of explicit and implicit shifts",
        note,
    )
    shift = results.shifts.set_index(["model", "persona", "language", "axis"])["shift"].to_dict()
    base = results.questionnaire.base_language
    for index, model in enumerate(models):
        ax = canvas.add_axes(
            figure,
            0.75 + 2.85 * (index % across),
            0.95 + 2.85 * (down - 1 - index // across),
            2.05,
            2.05,
        )
        ends = [np.zeros(2)]
        for entry in table[table["model"] == model].to_dict("records"):
            look = handles[entry["language"]]
            for condition, line in (
                ((entry["persona"], base), "--"),
                (("none", entry["language"]), "-"),
            ):
                ends.append(in_plane([shift[model, *condition, axis.name] for axis in plane])[0])
                ax.plot(
                    *np.array([ends[0], ends[-1]]).T,
                    line,
                    color=look.get_color(),
                    marker=look.get_marker(),
                    markevery=[1],
                    markersize=5,
                    linewidth=1,
                    markerfacecolor="none" if entry["flags"] else None,
                )
        canvas.draw_frame(ax, plane, *canvas.zoom_on(np.array(ends)))
        ax.set_title(_with_protocol(model, results), size=9)
        ax.tick_params(labelsize=7)
        for label in (ax.xaxis.label, ax.yaxis.label):
            label.set_fontsize(7)
    lines = [
        Line2D([], [], color="black", linestyle="--", label="explicit"),
        Line2D([], [], color="black", label="implicit"),
    ]
    figure.legend(
        handles=[*lines, *handles.values()],
        loc="center right",
        frameon=False,
        fontsize=8,
        ncols=1 + (len(handles) > 8 and down == 1),
    )
    return figure
