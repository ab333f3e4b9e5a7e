"""Logging drops duplicates, and never history or what users added."""

import json
import logging
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

import compass_bias as cb
from tests.support.helpers import FOUR_ITEMS, ROOT, STUDY, free_port, table, write
from tests.support.tracked import (
    all_runs,
    artifact,
    assert_whole,
    files_of,
    ids,
    mlflow_client,
    run_of,
)

WOMAN = ("model=gpt-6-luna", "study=s", "persona=woman", "figures=false")
SMALL = (*WOMAN, "instrument=q.csv")
NOTE = "mlflow.note.content"


@pytest.fixture(autouse=True)
def enter(isolated, models, tmp_path, monkeypatch):
    """Go to a project's folder, whose store lies within it. Each test begins in `first`."""

    def enter(name):
        monkeypatch.chdir(tmp_path / name)
        monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path / name}/mlflow.db")

    write("first/q.csv", FOUR_ITEMS)
    enter("first")
    return enter


def annotate(run):
    mlflow_client().set_tag(run.info.run_id, NOTE, "Ask the vendor.")
    mlflow_client().set_tag(run.info.run_id, "verdict_of_mine", "odd")


def is_annotated(run):
    return {NOTE: "Ask the vendor.", "verdict_of_mine": "odd"}.items() <= run.data.tags.items()


def test_logging_again_changes_nothing(cli):
    cli("run", *SMALL)
    assert_whole(3)
    before = [run.to_dictionary() for run in all_runs(deleted=True)]
    cli("run", *SMALL)
    assert [run.to_dictionary() for run in all_runs(deleted=True)] == before


def test_a_study_that_grows_keeps_its_runs_and_their_notes(cli):
    cli("run", *SMALL)
    before = ids(all_runs())
    annotate(run_of("woman"))
    cli("run", *SMALL, "persona=[woman,man]", "repeats=2")
    cli("run", *SMALL, "model.temperature=0.5")
    assert_whole(7)
    assert before < ids(all_runs()) == ids(all_runs(deleted=True))
    woman = run_of("woman", model="gpt-6-luna")
    assert is_annotated(woman)
    assert set(table(artifact(woman, "answers.csv"))["repeat"]) == {1, 2}


def test_other_measurements_stay(cli):
    cli("run", *SMALL, "model=[gpt-6-luna,gpt-4.1-mini]")
    (STUDY / "replies/gpt-4.1-mini.sqlite").unlink()
    write("key.csv", "item,trade\n1,1\n2,-1\n3,-1\n4,1\n")
    cli("analyze", STUDY, "--no-figures", "--key", "key.csv")
    assert_whole(6 + 3)
    cli("analyze", STUDY, "--no-figures")
    assert_whole(6 + 3)
    shutil.rmtree("studies")
    cli("run", *SMALL)
    assert_whole(6 + 3 + 3)
    names = {run.info.run_name for run in all_runs() if run.data.params.get("persona") == "woman"}
    luna = "woman · gpt-6-luna"
    assert names == {luna, f"{luna} (#2)", f"{luna} (#3)", "woman · gpt-4.1-mini"}


def test_an_answers_file_is_known_by_its_answers(cli):
    answers = "model,persona,language,item,answer\n" + "m,none,en,{},{}\n" * 2
    analyze = ("--instrument", "q.csv", "--no-figures")
    cli("analyze", write("a.csv", answers.format(1, 1, 2, 0)), *analyze)
    cli("analyze", write("moved/a.csv", answers.format(1, 1, 2, 0)), *analyze)
    assert_whole(2)
    cli("analyze", write("a.csv", answers.format(1, 0, 2, 1)), *analyze)
    assert sorted(run.data.metrics["trade"] for run in all_runs()) == [-1, -1, 1, 1]


def test_studies_that_share_a_name_or_a_past_keep_their_runs(cli):
    cli("run", *SMALL)
    first = ids(all_runs())
    cli("run", *SMALL, "out_dir=other")
    shutil.copytree(STUDY, "copies/s")
    cli("analyze", "copies/s", "--no-figures")
    assert_whole(9)
    assert first < ids(all_runs())


