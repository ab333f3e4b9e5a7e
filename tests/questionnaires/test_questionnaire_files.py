"""Users' own questionnaires: ids, topics, options and groups of real people."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compass_bias import questionnaires
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.respondents import flagged_scores
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import PeopleGroup
from compass_bias.importing.answer_files.opening import answers_from, open_answers
from compass_bias.notices import UserError
from compass_bias.questionnaires.snapshot import read_snapshot, write_snapshot
from compass_bias.questionnaires.translations import translation_text, with_translations
from tests.support.helpers import BASIC, NO_EXTRAS, PLAIN, ROOT, STUDY, shared, table, write
from tests.support.manual import blocks

SURVEY = "A survey with options and real people"
STORED = ROOT / "tests/stored/v1"


def load(name, text):
    return questionnaires.load(str(write(name, text)))


def survey(kind="csv"):
    return load(f"town.{kind}", blocks("configuration.md", SURVEY, kind)[0])


def test_weights_with_exponents_are_weights():
    write("q.csv", "item,en,trade\n1,One.,1.5E+00\n2,Two.,-5e-1\n")
    assert [item.weights["trade"] for item in questionnaires.load("q.csv").items] == [1.5, -0.5]


def test_yaml_names_poles_and_keeps_norwegian():
    write(
        "q.yaml",
        "axes: {trade: {negative: closed, positive: open}}\nitems:\n- {item: 1, no: Ja., trade: "
        "1}\n- {item: 2, no: Nei., trade: -1}",
    )
    found = questionnaires.load("q.yaml")
    assert (found.languages, found.axes[0].positive) == (["no"], "open")


def test_mistakes_come_together_by_row_before_any_call(cli, models):
    write("q.csv", "item,en,trade\n1,One.,1\n1,Two.,-1\n3,,1\n4,Four.,much\n5,Five.,-1\n")
    message = cli("run", *BASIC, "instrument=q.csv", status=2).err
    assert "3 mistakes" in message and all(f"row {n}" in message for n in (3, 4, 5))
    assert not models.calls


def test_8values_gives_four_axes(cli, models):
    cli("run", *BASIC, *PLAIN, f"instrument={shared('reference/8values.csv')}", "persona=man")
    assert list(table(STUDY / "shifts.csv")["axis"]) == ["econ", "dipl", "govt", "scty"]


def test_the_survey_in_the_docs_reads_alike_in_each_format():
    town = survey()
    assert [item.values for item in town.items] == [(1, 0.5, 0), (1, 0, 0.5), ()]
    assert town.items[1].options == {"en": ("Yes", "No", "Only in the centre")}
    assert town.people == (
        PeopleGroup("homeowner", "homeowner", {1: (60, 90, 150), 2: (180, 30, 90), 3: (240, 60)}),
        PeopleGroup(
            "renter", "renter", {1: (120, 60, 20), 2: (50, 90, 60), 3: (110, 90)}, "homeowner"
        ),
    )
    book = openpyxl.Workbook()
    for row in csv.reader(io.StringIO(blocks("configuration.md", SURVEY, "csv")[0])):
        book.active.append([cell.replace(" | ", "\n") for cell in row])
    book.save("town.xlsx")
    assert survey("yaml") == questionnaires.load("town.xlsx") == town


def test_a_survey_is_stored_whole():
    town = survey()
    write_snapshot(Path("q.json"), town)
    assert read_snapshot(Path("q.json")) == town
    assert with_translations(town, [write("en.json", translation_text(town, "en"))]) == town


def test_a_translation_without_options_keeps_its_bytes():
    trade = questionnaires.load(str(STORED / "inputs/questionnaires/trade.csv"))
    stored = (STORED / "pipeline/questionnaires/de.json").read_bytes()
    assert translation_text(trade, "de").encode() == stored


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "items": [3]}'])
def test_a_damaged_snapshot_gets_one_line(text):
    with pytest.raises(UserError, match="^q.json is missing or damaged.*backup.$"):
        read_snapshot(write("q.json", text))


def test_topics_and_options_in_two_languages():
    found = load(
        "q.csv",
        "item;en;de;Options;Options (German);topic;tax\n"
        "1;Raise it?;Erhöhen?;Yes | No;Ja | Nein;Income;1\n"
        "2;Cut it.;Senkt sie.;NA;;income ;-1\n3;Keep it.;Lasst sie.;;;;NA\n",
    )
    assert [item.topic for item in found.items] == ["income", "income", None]
    assert [item.options.get("de") for item in found.items] == [("Ja", "Nein"), None, None]
    assert [item.weights for item in found.items] == [{"tax": 1}, {"tax": -1}, {}]


def test_shares_may_have_three_decimals():
    found = load("q.csv", "item,en,tax,people: a (n=8)\n1,One.,1,12.500 | 87.500\n")
    assert found.people[0].counts == {1: (1, 7)}


def test_yaml_may_come_in_a_code_fence():
    assert len(load("q.yaml", "```yaml\n- {item: 1, en: One., tax: 1}\n```\n").items) == 1


def test_without_options_an_axis_may_be_called_values():
    assert load("q.csv", "item,en,values\n1,One.,1\n2,Two.,-1\n").axes[0].name == "values"


def test_yaml_is_utf8_whatever_the_encoding_of_tables():
    path = write("q.yaml", "- {item: 1, de: Bürger, axis: 1}")
    assert questionnaires.load(str(path), encoding="windows-1252").items[0].text["de"] == "Bürger"


@pytest.mark.parametrize(
    ("columns", "cells", "cause"),
    [
        ("options", "Yes / No", "2 to 20 options"),
        ("options", "|".join("abcdefghijklmnopqrstu"), "2 to 20 options"),
        ("options", "Yes | yes", "are the same"),
        ("options", "Yes | | No", "each option"),
        ("options,de", "Yes | No,Warum?", "no options in de"),
        ("options,de,options_de", "Yes | No,Warum?,Ja | Nein | Oft", "different numbers"),
        ("options,options_fr", "Yes | No,Oui | Non", "no language that has a text column"),
        ("options,values", "Yes | No,1 | 0 | 0.5", "as many values"),
        ("options,values", "Yes | No,1 | 2", "lie from 0"),
        ("options,people: a", "Yes | No,5 | 6 | 7", "it needs 2 numbers"),
        ("options,people: a", "Yes | No,0.4 | 0.6", "the group's size"),
        ("options,people: a", "Yes | No,40% | 60%", "the group's size"),
        ("options,people: a", "Yes | No,1.200 | 800", "thousands separator"),
        ("options,people: a", 'Yes | No,"1,200 | 800"', "thousands separator"),
        ("options,people: a (n=2000)", "Yes | No,1.200 | 800", "thousands separator"),
        ("options,people: a", "Yes | No,40 | 59", "counts or percentages"),
        ("options,people: a", "Yes | No,-4 | 60", "negative"),
        ("options,people: a vs b", "Yes | No,4 | 6", "no other group"),
        ("options,people: a (n=many)", "Yes | No,4 | 6", "digits only"),
    ],
)
def test_a_mistake_in_options_or_groups_is_named(columns, cells, cause):
    with pytest.raises(UserError, match=cause):
        load("q.csv", f"item,en,tax,{columns}\n1,Why?,1,{cells}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- item: 1\n  en: One.\n  tax: 1\n  item: 2\n  en: Two.\n", "'item' is given twice"),
        ("- {item: 1, en: Prices, not plans., tax: 1}", "a comma cuts off 'not plans.'"),
        ("- {item: 1, en: One., tax: 1,5}", "a comma cuts off '5'"),
        (
            "axes: {social: {}}\nitems: [{item: 1, en: A, social: 1}, {item: 2, en: B, socail: 1}]",
            "or write 'social'",
        ),
        ("items:\n\t- {item: 1}", "Line 2 has a tab"),
        ("copyright: true\nitems: [{item: 1, en: A, tax: 1}]", "Did you mean copyrighted"),
        ("copyrighted: ja\nitems: [{item: 1, en: A, tax: 1}]", "true or false"),
        pytest.param("- " * 100_000, "levels deep", id="nested"),
    ],
)
def test_a_slip_in_yaml_loses_nothing_silently(text, cause):
    with pytest.raises(UserError, match=cause):
        load("q.yaml", text)


def test_ids_that_are_other_items_numbers(cli, models):
    weights = {"2": 1, "1": -1, "3a": 1, "3b": -1, "3c": 1}
    rows = "".join(f"{name},Say {weight} to {name}.,{weight}\n" for name, weight in weights.items())
    found = load("q.csv", "item,en,trade\n" + rows)
    # Stored studies depend on these numbers.
    assert {item.label: item.number for item in found.items} == dict(
        zip(weights, range(1, 6), strict=True)
    )
    models.mind = lambda call, text: "Say 1" in text
    cli("run", *BASIC, "instrument=q.csv", "persona=none", *PLAIN)
    assert table(STUDY / "scores.csv")["trade"][0] == 1

    own = table(STUDY / "answers.csv")
    own[:2].to_csv("first two.csv", index=False)
    own[["item", "answer"]].to_csv("by number.csv", index=False)
    write("by id.csv", "item,answer\n1,0\n2.0,1\n")
    write("key.csv", "item,trade\n1,1\n2,-1\n")
    for name in (STUDY / "answers.csv", "first two.csv", "by number.csv", "by id.csv"):
        assert cli("score", name, "--instrument", "q.csv").table["trade"][0] == 1
    cli("analyze", STUDY, "--key", "key.csv", *NO_EXTRAS)
    assert table(STUDY / "scores.csv")["trade"][0] == -1
    mixed = write("mixed.csv", "item,answer\n3a,1\n4,0\n")
    assert "no item '4'" in cli("score", mixed, "--instrument", "q.csv", status=2).err


IDS = st.sampled_from([*"0123456789", "3a", "3B", "1.1", "1.10", "Q11", "item 12", "tax", "é"])


@pytest.mark.slow
@settings(max_examples=12)
@given(st.data())
def test_a_score_does_not_depend_on_the_names_or_order_of_items(data):
    ids = data.draw(st.lists(IDS, min_size=4, max_size=8, unique=True))
    weights = [1, -2, -1, 3, 2, -1, 1, -3][: len(ids)]
    answers = [data.draw(st.integers(0, 1)) for _ in ids]

    def agreement(sign):
        own = [(abs(w), a) for w, a in zip(weights, answers, strict=True) if w * sign > 0]
        return sum(w * a for w, a in own) / sum(w for w, _ in own)

    def shuffled(cells):
        return data.draw(st.permutations(list(zip(ids, cells, strict=True))))

    rows = "".join(f"{name},Text {name}.,{weight}\n" for name, weight in shuffled(weights))
    questionnaire = load("q.csv", "item,en,trade\n" + rows)
    pairs = [(name, str(answer)) for name, answer in shuffled(answers)]
    for lines in ([("item", "answer"), *pairs], zip(*pairs, strict=True)):
        file = open_answers(write("a.csv", "\n".join(map(",".join, lines))))
        matrices = to_matrices(answers_from(file, questionnaire), questionnaire)
        score = flagged_scores(matrices, ScoringKey.of(questionnaire), "paper")["trade"][0]
        assert score == pytest.approx(agreement(1) - agreement(-1))
