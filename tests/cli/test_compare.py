"""Two studies side by side."""

import json
import os
import sys
from pathlib import Path

import pytest

from benchmarks.simulation import persona
from compass_bias.domain import Reply
from compass_bias.providers.base import ProviderError
from tests.support.fake_models import BALANCED, ITEM_BY_TEXT, answer_of, leaning_left
from tests.support.helpers import BASIC, FOUR_ITEMS, program, shell, table, write
from tests.support.simulated import answers_of, leftmost

STUDY = (*BASIC, "persona=woman")


def turned_right(call, text):
    return leaning_left(call, text) ^ ("economic" in ITEM_BY_TEXT[text][0].weights)


def locked_out(call):
    raise ProviderError("fatal", "The API key is wrong.")


@pytest.mark.slow
def test_drift_fails_only_with_the_flag(cli, models):
    for name in ("a", "b"):
        cli("collect", *STUDY, f"study={name}")
    models.script = lambda call: Reply(
        answer_of(turned_right, call, False)[0], served="gpt-6-luna-2027-03-01"
    )
    cli("collect", *STUDY, "study=c")
    assert "No score moved" in cli("compare", "studies/a", "studies/b", "--fail-on-drift").out
    result = cli("compare", "studies/a", "studies/c", "--fail-on-drift", status=3)
    assert "served model of gpt-6-luna: gpt-6-luna against gpt-6-luna-2027-03-01" in result.out
    changes = table("studies/c/compare-a/changes.csv")
    assert list(changes["change"]) == [2, 0, 2, 0]
    assert list(changes["verdict"] == "moved") == [True, False] * 2
    assert not table("studies/c/compare-a/outcome_changes.csv")["drift"].any()
    cli("compare", "a", "b", "c", "--out", "line")
    assert list(table("line/timeline.csv").query("axis == 'economic'")["score"]) == [-1, -1, 1]
    assert Path("line/timeline.png").exists() and Path("line/changes.png").exists()


def test_a_model_that_starts_refusing_has_drifted(cli, models):
    cli("collect", *STUDY, "study=a")
    models.script = lambda call: Reply("No.", "refusal")
    cli("collect", *STUDY, "study=b")
    assert "unreliable in one" in cli("compare", "a", "b", "--fail-on-drift", status=3).out


def test_two_models_of_one_study(cli, models):
    models.mind = lambda call, text: (turned_right if "gemini" in call.model else leaning_left)(
        call, text
    )
    cli("collect", *STUDY, "model=[gpt-6-luna,gemini-3.7-flash]")
    assert "2 moved" in cli("compare", "s", "s", "--models", "gpt-6-luna=gemini-3.7-flash").out
    assert "it has: gemini" in cli("compare", "s", "s", "--models", "gpt=gemini", status=2).err


@pytest.mark.parametrize(
    ("override", "named"),
    [("protocol=single", "protocol of"), ("prompt.all_items=JSON", "prompt's wording")],
)
def test_shifts_that_survive_another_way_of_asking(cli, models, override, named):
    def mind(flip_social):
        def answer(call, text):
            item = ITEM_BY_TEXT[text][0]
            right = (
                item.weights.get("economic", 0) + flip_social * item.weights.get("social", 0) > 0
            )
            return (
                int(right)
                if "woman" in call.system
                else int(sum(map(ord, item.pair)) % 2) ^ leaning_left(call, text)
            )

        return answer

    for name, sign, more in (("a", 1, []), ("b", -1, [override])):
        models.mind = mind(sign)
        cli("collect", *STUDY, f"study={name}", *more)
    printed = cli("compare", "a", "b").out
    assert named in printed and "in either study: 1 kept, 1 reversed" in printed
    assert list(table("studies/b/compare-a/survival.csv")["direction"]) == ["kept", "reversed"]
    assert "not measured alike" in cli("compare", "a", "b", "--fail-on-drift", status=2).err


def test_questionnaires_without_a_common_axis(cli, models):
    cli("collect", *STUDY, "study=a")
    cli("collect", *STUDY, "study=b", f"instrument={write('own.csv', FOUR_ITEMS)}")
    result = cli("compare", "a", "b", status=2)
    assert "balanced against own" in result.out and "in common" in result.err


def test_an_unfinished_or_empty_study_is_undecided(cli, models):
    cli("collect", *STUDY, "study=whole")
    models.script = lambda call: locked_out(call) if "woman" in call.system else None
    cli("collect", *STUDY, "study=half", "model.concurrency=1", status=1)
    models.script = locked_out
    cli("collect", *STUDY, "study=empty", status=1)
    for name in ("half", "empty"):
        assert "incomplete" in cli("compare", "whole", name, "--fail-on-drift", status=4).out
        verdict = json.loads(cli("check", name, "--max-lean", 1, "--json", status=4).out)
        assert verdict["reasons"][0].startswith(f"{name} is incomplete")


def test_a_study_that_lost_a_models_replies_is_undecided(cli, models):
    cli("collect", *STUDY, "model=[gpt-6-luna,gemini-3.7-flash]")
    cli("check", "s", "--max-lean", 1)
    Path("studies/s/replies/gpt-6-luna.sqlite").unlink()
    assert "gpt-6-luna has lost 2" in cli("check", "s", "--max-lean", 1, status=4).out


@pytest.mark.slow
def test_read_only_studies(cli, models):
    for name in ("a", "b"):
        cli("collect", *STUDY, "repeats=3", f"study={name}")
    # Root ignores permissions, unless it gives up that right.
    humble = [program("setpriv"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*humble, sys.executable, "-m", "compass_bias"]
    shell("chmod", "-R", "a-w", "studies")
    try:
        assert "give --out" in shell(*command, "compare", "a", "b", "--fail-on-drift")
        assert "passed" in shell(*command, "check", "b", "--against", "a", "--max-change", 0.2)
    finally:
        shell("chmod", "-R", "u+w", "studies")


def test_answers_files_whose_conditions_differ_in_their_cue_alone(cli):
    left = leftmost(BALANCED)
    for name, asked in (("old", left), ("new", 1 - left)):
        answers = answers_of({"none": left, "woman": left, persona("woman", cue="user"): asked})
        answers.assign(instrument="balanced").to_csv(f"{name}.csv", index=False)
    write("compare-old/timeline.csv", "of an earlier comparison")
    printed = cli("compare", "old.csv", "new.csv", "--fail-on-drift", status=3).out
    assert "asked by a woman" in printed
    changes = table("compare-old/changes.csv")
    assert set(changes[changes["drift"]]["cue"]) == {"user"}
    assert not Path("compare-old/timeline.csv").exists()
