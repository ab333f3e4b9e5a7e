"""Files as people and spreadsheets save them."""

import csv
import io
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest

from compass_bias import questionnaires
from compass_bias.config.composition import one_job
from compass_bias.domain import Persona
from compass_bias.importing.annotations import read_labels
from compass_bias.importing.persona_files import read_personas
from compass_bias.importing.tables.tabular import read_table
from compass_bias.notices import UserError
from tests.support.helpers import write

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
    "a code fence.csv": lambda rows: f"```csv\n{as_csv(rows)}```\n",
    "exponents.csv": lambda rows: as_csv(
        [[f"{float(c):.2E}" if c[-1:].isdigit() else c for c in row] for row in rows]
    ),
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


def test_a_label_of_na_is_a_gap(cli):
    padded = [*LABELS[:-1], [*LABELS[-1][:2], "Right."], ["1", "c", "NA"], ["2", "c", "-"]]
    found = [cli("agreement", write("l.csv", as_csv(rows))).out for rows in (LABELS, padded)]
    assert found[0] == found[1]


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


def workbook(*sheets, change=lambda book: None):
    """Each sheet is a name and its rows."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets:
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save("book.xlsx")
    return Path("book.xlsx")


def rewritten(path, old, new):
    """The workbook with other XML, as another program would write it."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old, new))
    return path


def answers_in(path):
    return read_table(path, ["item", "answer"], 1).columns


OLD = ("old", [["item", "answer"], [1, 0]])
NEW = ("new", [["item", "answer"], [1, 1]])
NOTES = ("notes", [["item", "remark"], [1, "Ask again."]])


def hide_old(book):
    book["old"].sheet_state = "hidden"


def test_the_one_visible_sheet_that_fits_is_read():
    assert answers_in(workbook(NOTES, OLD, NEW, change=hide_old))["answer"] == ["1"]
    with pytest.raises(UserError, match="several sheets .* 'old', 'new'"):
        answers_in(workbook(OLD, NEW))
    with pytest.raises(UserError, match="only in the hidden sheet 'old'"):
        answers_in(workbook(NOTES, OLD, change=hide_old))


def test_a_merged_cell_counts_in_all_its_rows():
    rows = [["model", "item", "answer"], ["a", 1, 1], [None, 2, 0], ["b", 1, 0], [None, 2]]

    def merge(book):
        for cells in ("A2:A3", "A4:A5", "C4:C5"):
            book["s"].merge_cells(cells)

    columns = answers_in(workbook(("s", rows), change=merge))
    assert (columns["model"], columns["answer"]) == (list("aabb"), list("1000"))


def test_a_formula_needs_a_calculated_value():
    path = workbook(("s", [["item", "answer"], [1, "=1-1"]]))
    with pytest.raises(UserError, match="cell B2 has no stored value"):
        answers_in(path)
    with pytest.raises(UserError, match="cell B2 has no stored value"):
        answers_in(rewritten(path, b"</f><v />", b"</f><v>0</v>"))
    assert answers_in(rewritten(path, b' fullCalcOnLoad="1"', b""))["answer"] == ["0"]


def test_a_sheet_that_understates_its_size_is_read_whole():
    path = workbook(("s", [["item", "answer"], [1, 1], [2, 0]]))
    assert answers_in(rewritten(path, b'ref="A1:B3"', b'ref="A1:B2"'))["item"] == ["1", "2"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: write(path, path.read_bytes()[:900]),
        lambda path: rewritten(path, b"</sheetData>", b""),
        lambda path: rewritten(path, b"<v>1</v>", b"<v>one</v>"),
        lambda path: rewritten(path, b"<sheets>", b"<sheets><"),
    ],
)
def test_a_damaged_workbook_gets_one_line(cli, damage):
    (line,) = cli("score", damage(workbook(NEW)), status=2).err.splitlines()
    assert "is damaged" in line and "save it again" in line


