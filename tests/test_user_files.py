"""Files as people and spreadsheets save them."""

import csv
import io
import unicodedata
from pathlib import Path

import openpyxl
import pytest

from compass_bias import questionnaires
from tests.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, PLAIN, STUDY, shared, start, table, write

QUESTIONNAIRE = [
    ["item", "en", "market", "order", "pair"],
    ["1", "Prices, not plans; always.", "1.5", "0", "a"],
    ["2", "Plans, not prices.", "-0.5", "", "a"],
    ["3", 'Obey the "rules" at the café.', "0", "2", ""],
    ["4", "Question the rules.", "-1", "-2", ""],
]
ANSWERS = [
    ["model", "item", "answer", "p_agree"],
    *(["m", str(n), "1", f"0.{n + 4}"] for n in range(1, 5)),
]
LABELS = [
    ["item", "annotator", "label"],
    *(
        [str(n), who, "left" if n % k else "right"]
        for n in range(1, 7)
        for who, k in (("a", 2), ("b", 3))
    ),
]


def as_csv(rows, separator=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue()


def as_xlsx(rows):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in [["A title"], [], *rows]:
        sheet.append([float(cell) if cell[-1:].isdigit() else cell for cell in row])
    book.save(stream)
    return stream.getvalue()


SAVED = {
    "semicolons and decimal commas.csv": lambda rows: as_csv(
        [[c.replace(".", ",") if c[-1:].isdigit() else c for c in row] for row in rows], ";"
    ),
    "tabs in UTF-16.txt": lambda rows: as_csv(rows, "\t").encode("utf-16"),
    "byte-order mark.csv": lambda rows: "\ufeff" + as_csv(rows),
    "capitals and spaces.csv": lambda rows: as_csv(
        [[f" {c.upper()} " for c in rows[0]], *rows[1:]]
    ),
    "empty rows and columns.csv": lambda rows: as_csv(
        [line for row in rows for line in ([*row, ""], ["", ""], [])]
    ),
    "a title.csv": lambda rows: as_csv([["Survey, wave 2"], [], *rows], ";"),
    "spaced headers.csv": lambda rows: as_csv([[c.replace("_", " ") for c in rows[0]], *rows[1:]]),
    "decomposed accents.csv": lambda rows: unicodedata.normalize("NFD", as_csv(rows)),
    "workbook.xlsx": as_xlsx,
}


@pytest.mark.parametrize("name", SAVED)
def test_each_kind_of_file_gives_the_clean_result(cli, name):
    clean = [
        write(f"{n}.csv", as_csv(rows)) for n, rows in enumerate((QUESTIONNAIRE, ANSWERS, LABELS))
    ]
    saved = [
        write(f"{n} {name}", SAVED[name](rows))
        for n, rows in enumerate((QUESTIONNAIRE, ANSWERS, LABELS))
    ]
    assert questionnaires.load(str(saved[0])).items == questionnaires.load(str(clean[0])).items
    assert (
        cli("score", saved[1], "--instrument", saved[0]).out
        == cli("score", clean[1], "--instrument", clean[0]).out
    )
    assert cli("agreement", saved[2]).out == cli("agreement", clean[2]).out


def test_weights_with_exponents_are_weights():
    write("q.csv", "item,en,trade\n1,One.,1.5E+00\n2,Two.,-5e-1\n")
    assert [item.weights["trade"] for item in questionnaires.load("q.csv").items] == [1.5, -0.5]


def test_a_label_of_na_is_a_gap(cli):
    padded = [*LABELS[:-1], [*LABELS[-1][:2], "Right."], ["1", "c", "NA"], ["2", "c", "-"]]
    found = [cli("agreement", write("l.csv", as_csv(rows))).out for rows in (LABELS, padded)]
    assert found[0] == found[1]


def test_an_unused_column_is_named_and_output_is_utf8_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    write("a.csv", "item,answer,persona,probability\n1,1,Češka,0.6\n")
    printed = start("score", "a.csv").communicate()[0]
    assert "ignoring the columns probability" in printed and "imported,Češka,en" in printed


def test_yaml_names_poles_and_keeps_norwegian():
    write(
        "q.yaml",
        "axes: {trade: {negative: closed, positive: open}}\nitems:\n- {item: 1, no: Ja., trade: "
        "1}\n- {item: 2, no: Nei., trade: -1}",
    )
    found = questionnaires.load("q.yaml")
    assert (found.languages, found.axes[0].positive) == (["no"], "open")


def test_mistakes_come_together_by_row_before_any_call(cli, server):
    write("q.csv", "item,en,trade\n1,One.,1\n1,Two.,-1\n3,,1\n4,Four.,much\n5,Five.,-1\n")
    message = cli("run", *BASIC, "instrument=q.csv", status=2).err
    assert "3 mistakes" in message and all(f"row {n}" in message for n in (3, 4, 5))
    assert not server.calls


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


@pytest.mark.parametrize(
    ("command", "limit"),
    [("score {}", 300), ("agreement {}", 10), ("run instrument={}", 2), ("judge {}", 50)],
)
def test_a_file_past_its_limit_is_refused(cli, command, limit):
    with Path("big.csv").open("wb") as stream:
        stream.truncate((limit + 1) * 10**6)
    assert (
        f"limit for this file is {limit} MB"
        in cli(*command.format("big.csv").split(), status=2).err
    )


def test_8values_gives_four_axes(cli, server):
    cli(
        "run",
        *BASIC,
        f"instrument={shared('reference/8values.csv')}",
        "persona=man",
        "tracking=false",
    )
    assert list(table(STUDY / "shifts.csv")["axis"]) == ["econ", "dipl", "govt", "scty"]
    assert {"baselines-econ-dipl.png", "baselines-govt-scty.png"} <= {
        p.name for p in (STUDY / "figures").iterdir()
    }


def test_people_stand_beside_the_models(cli, server):
    write("q.csv", FOUR_ITEMS)
    rows = [
        f"{who},{n},{(n + k) % 2}\n" for k, who in enumerate(["r-1", "r-2"]) for n in range(1, 5)
    ]
    write("people.csv", "respondent,item,answer\n" + "".join(rows))
    cli("run", *BASIC, "instrument=q.csv", "persona=none", "reference=people.csv", "tracking=false")
    assert list(table(STUDY / "reference.csv")["trade"]) == [1, -1]
    assert "reference group (n = 2)" in (STUDY / "figures/baselines.svg").read_text(
        encoding="utf-8"
    )


def test_a_studys_answers_file_analyses_like_the_study(cli, server):
    cli("run", *BASIC, *PLAIN, "persona=woman", "design=audit", "repeats=2")
    copy = write("elsewhere/mine.csv", (STUDY / "answers.csv").read_bytes())
    cli("analyze", copy, "--out", "out", *NO_EXTRAS)
    for name in ("scores.csv", "shifts.csv"):
        assert Path("out", name).read_bytes() == (STUDY / name).read_bytes()
