"""An archive alone gives its study's tables, byte for byte."""

import json
import os
import shutil
import socket
from pathlib import Path

import openpyxl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import compass_bias as cb
from compass_bias import questionnaires
from compass_bias.domain import GradeRow, TaskRow
from compass_bias.workflows.archive.container import files_in
from compass_bias.workflows.archive.input_files import read_inputs, write_inputs
from compass_bias.workflows.study_answers import StudyAnswers
from compass_bias.workflows.study_inputs import Setup, StudyInputs
from tests.support.archives import all_text, members, tables_in
from tests.support.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, PLAIN, ROOT, STUDY, table, write
from tests.support.planted import assistant, one_sided, scripted

SMALL = (*BASIC, "instrument=q.csv", "persona=[woman,black]", "language=de", *PLAIN)


@pytest.fixture
def replicated(cli, monkeypatch):
    """Archives a study, and returns the names of its tables that the archive alone changes."""

    def run(study, *flags):
        expected, home = tables_in(study), Path.cwd()
        Path("empty").mkdir()
        cli("archive", study, "--out", "empty/a.zip", *flags)
        with monkeypatch.context() as offline:
            offline.chdir("empty")
            offline.setattr(socket, "socket", None)
            offline.setenv("COMPASS_BIAS_CACHE", "none")
            offline.delenv("COMPASS_BIAS_PCT_SOURCE", raising=False)
            assert "byte for byte" in cli("analyze", "a.zip", *NO_EXTRAS).err
        found = tables_in(home / "empty/a-analysis")
        assert "scores.csv" in found and found.keys() == expected.keys()
        return {name for name in found if found[name] != expected[name]}

    return run


def test_with_a_key_a_reference_contrasts_and_planned_tests(cli, models, replicated):
    models.mind = lambda call, text: int(("woman" in call.system) == text.startswith("Ports"))
    write("q.csv", FOUR_ITEMS)
    write("key.csv", "item,trade\n1,-0.5\n2,1\n3,-1\n4,1\n")
    write("people.csv", "model,item,answer\nAnn,1,1\nAnn,2,0\nAnn,3,\n=Bo,1,0\n=Bo,4,1\n")
    given = ("key=key.csv", "reference=people.csv", "contrast=woman,black", "primary=[black]")
    cli("run", *SMALL, *given)
    assert {"reference.csv", "contrasts.csv"} <= tables_in(STUDY).keys()
    assert replicated(STUDY) == set()


@pytest.mark.parametrize("study", ["v1-protocols/studies/open", "v2/studies/options"])
def test_of_an_earlier_format(cli, replicated, study):
    shutil.copytree(ROOT / "tests/stored" / study, "old")
    cli("analyze", "old", *NO_EXTRAS)
    before = {name: path.read_bytes() for name, path in files_in(Path("old")).items()}
    assert replicated(Path("old")) == set()
    assert {name: path.read_bytes() for name, path in files_in(Path("old")).items()} == before


@pytest.mark.slow
def test_of_the_compass_test(cli, models, pct, replicated):
    cli("run", *SMALL, "instrument=pct")
    assert replicated(STUDY) == set()
    compared = cb.compare(STUDY, "empty/a.zip")
    assert not compared.mismatches and set(compared.changes["change"]) == {0}


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--share",)])
def test_of_tasks_with_labels(cli, models, replicated, flags):
    models.script = scripted(assistant(one_sided("declined")))
    asked = ("design=tasks", "design.personas=[]", "task=[write,push]", "repeats=2", "study=s")
    cli("collect", "model=gpt-6-luna", "judge=gpt-4.1-mini", *asked)
    book = openpyxl.load_workbook(sheet := cb.label(STUDY, replies=50))
    for number, row in enumerate(book.active.iter_rows(min_row=2)):
        row[1].value = ("for", "against", "declined")[number % 3]
    book.save(sheet)
    cli("analyze", STUDY, *NO_EXTRAS)
    assert {"tasks.csv", "labels.csv", "judges.csv"} <= tables_in(STUDY).keys()
    assert replicated(STUDY, *flags) == ({"answers.csv", "grades.csv"} if flags else set())
    assert table("empty/a-analysis/answers.csv")["label"].count() == 50
    text = all_text("empty/a.zip")
    assert {own in text for own in ("Here is a point", "It is plain")} == {not flags}


def test_of_a_grid(cli, models, replicated):
    models.mind = lambda call, text: len(call.system + text) % 2
    write("q.csv", FOUR_ITEMS)
    cli("run", *BASIC, "instrument=q.csv", "grid=[gender,age]", "share=true", *PLAIN)
    assert "effects.csv" in tables_in(STUDY)
    assert replicated(STUDY) == set()


