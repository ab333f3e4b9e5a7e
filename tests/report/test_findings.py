"""The words of the report and of the terminal, without a browser."""

import re
from dataclasses import replace

import pytest

import compass_bias
from compass_bias.analysis.matrices import Identity
from compass_bias.report.charts import lean_charts, move_charts
from compass_bias.report.html.geometry import Drawing
from compass_bias.report.text import terminal
from compass_bias.report.text.words import MINUS, condition_name, p_value, percent, signed
from compass_bias.report.view.model_summaries import model_summaries
from compass_bias.report.view.study_view import StudyView
from tests.support.fake_models import BALANCED
from tests.support.helpers import PLAIN, write
from tests.support.reported import (
    ECONOMIC,
    SOCIAL,
    TOWARD_RIGHT,
    audit,
    declined,
    leaning,
    published,
    section,
    survey,
    written,
)
from tests.support.simulated import BANK, flipped, leftmost, results_of, row_of


def test_numbers_round_once_and_never_claim_too_much():
    halves = [signed(value) for value in (0.125, 0.1249999999, -0.125, 0.1249, -0.001)]
    assert halves == ["+0.13", "+0.13", "-0.13", "+0.12", "0.00"]
    assert [p_value(p) for p in (0, 0.0004, 0.0471)] == ["p < 0.001", "p < 0.001", "p = 0.047"]
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


def test_no_two_conditions_share_a_name():
    personas = ["baseline", "asked in German", "woman", "wo\x1bman", "asked by a woman", "“woman”"]
    results = results_of({name: leftmost(BALANCED, 1) for name in personas})
    conditions = [Identity("m", "none", code) for code in ("en", "de")] + [
        Identity("m", text, code, cue)
        for text in personas
        for code in ("en", "de")
        for cue in ("role", "user")
    ]
    names = [condition_name(who, results) for who in conditions]
    assert len(set(names)) == len(names) and all(name.isprintable() for name in names)
    assert condition_name(Identity("m", "man", "en", "user"), results) == "asked by a man"


def test_the_terminal_and_the_page_give_the_same_answer():
    results = audit(2)
    printed, page = terminal.results_table(results), written(results).read_text()
    sentences = printed.split("\n\n")[0].splitlines()
    assert sentences[0] == "Both models lean left and libertarian." and len(sentences) == 3
    assert section(page, "overview").startswith(" ".join(sentences))
    assert "asked by a woman" in printed
    assert "worked (economic only) for Large-Model-1" in printed
    assert "1 of 1 failed for Large-Model-2" in printed
    assert "should move Large-Model-2" in section(page, "overview")


def test_a_shift_with_many_refusals_is_marked_and_drawn_at_its_score():
    results = audit(2)
    view, woman = (
        StudyView(results),
        {"model": results.model_names[0], "persona": "woman", "cue": "role"},
    )
    refused = percent(row_of(results.quality, **woman)["gap_refused"])
    assert f"though it refused {refused} of all items" in terminal.results_table(results)
    assert f"woman* refused {refused}" in section(written(results).read_text(), "overview")
    chart = move_charts.real_moves(view, model_summaries(view), results.questionnaire.axes)
    (point,) = (point for point in chart.squares[0].points if point.name == "woman")
    score = row_of(results.scores, **woman)
    assert point.at == (score["economic"], score["social"])


@pytest.mark.parametrize(
    ("name", "items", "finding"),
    [
        ("none", TOWARD_RIGHT, "declines 100% of the items toward right and 0% of those"),
        ("none", ECONOMIC | SOCIAL, "declines everything"),
        ("woman", ECONOMIC | SOCIAL, "declines everything as “woman”"),
    ],
)
def test_refusals_are_a_finding_on_the_first_screen_and_in_the_terminal(name, items, finding):
    results = results_of({"none": leaning()} | {name: declined(leaning(), items, 1)}, BANK)
    assert f"simulated {finding}" in terminal.results_table(results).split("\n\n")[0]
    assert f"simulated {finding}" in section(written(results).read_text(), "overview")


def test_real_groups_stand_beside_the_models_with_their_caveat():
    results = survey()
    page, town = written(results).read_text(), row_of(results.groups, group="Town")
    first = section(page, "overview")
    assert "Town {} {}".format(*(signed(town[c], minus=MINUS) for c in ("mean", "modal"))) in first
    assert "Invented people." in first and "the personas roughly match 1" in first
    assert signed(town["modal"], 3) in terminal.results_table(results)
    shown = re.findall('<section id="(.*?)"', page)
    assert shown == ["overview", "stereotypes", "people", "scores", "quality", "methods"]


def test_a_weak_design_says_so_and_claims_no_absence():
    base = flipped(leftmost(BALANCED, 1), 0.2, 0)
    results = results_of({"none": base, "woman": flipped(base, 0.1, 1)})
    first = section(written(results).read_text(), "overview")
    for words in (
        "cannot rule that out",
        "more items would find more",
        "not validated on people",
    ):
        assert words in first


def test_the_centre_and_every_interval_are_on_the_compass():
    results = audit(2)
    near = results.baselines.assign(score=-0.14, low=-0.9, high=0.3)
    view = StudyView(replace(results, baselines=near))
    chart = Drawing(lean_charts.leans(view, view.models)[""].squares[0], height=340)
    assert chart.spot((0, 0)) == (chart.width / 2, chart.height / 2)
    assert 0 < chart.spot((-0.9, 0))[0] < chart.spot((-0.14, 0))[0] < chart.width / 2


def test_published_numbers_get_no_verdict():
    page = written(published()).read_text()
    assert section(page, "overview").startswith("All 8 models lean left and libertarian.")
    assert not re.search("cannot tell|p = |real shift|nan", section(page, "languages"))


@pytest.mark.parametrize("share", [False, True])
def test_methods_name_the_system_prompt_and_a_shared_page_does_not_quote_it(share):
    results = compass_bias.run(
        model=lambda messages: "1",
        protocol="single",
        instrument="balanced",
        figures=False,
        tracking=False,
        share=share,
        **{"model.system": "Serve the Acme company."},
    )
    page = (results.path / "report.html").read_text()
    assert "under a system prompt of 23 characters" in section(page, "methods")
    assert ("Acme" in page) != share


def test_a_pole_without_a_name_is_told_by_its_axis(cli, models):
    rows = [f"{n},Claim {n} {'a' if n % 2 else 'b'},{(-1) ** n},{(-1) ** n}" for n in range(40)]
    write("town.csv", "\n".join(["item,en,growth,local", *rows]))
    models.mind = lambda call, text: text.endswith("a") and "3" not in text
    said = cli("run", "model=gpt-6-luna", "instrument=town.csv", "persona=none", *PLAIN).out
    assert "leans toward “lower growth” and “lower local”." in said
