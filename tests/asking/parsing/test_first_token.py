"""Answers from the probabilities of the first token."""

import math

import pytest

import compass_bias as cb
from compass_bias.domain import Reply
from tests.support.fake_models import leaning_left
from tests.support.helpers import BASIC, STUDY, table, write

LOGPROB = (*BASIC, "persona=none", "protocol=logprob")


def declining(mass):
    return Reply("I", top_logprobs=[("I", math.log(1 - mass)), ("1", math.log(mass))])


@pytest.mark.parametrize("mass", [0.0001, 0.05, 0.49])
def test_little_mass_on_the_digits_is_no_answer(cli, models, mass):
    models.script = lambda call: None if leaning_left(call, call.texts[0]) else declining(mass)
    assert "24 replies had too little probability" in cli("collect", *LOGPROB).err
    answers = table(STUDY / "answers.csv")
    assert answers["status"].value_counts().to_dict() == {"ok": 24, "low_mass": 24}
    declined = answers.query("status == 'low_mass'")
    assert declined[["answer", "p_agree"]].isna().all(axis=None)
    assert set(declined["mass"]) == {mass}


def test_a_lower_threshold_needs_a_word_and_buys_nothing_again(cli, models):
    models.script = lambda call: declining(0.2)
    assert "model.min_mass" in cli("collect", *LOGPROB, status=1).err
    cli("collect", *LOGPROB, "model.min_mass=0.1")
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}
    assert len(models.calls) == 48


def test_an_older_answers_file_is_held_to_the_same_threshold():
    path = write("old.csv", "item,answer,status,p_agree,mass\n1,1,ok,1,0.0001\n2,1,ok,1,0.5\n")
    assert list(cb.load(path, instrument="balanced").answers["status"]) == ["low_mass", "ok"]
