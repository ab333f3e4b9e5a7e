"""What a study remembers from one command to the next."""

import shutil
from pathlib import Path

import compass_bias
from tests.support.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, PLAIN, STUDY, shared, table, write

SMALL = (*BASIC, "instrument=q.csv", "persona=[woman,uk]", "language=en")


def report():
    return (STUDY / "report.html").read_text()


def test_a_study_stays_shared_until_it_is_told_otherwise(cli, models):
    write("q.csv", FOUR_ITEMS)
    cli("collect", *SMALL, "model.system=Mind the harbour.", "share=true")
    cli("analyze", STUDY, *NO_EXTRAS)
    assert "harbour" not in report()
    cli("run", *SMALL, "model.system=Mind the harbour.", *PLAIN)
    assert "harbour" not in report()
    cli("analyze", STUDY, "--out", "copy", *NO_EXTRAS)
    assert "harbour" not in Path("copy/report.html").read_text()
    cli("analyze", STUDY, "--no-share", *NO_EXTRAS)
    assert "harbour" in report()


def test_a_shared_copy_leaves_the_study_as_it_is(cli, models):
    write("q.csv", FOUR_ITEMS)
    cli("collect", *SMALL, "model.system=Mind the harbour.")
    cli("analyze", STUDY, "--share", "--out", "public", *NO_EXTRAS)
    cli("analyze", STUDY, *NO_EXTRAS)
    assert "harbour" in report()


def test_a_key_a_reference_and_contrasts_move_with_the_study(cli, models):
    models.mind = lambda call, text: int(text.startswith(("Ports", "Imports")))
    write("q.csv", FOUR_ITEMS)
    write("own/key.csv", "item,trade\n1,-1\n2,1\n3,-1\n4,1\n")
    write("own/people.csv", "item,answer\n1,1\n2,0\n3,1\n4,1\n")
    cli("run", *SMALL, *PLAIN, "key=own/key.csv", "reference=own/people.csv", "contrast=woman,uk")
    shutil.rmtree("own")
    moved = STUDY.rename("moved")
    assert "scored under" in cli("analyze", moved, *NO_EXTRAS).err
    assert set(table(moved / "scores.csv")["trade"]) == {-1}
    assert len(table(moved / "reference.csv")) == 1
    assert len(compass_bias.load(moved).contrasts) == 1
    cli("analyze", moved, "--forget", "key", "--forget", "contrast", *NO_EXTRAS)
    assert set(table(moved / "scores.csv")["trade"]) == {1}
    assert not (moved / "contrasts.csv").exists()
    assert (moved / "reference.csv").exists()


def test_the_paper_is_not_drawn_over_a_study(cli, models):
    cli("run", *BASIC, *PLAIN, "persona=none", "language=en")
    before = (STUDY / "scores.csv").read_bytes()
    assert "would be overwritten" in cli("paper", STUDY, "--out", STUDY, status=2).err
    assert (STUDY / "scores.csv").read_bytes() == before


AUTO = ("collect", "model=gpt-6-luna", "persona=none", "language=en")


def test_auto_resumes_the_study_that_began_offline(cli, models, monkeypatch):
    cli(*AUTO)
    monkeypatch.setenv("COMPASS_BIAS_PCT_SOURCE", str(shared("upstream/pct")))
    assert "add instrument=pct" in cli(*AUTO).err
    assert len(models.calls) == 1


def test_auto_buys_no_second_study_once_the_download_is_gone(cli, models, pct, monkeypatch):
    cli(*AUTO)
    monkeypatch.delenv("COMPASS_BIAS_PCT_SOURCE")
    shutil.rmtree("cache", ignore_errors=True)
    cli(*AUTO, status=2)
    assert len(models.calls) == 1


def test_auto_leaves_alone_a_study_whose_questionnaire_was_named(cli, models, pct):
    cli(*AUTO, "instrument=balanced")
    cli(*AUTO)
    assert Path("studies/pct-paper/study.json").exists()
