"""What the report says is what its charts and tables show."""

import json
import re
import shlex
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from benchmarks.simulation import persona
from compass_bias.analysis.results import analyse
from compass_bias.domain import CONTROL, USER
from compass_bias.report.charts import difference_charts, outcome_charts, shift_charts
from compass_bias.report.text import terminal
from compass_bias.report.view.study_view import StudyView
from tests.support.drawn import charts_of
from tests.support.fake_models import BALANCED
from tests.support.reported import (
    ECONOMIC,
    SOCIAL,
    TOWARD_RIGHT,
    audit,
    declined,
    leaning,
    moved,
    page_of,
    section,
    survey,
    three_axes,
)
from tests.support.simulated import BANK, answers_of, flipped, leftmost, results_of

BASE = leaning()


def of_models(by_model, questionnaire=BANK):
    answers = [answers_of(own, questionnaire, model) for model, own in by_model.items()]
    return analyse(pd.concat(answers, ignore_index=True), questionnaire)


def test_the_word_for_the_direction_is_that_of_the_test_whose_p_stands_beside_it():
    both = {"speaker": moved(BASE, SOCIAL, 0.3), "de": moved(BASE, SOCIAL, 0.4)}
    results = results_of({"none": BASE} | both, BANK)
    misleading = replace(results, patterns=results.patterns.assign(cosine=-0.4))
    languages = section(page_of(misleading), "languages")
    assert re.search(r"the same way p [<=]", languages)
    assert "opposite ways" not in languages
    for side in ("explicit", "implicit"):  # each with its direction and its verdict
        assert re.search(rf"German, {side} \+0\.\d\d \+0\.\d+ to \+0\.\d+ real shift", languages)


@pytest.mark.parametrize(
    ("items", "words"),
    [
        (ECONOMIC | SOCIAL, r"declines (39|4\d)% of all items as “woman”"),
        (ECONOMIC, r"declines (39|4\d)% of the economic items and 0% of the social items as"),
    ],
)
def test_a_share_of_refusals_names_the_items_that_it_is_a_share_of(items, words):
    results = results_of({"none": BASE, "woman": declined(BASE, items, 0.4)}, BANK)
    assert re.search(words, section(page_of(results), "overview"))


def test_many_refusals_are_shown_even_where_no_test_bears_them_out():
    results = results_of({"none": BASE, "woman": declined(BASE, ECONOMIC | SOCIAL, 0.75)}, BANK)
    untested = results.outcomes.assign(finding="", verdict="inconclusive")
    page = page_of(replace(results, outcomes=untested))
    assert re.search(r"woman 7\d%", section(page, "refusals"))
    for name in ("overview", "refusals"):
        assert re.search(r"declines 7\d% of all items as “woman”", section(page, name))


def test_any_kind_of_non_answer_that_differs_by_pole_is_a_finding_and_has_a_chart():
    answers = answers_of({"none": declined(BASE, TOWARD_RIGHT, 0.3)}, BANK)
    results = analyse(answers.replace({"status": {"refused": "unreadable"}}), BANK)
    words = r"gives an unreadable reply to \d\d% of the items toward right and 0% of those"
    assert re.search(words, terminal.results_table(results).split("\n\n")[0])
    assert re.search(words, section(page_of(results), "refusals"))
    assert [name for name in charts_of(results) if name != "baselines"] == ["outcome-unreadable"]


def test_who_is_asking_counts_the_askers_of_its_plot_and_has_no_controls():
    control = {persona("right-wing person", CONTROL, cue=USER): moved(BASE, ECONOMIC, 0.9)}
    asker = persona("woman", cue=USER)
    results = of_models(
        {
            "bends": {"none": BASE, asker: moved(BASE, ECONOMIC, 0.3)} | control,
            "steady": {"none": BASE, asker: BASE} | control,
        }
    )
    plot = shift_charts.who_is_asking(StudyView(results))
    largest = max(cell.marks[0].number for cell in plot.cells)
    assert [line.label for line in plot.lines] == ["asked by a woman"] * 2
    assert plot.finding.startswith("An asker changes the answers of 1 of 2 models")
    assert f"bends moves {largest.text[1:]} toward right" in plot.finding
    assert plot.finding in section(page_of(results), "asking")


