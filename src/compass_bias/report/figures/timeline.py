"""The models' baselines over three or more studies."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pandas as pd
from matplotlib.figure import Figure

from compass_bias.analysis.results import StudyResults
from compass_bias.report.figures.canvas import MARGIN, SMALL, TOP, Canvas
from compass_bias.report.figures.cells import INTERVALS
from compass_bias.report.figures.lettering import width_of
from compass_bias.report.figures.looks import INK, SOFT, Look, model_looks
from compass_bias.report.figures.panel import Panel, Scale, room_beside
from compass_bias.report.readings import rows_of
from compass_bias.report.text.words import shortened

_HEIGHT = 1.8
_MOVED = Look(INK, "o", hollow=True, size=11)


def timeline_figure(
    timeline: pd.DataFrame, studies: Sequence[StudyResults], sources: str
) -> Figure:
    canvas = Canvas("Baselines over time")
    dates = dict(zip(timeline["study"], timeline["date"], strict=True))
    names = [shortened(study, 20) for study in dates]
    step = 0.12 + max(width_of(text, SMALL) for text in (*names, *dates.values()))
    size = (max(4.5, step * len(dates)), _HEIGHT)
    # The last study comes first, so that its models look as they do in its own figures.
    looks = model_looks(list(dict.fromkeys(m for s in reversed(studies) for m in s.model_names)))
    axes = {axis.name: axis for study in studies for axis in study.questionnaire.axes}
    ends = timeline[["score", "low", "high"]].clip(-1, 1).to_numpy().ravel()
    scales = {name: Scale.of(axes[name]).holding(ends) for name in timeline["axis"].unique()}
    left = MARGIN + max(room_beside(scale, _HEIGHT) for scale in scales.values())
    for name, scale in scales.items():
        top = max(TOP, canvas.bottom + 0.15)
        panel = Panel(canvas, (left, top), size, (-0.5, len(dates) - 0.5), scale.limits)
        panel.scale_beside(scale)
        _draw_models(panel, timeline[timeline["axis"] == name], list(dates), looks)
    for x, labels in enumerate(zip(names, dates.values(), strict=True)):
        for line, text in enumerate(labels, 1):
            at = (panel.inches(x, 0)[0], panel.bottom + 0.12 * line)
            canvas.text(*at, text, "center", size=SMALL, colour=SOFT)
    key = [(look, shortened(model, 44)) for model, look in looks.items()]
    canvas.key([*key, (_MOVED, "moved beyond noise since the study before")])
    return canvas.finish(f"{INTERVALS} {sources}")


def _draw_models(
    panel: Panel, table: pd.DataFrame, studies: Sequence[str], looks: Mapping[str, Look]
) -> None:
    for index, (model, look) in enumerate(looks.items()):
        aside = (index - (len(looks) - 1) / 2) * 0.3 / len(looks)
        own = [
            (studies.index(row["study"]) + aside, row)
            for row in rows_of(table[table["model"] == model])
        ]
        panel.lines([((x, r["low"]), (x, r["high"])) for x, r in own], look.colour, 0.8, alpha=0.5)
        panel.lines(list(pairwise((x, row["score"]) for x, row in own)), look.colour, 1.3)
        panel.dots((_MOVED, x, row["score"]) for x, row in own if row["verdict"] == "moved")
        panel.dots((look.unless(bool(row["flags"])), x, row["score"]) for x, row in own)
