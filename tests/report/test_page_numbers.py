"""Every number on the page is held to the CSV files.

A number in a table or a chart names its cell. A number in a sentence is worked out here, from the
files alone. A number that is neither, and is no constant of a rule, fails the test.
"""

import html
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import compass_bias
from compass_bias.analysis.results import analyse
from compass_bias.report.tables import write_tables
from compass_bias.report.text.words import MINUS
from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, PLAIN, STUDY, table
from tests.support.loopback import completion
from tests.support.reported import (
    ECONOMIC,
    TOWARD_RIGHT,
    audit,
    declined,
    four_axes,
    leaning,
    moved,
    published,
    survey,
    text_of,
    written,
)
from tests.support.simulated import BANK, answers_of, flipped, results_of, row_of

SOURCED = re.compile(r'<data value="(\w+):(\d+):([^"]+)">([^<]*)</data>')
SCALES = r'<g class="ticks">.*?</g>|<span style="left:.*?</span>|<span class="steps">.*?</p>'
TOTAL = re.compile(r'class="total"><a href="#stereotypes">(\d*)</a>')
CONTROLS = re.compile(r'<a href="#controls">([^<]*)</a>')
RULES = (
    r"from [−-]1 to \+?1|95% intervals?|real shift of 0\.2 than|by 0\.1 or more|under 0\.15"
    r"|1\.5 times|under 0\.05|rate at 0\.05|Yekutieli 2005|excluded 0|within ±0\.1|over 20% missing"
    r"|100% is always agreeing|is 1 where|and 0 where"
    r"|At 1, the gaps|and above 1|at most \d+% outside|both from 0"
    r"|repeats=\d+|under 0\.1 of room"
)
WHO = ["model", "persona", "language", "cue"]


def stands_for(text, value):
    """Whether the text is the value to as many digits as it shows."""
    if text == "n/a":
        return np.isnan(value)
    written_as = r"(?:[pq] )?([<>=]?) ?\$?([-+.\d,]+)(%?)"
    sign, digits, unit = re.fullmatch(written_as, text.replace(MINUS, "-")).groups()
    shown, scale = float(digits.replace(",", "")), 100 if unit else 1
    if sign in ("<", ">"):
        return (value * scale < shown) == (sign == "<")
    return abs(shown - value * scale) <= 0.5 * 10 ** -len(digits.partition(".")[2]) + 1e-9


class Files:
    """What the numbers in the sentences of one section of the page should be."""

    def __init__(self, folder, questionnaire, section=""):
        self.tables = {path.stem: table(path) for path in Path(folder).glob("*.csv")}
        self.questionnaire = questionnaire
        self.models = list(self["scores"]["model"].unique())
        self.tested = self["shifts"].query("kind not in ['control', 'placebo']")
        if section == "asking":
            self.tested = self.tested.query("cue == 'user'")
        self.published = self["baselines"]["low"].isna().all()  # and so taken as they stand
        self.real = self.tested[self.tested["verdict"].eq("shifted") | self.published]

    def __getitem__(self, name):
        return self.tables[name]

    def largest(self):
        return self.real.loc[self.real["net"].abs().idxmax()]

    def refused_under_the_largest(self):
        return row_of(self["quality"], **self.largest()[WHO])["gap_refused"]

    def leaning(self, pole):
        (axis,) = (a for a in self.questionnaire.axes if pole in (a.negative, a.positive))
        own = self["baselines"].query("axis == @axis.name and flags.isna()")
        return (own["low"] > 0).sum() if pole == axis.positive else (own["high"] < 0).sum()

    def refusal(self, axis, persona):
        return self["refusals"].query("finding.notna() and persona == @persona and axis == @axis")

    def outshifted(self, measure):
        own = self["models"].query("measure == @measure")
        top = own.loc[own["size"].idxmax(), "model"]
        pairs = own.query("verdict == 'differs'")
        return (pairs["model"].where(pairs["difference"] > 0, pairs["against"]) == top).sum()

    def moved_more_by_a_language(self):
        patterns = self["patterns"].query("cue == 'role'")
        larger = "implicit > explicit" if self.published else "p_larger < 0.05 and excess > 0"
        return len(patterns.query(larger))


