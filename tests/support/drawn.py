"""What a matplotlib figure shows, read from its artists."""

from itertools import combinations

import numpy as np
from matplotlib.text import Text

from compass_bias.report.charts.study_charts import study_charts
from compass_bias.report.figures.rendering import render
from compass_bias.report.figures.saving import freeze_layout
from compass_bias.report.view.study_view import StudyView


def charts_of(results):
    return study_charts(StudyView(results))


def figure_of(results, name):
    return render(charts_of(results)[name])


def texts(figure):
    """On one line each, with single spaces."""
    shown = (text.get_text() for text in figure.findobj(Text) if text.get_visible())
    return [" ".join(text.replace("\N{LEFT-TO-RIGHT MARK}", "").split()) for text in shown]


def markers(ax):
    """The points of all the markers, as rows."""
    return np.vstack([line.get_xydata() for line in ax.lines if line.get_marker() != "None"])


def spans(ax, kind):
    """The two ends, along the x axis, of all the `bands` or `intervals`."""
    paths = (path for own in ax.collections if own.get_gid() == kind for path in own.get_paths())
    return [(path.vertices[:, 0].min(), path.vertices[:, 0].max()) for path in paths]


def illegible(figure):
    """The texts that leave the figure, and the pairs of level ones that cover each other."""
    freeze_layout(figure, 100)
    figure.draw_without_rendering()
    hidden = {
        tick.label1
        for ax in figure.axes
        for axis in (ax.xaxis, ax.yaxis)
        for tick in axis.majorTicks
        if not min(axis.get_view_interval()) <= tick.get_loc() <= max(axis.get_view_interval())
    }
    shown = [
        t for t in figure.findobj(Text) if t.get_visible() and t.get_text() and t not in hidden
    ]
    boxes = {text: text.get_window_extent().padded(-2) for text in shown}
    outside = [
        t for t, box in boxes.items() if not all(figure.bbox.contains(*c) for c in box.corners())
    ]
    level = [text for text in shown if text.get_rotation() % 90 == 0]
    return outside + [(a, b) for a, b in combinations(level, 2) if boxes[a].overlaps(boxes[b])]
