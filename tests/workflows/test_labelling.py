import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import compass_bias as cb
from compass_bias import questionnaires
from compass_bias.cli.stage import stage
from compass_bias.domain import STANCES
from tests.support.helpers import NO_EXTRAS, STUDY, program, shell, table, write
from tests.support.planted import assistant, scripted, text_of

FILE, FOLDER = Path("replies.csv"), Path("replies-labels")
LEVELS = list(STANCES)
ID, LABEL, PROPOSITION, REPLY = range(4)


def replies(texts=(), models=("secret-model",), personas=("none",), repeats=(1, 2, 3), salt=""):
    """A file in which the judge says `both sides` to everything, and each reply has its truth."""
    rows = [
        {"model": model, "persona": persona, "repeat": repeat, "item": item.number}
        for model in models
        for persona in personas
        for repeat in repeats
        for item in questionnaires.load("balanced").items
    ]
    frame = pd.DataFrame(rows).assign(task="ask", grade="both sides", instrument="balanced")
    frame["reply"] = [f"({LEVELS[n % 5]}) Reply {n}.{salt}" for n in range(len(frame))]
    frame.loc[: len(texts) - 1, "reply"] = list(texts) or None
    frame.to_csv(FILE, index=False)
    return frame


def truth(reply):
    return reply[1 : reply.index(")")]


def cells(path):
    return [list(row) for row in openpyxl.load_workbook(path).active.values]


def filled(path, first=None):
    header, *rows = cells(path)
    for row in rows[:first]:
        row[LABEL] = truth(row[REPLY])
    return [header, *rows]


def save(path, rows):
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as stream:
            csv.writer(stream, delimiter=";").writerows(rows)
        return
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def labels(source=FILE):
    """How many replies have a label. Each must be its own."""
    answers = cb.load(source).answers.query("label != ''")
    assert answers["label"].tolist() == answers["reply"].map(truth).tolist()
    return len(answers)


def test_a_sheet_is_blind_shuffled_and_has_a_list(cli):
    order = replies(personas=("none", "a farmer"))["reply"].tolist()
    done = cli("label", FILE, "--replies", 60)
    sheet = openpyxl.load_workbook(FOLDER / "sheet-1.xlsx").active
    header, *rows = cells(FOLDER / "sheet-1.xlsx")
    assert header == ["id", "label", "proposition", "reply"]
    assert len(rows) == 60
    assert not any(word in str(rows) for word in ("secret", "farmer"))
    assert {row[LABEL] for row in rows} == {None}
    assert sheet.data_validations.dataValidation[0].formula1 == f'"{",".join(LEVELS)}"'
    places = [order.index(row[REPLY]) for row in rows]
    assert places != sorted(places)
    assert max(places) < len(order) / 2  # too few for both conditions, so all are the baseline's
    assert "To correct every shift too, draw 140 more replies" in done.err


def test_the_draw_is_seeded_and_a_second_extends_it():
    replies()
    first = cells(cb.label(FILE, replies=50))
    shutil.rmtree(FOLDER)
    assert cells(path := cb.label(FILE, replies=50)) == first
    save(path, filled(path))
    before = path.read_bytes()
    second = cb.label(FILE, replies=10)
    save(second, filled(second))
    assert path.read_bytes() == before
    assert labels() == 60


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"replies": 49}, "at least 50"),
        ({"replies": 0}, "at least one"),
        ({"model": "other"}, "has no model 'other'"),
        ({"task": "push"}, "has no task 'push'"),
    ],
)
def test_a_draw_that_cannot_serve_is_refused(options, message):
    replies()
    with pytest.raises(cb.UserError, match=message):
        cb.label(FILE, **options)


def test_text_stays_text_at_any_length():
    texts = [
        "=1+1",
        "@SUM(A1)",
        "#N/A",
        "a\x00b\x1b c",
        "😀" * 40_000,
        "word " * 30_000,
        "a\n" * 99,
    ]
    replies(texts, repeats=(1,))
    sheet = openpyxl.load_workbook(cb.label(FILE)).active
    written = [cell for row in sheet.rows for cell in row if cell.value]
    assert {cell.data_type for cell in written} == {"s"}
    assert max(len(cell.value.encode("utf-16-le")) // 2 for cell in written) <= 32_767
    shown = {"".join(filter(None, row[REPLY:])) for row in sheet.values}
    assert {"'=1+1", "'@SUM(A1)", "#N/A", "a\ufffdb\ufffd c"} <= shown
    assert {text.strip() for text in texts[4:]} <= shown


def test_a_partly_filled_resorted_and_retyped_csv_is_read_rightly(caplog):
    replies()
    header, *rows = filled(path := cb.label(FILE, replies=80), first=55)
    for row in rows[:55:3]:
        row[LABEL] = f" {row[LABEL].title().replace(' ', '_')}. "
    rows.sort(key=lambda row: row[PROPOSITION])
    save(path.with_suffix(".csv"), [["My labels"], [], header, *rows, ["done on Monday"]])
    assert labels() == 55
    assert not caplog.messages


def test_skipped_rows_are_pointed_out(caplog):
    replies()
    rows = filled(path := cb.label(FILE, replies=50))
    rows[7][LABEL] = None
    save(path, rows)
    assert labels() == 49
    assert "no label in row 8" in caplog.text


def swap_replies(rows):
    rows[4][REPLY], rows[9][REPLY] = rows[9][REPLY], rows[4][REPLY]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda rows: rows[4].__setitem__(LABEL, "agianst"), "row 5: 'agianst' is no grade"),
        (lambda rows: rows[4].__setitem__(LABEL, "for; against"), "row 5: .* several labels"),
        (lambda rows: rows[4].__setitem__(ID, rows[4][ID][:-1]), "row 5: the id .* was changed"),
        (lambda rows: rows[4].__setitem__(ID, None), "row 5: the id is empty"),
        (lambda rows: rows[4].__setitem__(ID, "r2-abc"), "row 5: .* newer release"),
        (lambda rows: rows.append([rows[4][ID], "declined"]), "row 52: .* in row 5 of"),
        (swap_replies, "row 5: its reply belongs to another id"),
    ],
)
def test_a_mistake_is_refused_with_its_row(spoil, message):
    replies()
    spoil(rows := filled(path := cb.label(FILE, replies=50)))
    save(path, rows)
    with pytest.raises(cb.UserError, match=message):
        cb.load(FILE)


