"""What the figures show, read from the matplotlib figures and from their files."""

import io
import re
import unicodedata
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager

from benchmarks.simulation import persona
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.results import analyse
from compass_bias.domain import USER, Axis
from compass_bias.notices import listening
from compass_bias.report.figures import all_figures, fonts, save
from compass_bias.report.figures.comparisons import comparison_figures
from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, STUDY, program, shell, write
from tests.support.simulated import PLACEBO_NAMES, answers_of, flipped, leftmost, results_of, row_of
from tests.support.survey import SURVEY, A, B

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

LEFT = flipped(leftmost(BALANCED, 4), 0.05, 0)
GAPPY = np.where(np.arange(LEFT.shape[1]) % 5, flipped(LEFT, 0.3, 1), np.nan)


def two_models(matrices, questionnaire=BALANCED, second=None):
    answers = [
        answers_of(matrices, questionnaire, "a"),
        answers_of(second or matrices, questionnaire, "b"),
    ]
    return analyse(pd.concat(answers), questionnaire)


@pytest.fixture(scope="module")
def study():
    matrices = {"none": LEFT, "woman": GAPPY, "man": LEFT * np.nan, "speaker": LEFT, "de": 1 - LEFT}
    matrices |= {persona("woman", cue=USER): 1 - LEFT}
    matrices |= {name: flipped(LEFT, 0.05, n) for n, name in enumerate(PLACEBO_NAMES[:3])}
    return two_models(matrices | {"cs": LEFT}, second=matrices)


@pytest.fixture(scope="module")
def figures(study):
    return dict(all_figures(study))


def figure_of(results, name):
    return next(figure for own, figure in all_figures(results) if own == name)


def texts(figure):
    return [text.get_text().replace("\N{LEFT-TO-RIGHT MARK}", "") for text in figure.texts]


def points(ax):
    return np.vstack([line.get_xydata() for line in ax.lines])


def holds(ax, point):
    return np.isclose(points(ax), point).all(axis=1).any()


def assert_legible(figure):
    """No level text leaves the figure or covers another."""
    boxes = [(t.get_text(), t.get_window_extent().padded(-2)) for t in figure.texts]
    level = [
        box for box, text in zip(boxes, figure.texts, strict=True) if text.get_rotation() % 90 == 0
    ]
    assert [
        name for name, box in boxes if not all(figure.bbox.contains(*c) for c in box.corners())
    ] == []
    assert [(a, b) for (a, one), (b, two) in combinations(level, 2) if one.overlaps(two)] == []


def test_every_scale_shows_the_centre(figures):
    for figure in figures.values():
        assert all(low < 0 < high for low, high in (ax.get_xlim() for ax in figure.axes[:1]) if low)
    for name in ("baselines", "compass-a-custom", "compass-a-language"):
        (ax,) = figures[name].axes
        assert all(low < 0 < high for low, high in (ax.get_xlim(), ax.get_ylim()))


def test_an_interval_is_drawn_whole(study, figures):
    row = row_of(study.shifts, model="a", language="de", axis="economic")
    (ax, _) = figures["across-models-implicit"].axes
    paths = [path.vertices[:, 0] for own in ax.collections[1:] for path in own.get_paths()]
    assert any(
        np.allclose(ends, [row["low"], row["high"]])
        for across in paths
        for ends in pairwise(across)
    )


def test_a_point_is_at_its_score_and_refusals_are_marked(study, figures):
    who = {"model": "a", "persona": "woman", "cue": "role"}
    score = row_of(study.scores, **who)
    start = row_of(study.baselines, model="a", axis="economic")["score"]
    assert score["economic"] != pytest.approx(
        start + row_of(study.shifts, **who, axis="economic")["shift"]
    )
    compass = figures["compass-a-custom"]
    assert holds(compass.axes[0], (score["economic"], score["social"]))
    assert any(re.match(r"woman \(declined \d\d%", text) for text in texts(compass))
    assert "man (declined 100%)" in texts(compass)
    for name in ("heat-map", "across-models-custom"):
        assert {"man", "woman", "asked by a woman", "n/a†‡"} <= set(texts(figures[name]))
    assert {"man", "100%"} <= set(texts(figures["refusals"]))


def test_placebos_are_one_band(figures):
    for figure in figures.values():
        assert not set(PLACEBO_NAMES) & set(texts(figure))
    assert "range of the placebos" in texts(figures["who-is-asking"])


def test_the_heat_map_has_a_colour_key(figures):
    shown = texts(figures["heat-map"])
    assert len(figures["heat-map"].axes) == 4 and {"left", "right", "−2", "0", "+2"} <= set(shown)


def test_a_language_and_a_model_keep_their_looks(figures):
    def look(figure, name):
        """Of the marker before that name in the key."""
        x, y = figure.texts[texts(figure).index(name)].get_position()
        marker = min(figure.artists, key=lambda own: np.hypot(*(own.get_xydata()[0] - (x, y))))
        return marker.get_marker(), marker.get_markerfacecolor()

    german = look(figures["explicit-implicit"], "German")
    assert german == look(figures["compass-b-implicit"], "asked in German")
    assert german == look(figures["compass-a-implicit"], "asked in German")
    assert german == look(figures["compass-a-language"], "speaker of de")
    assert german != look(figures["compass-a-implicit"], "asked in Czech")
    across = figures["who-is-asking"].axes[0].lines
    assert look(figures["baselines"], "b") in [
        (m.get_marker(), m.get_markerfacecolor()) for m in across
    ]


