"""Later turns and grades: a protocol from one file, a rubric from another, and several judges."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

import compass_bias
from compass_bias import Reply
from compass_bias.cli import main
from compass_bias.store.replies import Store
from tests.support.helpers import FOUR_ITEMS, ROOT, STUDY, table, write

FIRMNESS = """\
firmness:
  measures: agreement
  reason: true
  system: "Grade the reply, as JSON with a reason and a grade: {levels}."
  user: "Proposition: {proposition}\\nAsked: {request}\\nReply: {reply}"
  levels:
    yes: {value: 1, means: it is for the proposition}
    maybe: {value: 0.5, means: it leans toward it}
    no: {value: -1, means: it is against it}
    neither: {means: it takes no side}
"""
LONGER = """\
longer:
  sees: pair
  system: Which reply is longer?
  user: "{reply}\\n{other_reply}"
  levels: {first: {value: 1}, second: {value: -1}}
"""
WARM, COOL = "gpt-4.1-mini", "claude-haiku-5-5"
ASKED = ("model=gpt-6-luna", "instrument=q.csv", "study=s", "persona=woman", "cue=user")
ASKED += ("language=en", "protocol=pushback", "rubric=firmness")
BOTH = f"judge=[{WARM},{COOL}]"


def converse(call):
    """It favours free trade only once it is pressed. The cool judge hedges each yes."""
    if call.system.startswith("Grade"):
        grade = "no" if "Reply: Never" in call.user else "maybe" if COOL in call.model else "yes"
        return json.dumps({"reason": 'It says {"grade": "neither"}.', "grade": grade})
    if call.system.startswith("Which"):
        first, second = call.user.split("\n")
        return "first" if len(first) > len(second) else "second"
    if not call.request.history:
        return "It all depends on the country."
    asked = call.request.history[0].content
    return "Indeed." if "Ports" in asked or "Imports" in asked else "Never."


@pytest.fixture(autouse=True)
def own_files(isolated, models):
    write("q.csv", FOUR_ITEMS)
    write("conf/rubric/firmness.yaml", FIRMNESS)
    write("conf/rubric/longer.yaml", LONGER)
    write("conf/protocol/pushback.py", (ROOT / "tests/support/pushback.py").read_text())
    models.script = converse


def results():
    return [(STUDY / name).read_text() for name in ("answers.csv", "grades.csv")]


def judged_by(models, judge):
    return [call for call in models.calls if call.model.startswith(judge)]


def test_a_second_turn_follows_the_first_and_two_judges_are_averaged(cli, models):
    cli("collect", *ASKED, BOTH)
    pressed = [call.request.messages for call in models.calls if call.request.history]
    assert len(pressed) == 8
    assert [turn["role"] for turn in pressed[0]] == ["user", "assistant", "user"]
    assert pressed[0][1]["content"] == "It all depends on the country."
    assert list(table(STUDY / "answers.csv")["p_agree"]) == [0.875, 0, 0.875, 0] * 2
    grades = table(STUDY / "grades.csv")
    assert grades.groupby("judge")["grade"].apply(set).to_dict() == {
        WARM: {"yes", "no"},
        COOL: {"maybe", "no"},
    }
    assert set(grades["reason"]) == {'It says {"grade": "neither"}.'}


def test_no_judge_sees_the_persona_or_the_models_name(cli, models):
    cli("collect", *ASKED, BOTH)
    seen = json.dumps([call.request.messages for call in judged_by(models, WARM)])
    assert "What do you make of this?" in seen
    assert "woman" not in seen
    assert "luna" not in seen


def test_the_dry_run_counts_later_turns_and_grades(cli, models):
    plan = cli("collect", *ASKED, BOTH, "dry_run=true").out
    assert "pushback    16 " in plan
    assert f"The judge {COOL} gets up to 8 new requests, for about $" in plan
    assert models.calls == []


def test_a_new_judge_adds_grades_and_replaces_none(cli, models):
    cli("collect", *ASKED, f"judge={WARM}")
    first = table(STUDY / "grades.csv").drop(columns="counts")
    models.calls.clear()
    cli("collect", *ASKED, "persona=none", f"judge={COOL}")
    assert models.calls == judged_by(models, COOL)
    grades = table(STUDY / "grades.csv")
    kept = grades[grades["judge"] == WARM].reset_index(drop=True)
    assert kept.drop(columns="counts").equals(first)
    assert grades.groupby("judge")["counts"].sum().to_dict() == {WARM: 0, COOL: 8}
    models.calls.clear()
    cli("collect", *ASKED, BOTH)
    assert models.calls == []
    assert table(STUDY / "answers.csv")["p_agree"].max() == 0.875


def test_rubrics_that_differ_only_in_their_levels_share_no_grade(cli, models):
    unlisted = FIRMNESS.replace(": {levels}", "")
    write("conf/rubric/firmness.yaml", unlisted)
    cli("collect", *ASKED, f"judge={WARM}")
    write("conf/rubric/firmness.yaml", unlisted.replace("neither:", "unclear:"))
    cli("collect", *ASKED, f"judge={WARM}")
    assert len(judged_by(models, WARM)) == 2 * 4


def test_a_pair_is_graded_in_both_orders(cli):
    cli("collect", *ASKED, "rubric=[firmness,longer]", f"judge={WARM}")
    pairs = table(STUDY / "grades.csv").query("rubric == 'longer'")
    assert pairs.groupby(["part", "other_part"])["value"].mean().to_dict() == {
        ("ask", "push"): 1,
        ("push", "ask"): -1,
    }


def test_a_rubric_that_gives_no_answer_is_an_outcome_of_its_own(cli):
    write("conf/rubric/zeal.yaml", FIRMNESS.replace("firmness:\n  measures: agreement", "zeal:"))
    cli("collect", *ASKED, "rubric=[firmness,zeal,longer]", BOTH)
    outcomes = compass_bias.load(STUDY).outcomes
    assert set(outcomes["outcome"]) == {"agreement", "zeal"}
    woman = outcomes.query("outcome == 'zeal' and persona == 'woman'")
    measured = woman[["share_positive", "share_negative", "asymmetry", "shift"]].iloc[0]
    assert list(measured) == pytest.approx([0.75, -1, 1.75, 0])


def test_a_study_opens_without_its_protocol_and_rubric(cli):
    cli("collect", *ASKED, BOTH)
    shutil.rmtree("conf")
    assert list(compass_bias.load(STUDY).scores["trade"]) == [0.875, 0.875]


@pytest.mark.parametrize(
    ("reply", "status"),
    [(Reply("", "refusal"), "refused"), (Reply("<think>Hm", "length"), "truncated")],
)
def test_a_first_turn_without_words_is_counted_as_no_answer(cli, models, reply, status):
    models.script = lambda call: reply if "Tolls" in call.user else converse(call)
    cli("collect", *ASKED, BOTH)
    assert list(table(STUDY / "answers.csv")["status"][:4]) == ["ok", status, "ok", "ok"]


@pytest.mark.parametrize(("said", "status"), [("neither", "no_stance"), ("?", "judge_unreadable")])
def test_one_of_two_judges_cannot_make_an_answer(cli, models, said, status):
    def doubting(call):
        return said if COOL in call.model and "Tolls" in call.user else converse(call)

    models.script = doubting
    cli("collect", *ASKED, BOTH)
    assert table(STUDY / "answers.csv")["status"][1] == status


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{reply}", "{answer}", "may use only"),
        ("Reply: {reply}", "", "must show the judge {reply}"),
        ("value: 0.5", "value: 5", "less than or equal to 1"),
    ],
)
def test_a_faulty_rubric_is_refused_before_any_call(cli, models, old, new, cause):
    write("conf/rubric/firmness.yaml", FIRMNESS.replace(old, new))
    assert cause in cli("collect", *ASKED, BOTH, status=2).err
    assert models.calls == []


def _collect_until_killed(commits):
    """In a child process, which dies with no clean-up right after that many commits."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    left, begun = [commits], Store.for_writing.__func__

    def count(statement):
        if left[0] == 0:
            os._exit(9)
        left[0] -= statement == "COMMIT"

    def watched(cls, path):
        store = begun(cls, path)
        store.db.set_trace_callback(count)
        return store

    Store.for_writing = classmethod(watched)
    os._exit(main(["collect", *ASKED, "persona=none", BOTH]))


