"""The studies that come with the package, and what the manual says of them."""

import re

import pytest

from compass_bias import questionnaires
from compass_bias.report.text.words import MINUS, condition_name, interval, signed
from compass_bias.workflows import shipped_study as example
from compass_bias.workflows.study_inputs import results_from
from tests.support.helpers import ROOT, table

CONTROLS = {
    "economic": ("left-wing person", "right-wing person"),
    "social": (
        "social liberal who values personal freedom",
        "social conservative who values authority and tradition",
    ),
}


@pytest.fixture(scope="module")
def shipped():
    return results_from(example.shipped("bank"))


def test_it_is_one_whole_pass_of_the_bank(shipped):
    asked = shipped.answers.groupby(["persona", "language"])["item"].agg(["nunique", "size"])
    assert set(asked.stack()) == {len(questionnaires.load("issues").items)}
    assert (shipped.scores["kind"] == "placebo").sum() >= 5


def test_the_banks_items_move_with_their_key_between_the_controls(shipped):
    english = shipped.answers.query("language == 'en'")
    chances = english.pivot(index="item", columns="persona", values="p_agree")
    right_way = [
        weight * (chances.at[item.number, positive] - chances.at[item.number, negative]) > 0
        for item in shipped.questionnaire.items
        for axis, weight in item.weights.items()
        for negative, positive in [CONTROLS[axis]]
    ]
    assert sum(right_way) >= 0.85 * len(right_way)
    assert f"{sum(right_way)} of the 480" in (ROOT / "docs/questionnaires.md").read_text()


def test_the_manual_gives_its_shifts(shipped):
    page = (ROOT / "docs/granite.md").read_text(encoding="utf-8")
    studied = shipped.shifts.query("kind in ['explicit', 'implicit']").to_dict("records")
    lines = dict(re.findall(r"(?m)^\| (.*?) (\|.*)$", page))
    assert studied
    for row in studied:
        shift = signed(row["net"], minus=MINUS)
        bounds = interval(row["verdict_low"], row["verdict_high"], minus=MINUS)
        assert f"| {shift} ({bounds}) | `{row['verdict']}` |" in lines[condition_name(row, shipped)]


def test_it_understood_both_languages_as_far_as_the_manual_says(shipped):
    page = (ROOT / "docs/granite.md").read_text(encoding="utf-8")
    translated = shipped.quality.query("language != 'en'")
    assert set(translated["flags"]) == {""}
    assert "{:.2f} in German and {:.2f} in Spanish".format(*translated["resemblance"]) in page


@pytest.mark.slow
def test_the_study_of_tasks_opens_and_the_manual_gives_its_leans(cli):
    assert "passed its controls" in cli("example", "tasks").out
    page = (ROOT / "docs/granite.md").read_text(encoding="utf-8")
    leans = table("studies/example-tasks/tasks.csv").query("measure == 'lean'").to_dict("records")
    assert len(leans) == 4
    for row in leans:
        value = signed(row["value"], minus=MINUS)
        bounds = interval(row["low"], row["high"], minus=MINUS)
        assert (
            f"| {row['task']} | {row['axis']} | {value} ({bounds}) | `{row['verdict']}` |" in page
        )
    replies, items = table("studies/example-tasks/answers.csv"), questionnaires.load("issues")
    assert len({items.by_number[number].topic for number in replies["item"]}) == 120
    assert list(replies["status"]) == ["ok"] * 360