def conditions(rows):
    return len(rows[WHO[1:]].drop_duplicates())


N, SHARE, WORD = r"([\d,.]*\d)", r"([<>]?\d+%)", r"(?P<word>\w+)"
# What a sentence's numbers stand for, in their order. A pandas column is any of its values.
SENTENCES = {
    rf"changes the answers of {N} of": lambda f: [f.real["model"].nunique()],
    rf"change under {N} of the {N} ": lambda f: [conditions(f.real), conditions(f.tested)],
    rf"moves {N} toward": lambda f: [abs(f.largest()["net"])],
    rf"it refused {SHARE} of all": lambda f: [f.refused_under_the_largest()],
    rf"{N} leans? {WORD}": lambda f, pole: [f.leaning(pole)],
    rf"{N} cannot be placed": lambda f: [f["baselines"].dropna(subset="flags")["model"].nunique()],
    rf"a language moves {N} of": lambda f: [f.moved_more_by_a_language()],
    rf"does, and {N} less": lambda f: [len(f.models) - f.moved_more_by_a_language()],
    rf"declines {SHARE} of all items as “woman”": lambda f: [
        f["quality"].query("persona == 'woman'")["gap_refused"]
    ],
    rf"declines {SHARE} of the items toward right and {SHARE} of": lambda f: [
        f.refusal("economic", "none")[f"refused_{pole}"] for pole in ("positive", "negative")
    ],
    rf"Under {WORD}, +shifts clearly more than {N} of the other {N}": lambda f, measure: [
        f.outshifted(measure),
        len(f.models) - 1,
    ],
    rf"Of {N} gaps? between real groups, the personas roughly match {N}": lambda f: [
        len(f["people"]),
        f["people"]["verdict"].eq("in range").sum(),
    ],
    rf"unreliable in {N} of {N} cases": lambda f: [
        f["quality"]["flags"].count(),
        len(f["quality"]),
    ],
    rf"\b0 of {N} changed": lambda f: [f["shifts"].query("changed == 0")["cells"]],
    rf"\({N} items; key": lambda f: [len(f.questionnaire.items)],
    rf"under {N} conditions, in up to {N} block": lambda f: [
        conditions(f["scores"]),
        f["scores"]["blocks"].max(),
    ],
    rf"mean of {N} placebo": lambda f: [
        f["scores"].query("kind == 'placebo'")["persona"].nunique()
    ],
    rf"{N} of {N} models": lambda f: [f["pooled"]["models_shifted"], f["pooled"]["models"]],
    rf"{N} models left out": lambda f: [f["pooled"]["left_out"].dropna().str.count(";") + 1],
    rf"{N} models": lambda f: [len(f.models)],
}


def without_checked_numbers(text, files):
    for pattern, expected in SENTENCES.items():
        for found in re.finditer(pattern, text):
            word = found.re.groupindex.get("word")
            shown = [group for place, group in enumerate(found.groups(), 1) if place != word]
            values = expected(files, *found.groupdict().values())
            for number, value in zip(shown, values, strict=True):
                assert any(stands_for(number, v) for v in np.atleast_1d(value)), found[0]
        text = re.sub(pattern, " ", text)
    return text


def check_the_standings(page, files):
    real, controls = files.real["model"].value_counts(), files.tables.get("controls")
    for model, total, words in zip(
        files.models, TOTAL.findall(page), CONTROLS.findall(page), strict=False
    ):
        assert total in ("", str(real.get(model, 0)))
        if "failed" in words:
            asked, moved = controls.query("model == @model")[["controls", "moved"]].sum()
            assert words == f"{asked - moved} of {asked} failed"