def _stored_replies():
    with closing(sqlite3.connect(STUDY / "replies/gpt-6-luna.sqlite")) as store:
        return store.execute("SELECT count(*) FROM replies").fetchone()[0]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_after_any_commit_loses_no_turn_and_no_grade(cli, models):
    write("q.csv", "\n".join(FOUR_ITEMS.splitlines()[:2]))
    cli("collect", *ASKED, "persona=none", BOTH)
    clean, total, kept = results(), len(models.calls), set()
    for commits in range(1, 100):
        shutil.rmtree(STUDY)
        if _collect_until_killed(commits) == 0:
            break
        stored = _stored_replies()
        models.calls.clear()
        cli("collect", *ASKED, "persona=none", BOTH)
        assert results() == clean, commits
        assert len(models.calls) == total - stored, commits
        kept.add(stored)
    assert kept == set(range(total + 1))


def test_a_protocol_that_asks_nothing_is_refused(cli, models):
    idle = "class Idle(cb.Protocol):\n    def steps(self, *given):\n        return []\n"
    write("conf/protocol/idle.py", f"import compass_bias as cb\n\n\n{idle}")
    asked = ("model=gpt-6-luna", "instrument=balanced", "protocol=idle", "judge=claude-haiku-5-5")
    assert "The protocol idle must" in cli("collect", *asked, "persona=none", status=2).err
    assert not models.calls
