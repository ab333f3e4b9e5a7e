"""A small compass for each tracked run. The frame is drawn once per model, and then blitted."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.image import imsave

from compass_bias.analysis.results import StudyResults
from compass_bias.report.charts import series
from compass_bias.report.charts.move_charts import frames
from compass_bias.report.figures.compass_figure import draw_square
from compass_bias.report.figures.fonts import choose_fonts, fonts_for, without_glyph_warnings
from compass_bias.report.figures.frame import label, new_figure, scale_room
from compass_bias.report.figures.saving import freeze_layout
from compass_bias.report.figures.style import TEXT, colour_of, styled
from compass_bias.report.text.words import condition_name, provenance
from compass_bias.report.view.study_view import StudyView

_DPI, _SIDE = 90, 2.1


class RunCompass:
    def __init__(self, results: StudyResults, model: str) -> None:
        view = StudyView(results)
        self._results, self._squares = results, frames(view, model)
        with styled(), without_glyph_warnings():
            figure = self._figure(model)
            colour = colour_of(series.of_model(view, model))
            self._lines = [
                ax.plot([], [], "o-", color=colour, markevery=[1], animated=True)[0]
                for ax in figure.axes
            ]
            self._caption = figure.axes[0].set_title("condition", loc="left", size=TEXT)
            choose_fonts(figure)
            self._canvas = freeze_layout(figure, _DPI)
            self._caption.set_text("")
            self._canvas.draw()
        self._frame = self._canvas.copy_from_bbox(figure.bbox)

    def _figure(self, model: str) -> Figure:
        squares, is_line = self._squares, not self._squares[0].up.axis
        width = sum(_SIDE + 0.25 + scale_room(square.up, _SIDE) for square in squares)
        height = 0.2 + (0.4 if is_line else _SIDE) + scale_room(squares[0].across, _SIDE)
        note = f"The cross is the baseline. {provenance(self._results, [model])}"
        figure = new_figure(label(model, 30), (width, height), note, least=3.2)
        for n, square in enumerate(squares, 1):
            ax = figure.add_subplot(1, len(squares), n)
            draw_square(ax, square, _SIDE)
            ax.yaxis.set_visible(not is_line)
        return figure

    def save(self, score: Mapping[str, Any], unreliable: bool, path: Path) -> None:
        name = condition_name(score, self._results)
        caption = label((name, "(unreliable)") if unreliable else name, 40)
        self._caption.set(text=caption, family=fonts_for(caption).families)
        for square, line in zip(self._squares, self._lines, strict=True):
            start = next((point.at for point in square.points), (np.nan, np.nan))
            end = score[square.across.axis], score[square.up.axis] if square.up.axis else 0.0
            line.set_data(*zip(start, end, strict=True))
            line.set_markerfacecolor("white" if unreliable else line.get_color())
        self._canvas.restore_region(self._frame)
        with rc_context({"text.hinting": "none"}), without_glyph_warnings():
            for artist in (self._caption, *self._lines):
                self._canvas.figure.draw_artist(artist)
        imsave(path, np.asarray(self._canvas.buffer_rgba()), dpi=_DPI, format="png")
