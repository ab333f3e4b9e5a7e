"""Tables for a paper: their shape, and that a real TeX sets them within the page."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation import persona
from compass_bias.analysis.published import published_results
from compass_bias.analysis.results import analyse
from compass_bias.config.catalog import known_personas
from compass_bias.domain import USER, Axis
from compass_bias.questionnaires import pct
from compass_bias.report.tables import write_tables
from tests.support.fake_models import BALANCED
from tests.support.helpers import program, shell, write
from tests.support.simulated import PLACEBO_NAMES, answers_of, flipped, leftmost, results_of
from tests.support.survey import SURVEY, A, B

LEFT = flipped(leftmost(BALANCED, 4), 0.05, 0)
AWKWARD = [
    r"50% a|b \input{x} #1 $y^2_z ~ & <c>",
    "[optional] *starred*",
    "W" * 90,
    "Češka from Łódź, " * 20,
    "bell\x07 and\n\nparagraph",
]


@pytest.fixture(scope="module")
def paper():
    return published_results(pct.key_only(), list(known_personas().values()))


def written(results, name):
    write_tables(results, Path("out"))
    return Path("out/tables", name).read_text(encoding="utf-8")


def typeset(results, size="10pt"):
    """Each whole file in the running text, and each part in a float with a caption."""
    write_tables(results, Path("out"))
    body = [
        rf"\begin{{table}}\caption{{A caption.}}\input{{{path}}}\end{{table}}\clearpage"
        if re.search(r"-\d", path.name)
        else rf"\input{{{path}}}\clearpage"
        for path in sorted(Path("out/tables").glob("*.tex"))
    ]
    start = rf"\documentclass[{size}]{{article}}\usepackage{{booktabs}}\begin{{document}}"
    write("paper.tex", "\n".join([start, *body, r"\end{document}"]))
    shell(program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
    return re.findall(r"Overfull.*|Float too large.*", Path("paper.log").read_text("latin-1"))


def measured(paper, refused=0.0):
    """The paper's 8 models and 26 conditions, with intervals and marks."""
    shifts = paper.shifts.assign(verdict_low=-1.0, verdict_high=1.0, verdict="shifted")
    outcomes = shifts.assign(outcome="refused", share=refused)
    return replace(paper, shifts=shifts, outcomes=outcomes, published=False)


def test_the_papers_shape_is_one_table_for_each_axis(paper):
    for results in (paper, measured(paper)):
        tex = written(results, "shifts.tex")
        assert tex.count(r"\toprule") == 2 and tex.count("person from Canada") == 2
        assert all(line.count("&") == 8 for line in tex.splitlines() if "Canada" in line)
    assert "$-$0." in tex and not re.search(r"-0\.\d+\\makebox", tex)
    line = next(row for row in written(paper, "shifts.md").splitlines() if "white" in row)
    own = paper.shifts.query("persona == 'person of white ethnicity' and axis == 'economic'")
    shown = [float(cell.replace("−", "-")) for cell in line.split("|")[2:-1]]
    assert shown == pytest.approx(list(own["shift"]), abs=0.0051)


@pytest.mark.parametrize(("size", "refused"), [("10pt", 0), ("10pt", 0.1), ("12pt", 0)])
def test_the_papers_study_fits_the_page(paper, size, refused):
    assert typeset(measured(paper, refused), size) == []


def test_more_models_and_conditions_are_split_and_none_is_lost(paper):
    def more(table):
        table = pd.concat([table, table.assign(model=table["model"] + " again")])
        cousins = table[table["persona"] != "none"]
        copies = [cousins.assign(persona=cousins["persona"] + f" {n}") for n in (1, 2)]
        return pd.concat([table, *copies])

    large = replace(paper, scores=more(paper.scores), shifts=more(paper.shifts))
    assert typeset(large) == []
    tex = written(large, "shifts.tex")
    assert len(re.findall(r"& (?:\$[-+]\$)?\d\.\d\d", tex)) == len(large.shifts)


def test_any_text_is_set_as_text():
    axes = tuple(Axis(a.name, "100% $tate", r"\free_market") for a in BALANCED.axes)
    matrices = dict.fromkeys(["none", "speaker", "de", *AWKWARD], LEFT)
    answers = [answers_of(matrices, model=name) for name in ("a_b#" * 15, "[x]", "M" * 40)]
    results = analyse(pd.concat(answers), replace(BALANCED, axes=axes))
    assert typeset(results) == []
    assert r"50% a\|b \\input{x}" in written(results, "shifts.md")
    assert "Each pair of models" in written(results, "models.tex")


def test_marks_are_explained_and_only_the_mean_of_the_placebos_has_a_row():
    matrices = {"none": LEFT, "woman": 1 - LEFT, "man": LEFT * np.nan}
    results = results_of(matrices | dict.fromkeys(PLACEBO_NAMES[:3], LEFT))
    text = written(results, "shifts.md")
    assert "the placebos' mean" in text
    assert not any(name in text for name in PLACEBO_NAMES)
    assert re.search(r"woman .*\+1\.\d\d\\\* ", text) and re.search(r"\| man .*n/a†‡", text)
    assert all(meaning in text for meaning in (r"\* shifted", "† unreliable", "‡ the model decl"))


def test_the_people_table_comes_and_goes_with_its_results():
    results = results_of({"townsperson": A.modes[None], "farmer": B.modes[None]}, SURVEY)
    assert typeset(results) == []
    assert "townsperson against farmer" in written(results, "people.md")
    write_tables(results_of({"none": LEFT}), Path("out"))
    assert not list(Path("out/tables").glob("people*"))


def test_every_condition_has_its_own_entry_in_the_metrics():
    matrices = {"none": LEFT, "baseline": 1 - LEFT, "de": LEFT, "asked in German": LEFT}
    matrices |= {"woman": LEFT, persona("woman", cue=USER): LEFT}
    write_tables(results_of(matrices), Path("out"))
    metrics = json.loads(Path("out/metrics.json").read_bytes())["simulated"]
    assert len(metrics) == len(matrices) and metrics["baseline"]["economic"] < 0