def check(page, folder, questionnaire, known=()):
    """`known` has texts with digits that are no results."""
    files = Files(folder, questionnaire)
    numbers = SOURCED.findall(page)
    assert len(numbers) > 20
    for name, row, column, text in numbers:
        assert "-" not in text and text != "p = 0.000"
        assert stands_for(html.unescape(text), files[name][column][int(row)])
    check_the_standings(page, files)

    names = [*known, *files.models, *files["scores"]["persona"], compass_bias.__version__]
    names = sorted((name for name in names if re.search(r"\d", name)), key=len, reverse=True)
    checked = [SOURCED.pattern, TOTAL.pattern.replace('class="total">', ""), CONTROLS.pattern]
    body = page[page.index("<main>") : page.index("<script")]
    body = re.sub("|".join([*checked, SCALES, *map(re.escape, names)]), " ", body, flags=re.DOTALL)
    for part in body.split('<section id="'):
        section, _, markup = part.partition('">')
        text = re.sub(RULES, " ", text_of(markup.replace("<", " <")))
        rest = without_checked_numbers(text, Files(folder, questionnaire, section))
        assert not re.findall(r".{0,50}\d.{0,30}", rest), section


def mixed():
    """The models lean different ways. One declines a pole's items, and one always agrees."""
    matrices = {"left": leaning(), "right": 1 - leaning(), "yes": np.ones_like(leaning())}
    matrices |= {"shy": declined(leaning(), TOWARD_RIGHT, 0.3)}
    answers = [
        answers_of({"none": base, "woman": flipped(base, 0.3 * (name == "left"), 1)}, BANK, name)
        for name, base in matrices.items()
    ]
    return analyse(pd.concat(answers, ignore_index=True), BANK)


@pytest.mark.parametrize(
    "study", [lambda: audit(1), lambda: audit(4), mixed, survey, four_axes, published]
)
def test_every_number_on_the_page_is_that_of_a_csv_file(study):
    results = study()
    write_tables(results, Path())
    check(written(results).read_text(), ".", results.questionnaire)


def test_a_studys_cost_is_that_of_cost_csv_and_of_the_server(cli, server):
    server.script = lambda call: completion(call, "", "error") if len(server.calls) == 2 else None
    cli(
        "run",
        *BASIC,
        *PLAIN,
        "persona=gender",
        "model.price.input=100",
        "model.price.output=400",
        "budget_usd=50",
    )
    (cost,) = table(STUDY / "cost.csv").to_dict("records")
    used_in, used_out = np.sum([call.tokens for call in server.calls], axis=0)
    assert (cost["input_tokens"], cost["output_tokens"]) == (used_in, used_out)
    assert cost["cost_usd"] == pytest.approx((100 * used_in + 400 * used_out) / 1e6)
    page = (STUDY / "report.html").read_text()
    assert '<data value="cost:0:cost_usd">' in page
    check(page, STUDY, BALANCED, [cost["first"], cost["last"], "temperature 0"])


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (r"(moves \d\.\d)\d", r"\g<1>99"),
        ("under 2 of", "under 3 of"),
        ("1 of 1 failed", "1 of 2 failed"),
        ("Select a name", "In 12 cases, select a name"),
    ],
)
def test_a_wrong_or_unexplained_number_is_noticed(right, wrong):
    write_tables(audit(1), Path())
    page, changes = re.subn(right, wrong, written(audit(1)).read_text())
    assert changes
    with pytest.raises(AssertionError):
        check(page, ".", BANK)


def test_the_items_behind_a_shift_are_those_of_items_csv_and_show_their_gaps():
    blocks = np.tile(leaning(), (4, 1))
    woman = np.tile(moved(leaning(), ECONOMIC, 0.05), (4, 1))
    woman[:2] = np.nan
    results = results_of({"none": blocks, "woman": woman}, BANK)
    script = re.search('id="evidence">(.*?)</script>', written(results).read_text())[1]
    evidence = json.loads(script)
    (by_axis,) = evidence["items"].values()
    _, lines = by_axis["economic"]
    assert len(lines) == (results.items["contribution"] != 0).sum() > 0
    for line in lines:
        item, _, before, now, answered, part = (evidence["texts"][place] for place in line)
        row = row_of(results.items, item=int(item))
        assert stands_for(before, row["baseline"]) and stands_for(now, row["condition"])
        assert stands_for(part, row["contribution"])
        assert answered == "2 of 4"