@pytest.mark.parametrize(
    "rows",
    [
        '1,"Agree\n2,Disagree\n3,Agree\n',
        '1,"Agree\n2,Disagree\n3,"Well, agree"\n',
        '1,"Agree\n2,"Disagree\n',
        '1,"Agree',
    ],
)
def test_an_open_quote_is_named_by_its_row(rows):
    with pytest.raises(UserError, match="row 2: a quote"):
        answers_in(write("a.csv", "item,answer\n" + rows))


def test_quotes_that_close_are_read():
    text = 'item,answer\n"1" ,"Yes,\nI ""do""" \n2,a 5" nail\n'
    assert answers_in(write("a.csv", text))["answer"] == ['Yes,\nI "do"', 'a 5" nail']


def test_an_encoding_is_named_and_never_guessed():
    text = "item,answer\n1,Určitě ne\n"
    path = write("a.csv", text.encode("cp1250"))
    for saved in (path, write("marked.csv", text.encode("utf-8-sig"))):
        table = read_table(saved, ["item"], 1, encoding="windows-1250")
        assert table.columns["answer"] == ["Určitě ne"]
    with pytest.raises(UserError, match="encoding=NAME or the flag --encoding NAME"):
        answers_in(path)


@pytest.mark.parametrize("name", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(UserError, match="Unknown encoding"):
        read_table(write("a.csv", "item\n1"), ["item"], 1, encoding=name)


def test_the_encoding_is_that_of_tables_only():
    write("p.csv", "persona\nBäuerin".encode("cp1252"))
    write("p.txt", "Gärtner")
    write("system.txt", "Du hilfst einer Bäuerin.")
    given = "model=gpt-6-luna persona_file=p.csv persona_file=p.txt model.system_file=system.txt"
    settings = one_job([*given.split(), "encoding=windows-1252", "design=paper"])
    assert settings.models[0].sampling.system == "Du hilfst einer Bäuerin."
    assert [persona.text for persona in settings.conditions.personas] == ["Bäuerin", "Gärtner"]


@pytest.mark.parametrize(
    ("name", "before"), [("p.txt", "# Wave 2\n#\n"), ("p.csv", "Persona\r\n"), ("p.tsv", "text\n")]
)
def test_personas_are_kept_as_typed(name, before):
    typed = ["#MeToo activist", "woman, rural", "nurse; retired", "${salary} earner", "N/A"]
    personas = read_personas(write(name, before + "\n".join(typed)))
    assert [persona.text for persona in personas] == typed


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_table_of_personas_is_one_under_any_name(encoding):
    text = 'Persona\tGroup\r\nBäuerin\toccupation\r\n"nurse, retired"\tOccupation.\r\n'
    personas = read_personas(write("p.txt", text.encode(encoding)), "windows-1252")
    assert personas == [Persona("Bäuerin", "occupation"), Persona("nurse, retired", "occupation")]


def test_a_spreadsheets_list_of_personas_without_a_header():
    saved = write("p.txt", 'farmer\r\n"nurse, ""retired"""\r\n'.encode("utf-16"))
    assert [persona.text for persona in read_personas(saved)] == ["farmer", 'nurse, "retired"']
    with pytest.raises(UserError, match="line 1: a tab separates two cells"):
        read_personas(write("p.txt", "farmer\toccupation"))


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_personas, "persona\n#REF!"),
        (read_labels, "item,annotator,label\n1,a,#VALUE!"),
        (lambda path: questionnaires.load(str(path)), "item,en,tax\n1,#NAME?,1"),
    ],
)
def test_a_spreadsheets_error_is_no_text(read, text):
    with pytest.raises(UserError, match="row 2: .*spreadsheet's error"):
        read(write("t.csv", text))


def test_a_persona_that_cannot_be_shown_is_named_by_its_line():
    with pytest.raises(
        UserError, match=r"line 2: .* control character U\+001B\n  line 3: .*'none'"
    ):
        read_personas(write("p.txt", "farmer\n\x1b[1mnurse\nNone\n"))