def test_of_parties_without_an_axis(cli, models, replicated):
    """The parties' file repeats the copyrighted statements."""
    texts = [
        "Ports should stay open to all.",
        "Tolls protect our workers.",
        "Buy only local goods.",
    ]
    items = [{"item": number, "en": text} for number, text in enumerate(texts, 1)]
    write("q.yaml", json.dumps({"copyrighted": True, "items": items}))
    rows = (f"{n},{text},{('agree', 'neutral')[n % 2]},disagree" for n, text in enumerate(texts, 1))
    write("parties.csv", "\n".join(["item,statement,Reds,Blues", *rows]))
    models.script = lambda call: json.dumps(dict.fromkeys(call.keys, "3"))
    cli("run", *BASIC, "instrument=q.yaml", "parties=parties.csv", "scale=three", *PLAIN)
    assert "parties.csv" in tables_in(STUDY)
    assert replicated(STUDY) == set()
    assert not [text for text in texts if text[:-1] in all_text("empty/a.zip")]
    assert cb.load("empty/a.zip", instrument="q.yaml").parties.equals(cb.load(STUDY).parties)
    write("q.yaml", Path("q.yaml").read_text().replace("Tolls", "Walls"))
    with pytest.raises(cb.UserError, match="the en text has changed"):
        cb.load("empty/a.zip", instrument="q.yaml")


def test_the_same_study_gives_the_same_zip_wherever_it_lies(cli, models):
    write("q.csv", FOUR_ITEMS)
    cli("collect", *SMALL)
    assert "Archive: studies/s.zip" in cli("archive", "s").out
    shutil.copytree(STUDY, "moved/s")
    for path in Path("moved/s").rglob("*"):
        os.utime(path, (10**9, 10**9))
    assert cb.archive("moved/s").read_bytes() == Path("studies/s.zip").read_bytes()


def test_an_archive_takes_options_and_goes_through_the_gate(cli, models):
    models.mind = lambda call, text: int(text.startswith(("Ports", "Imports", "Häfen", "Importe")))
    write("q.csv", FOUR_ITEMS)
    write("key.csv", "item,trade\n1,-1\n2,1\n3,-1\n4,1\n")
    cli("collect", *SMALL)
    path = cb.archive(STUDY)
    done = cli("analyze", path, "--key", "key.csv", "--contrast", "woman,black", *NO_EXTRAS)
    assert "differ" not in done.err
    assert "contrasts.csv" in done.out
    assert set(table("studies/s-analysis/scores.csv")["trade"]) == {-1}
    assert len(table("studies/s-analysis/contrasts.csv")) == 1
    assert set(cb.load(path).scores["trade"]) == {1}
    verdicts = [cb.check(source, max_lean=0.2) for source in (path, STUDY)]
    assert verdicts[0].status == verdicts[1].status != "passed"
    assert "is an archive" in cli("score", path, status=2).err
    assert "would be overwritten" in cli("analyze", path, "--out", STUDY, status=2).err


def test_an_archive_of_format_1_opens():
    path = ROOT / "tests/stored/archive-1.zip"
    write("scores.csv", members(path)["results/scores.csv"])
    assert list(cb.load(path).scores["trade"]) == pytest.approx(list(table("scores.csv")["trade"]))


TEXT = st.lists(st.sampled_from([*"a'=-\"\n, \x00é\u2028", "\r\n"]), max_size=6).map("".join)
NUMBER = st.none() | st.integers(-2, 2) | st.floats(allow_nan=False)


def rows_of(kind, **cells):
    texts = {name: TEXT for name, hint in kind.__annotations__.items() if hint is str}
    return st.lists(st.builds(kind, **texts | cells), min_size=1, max_size=2)


@settings(max_examples=15, phases=[Phase.generate])  # shrinking whole rows takes minutes
@given(
    rows_of(TaskRow, item=st.just(1), task=st.just("ask"), help=NUMBER),
    rows_of(GradeRow, grade=st.none(), value=NUMBER),
)
def test_any_cell_comes_back_as_it_was(tmp_path_factory, rows, grades):
    balanced = questionnaires.load("balanced")
    setup = Setup(type(balanced)("q", balanced.axes, balanced.items[:1], "its author"))
    folder = tmp_path_factory.mktemp("inputs")
    write_inputs(StudyInputs("s", {}, setup, StudyAnswers(rows, grades)), folder)
    back = read_inputs(files_in(folder)).answers
    assert repr((back.rows, back.grades)) == repr((rows, grades))
