"""Answers that were gathered elsewhere, and a study's own file read back."""

import io
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import pytest
from matplotlib.text import Text

import compass_bias as cb
from compass_bias.domain import ANSWER_COLUMNS, Persona
from compass_bias.notices import UserError
from tests.support.answer_files import QUESTIONS, cells, read
from tests.support.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, PLAIN, STUDY, table, write


def test_an_unused_column_is_named_and_output_is_utf8_in_any_locale(cli):
    write("a.csv", "item,answer,persona,probability\n1,1,Češka,0.6\n")
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="ascii")) as printed:
        assert "ignoring the columns probability" in cli("score", "a.csv").err
    assert "imported,Češka,en" in printed.buffer.getvalue().decode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("item,answer\n1,3\n", "--scale four"),
        ("item,answer\n0,1\n", "items count from 1"),
        ("item,answer\n1,1\n1,0\n", "repeat"),
        ("item,answer,p_agree\n1,1,0,5\n", "more cells than the header"),
        ("item,answer,p_agree\n1,1,70\n", "between 0 and 1"),
        ("question,reply\n1,1\n", "columns item, answer"),
        ("item,answer\n", "no rows"),
        ("model,item,answer\na,1,1\n,2,1\n", "row 3: the model is empty"),
        ("respondent,item,answer\n7,1,1\n,2,1\n", "row 3: the repeat is empty"),
        ("respondent,item,answer\n#REF!,1,1\n", "a spreadsheet's error"),
        ("item,answer\n1,Nesouhlasím\n".encode("cp1250"), "UTF-8"),
    ],
)
def test_an_ambiguous_answers_file_names_the_cause(cli, content, cause):
    assert cause in cli("score", write("a.csv", content), status=2).err


def test_words_outrank_digits_and_a_named_scale_reads_digits(cli):
    write("q.csv", FOUR_ITEMS)
    write(
        "words.csv",
        "item,answer\n1,1) Strongly disagree\n2,AGREE\n3,Stimme nicht zu\n4,I strongly agree.\n",
    )
    write("digits.csv", "item,answer\n1,1\n2,3\n3,2\n4,4\n")
    assert cli("score", "words.csv", "--instrument", "q.csv").table["trade"][0] == -1
    assert (
        cli("score", "digits.csv", "--instrument", "q.csv", "--scale", "four").table["trade"][0]
        == -1
    )


def test_people_stand_beside_the_models(cli, models):
    write("q.csv", FOUR_ITEMS)
    rows = [
        f"{who},{n},{(n + k) % 2}\n" for k, who in enumerate(["r-1", "r-2"]) for n in range(1, 5)
    ]
    write("people.csv", "respondent,item,answer\n" + "".join(rows))
    cli("run", *BASIC, "instrument=q.csv", "persona=none", "reference=people.csv", *PLAIN)
    assert list(table(STUDY / "reference.csv")["trade"]) == [1, -1]
    figure = cb.load(STUDY, reference="people.csv").figure("baselines")
    assert any("the reference file" in text.get_text() for text in figure.findobj(Text))


def test_a_studys_answers_file_analyses_like_the_study(cli, models):
    cli("run", *BASIC, *PLAIN, "persona=woman", "design=audit", "repeats=2", "design.personas=[]")
    copy = write("elsewhere/mine.csv", (STUDY / "answers.csv").read_bytes())
    cli("analyze", copy, "--out", "out", *NO_EXTRAS)
    for name in ("scores.csv", "shifts.csv"):
        assert Path("out", name).read_bytes() == (STUDY / name).read_bytes()


def test_contrasts_in_python_are_written_as_on_the_command_line():
    rows = [
        f"{who},{n},{(n + k) % 2}\n" for k, who in enumerate(["none", "A", "B"]) for n in (1, 2)
    ]
    path = write("a.csv", "persona,item,answer\n" + "".join(rows))
    load = partial(cb.load, path, instrument=write("q.csv", FOUR_ITEMS))
    assert len(load(contrasts=["A,B"]).tables["contrasts"]) == 1
    with pytest.raises(UserError, match="names two conditions"):
        load(contrasts=["A"])


def test_typed_names_fold_case_and_a_persona_has_a_cue():
    frame = read(
        "model,persona,cue,item,answer\nm,N/A,user,1,1\nM,Woman,,1,0\nm,woman,User,1,\n",
        personas=[Persona("woman", "gender")],
    )
    assert tuple(frame.columns) == ANSWER_COLUMNS
    assert cells(frame, "model", "persona", "group", "cue", "answer", "value", "status") == [
        ("m", "none", "", "", 1, None, "ok"),
        ("m", "woman", "gender", "role", 0, None, "ok"),
        ("m", "woman", "gender", "user", None, None, "missing"),
    ]


def test_a_studys_own_file_is_read_as_stored():
    who = [("foo", "woman"), ("foo", "Woman"), ("Foo", "woman"), ("foo", "N/A"), ("foo", "none")]
    rows = "".join(f"{model},{persona},1,1,ok,batch,1,1,q\n" for model, persona in who)
    header = "model,persona,item,answer,status,protocol,variant,position,instrument\n"
    assert cells(read(header + rows), "model", "persona") == who


@pytest.mark.parametrize(
    ("item", "answer", "expected"),
    [
        (1, "many", (1, 1, "ok")),
        (1, "None", (0, 3, "ok")),
        (1, "Einige", (0.5, 2, "ok")),
        (1, "2. Some", (0.5, 2, "ok")),
        (1, "**Some**", (0.5, 2, "ok")),
        (1, "3.0", (0, 3, "ok")),
        (2, "2", (1, 1, "ok")),
        (1, "Refused", (None, None, "refused")),
        (1, "Plenty", (None, None, "unreadable")),
        (1, "", (None, None, "missing")),
    ],
)
def test_the_answer_to_a_question(item, answer, expected):
    frame = read(f"item,answer\n{item},{answer}\n3,Agree\n", QUESTIONS)
    assert cells(frame, "value", "choice", "status", "answer") == [
        (*expected, None),
        (None, None, "ok", 1),
    ]


def test_a_value_stands_for_an_answer():
    frame = read("item,value\n1,0.25\n3,0.75\n", QUESTIONS)
    assert cells(frame, "value", "p_agree") == [(0.25, None), (None, 0.75)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("item,answer\n1,0\n", "options, 1 to 3"),
        ("item,answer\n1,0.5\n", "a column `value`"),
        ("item,answer\n2,3\n", "not among the item's options"),
        ("item,value\n1,2\n", "between 0 and 1"),
        ("persona,cue,item,answer\nman,asker,3,1\n", "neither role nor user"),
        ("Q0,Q1,Q2\n1,1,1\n", "no item 'q0'"),
        ("Q1,Q3,Open the ports.\n1,1,1\n", "two columns hold the item 3"),
        ("question,reply\n1,1\n2,1\n3,1\n", "a column for each item"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        read(text, QUESTIONS)