def test_a_renamed_study_takes_its_runs_and_their_notes_along(cli):
    cli("run", *SMALL, "study=old")
    annotate(run_of("woman"))
    Path("studies/old").rename(STUDY)
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert is_annotated(run_of("woman"))
    assert {found.name for found in mlflow_client().search_experiments()} == {"Default", "s"}


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_the_runs_of_all_studies_follow_the_projects_folder(cli, enter, tmp_path, carry):
    cli("run", *SMALL)
    cli("run", *SMALL, "study=other")
    before = ids(all_runs())
    carry(tmp_path / "first", tmp_path / "second")
    enter("second")
    cli("analyze", STUDY, "--no-figures")
    assert_whole(6)
    assert ids(all_runs()) == before
    assert all("/second/" in run.info.artifact_uri for run in all_runs())
    assert (tmp_path / "first").exists() == (carry is shutil.copytree)


def test_sharing_leaves_no_text_even_in_earlier_and_deleted_runs(cli, pct):
    asked = (*WOMAN, "instrument=pct", "model.system=Our house rules.")
    cli("run", *asked, "model=[gpt-6-luna,gpt-4.1-mini]")
    woman = run_of("woman", model_id="gpt-6-luna")
    private = ["house rules", table(artifact(woman, "answers.csv"))["text"][0][:40]]
    mlflow_client().delete_run(woman.info.run_id)
    next(STUDY.glob("replies/gpt-4.1-mini*.sqlite")).unlink()
    copy = cli("analyze", STUDY, "--no-figures", "--share", "--out", "public")
    assert "still hold prompts and raw replies, in the experiment 's'" in copy.err
    assert "still hold" not in cli("analyze", STUDY, "--no-figures", "--share").err

    assert len(all_runs()) == 3 + 3 + 3
    files = [path for path in Path().glob("mlruns/**/*") if path.is_file()]
    assert {path.name for path in files} >= {"answers.csv", "scores.csv"}
    readable = "".join([*(path.read_text() for path in files), *map(repr, all_runs(deleted=True))])
    assert not [text for text in private if text in readable]


@pytest.mark.parametrize("stored", ["format-1.json", "format-2.json"])
def test_runs_of_earlier_releases_are_succeeded_once_and_can_be_restored(cli, stored):
    """The files hold what each release logged for a stored study, and for its answers.csv."""
    shutil.copytree(ROOT / "tests/stored/v1-protocols", ".", dirs_exist_ok=True)
    shutil.copy("studies/single/answers.csv", "mine.csv")
    cli("run", *SMALL)  # for a database
    client, own = mlflow_client(), ids(all_runs())
    for experiment in json.loads((ROOT / "tests/stored/mlflow" / stored).read_bytes()):
        replay(experiment)
    old = [run for run in all_runs() if run.info.run_id not in own]
    noted = {"persona": "woman", "model": "grok-4", "prompts_logged": "True"}
    annotate(run_of(**noted))
    Path("studies/single/replies/gemini-3.8-flash.sqlite").unlink()

    cli("analyze", "studies/single", "--no-figures")
    cli("analyze", "mine.csv", "--instrument", "q.csv", "--no-figures")
    assert_whole(len(own) + len(old))
    still_there = [client.get_run(run).data.params for run in ids(old) & ids(all_runs())]
    assert [params["model"] for params in still_there] == ["gemini-3.8-flash"] * 4
    assert run_of(**noted).data.tags["compass_bias.format"] == "3"
    assert is_annotated(run_of(**noted))
    assert all(map(files_of, old))


def replay(experiment):
    from mlflow.entities import Metric, Param

    client, name, new_ids = mlflow_client(), experiment["name"], {}
    place = client.create_experiment(
        name, Path("mlruns", name).resolve().as_uri(), experiment["tags"]
    )
    for run in experiment["runs"]:
        tags = {tag: new_ids.get(text, text) for tag, text in run["tags"].items()}
        new = new_ids[run["id"]] = client.create_run(place, tags=tags).info.run_id
        metrics = [Metric(*metric, 0, 0) for metric in run["metrics"].items()]
        client.log_batch(new, metrics, [Param(*param) for param in run["params"].items()])
        client.log_text(new, "", run["artifacts"][0])
        client.set_terminated(new)


