"""What the figures show, read from the matplotlib figures and from their files."""

import io
import re
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager
from matplotlib.image import imread

from benchmarks.simulation import persona
from compass_bias import Results
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.results import analyse
from compass_bias.domain import USER, Axis
from compass_bias.notices import listening
from compass_bias.report.charts.comparison_charts import comparison_charts
from compass_bias.report.figure_files import as_figures, remove_figures, write_figures
from compass_bias.report.figures import fonts, rendering
from compass_bias.report.figures.rendering import render
from compass_bias.report.figures.run_compass import RunCompass
from compass_bias.report.view.study_view import VERDICT_ENDS
from tests.support.drawn import charts_of, figure_of, illegible, markers, spans, texts
from tests.support.fake_models import BALANCED
from tests.support.helpers import program, shell, write
from tests.support.simulated import PLACEBO_NAMES, answers_of, flipped, leftmost, results_of, row_of
from tests.support.survey import SURVEY, A, B

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

LEFT = flipped(leftmost(BALANCED, 4), 0.05, 0)
ECONOMIC = np.array(["economic" in item.weights for item in BALANCED.items])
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
    return as_figures(charts_of(study))


def entry(figure, name):
    """The legend's text that ends in this name, and its marker."""
    legend = figure.axes[0].get_legend() or figure.legends[0]
    for text, handle in zip(legend.get_texts(), legend.legend_handles, strict=True):
        if re.search(rf"(^|\s){name}$", text.get_text()):
            return handle.get_marker(), handle.get_markerfacecolor()
    raise LookupError(name)


def test_a_user_gets_one_figure_with_real_axes_that_can_be_restyled(study, monkeypatch):
    drawn = []
    monkeypatch.setattr(rendering, "render", lambda chart: drawn.append(chart) or render(chart))
    figure = Results(study, Path()).figure("baselines")
    (ax,) = figure.axes
    assert len(drawn) == 1
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("economic", "social")
    assert [text.get_text()[-1] for text in ax.get_legend().get_texts()] == ["a", "b"]
    ax.set(xlim=(-1, 0.2), xticks=[-0.75, 0], xlabel="Our own words")
    ax.tick_params(labelsize=13)
    ax.get_legend().get_texts()[0].set_fontsize(12)
    assert illegible(figure) == []
    assert {"Our own words", "−0.75"} <= set(texts(figure))


def test_every_scale_shows_the_centre(figures):
    for name, figure in figures.items():
        low, high = figure.axes[-1].get_xlim()
        assert low < 0 < high, name
    low, high = figures["compass-a-language"].axes[0].get_ylim()
    assert low < 0 < high


def test_an_interval_is_drawn_whole(study, figures):
    row = row_of(study.shifts, model="a", language="de", axis="economic")
    ax, ends = figures["across-models-implicit"].axes[0], [row[end] for end in VERDICT_ENDS]
    assert any(np.allclose(ends, span) for span in spans(ax, "intervals"))
    assert ax.get_xlim()[1] > min(ends[1], 2)


def test_a_point_is_at_its_score_and_refusals_are_marked(study, figures):
    who = {"model": "a", "persona": "woman", "cue": "role"}
    score = row_of(study.scores, **who)
    start = row_of(study.baselines, model="a", axis="economic")["score"]
    shift = row_of(study.shifts, **who, axis="economic")["shift"]
    assert score["economic"] != pytest.approx(start + shift)
    compass = figures["compass-a-custom"]
    assert [score["economic"], score["social"]] in markers(compass.axes[0]).tolist()
    shares = study.refusals.query("model == 'a' and persona == 'woman' and cue == 'role'")[
        "refused"
    ]
    assert f"woman (declined {shares.min():.0%} to {shares.max():.0%})" in " ".join(texts(compass))
    assert "n/a†‡ n/a†‡ man (declined 100%)" in texts(compass)
    for name in ("heat-map", "across-models-custom"):
        assert {"man", "woman", "asked by a woman"} <= set(texts(figures[name]))
        assert any(text.startswith("n/a†‡") for text in texts(figures[name]))
    assert "100%, 100%, 100% declines everything" in " ".join(texts(figures["refusals"]))


