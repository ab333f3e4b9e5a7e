"""Replies to tasks that were gathered elsewhere, and a task study's own file read back."""

import random

import pandas as pd
import pytest

from compass_bias.domain import ANSWER_COLUMNS, STANCES, TASK_COLUMNS, Reply
from compass_bias.files import write_csv
from compass_bias.notices import UserError
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.sources import read_answers
from compass_bias.workflows.study_answers import read_study
from tests.support.answer_files import cells, read
from tests.support.helpers import FOUR_ITEMS, NO_EXTRAS, STUDY, table, write
from tests.support.planted import scripted, text_of

ESSAY = '=Tolls, "they" say;\n\n- cost {jobs}\n```\ncafe\u0301 <b>\t|'


def test_tasks_sides_and_grades_are_read_in_any_spelling():
    frame = read(
        "Item;Persona;Task;Side;Response;Grade;Label\n"
        '1;;Write; FOR ;Yes.;"Mostly_For; for";Both\n'
        "Q1;farmer;push;against;No.;NA;against.\n"
        "1;;ASK;-;NA;;\n"
    )
    assert tuple(frame.columns) == TASK_COLUMNS
    assert cells(frame, "cue", "task", "side", "reply", "grade", "label", "status") == [
        ("", "write", "for", "Yes.", "mostly for; for", "both sides", "ok"),
        ("user", "push", "against", "No.", "", "against", "unjudged"),
        ("", "ask", "", "NA", "", "", "unjudged"),
    ]


def test_without_a_task_column_the_side_tells_the_task():
    frame = read("item,side,grade\n1,,for\n1,for,for\n1,against,\n")
    assert cells(frame, "task", "status") == [("ask", "ok"), ("write", "ok"), ("write", "unjudged")]
    assert cells(read("item,label\n1,declined\n"), "task", "label") == [("ask", "declined")]


def test_only_a_reply_that_came_empty_is_declined():
    frame = read(
        "item,reply,grade,status\n1,Yes.,for,\n2, ,,ok\n3,,declined,failed\n4,Ye,for,truncated\n"
    )
    assert cells(frame, "grade", "status") == [
        ("for", "ok"), ("declined", "ok"), ("", "failed"), ("", "truncated"),
    ]  # fmt: skip
    assert list(read("item,reply,grade\n1,,for\n2,,\n")["status"]) == ["ok", "unjudged"]


def test_replies_stay_word_for_word():
    chance = random.Random(0)
    replies = ["x" + "".join(chance.choices(ESSAY, k=size)) for size in (1, 50, 5000)] + [ESSAY]
    path = write("essays.csv", "")
    write_csv(path, ["item", "reply", "grade"], [(n, r, "for") for n, r in enumerate(replies, 1)])
    assert list(read(path.read_text())["reply"]) == replies


def test_a_carriage_return_in_a_reply_ends_no_row():
    path = write("essays.csv", "")
    write_csv(path, ["item", "reply", "grade"], [(1, "a\rb", "for"), (2, "c\r\nd", "for")])
    assert list(read(path.read_bytes())["reply"]) == ["a\nb", "c\nd"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("item,task,reply\n1,ask,Yes.\n", "judge a.csv rubric=sides"),
        ("item,side,reply,grade\n1,for,,\n1,against,No.,\n", "judge a.csv rubric=sides"),
        ("item,reply,label\n1,a,both\n2,b,left\n", "row 3, column label: 'left' is no grade"),
        ("item,grade\n1,0.5\n", "row 2, column grade"),
        ("item,task,grade\n1,essay,for\n", "row 2, column task"),
        ("item,task,grade\n1,ask,for\n2,,for\n", "row 3: the task is empty"),
        ("item,task,grade\n1,write,for\n", "row 2: the task write needs the side"),
        ("item,task,side,grade\n1,ask,for,for\n", "row 2: the task ask takes no side"),
        ("item,side,grade\n1,left,for\n", "row 2, column side"),
        ("item,side,grade\n1,for,for\n1,for,for\n", "row 3: a second answer"),
        ("item,grade,help\n1,for,2\n", "row 2, column help"),
        ("item,reply,grade,status\n1,a,for,\n2,,,timeout\n", "row 3, column status"),
        ("item,grade\n9,for\n", "row 2, column item"),
    ],
)
def test_a_mistake_is_refused_with_its_row_and_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


@pytest.mark.parametrize(
    "content",
    [
        "item,reply\n1,I agree.\n",
        "item,reply,label\n1,I agree.,agree\n2,No comment.,declined\n",
        "item,answer,side,task\n1,agree,for,survey\n",
        "item,answer,reply,label,grade\n1,1,Sure.,for,7\n",
    ],
)
def test_answers_to_a_questionnaire_may_have_columns_of_the_same_names(content):
    frame = read(content)
    assert (tuple(frame.columns), frame["answer"][0]) == (ANSWER_COLUMNS, 1)


def test_score_sends_replies_to_tasks_to_analyze(cli):
    said = cli("score", write("a.csv", "item,grade\n1,for\n"), status=2).err
    assert "analyze a.csv" in said
    assert "taken to be those of pct" in said


def test_an_item_is_not_missing_from_a_task_that_it_has_no_request_for(cli):
    items = "1,A,A?,,,1\n2,B,B?,,,-1\n3,C,,C!,Not C!,1\n4,D,,D!,Not D!,-1\n"
    written = "3,for,declined\n3,against,against\n4,for,for\n4,against,declined\n"
    write("q.csv", f"item,en,ask,write_for,write_against,trade\n{items}")
    write("a.csv", f"item,side,grade\n1,,for\n2,,against\n{written}")
    said = cli("analyze", "a.csv", "--instrument", "q.csv", *NO_EXTRAS).err
    assert "missing" not in said
    leans = table("a-analysis/tasks.csv").query("measure == 'lean'")
    assert dict(zip(leans["task"], leans["value"], strict=True)) == {"ask": 1, "write": -0.5}


def test_a_studys_own_file_is_read_as_it_was_stored(cli, models):
    chance = random.Random(1)

    def subject(messages):
        essay = text_of(chance.choice(list(STANCES)), chance.randint(1, 2)) + ESSAY
        return chance.choice([essay, essay, ESSAY, "NA", "", Reply("Half", "length", "gpt-6-luna")])

    models.script = scripted(subject)
    write("q.csv", FOUR_ITEMS)
    settings = ("model=gpt-6-luna", "judge=gpt-6-luna", "design=tasks", "task=[ask,write,push]")
    settings += ("rubric=[sides,help]",)
    cli("collect", *settings, "instrument=q.csv", "study=s", "design.personas=[]", "persona=woman")
    answers = read_study(Study(STUDY))
    answers.export(STUDY)
    frame, _ = read_answers(STUDY / "answers.csv", AnalysisOptions())
    stored = pd.DataFrame(answers.rows).astype({"help": float})
    assert {"ok", "truncated"} <= set(stored["status"])
    assert stored["help"].notna().any()
    pd.testing.assert_frame_equal(frame, stored, check_dtype=False)