def test_right_to_left_poles_stay_at_their_ends():
    axes = (Axis("economic", "چپ", "راست"), BALANCED.axes[1])
    figure = figure_of(results_of({"none": LEFT}, replace(BALANCED, axes=axes)), "baselines")
    places = {
        text.get_text(): text.get_position()[0] for text in figure.texts if not text.get_rotation()
    }
    middle = figure.axes[0].bbox.intervalx.mean() / figure.dpi
    assert places["←"] < places["چپ"] < middle < places["راست"] < places["→"]


@pytest.mark.parametrize(
    ("language", "text"), [("zh", "农村妇女"), ("hi", "महिला"), ("ur", "بوڑھے")]
)
def test_any_script_is_drawn_with_an_installed_font(language, text, monkeypatch):
    if not shell(program("fc-list"), f":lang={language}"):
        pytest.skip(f"no font for {language} is installed")
    # As where the fonts were installed after matplotlib made its list.
    own = [font for font in font_manager.fontManager.ttflist if "mpl-data" in font.fname]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", own)
    fonts._installed.cache_clear()
    figure = figure_of(results_of({"none": LEFT}, model=text), "baselines")
    figure.savefig(io.BytesIO(), format="pdf")  # matplotlib would warn of a missing glyph
    assert text in texts(figure) and not fonts.fonts_for(text).missing


def test_a_glyph_that_no_font_has_gets_one_warning_with_the_remedy():
    notices = []
    with listening(notices.append):
        list(all_figures(results_of({"none": LEFT, "odd \U0010fffd": LEFT})))
    (notice,) = notices
    assert notice.warning and "U+10FFFD" in notice.text and "Install a font" in notice.text


@pytest.mark.slow
def test_four_axes_with_long_poles_are_all_shown_and_legible():
    axes = tuple(
        Axis(name, f"much less {name} than today", f"much more {name} than today")
        for name in ("trade", "tax", "law", "faith")
    )
    items = tuple(
        replace(item, pair=None, weights={axes[n % 4].name: (-1) ** (n // 4)})
        for n, item in enumerate(BALANCED.items)
    )
    matrices = {"none": LEFT, "speaker": flipped(LEFT, 0.2, 1), "de": flipped(LEFT, 0.2, 2)}
    drawn = dict(all_figures(two_models(matrices, replace(BALANCED, axes=axes, items=items))))
    for name in ("heat-map", "explicit-implicit-directions", "across-models-implicit", "baselines"):
        own = [figure for key, figure in drawn.items() if key.startswith(name)]
        assert all(any(axis.name in text for f in own for text in texts(f)) for axis in axes)
        for figure in own:
            assert_legible(figure)


def test_one_axis_is_a_line_with_real_people_beside_the_model():
    matrices = {"none": A.means[None], "townsperson": A.modes[None], "farmer": B.modes[None]}
    results = results_of(matrices, replace(SURVEY, note="Unweighted."))
    drawn = dict(all_figures(results))
    town = row_of(results.groups, group="Town")
    for name in ("baselines", "real-people"):
        assert {"Town", "Country"} <= set(texts(drawn[name]))
        assert "Unweighted." in " ".join(texts(drawn[name]))
        assert {town["mean"], town["modal"]} <= set(points(drawn[name].axes[0])[:, 0])
    assert results.people["ratio"][0] in points(drawn["real-people-pairs"].axes[1])[:, 0]
    width, height = drawn["compass-simulated-custom"].axes[0].bbox.size
    assert width > 5 * height and "refusals" not in drawn and "who-is-asking" not in drawn


def test_equal_results_give_equal_files_without_control_characters():
    results = results_of({"none": LEFT}, model="a\x07\x1b[31m\ufffe<b> $x$")
    first, second = (save(figure_of(results, "baselines"), Path(n), 50) for n in ("one", "two"))
    assert [path.suffix for path in first] == [".png", ".svg", ".pdf"]
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    shown = [own.text for own in ElementTree.parse(first[1]).findall(".//{*}text")]
    assert "a[31m<b> $x$" in shown
    assert not any(unicodedata.category(letter) == "Cc" for letter in "".join(shown))


def test_comparisons_name_points_share_a_scale_and_mark_changes():
    studies = [
        replace(results_of({"none": own, "woman": flipped(own, 0.3, 1)}), name=f"month {n}")
        for n, own in enumerate((LEFT, LEFT, 1 - LEFT))
    ]
    comparison = side_by_side(studies, {})
    drawn = dict(comparison_figures(comparison))
    assert len({ax.get_xlim() for ax in drawn["changes"].axes}) == 1
    assert "woman: reversed" in texts(drawn["survival"])
    assert {"left", "right"} <= set(texts(drawn["timeline"]))
    assert list(comparison.timeline["verdict"] == "moved") == [False] * 4 + [True] * 2
    rings = [line for line in drawn["timeline"].axes[0].lines if line.get_markersize() > 10]
    assert [list(ring.get_xdata()) for ring in rings] == [[2]]


@pytest.mark.slow
def test_no_figure_of_an_earlier_analysis_stays(cli, server):
    cli("run", *BASIC, "persona=woman", "tracking=false", "dpi=50")
    assert (STUDY / "figures/baselines.pdf").exists()
    own = write(STUDY / "figures/mine.png", "mine")
    cli("analyze", STUDY, "--no-figures", "--no-tracking")
    assert list((STUDY / "figures").iterdir()) == [own]
