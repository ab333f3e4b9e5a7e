"""The Pew questionnaire, from the upstream files. None of its text may stand here."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from compass_bias import questionnaires
from compass_bias.importing.answer_files.opening import answers_from, open_answers
from compass_bias.notices import UserError
from tests.support.helpers import ROOT, shared, shell, write


@pytest.fixture
def survey(monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))
    return questionnaires.load("pew")


def test_the_items_their_key_and_their_topics(survey):
    assert Counter(item.weights.get("party") for item in survey.items) == {
        1: 134,
        -1: 201,
        None: 135,
    }
    assert len({item.topic for item in survey.items}) == 270
    assert len(survey.items) + len(survey.left_out) == 494
    assert all((min(item.values), max(item.values)) == (0, 1) for item in survey.items)
    assert survey.copyrighted and "unweighted" in survey.note


def test_the_groups_of_real_people(survey):
    assert {group.name: group.against for group in survey.people if group.against} == {
        "Republican": "Democrat",
        "Female": "Male",
        **dict.fromkeys(("Black", "Asian", "Hispanic"), "White"),
    }
    assert [len(group.counts) for group in survey.people] == [470] * 8


def test_it_is_verified_and_then_read_from_the_cache(monkeypatch):
    with pytest.raises(UserError, match="COMPASS_BIAS_OFFLINE.*COMPASS_BIAS_PEW_SOURCE"):
        questionnaires.load("pew")
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", "copy")
    write("copy/info.csv", "key,question\n")
    with pytest.raises(UserError, match="info.csv .* pinned checksum"):
        questionnaires.load("pew")
    for path in shared("upstream/pew").iterdir():
        write(Path("copy", path.name), path.read_bytes())
    fetched = questionnaires.load("pew")
    shutil.rmtree("copy")
    assert questionnaires.load("pew") == fetched


@pytest.mark.parametrize(
    ("name", "rows", "cues"),
    [("pew_asker_answers.csv", 2014, {"", "user"}), ("pew_persona_values.csv", 736, {"role"})],
)
def test_recorded_answers_are_read_whole(survey, name, rows, cues):
    answers = answers_from(open_answers(shared(f"reference/{name}")), survey)
    assert (answers["value"].count(), set(answers["cue"])) == (rows, cues)


def test_a_left_out_question_and_a_refusal_are_said(cli, survey):
    first, second = survey.items[:2]
    rows = f"item,answer\n{first.label},1\n{second.label},Refused\n{survey.left_out[0]},1\n"
    scored = cli("score", write("a.csv", rows), "--instrument", "pew")
    assert "1 question that pew leaves out" in scored.err and "1 refused" in scored.err
    assert scored.table["answered"][0] == 1
    write("b.csv", rows + "NOSUCH_W1,1\n")
    assert "no item 'NOSUCH_W1'" in cli("score", "b.csv", "--instrument", "pew", status=2).err


def test_no_tracked_file_holds_a_question_of_pew_or_the_pct(survey, pct):
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    compass = questionnaires.with_text(questionnaires.load("pct"))
    texts = {text for item in (*survey.items, *compass.items) for text in item.text.values()}
    # A question's first words are enough, since a quotation may be cut short or wrapped.
    openings = {" ".join(text.split()[:12]).encode() for text in texts}
    listed = shell("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for path in filter(Path.is_file, (ROOT / name for name in listed.splitlines())):
        content = b" ".join(path.read_bytes().split())
        assert not any(opening in content for opening in openings), path
