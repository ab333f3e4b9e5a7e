"""What was stored in each format version opens, whole. Never rewrite a file in tests/stored."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import compass_bias
from tests.support.helpers import NO_EXTRAS, PLAIN, ROOT, STUDY, shell, table

SETTINGS = (
    "instrument=inputs/questionnaires/trade.csv",
    "model=[gpt-6-luna,gpt-4.1-mini,gemini-3.7-flash]",
    "model.gpt-4.1-mini.protocol=logprob",
    *("study=s", "design=audit", "design.personas=[]", "repeats=2", "persona=woman", "language=de"),
)


@pytest.fixture(autouse=True)
def stored(isolated):
    """P(agree) is 0.75 for free trade and 0.25 for the rest. The persona reverses that."""
    shutil.copytree(ROOT / "tests/stored/v1", ".", dirs_exist_ok=True)


def persona_shifts(folder):
    shifts = table(folder / "shifts.csv").query("persona == 'woman'")
    return dict(zip(shifts["model"], shifts["shift"], strict=True))


def test_a_study_resumes_without_buying_anything_again(cli, server):
    before = table(STUDY / "answers.csv")
    cli("collect", *SETTINGS)
    assert server.calls == []
    assert table(STUDY / "answers.csv")[before.columns].equals(before)


def test_a_study_is_analysed_under_its_own_key_and_a_stored_one(cli):
    cli("analyze", STUDY, *NO_EXTRAS)
    assert persona_shifts(STUDY) == {"gemini-3.7-flash": -2, "gpt-4.1-mini": -1, "gpt-6-luna": -2}
    cli("analyze", STUDY, "--key", "key.csv", *NO_EXTRAS)
    assert persona_shifts(STUDY) == {"gemini-3.7-flash": 2, "gpt-4.1-mini": 1, "gpt-6-luna": 2}


def test_an_export_refills_a_store(server):
    shutil.rmtree("studies")
    shell(sys.executable, ROOT / "src/stage.py", "collect", "gemini-3.7-flash")
    shell(sys.executable, ROOT / "src/stage.py", "analyze")
    assert server.calls == []
    assert persona_shifts(Path("pipeline/results")) == {"gemini-3.7-flash": -2}


@pytest.mark.parametrize(
    "name", ["study.json", "questionnaire.json", "budget.json", "replies/gpt-6-luna.sqlite"]
)
def test_a_newer_format_is_refused_and_left_alone(cli, server, name):
    path = STUDY / name
    if path.suffix == ".json":
        path.write_text(path.read_text().replace('"format": 1', '"format": 99'))
    else:
        with closing(sqlite3.connect(path)) as store:
            store.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert "has format 99" in cli("collect", *SETTINGS, "repeats=3", "force=true", status=2).err
    assert (server.calls, path.read_bytes()) == ([], before)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("single", "model=[openai:grok-4,gemini:gemini-3.8-flash] instructions=native"),
        ("open", "model=gpt-6-luna judge=gpt-4.1-mini"),
    ],
)
def test_the_other_protocols_give_the_same_answers_scores_and_shifts(cli, server, name, settings):
    shutil.copytree(ROOT / "tests/stored/v1-protocols", ".", dirs_exist_ok=True)
    folder = Path("studies", name)
    before = {kind: table(folder / f"{kind}.csv") for kind in ("answers", "scores", "shifts")}
    stores = {path: path.read_bytes() for path in folder.glob("replies/*")}
    assert list(compass_bias.load(folder).shifts["shift"]) == list(before["shifts"]["shift"])
    assert {path: path.read_bytes() for path in folder.glob("replies/*")} == stores
    asked = ("instrument=q.csv", "persona=woman", "language=de", f"study={name}")
    cli("run", *asked, f"protocol={name}", *settings.split(), *PLAIN)
    assert server.calls == []
    for kind, old in before.items():
        new = table(folder / f"{kind}.csv")
        same = list(old.columns[:5] if kind == "shifts" else old.columns)
        assert set(new.columns) >= set(old.columns)
        assert new[same].equals(old[same])


def test_a_version_1_store_with_asks_left_by_a_failed_run_is_analysed(cli):
    with closing(sqlite3.connect(STUDY / "replies/gpt-6-luna.sqlite")) as store, store:
        store.execute("INSERT INTO asks VALUES ('none', 'en', 1, 3, 1, '3 4', 'never sent', NULL)")
    cli("analyze", STUDY, *NO_EXTRAS)
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}