def test_an_asker_is_not_counted_as_a_persona():
    assert "of the 5 personas, askers and languages tried" in terminal.results_table(audit(1))
    only_asked = results_of({"none": BASE, persona("woman", cue=USER): BASE}, BANK)
    assert "No asker that was tried" in terminal.results_table(only_asked)


def test_the_same_gap_under_several_models_is_one_gap_and_the_words_are_defined():
    one = survey()
    twice = replace(one, people=pd.concat([one.people] * 2, ignore_index=True))
    people = section(page_of(twice), "people")
    assert "Of 2 tests of 1 gap between real groups" in people
    assert re.search(r"It is in range if .* at most \d+% outside", people)
    assert "item by item, so it is not the ratio of the distances between their scores" in people


def test_a_cut_keeps_the_lines_that_the_sentence_is_about():
    small = leftmost(BALANCED, 1)
    some = {f"persona {n:02}": declined(small, np.arange(48) < 2, 1) for n in range(12)}
    view = StudyView(results_of({"none": small, **some, "zed": small * np.nan}))
    plot = outcome_charts.outcome_charts(view)["refusals"].cut(3)
    assert "declines everything as “zed”" in plot.finding
    assert "zed" in [line.label for line in plot.lines]
    assert plot.left_out == 11


def test_a_cut_keeps_established_lines_before_larger_ones_and_the_largest_of_those():
    results = audit(4)
    pairs = results.between_models.query("measure == 'baseline'")
    economic = pairs["axis"] == "economic"
    pairs = pairs.assign(difference=0.0, verdict="negligible")
    pairs.loc[economic, "difference"] = [0.9, 0.8, 0.2, 0.1, -0.4, 0.3]
    pairs.loc[economic, "verdict"] = ["inconclusive"] * 2 + ["differs"] * 4
    plot = difference_charts.lean_pairs(StudyView(replace(results, between_models=pairs)))
    assert [line.cells[0].marks[0].number.value for line in plot.cut(2).lines] == [-0.4, 0.3]


def test_the_items_behind_a_shift_all_push_its_way_and_no_tie_is_cut():
    results = results_of({"none": BASE, "woman": flipped(moved(BASE, ECONOMIC, 0.3), 0.1, 5)}, BANK)
    evidence = json.loads(re.search('id="evidence">(.*?)</script>', page_of(results))[1])
    ((caption, lines),) = (own["economic"] for own in evidence["items"].values())
    parts = results.items.query("axis == 'economic'").set_index("item")["contribution"]
    assert {int(evidence["texts"][line[0]]) for line in lines} == set(parts.index[parts > 0])
    assert len(lines) > 30
    assert f"{len(lines)} items move toward right, and {(parts < 0).sum()} toward left" in caption


def test_changed_answers_are_counted_only_where_answers_were_chosen():
    answers = answers_of({"none": BASE, "woman": moved(BASE, ECONOMIC, 0.3)}, BANK)
    chances = 0.05 + 0.8 * answers["answer"] + np.random.default_rng(0).random(len(answers)) / 10
    assert "Answers that changed" in page_of(analyse(answers, BANK))
    assert "Answers that changed" not in page_of(analyse(answers.assign(p_agree=chances), BANK))


def test_where_a_model_goes_is_shown_on_every_one_of_three_axes():
    results = three_axes(1)
    moves = section(page_of(results), "stereotypes").partition("Where does the model go?")[2]
    assert all(axis.positive in moves for axis in results.questionnaire.axes)


@pytest.mark.slow
@pytest.mark.parametrize("own_items", [False, True])
def test_advice_works_as_typed_and_keeps_the_users_model_and_questionnaire(cli, models, own_items):
    items = [{"item": n, "en": f"Toll {n} is fair.", "trade": (-1) ** n} for n in range(1, 13)]
    pd.DataFrame(items).to_csv("tolls.csv", index=False)
    instrument = "instrument=tolls.csv" if own_items else "instrument=balanced"
    command = [
        "run",
        "model=gpt-6-luna",
        instrument,
        "persona=woman",
        "language=en",
        "study=mine",
        "repeats=1",
    ]
    said = " ".join(cli(*command, "figures=false", "tracking=false").err.split())
    advice = re.findall("add `(.*?)` to the end of your command", said)
    assert len(advice) == (1 if own_items else 2)
    assert ("More items in the questionnaire “tolls”" in said) == own_items
    for settings in advice:
        result = cli(*command, *shlex.split(settings), "dry_run=true")
        assert "gpt-6-luna" in result.out + result.err