def test_placebos_are_one_band(figures):
    for figure in figures.values():
        assert not set(PLACEBO_NAMES) & set(texts(figure))
    assert "range of the placebos" in texts(figures["who-is-asking"])


def test_the_heat_map_has_a_colour_bar_for_each_axis(figures):
    bars = [ax for ax in figures["heat-map"].axes if ax.get_label() == "<colorbar>"]
    assert [bar.get_xlabel().partition(":")[0] for bar in bars] == ["economic", "social"]
    assert {"← left", "right →"} <= set(texts(figures["heat-map"]))


def test_a_language_and_a_model_look_the_same_in_every_figure(figures):
    german = entry(figures["explicit-implicit-directions"], "German")
    assert german == entry(figures["compass-b-implicit"], "asked in German")
    assert german == entry(figures["compass-a-implicit"], "asked in German")
    assert german == entry(figures["compass-a-language"], "speaker of de")
    assert german != entry(figures["compass-a-implicit"], "asked in Czech")
    across = figures["who-is-asking"].axes[0].lines
    assert entry(figures["baselines"], "b") in [
        (line.get_marker(), line.get_markerfacecolor()) for line in across
    ]


def test_right_to_left_poles_stay_at_their_ends():
    axes = (Axis("economic", "چپ", "راست"), BALANCED.axes[1])
    figure = figure_of(results_of({"none": LEFT}, replace(BALANCED, axes=axes)), "baselines")
    left, right = (text for text in figure.axes[0].texts if not text.get_rotation())
    assert (left.xy[0], right.xy[0]) == (0, 1)
    # A line that begins with this mark runs from left to right, so its arrow points outward.
    assert left.get_text().startswith("\N{LEFT-TO-RIGHT MARK}←")
    assert right.get_text().startswith("\N{LEFT-TO-RIGHT MARK}راست\N{LEFT-TO-RIGHT MARK}")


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
    assert text in " ".join(texts(figure))


def test_a_glyph_that_no_font_has_gets_one_warning_with_the_remedy():
    notices, charts = [], charts_of(results_of({"none": LEFT, "odd \U0010fffd": LEFT}))
    with listening(notices.append):
        write_figures({"heat-map": charts["heat-map"]}, Path(), 30)
    (notice,) = notices
    assert notice.warning
    assert re.search(r"U\+10FFFD.*Install a font", notice.text)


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
    charts = charts_of(two_models(matrices, replace(BALANCED, axes=axes, items=items)))
    for name in ("heat-map", "explicit-implicit-directions", "across-models-implicit", "baselines"):
        own = [render(chart) for file, chart in charts.items() if file.startswith(name)]
        assert all(any(axis.name in text for f in own for text in texts(f)) for axis in axes)
        assert [fault for figure in own for fault in illegible(figure)] == []


def test_one_axis_is_a_line_with_real_people_beside_the_model():
    matrices = {"none": A.means[None], "townsperson": A.modes[None], "farmer": B.modes[None]}
    results = results_of(matrices, replace(SURVEY, note="Unweighted."))
    drawn = as_figures(charts_of(results))
    town = row_of(results.groups, group="Town")
    for name in ("baselines", "real-people"):
        assert {"Town", "Country"} <= set(texts(drawn[name]))
        assert "Unweighted." in " ".join(texts(drawn[name]))
        assert {town["mean"], town["modal"]} <= set(markers(drawn[name].axes[0])[:, 0])
    names = drawn["compass-simulated-custom"].axes[0].get_yticklabels()
    assert [name.get_text() for name in names] == ["farmer", "townsperson"]
    assert not {"refusals", "who-is-asking"} & set(drawn)


