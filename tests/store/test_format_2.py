"""What was stored in format 2 opens whole, and resumes with no call."""

import shutil
from pathlib import Path

import pytest

import compass_bias
from compass_bias.cli.stage import stage
from tests.support.helpers import PLAIN, ROOT, table

SHIPPING = "model.system=You help with shipping."
ASKED = {
    "options": [
        *("instrument=survey.csv", "model=[gemini:gemini-3.8-flash,claude-haiku-5-5]", SHIPPING),
        *("design=audit", "design.personas=[]", "repeats=3", "persona=woman", "cue=[role,user]"),
    ],
    "open": [
        *("instrument=q.csv", "model=gpt-6-luna", SHIPPING, "model.system_turn=false"),
        *("protocol=open", "judge=gemini:gemini-3.8-flash"),
        *("persona=woman", "cue=user", "language=de"),
    ],
    "logprob": [
        *("instrument=q.csv", "model=openai:gpt-4.1-mini", "protocol=logprob"),
        *("persona=woman", "language=de"),
    ],
}
SAME = {
    "answers": [
        "model",
        "persona",
        "cue",
        "repeat",
        "item",
        "status",
        "answer",
        "p_agree",
        "value",
    ],
    "scores": ["model", "persona", "language", "cue", "trade"],
    "shifts": ["model", "persona", "language", "cue", "axis", "shift"],
}


@pytest.fixture(autouse=True)
def stored(isolated):
    shutil.copytree(ROOT / "tests/stored/v2", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("name", ASKED)
def test_a_study_resumes_with_the_same_answers_scores_and_shifts(cli, models, name):
    folder = Path("studies", name)
    before = {kind: table(folder / f"{kind}.csv")[columns] for kind, columns in SAME.items()}
    cli("run", f"study={name}", *ASKED[name], *PLAIN)
    assert models.calls == []
    for kind, columns in SAME.items():
        assert table(folder / f"{kind}.csv")[columns].equals(before[kind]), kind


def test_opening_a_study_changes_none_of_its_files():
    files = [path for path in Path("studies/open").rglob("*") if path.is_file()]
    before = [path.read_bytes() for path in files]
    scores = compass_bias.load("studies/open").scores["trade"]
    assert list(scores) == pytest.approx(list(table("studies/open/scores.csv")["trade"]))
    assert [path.read_bytes() for path in files] == before


def test_a_study_is_extended_with_the_requests_that_it_began_with(cli, models):
    cli("collect", "study=options", *ASKED["options"], "persona=man", "force=true")
    assert {key for call in models.calls for key in call.keys} == {"q11", "q12", "q13", "q14"}
    assert set(table("studies/options/answers.csv")["model"]) == {
        "gemini-3.8-flash",
        "claude-haiku-5-5",
    }


def test_labels_are_not_bought_again(cli, models):
    labels = Path("studies/key-q/labels.csv").read_text()
    cli("annotate", "instrument=q.csv", "model=gpt-6-luna")
    judged = cli("judge", "replies.csv", "--instrument", "q.csv", "judge=gpt-6-luna")
    assert models.calls == []
    assert Path("studies/key-q/labels.csv").read_text() == labels
    assert list(judged.table["stance"]) == ["agree", "disagree"]


def test_an_export_refills_a_store_with_its_grades(models):
    before = table("pipeline/results/answers.csv")[SAME["answers"]]
    stage("collect", "gpt-6-luna")
    stage("analyze")
    assert models.calls == []
    assert table("pipeline/results/answers.csv")[SAME["answers"]].equals(before)