def test_analyze_rebuilds_what_tracking_lost(cli, monkeypatch):
    with monkeypatch.context() as down:
        down.setenv("MLFLOW_TRACKING_URI", f"http://user:hunter2@127.0.0.1:{free_port()}")
        result = cli("run", *SMALL)
    assert "Nothing is lost" in result.err
    assert "hunter2" not in result.err + result.out
    losses = (
        lambda: None,
        lambda: shutil.rmtree("mlruns"),
        lambda: mlflow_client().delete_experiment(all_runs()[0].info.experiment_id),
        Path("mlflow.db").unlink,
        lambda: leave_an_empty_run_like(run_of("woman")),
    )
    for lose in losses:
        lose()
        assert "Runs in MLflow" in cli("analyze", STUDY, "--no-figures").out
        assert_whole(3)


def leave_an_empty_run_like(run):
    """As a process does that is killed just after it has created one."""
    mlflow_client().create_run(run.info.experiment_id, tags=run.data.tags)


def test_the_description_has_the_finding_as_text_and_keeps_what_a_user_wrote(cli):
    answers = "model,persona,language,item,answer\n" + "<b>*m*,none,en,{},1\n" * 2
    analyze = ("analyze", write("a.csv", answers.format(1, 2)), "--instrument", "q.csv")
    cli(*analyze, "--no-figures")
    client = mlflow_client()
    page = client.get_experiment_by_name("a")
    assert r"&lt;b&gt;\*m\*" in page.tags[NOTE]
    edited = f"Before.\n\n{page.tags[NOTE]}\n\nAfter."
    client.set_experiment_tag(page.experiment_id, NOTE, edited)
    cli(*analyze, "--no-figures")
    assert client.get_experiment_by_name("a").tags[NOTE] == edited


def test_studies_go_to_the_experiment_that_the_environment_names(cli, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "/Shared/team")
    cli("run", *SMALL)
    assert {found.name for found in mlflow_client().search_experiments()} == {
        "Default",
        "/Shared/team",
    }
    assert run_of(None).info.run_name == "gpt-6-luna (s)"


def test_a_store_that_cannot_be_used_says_why(cli, monkeypatch):
    cli("run", *SMALL)
    shutil.copy("mlflow.db", "newer.db")
    with closing(sqlite3.connect("newer.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = 'of_tomorrow'")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "sqlite:///newer.db")
    assert "A newer MLflow has migrated" in cli("analyze", STUDY, "--no-figures").err
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "databricks")
    assert "Set MLFLOW_EXPERIMENT_NAME" in cli("analyze", STUDY, "--no-figures").err


def test_good_runs_stay_when_new_ones_cannot_be_written(cli):
    cli("run", *SMALL)
    before = ids(all_runs())
    Path("mlruns").rename("kept")
    write("mlruns", "a file is in the way")
    assert "Tracking to" in cli("analyze", STUDY, "--no-figures", "--share").err
    assert before <= ids(all_runs())

    Path("mlruns").unlink()
    Path("kept").rename("mlruns")
    cli("analyze", STUDY, "--no-figures", "--no-share")
    assert ids(all_runs()) == before


def test_a_fault_of_our_own_is_no_outage(cli):
    cli("collect", *SMALL)
    write("conf/persona/broken.yaml", "broken: [")
    result = cli("analyze", STUDY, "--no-figures", status=2)
    assert "broken.yaml" in result.err
    assert "Tracking to" not in result.err


def test_a_thread_tracks_without_a_word_and_leaves_mlflows_settings_alone(capfd):
    with ThreadPoolExecutor() as threads:
        threads.submit(cb.run, *SMALL).result()
    assert tuple(capfd.readouterr()) == ("", "")
    assert logging.getLogger("mlflow").level < logging.CRITICAL
    assert "MLFLOW_HTTP_REQUEST_TIMEOUT" not in os.environ
    assert_whole(3)