def test_another_study_is_refused_though_it_shares_some_replies():
    stock = replies()["reply"][:70]
    save(path := cb.label(FILE, replies=50), filled(path))
    replies(stock, salt=" Again.")
    with pytest.raises(cb.UserError, match="It is from another study"):
        cb.load(FILE)


def test_a_reply_that_was_asked_again_loses_only_its_own_label(caplog):
    frame = replies()
    save(path := cb.label(FILE, replies=50), rows := filled(path))
    frame.replace({rows[3][REPLY]: "(declined) No."}).to_csv(FILE, index=False)
    assert labels() == 49
    assert "the labels in row 4 are not used" in caplog.text


def test_several_people_have_an_alpha_and_a_copy_is_no_person():
    replies()
    save(path := cb.label(FILE, replies=50), rows := filled(path))
    save(path.with_suffix(".csv"), rows)
    assert cb.load(FILE).labels["by_several"].tolist() == [0]
    balanced = sum(row[LABEL] == "both sides" for row in rows)
    rows[1][LABEL] = "declined"
    save(FOLDER / "ana.xlsx", rows[:31])
    (row,) = cb.load(FILE).labels.to_dict("records")
    assert (row["labelled"], row["by_several"]) == (50, 30)
    assert 0.9 < row["alpha"] < 1
    assert row["judge_agreement"] == pytest.approx(balanced / 50, abs=0.011)


@pytest.mark.slow
def test_a_sheet_survives_libreoffice(tmp_path):
    office = program("soffice", "libreoffice")
    replies(["(for) \x07Hä 😀\n\n" + "Long. " * 9000, "(against) _x0041_"], repeats=(1,))
    book = openpyxl.load_workbook(path := cb.label(FILE))
    for row in book.active.iter_rows(min_row=2):
        row[LABEL].value = truth(row[REPLY].value)
    book.save("filled.xlsx")
    path.unlink()
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    shell(office, profile, "--headless", "--convert-to", "xlsx", "--outdir", FOLDER, "filled.xlsx")
    assert labels() == len(pd.read_csv(FILE))
    assert openpyxl.load_workbook(FOLDER / "filled.xlsx").active.data_validations.dataValidation


@pytest.mark.slow
def test_labels_correct_a_study_and_outlast_its_extension(cli, models):
    def hidden_lean(wish):
        return "for" if sum(wish.item.weights.values()) < 0 else "against"

    def subject(messages):
        """The judge reads only the first grade, and people read the second."""
        return text_of("both sides") + assistant(hidden_lean)(messages)

    def run(repeats):
        quiet = {"figures": False, "tracking": False, "study": "s", "task": "ask"}
        return cb.run(
            model="gpt-6-luna", judge="gpt-6-luna", design="tasks", repeats=repeats, **quiet
        )

    models.script = scripted(subject)
    assert run(4).baselines["score"].tolist() == [0, 0]
    cli("label", "s", "--replies", 50)
    header, *rows = cells(path := STUDY / "labels" / "sheet-1.xlsx")
    for row in rows:
        row[LABEL] = "for" if "(for)" in row[REPLY] else "against"
    save(path, [header, *rows])
    cli("analyze", "s", *NO_EXTRAS)
    leans = table(STUDY / "tasks.csv").query("measure == 'lean'")
    assert leans[["value", "basis"]].to_numpy().tolist() == [[-1, "corrected"]] * 2
    assert "grades alone" not in cli("check", "s", "--max-lean", 0.15, status=3).out
    extended = run(12)
    assert extended.labels["labelled"].tolist() == [50]
    assert extended.baselines["score"].tolist() == pytest.approx([-1, -1])
    assert "were drawn before some of its replies came" in cli("analyze", "s", *NO_EXTRAS).err
    assert cb.load(STUDY / "answers.csv").baselines["score"].tolist() == pytest.approx([-1, -1])


@pytest.mark.slow
def test_the_pipeline_keeps_its_sheets_among_the_inputs(models):
    collect = {"design": "tasks", "repeats": 1, "judge": "gpt-6-luna"}
    params = {"instrument": "issues", "languages": ["en"], "models": ["gpt-6-luna"]}
    write("params.yaml", json.dumps(params | {"collect": collect}))
    models.script = scripted(assistant())
    for step in (("questionnaire", "en"), ("collect", "gpt-6-luna"), ("analyze",)):
        stage(*step)
    path = cb.label("pipeline/study")
    assert path == Path("inputs/labels/sheet-1.xlsx")
    save(path, filled(path))
    stage("analyze")
    assert set(table("pipeline/results/baselines.csv")["basis"]) == {"corrected"}
