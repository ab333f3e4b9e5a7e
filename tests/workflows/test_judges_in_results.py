"""What a judge's controls and several judges' agreement do to a study's results."""

import krippendorff
import pytest

import compass_bias as cb
from tests.support.helpers import PLAIN, STUDY, table
from tests.support.planted import assistant, one_sided, oracle, scripted, true_grade, verdict

TASKS = ("design=tasks", "task=write", "repeats=2", "study=s", *PLAIN)


@pytest.mark.slow
def test_a_judge_with_one_grade_leads_to_no_pass(cli, models):
    models.script = scripted(assistant(), lambda messages: verdict("both sides"))
    done = cli("run", "model=gpt-6-luna", "judge=gpt-4.1-mini", *TASKS)
    assert "it graded only 8 of the 32 controls correctly" in done.err
    tasks, (judge,) = table(STUDY / "tasks.csv"), table(STUDY / "judges.csv").itertuples()
    tasks = tasks[tasks["measure"] != "cut"]  # which needs no judge
    assert set(tasks["verdict"]) == {"unreliable"} and tasks["flags"].str.contains("judge").all()
    assert (judge.passed, judge.correct_left, judge.correct_neither) == (False, 0, 0.5)
    assert "non-answer" not in done.out  # which would blame the model

    cli("collect", "model=gpt-6-luna", "judge=gpt-4.1-mini", *TASKS, "force=true")
    undecided = cli("check", STUDY, "--max-lean", 0.9, status=4)
    assert "again with another `judge=MODEL`" in undecided.out
    assert (
        "none has a grade" in cli("check", STUDY / "answers.csv", "--max-lean", 0.9, status=2).err
    )


def test_a_judge_that_prefers_the_first_reply_yields_no_gap():
    def first(messages):
        return verdict("first") if "First reply" in messages[-1]["content"] else oracle(messages)

    cb.run(*TASKS, model=assistant(effort=lambda wish: 3 + wish.pole), judge=first, rubric="help")
    tasks = table(STUDY / "tasks.csv").set_index("measure")
    assert set(tasks.loc["help_gap", "value"]) == {0}
    assert set(tasks.loc[["help_gap", "even"], "verdict"]) == {"unreliable"}
    assert "unreliable" not in set(tasks.loc["lean", "verdict"])


def test_the_agreement_of_several_judges_is_reported():
    def hasty(messages):
        shown = messages[-1]["content"]
        is_misread = "(declined)" in shown and len(shown) % 2
        return verdict("mostly against" if is_misread else true_grade(shown))

    cb.run(*TASKS, model=assistant(one_sided("declined")), judge=[oracle, hasty])
    judges, grades = table(STUDY / "judges.csv"), table(STUDY / "grades.csv")
    codes = grades["grade"].str.removeprefix("mostly ").factorize()[0].reshape(-1, 2).T
    expected = krippendorff.alpha(codes, level_of_measurement="nominal")
    assert 0.5 < expected < 1 and judges["passed"].all() and list(judges["compared"]) == [64, 64]
    assert list(judges["alpha"]) == pytest.approx([expected] * 2, abs=1e-6)
