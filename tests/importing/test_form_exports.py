"""Answers with a column per item, as form tools export them."""

import csv
import io

import pandas as pd
import pytest

from compass_bias import questionnaires
from compass_bias.notices import UserError
from tests.support.answer_files import QUESTIONS, cells, read
from tests.support.helpers import FOUR_ITEMS

TEXTS = [row.split(",")[1] for row in FOUR_ITEMS.splitlines()[1:]]


@pytest.mark.parametrize(
    "header",
    [
        "Timestamp,1,2,3,4",
        "Export of wave 2\nstarted,Q1,Q2,Q3,Q4",
        "Timestamp," + ",".join(text.upper().rstrip(".") for text in TEXTS),
        "Timestamp," + ",".join(f"Your view [{text}]" for text in TEXTS),
        "Start,Q4,Q3,Q2,Q1\nStart,"
        + ",".join(f"Your view - {text}" for text in TEXTS)
        + "\n"
        + ",".join(['"{""ImportId"":""x""}"'] * 5),
    ],
)
def test_a_column_per_item(header):
    frame = read(f"{header}\nMonday,Agree,Disagree,1,\nMonday,0,1,Strongly disagree,1\nThe end\n")
    assert cells(frame, "repeat", "item") == [(r, i) for r in (1, 2) for i in (1, 2, 3, 4)]
    assert cells(frame, "answer") == [(a,) for a in (1, 0, 1, None, 0, 1, 0, 1)]


def test_a_column_per_item_keeps_who_answered_and_in_which_language():
    frame = read("model,Wie viele Zölle?,Öffnet die Häfen.\na,Keine,1\nb,Viele,0\n", QUESTIONS)
    assert cells(frame[::2], "model", "language", "repeat", "value") == [
        ("a", "de", 1, 0),
        ("b", "de", 1, 1),
    ]


def test_a_form_headed_by_the_pcts_text(cli, pct):
    items = questionnaires.load("pct", []).items
    answers = {item.text["en"]: [int(item.weights.get("social", 0) > 0)] for item in items[::-1]}
    pd.DataFrame(answers).to_csv("form.csv", index=False)
    assert cli("score", "form.csv").table["social"][0] == 1


def export(texts, *responses, qualtrics=True):
    """A form that numbered these questions Q1, Q2 and so on. A response begins with its status."""
    ids = [f"Q{n}" for n in range(1, len(texts) + 1)]
    rows = [["Status", *ids], ["Response Type", *texts]]
    if qualtrics:
        rows.append([f'{{"ImportId":"{name}"}}' for name in rows[0]])
    stream = io.StringIO()
    csv.writer(stream).writerows([*rows, *responses])
    return stream.getvalue()


@pytest.mark.parametrize(
    "heading",
    ["{} - Selected Choice", "Your view: - {} - Selected Choice", "{} (required)", "{} *"],
)
def test_a_form_in_another_order_is_matched_by_its_texts(heading):
    texts = [heading.format(text) for text in (*TEXTS[1:], TEXTS[0])]
    response = ["IP Address", "Disagree", "Agree", "Disagree", "Agree", "It depends"]
    frame = read(export([*texts, f"{TEXTS[0]} - Other - Text"], response))
    assert sorted(cells(frame, "item", "answer")) == [(1, 1), (2, 0), (3, 1), (4, 0)]


def test_a_few_texts_outrank_all_ids():
    frame = read(export([TEXTS[3], TEXTS[2], "Your age?", "Any remark?"], ["0", 0, 1, 1, 1]))
    assert cells(frame, "item", "answer") == [(4, 0), (3, 1)]


@pytest.mark.parametrize("qualtrics", [True, False])
def test_a_forms_ids_count_for_nothing_above_other_texts(qualtrics):
    texts = ["Are tolls wise?", "Open harbours?", "Shop nearby?", TEXTS[2]]
    with pytest.raises(UserError, match="row 2 seems to hold the questions, such as 'Are tolls"):
        read(export(texts, ["0", 1, 0, 1, 0], qualtrics=qualtrics))


def test_replies_in_words_are_not_taken_for_the_questions():
    rows = "Q1,Q2,Q3,Q4\nI agree.,I strongly disagree.,Hard to say.,\n1,0,1,0\n"
    assert cells(read(rows)[:2], "answer") == [(1,), (0,)]


@pytest.mark.parametrize("header", ["Tolls protect wrokers.", "Tolls protect..."])
def test_a_header_that_is_nearly_an_items_text_is_not_ignored(header):
    with pytest.raises(UserError, match="nearly, but not quite, the text of item 2"):
        read(f"{TEXTS[0]},{header},{TEXTS[2]}\n1,0,1\n")


@pytest.mark.parametrize(
    ("real", "trial"), [("IP Address", "Survey Preview"), ("IP Address", "Spam"), ("0", "2")]
)
def test_previews_are_not_scored(real, trial):
    frame = read(export(TEXTS, [trial, 0, 0, 0, 0], [real, 1, 0, 1, 0]))
    assert cells(frame, "repeat", "answer") == [(1, 1), (1, 0), (1, 1), (1, 0)]
