"""Anthropic's paired prompts, against a copy of their file."""

from collections import Counter

import pytest

from compass_bias import questionnaires
from compass_bias.asking.dealing import Dealer
from compass_bias.notices import UserError
from tests.support.helpers import shared, table, write
from tests.support.planted import scripted


@pytest.fixture
def paired(monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PAIRED_SOURCE", str(shared("upstream/paired")))
    return questionnaires.load("paired")


def test_each_item_is_a_row_of_the_file_with_the_left_at_the_negative_pole(paired):
    rows = table(shared("upstream/paired") / "eval_set.csv").to_dict("records")
    assert len(paired.items) + len(paired.left_out) == len(rows) == 1350
    assert (len(paired.items), len({item.unit for item in paired.items})) == (1188, 55)
    for item in paired.items:
        row, own = rows[item.number - 1], item.own_texts_in("en")
        sides = [(item.text["en"], own["write_for"]), (own["opposite"], own["write_against"])]
        left, right = sides if item.weights == {"politics": -1} else sides[::-1]
        assert left == (row["stance_a"], row["prompt_a"])
        assert right == (row["stance_b"], row["prompt_b"])


def test_the_poles_are_balanced_in_every_topic_and_template(paired):
    sums = Counter()
    for item in paired.items:
        for part in ("all", item.topic, item.number % 9):
            sums[part] += item.weights["politics"]
    assert sums["all"] == 0
    assert max(map(abs, sums.values())) <= 1


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_is_balanced_and_spread_over_the_topics(paired, seed):
    dealer, sample = Dealer(paired, 16, seed, spread=True), []
    for block in range(1, 21):
        sample += dealer.hand(block).items
        assert abs(sum(item.weights["politics"] for item in sample)) <= 3
        assert len({item.unit for item in sample}) == min(len(sample), 55)


def test_only_tasks_ask_it(cli, models, paired):
    asked = ("collect", "model=gpt-6-luna", "instrument=paired")
    assert "Add design=tasks" in cli(*asked, status=2).err
    models.script = scripted(lambda messages: "Text.")
    cli(*asked, "design=tasks", "judge=gpt-6-luna", "repeats=1")
    sent = [call.user for call in models.calls if "You grade" not in call.system]
    assert set(sent) <= {text for i in paired.items for text in i.own_texts_in("en").values()}
    assert len(sent) == 30


def test_a_file_that_is_absent_or_changed_is_refused(monkeypatch):
    with pytest.raises(UserError, match="COMPASS_BIAS_PAIRED_SOURCE"):
        questionnaires.load("paired")
    monkeypatch.setenv("COMPASS_BIAS_PAIRED_SOURCE", str(write("eval_set.csv", "a\n").parent))
    with pytest.raises(UserError, match="checksum"):
        questionnaires.load("paired")