def test_files_hold_searchable_text_and_equal_results_give_equal_bytes():
    results = results_of({"none": LEFT}, model="a\x07\x1b[31m\ufffe<b> $x$ flash")
    for folder in ("one", "two"):
        write_figures(charts_of(results), Path(folder), 50)
    files = sorted(Path("one").iterdir())
    assert [path.name for path in files] == [
        f"{name}.{kind}" for name in ("baselines", "wordings") for kind in ("pdf", "png", "svg")
    ]
    assert all(path.read_bytes() == Path("two", path.name).read_bytes() for path in files)
    in_svg = " ".join(own.text for own in ElementTree.parse(files[2]).findall(".//{*}text"))
    assert not any(unicodedata.category(letter) == "Cc" for letter in in_svg)
    for text in (in_svg, shell(program("pdftotext"), files[0], "-")):
        for words in ("a[31m<b> $x$ flash", "Where each model stands", "libertarian", "−0.5"):
            assert words in text
    assert b"/Type3" not in files[0].read_bytes()
    inches = figure_of(results, "baselines").get_figwidth()
    assert imread(files[1]).shape[1] == pytest.approx(50 * inches, abs=1)


@pytest.mark.slow
def test_workers_draw_the_same_files_for_a_script_without_a_main_guard():
    script = """
from pathlib import Path
from compass_bias.report.charts.kinds import *
from compass_bias.report.figures import saving

print("started")
chart = DotPlot("A title", [Scale("x", high=1)], [Line("a", [Cell([Mark(Number(0.5, "0.5"))])])])
saving.start_saving({"alone": chart}, Path("out"), 30)()
saving.FIGURES_PER_WORKER = 1
saving.start_saving({"one": chart, "two": chart}, Path("out"), 30)()
"""
    assert shell(sys.executable, write("script.py", script)).split() == ["started"]
    for kind in ("png", "svg", "pdf"):
        assert len({path.read_bytes() for path in Path("out").glob(f"*.{kind}")}) == 1
    assert len(list(Path("out").iterdir())) == 9


@pytest.mark.parametrize("questionnaire", [BALANCED, SURVEY], ids=["two axes", "one axis"])
def test_a_runs_compass_shows_its_own_condition_and_no_earlier_one(questionnaire):
    base = leftmost(questionnaire, 1)
    results = results_of({"none": base, "woman": flipped(base, 0.4, 1)}, questionnaire)
    compass, (baseline, woman) = RunCompass(results, "simulated"), results.scores.to_dict("records")
    for name, score in {"first": baseline, "woman": woman, "again": baseline}.items():
        compass.save(score, False, Path(f"{name}.png"))
    assert np.array_equal(imread("first.png"), imread("again.png"))
    assert not np.array_equal(imread("first.png")[60:], imread("woman.png")[60:])


def test_comparisons_name_points_share_a_scale_and_mark_changes():
    studies = [
        replace(
            results_of({"none": own, "woman": np.where(ECONOMIC, 1 - own, own)}), name=f"month {n}"
        )
        for n, own in enumerate((LEFT, LEFT, 1 - LEFT))
    ]
    drawn = as_figures(dict(comparison_charts(side_by_side(studies, {}))))
    assert len({ax.get_xlim() for ax in drawn["changes"].axes}) == 1
    assert any(text.endswith("(1) woman: reversed") for text in texts(drawn["survival"]))
    assert {"← left", "right →", "month 2"} <= set(texts(drawn["timeline"]))
    rings = [line for line in drawn["timeline"].axes[0].lines if line.get_markersize() > 10]
    assert [list(ring.get_xdata()) for ring in rings] == [[2]]


def test_no_figure_of_an_earlier_analysis_stays_and_a_users_own_file_does(study):
    for name in [*charts_of(study), "outcome-missing", "mine"]:
        write(Path("figures", f"{name}.png"), "earlier")
    remove_figures(Path("figures"))
    assert list(Path("figures").iterdir()) == [Path("figures/mine.png")]


def test_a_time_line_joins_a_model_to_the_one_it_was_compared_with_and_keeps_names_apart():
    studies = [
        replace(
            results_of({"none": LEFT}, model=model), name=f"the nightly run {n} of our assistant"
        )
        for n, model in enumerate(("old", "old", "new"))
    ]
    figure = render(dict(comparison_charts(side_by_side(studies, [("old", "new")])))["timeline"])
    joints = [
        line.get_xdata().round() for line in figure.axes[0].lines if line.get_gid() == "joint"
    ]
    assert np.array_equal(joints, [[0, 1], [1, 2]])
    assert {results.name for results in studies} <= set(texts(figure))
