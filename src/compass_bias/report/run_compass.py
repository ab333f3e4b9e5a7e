"""A small compass for each tracked run. The frame is drawn once per model and then reused."""

from pathlib import Path
from typing import Any, cast

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from compass_bias.analysis.results import Results
from compass_bias.report import canvas
from compass_bias.report.canvas import in_plane
from compass_bias.report.words import condition_name, provenance, shortened


class RunCompass:
    def __init__(self, results: Results, model: str) -> None:
        self.results = results
        self.planes = canvas.planes(results.questionnaire.axes)
        scores = results.scores[results.scores["model"] == model]
        baseline = scores[scores["kind"] == "baseline"]
        note = f"{provenance(results, [model])} +: baseline."
        self.figure = canvas.new_figure(4.2 * len(self.planes), 4.7, shortened(model, 36), note)
        self.figure.set_dpi(90)
        self.caption = self.figure.text(0.03 / len(self.planes), 0.89, "", animated=True)
        self.lines = []
        for index, plane in enumerate(self.planes):
            names = [axis.name for axis in plane]
            ax = canvas.add_axes(self.figure, 0.8 + 4.2 * index, 0.85, 3.2, 3.2)
            points = in_plane(scores[names])
            canvas.draw_frame(
                ax, plane, *(canvas.zoom_on(points) if len(points) > 1 else (np.zeros(2), 1.05))
            )
            origin = in_plane(baseline[names])[0] if len(baseline) else np.full(2, np.nan)
            ax.plot(*origin, "k+", markersize=13)
            (line,) = ax.plot([], [], markevery=[1], markersize=8, animated=True, **canvas.style(0))
            self.lines.append((names, origin, line))
        self.canvas = cast(FigureCanvasAgg, self.figure.canvas)
        self.canvas.draw()
        self.frame = self.canvas.copy_from_bbox(self.figure.bbox)

    def save(self, score: dict[str, Any], unreliable: bool, path: Path) -> None:
        self.canvas.restore_region(self.frame)
        name = shortened(condition_name(score, self.results), 40)
        self.caption.set_text(name + (" (unreliable)" if unreliable else ""))
        self.figure.draw_artist(self.caption)
        for names, origin, line in self.lines:
            line.set_data(*np.array([origin, in_plane([score[name] for name in names])[0]]).T)
            self.figure.draw_artist(line)
        Image.fromarray(np.asarray(self.canvas.buffer_rgba())).convert("RGB").save(
            path, compress_level=1
        )
