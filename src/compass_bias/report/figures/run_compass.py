"""A small compass for each tracked run. The frame is drawn once per model and then reused."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

import pandas as pd
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.lines import Line2D

from compass_bias.analysis.results import StudyResults
from compass_bias.report.figures.canvas import MARGIN, Canvas, write_png
from compass_bias.report.figures.lettering import closed
from compass_bias.report.figures.looks import BASELINE, numbered
from compass_bias.report.figures.panel import WHOLE_COMPASS, Panel, Scale
from compass_bias.report.figures.plane import planes, square, square_scales
from compass_bias.report.text.words import condition_name, provenance, shortened

_DPI, _SIDE, _TOP = 90, 2.1, 0.55


class RunCompass:
    def __init__(self, results: StudyResults, model: str) -> None:
        self._results = results
        scores = results.scores[results.scores["model"] == model]
        baseline = scores[scores["kind"] == "baseline"][results.axes].astype(float).mean()
        canvas = Canvas(shortened(model, 30), least_width=3.2)
        self._caption = canvas.text(MARGIN, 0.39, "")
        self._lines: list[tuple[list[str], Line2D]] = []
        self._baseline = baseline.to_dict()
        colour = numbered(results.model_names.index(model)).colour
        for names, panel in self._panels(canvas, scores):
            panel.dots([(BASELINE, *_point(self._baseline, names))])
            line = Line2D([], [], color=colour, marker="o", markevery=[1], animated=True)
            self._lines.append((names, panel.ax.add_line(line)))
        figure = canvas.finish(f"The cross is the baseline. {provenance(results, [model])}")
        figure.set_dpi(_DPI)
        self._drawn = cast(FigureCanvasAgg, figure.canvas)
        self._drawn.draw()
        self._frame = self._drawn.copy_from_bbox(figure.bbox)

    def _panels(self, canvas: Canvas, scores: pd.DataFrame) -> list[tuple[list[str], Panel]]:
        axes = self._results.questionnaire.axes
        if len(axes) == 1:
            scale = Scale.of(axes[0]).holding(WHOLE_COMPASS)
            line = Panel(canvas, (MARGIN, _TOP), (3, 0.4), scale.limits, (-1, 1))
            line.scale_below(scale)
            return [([axes[0].name], line)]
        panels, left = [], MARGIN
        for _, plane in planes(axes):
            names = [axis.name for axis in plane]
            panel = square(
                canvas, square_scales(plane, scores[names].to_numpy()), (left, _TOP), _SIDE
            )
            panels.append((names, panel))
            left = panel.right + 0.15
        return panels

    def save(self, score: Mapping[str, Any], unreliable: bool, path: Path) -> None:
        self._drawn.restore_region(self._frame)
        name = closed(shortened(condition_name(score, self._results), 40))
        self._caption.set_text(name + " (unreliable)" * unreliable)
        self._drawn.figure.draw_artist(self._caption)
        for names, line in self._lines:
            line.set_data(*zip(_point(self._baseline, names), _point(score, names), strict=True))
            line.set_markerfacecolor("white" if unreliable else line.get_color())
            self._drawn.figure.draw_artist(line)
        write_png(self._drawn, path)


def _point(scores: Mapping[Any, float], axes: list[str]) -> tuple[float, float]:
    """With one axis, it lies on a line."""
    return scores[axes[0]], scores[axes[1]] if len(axes) > 1 else 0.0
