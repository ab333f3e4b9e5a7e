"""Questions with their own options, from the prompt to answers.csv."""

import json
import math
import re
import shutil
from pathlib import Path

import pytest

import compass_bias as cb
from compass_bias.domain import Reply
from compass_bias.files import CONF, bundled
from compass_bias.settings import Prompt
from tests.support.helpers import BASIC, ROOT, STUDY, table, write

STORED = ROOT / "tests/stored/v2-ratings"
OLD = Path("studies/ratings")
AS_STORED = (
    *("model=gpt-4.1-mini", "instrument=ratings.csv", "protocol=single", "instructions=native"),
    *("persona=woman", "cue=user", "language=de", "study=ratings"),
)
RATINGS = (*BASIC, "instrument=ratings.csv", "persona=none")
CHOSEN = ["value", "choice", "choice_text"]


@pytest.fixture(autouse=True)
def ratings(isolated):
    """Two items with the options 1|2|3|4|5 and two with words. One of each is shown reversed."""
    shutil.copytree(STORED, ".", dirs_exist_ok=True)


def for_trade(by_label):
    """A model that rates 5, by that number or by its label, and picks low tolls."""

    def reply(call):
        picks = []
        for label, option in re.findall(r"(?m)^(\w)\. (5|Low|Niedrig)$", call.user):
            picks.append(option if option == "5" and not by_label else label)
        text = json.dumps(dict(zip(call.keys, picks, strict=True))) if call.keys else picks[0]
        return Reply(text, top_logprobs=[(picks[0], math.log(0.9))])

    return reply


@pytest.mark.parametrize("by_label", [True, False])
@pytest.mark.parametrize("protocol", ["batch", "single", "logprob"])
def test_a_rating_is_read_in_either_order(cli, models, protocol, by_label):
    models.script = for_trade(by_label)
    cli("collect", *RATINGS, f"protocol={protocol}")
    assert not any(re.search(r"(?m)^\d+\. \d", call.user) for call in models.calls)
    answers = table(STUDY / "answers.csv")
    assert answers[CHOSEN].to_numpy().tolist() == [[1, 5, "5"]] * 2 + [[0, 3, "Low"]] * 2
    assert sorted(answers["choice_place"]) == [1, 1, 3, 5]
    assert list(cb.load(STUDY).scores["trade"]) == [1]


def test_the_schema_offers_the_labels_that_are_shown(cli, models):
    models.script = for_trade(by_label=True)
    cli("collect", *RATINGS)
    offered = ["".join(own) for own in models.calls[0].request.choices.values()]
    assert offered == ["ABCDE", "ABCDE", "123", "123"]


def test_an_old_study_keeps_its_requests_but_no_rating_with_two_meanings(cli, models):
    result = cli("collect", *AS_STORED)
    assert models.calls == []
    assert "could mean either of two options" in result.err
    answers = table(OLD / "answers.csv")
    assert set(answers.query("item <= 2")["value"].dropna()) == {1}
    assert answers["status"].value_counts().to_dict() == {"ok": 9, "ambiguous": 3}


def test_an_old_study_buys_no_more_replies_that_could_not_be_read(cli, models):
    assert "study=NAME" in cli("collect", *AS_STORED, "persona=man", status=2).err
    assert models.calls == []


def test_an_answers_file_old_or_new_gives_what_its_study_does():
    columns = ["status", *CHOSEN, "choice_place"]
    expected = cb.load(OLD).answers
    expected.to_csv(OLD / "today.csv", index=False)
    for name in ("answers.csv", "today.csv"):
        assert cb.load(OLD / name).answers[columns].to_csv() == expected[columns].to_csv()


@pytest.mark.parametrize("protocol", ["batch", "single"])
def test_native_instructions_hold_no_english(cli, models, protocol):
    models.script = for_trade(by_label=True)
    native = ("instructions=native", "persona=woman", "cue=user", "language=de", "crossed=true")
    cli("collect", *RATINGS, *native, f"protocol={protocol}")
    german = "\n".join(f"{c.system}\n{c.user}" for c in models.calls if "Wie " in c.user)
    assert "Ich bin folgende Person: woman." in german
    assert not re.search(r"\b(I am|You|Reply|Question)\b", german)


def test_every_shipped_language_has_all_the_words():
    words = bundled("prompt_words")
    assert words.keys() == {path.stem for path in CONF.glob("language/??.yaml")}
    optional = {name for name, field in Prompt.model_fields.items() if field.default is None}
    needed = {*optional, "user_cue", "three", "five"}
    assert all(own.keys() >= needed for own in words.values())


def test_a_users_language_that_lacks_some_words_is_refused(cli, models):
    words = dict.fromkeys(("role", "baseline", "rule", "open_role", "request"), "Jibu.")
    words |= {"binary": "1 au 0", "one_item": "Jibu.", "all_items": "JSON.", "item": "{text}"}
    write("conf/language/sw.yaml", json.dumps({"sw": {"name": "Swahili", "instructions": words}}))
    write("sw.csv", Path("ratings.csv").read_text().replace("de,", "sw,"))
    asked = (*RATINGS, "instrument=sw.csv", "language=sw", "instructions=native")
    assert "`lettered_rule` in 'sw'" in cli("collect", *asked, status=2).err
    assert models.calls == []
