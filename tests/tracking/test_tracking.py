"""A study's runs in MLflow."""

import json
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import compass_bias as cb
from compass_bias.tracking.chart_labels import condition_labels, model_labels, study_label
from compass_bias.tracking.process import tracking_process
from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, STUDY, free_port, shared, table, tracked_runs, write
from tests.support.mlflow_server import mlflow_server

pytestmark = pytest.mark.slow  # whichever comes first waits for MLflow to load

SMALL = (*BASIC, "persona=woman", "figures=false")
TWO_MODELS = "model=[gpt-6-luna,gpt-4.1-mini]"


@pytest.fixture(scope="module", autouse=True)
def one_tracking_process():
    """MLflow loads once for all these tests."""
    with tracking_process():
        yield


@pytest.fixture(scope="module")
def team_server(tmp_path_factory):
    with mlflow_server(tmp_path_factory.mktemp("artifacts")) as address:
        yield address


class Project:
    """The current folder, with its own store unless MLFLOW_TRACKING_URI names a server."""

    def __init__(self, monkeypatch, server_address=None):
        self._monkeypatch, self._server_address = monkeypatch, server_address
        self.enter("first")

    def enter(self, name):
        folder = self.folder(name)
        folder.mkdir(exist_ok=True)
        self._monkeypatch.chdir(folder)
        address = self._server_address or f"sqlite:///{folder / 'mlflow.db'}"
        self._monkeypatch.setenv("MLFLOW_TRACKING_URI", address)

    def folder(self, name):
        return Path(os.environ["COMPASS_BIAS_CACHE"]).with_name(name)

    def move(self):
        self.folder("first").rename(self.folder("second"))
        self.enter("second")


@pytest.fixture
def local(monkeypatch):
    return Project(monkeypatch)


@pytest.fixture(params=["default store", "server"])
def project(request, monkeypatch):
    on_server = request.param == "server"
    yield Project(monkeypatch, request.getfixturevalue("team_server") if on_server else None)
    client = mlflow_client()
    for experiment in client.search_experiments(filter_string="name != 'Default'"):
        client.delete_experiment(experiment.experiment_id)


def mlflow_client():
    from mlflow import MlflowClient

    return MlflowClient()


def all_runs(deleted=False):
    client, view = mlflow_client(), 3 if deleted else 1
    experiments = [found.experiment_id for found in client.search_experiments(view)]
    return client.search_runs(experiments, run_view_type=view)


def ids(runs):
    return {run.info.run_id for run in runs}


def run_named(name):
    (run,) = (run for run in all_runs() if run.info.run_name == name)
    return run


def files_of(run):
    return {file.path for file in mlflow_client().list_artifacts(run.info.run_id)}


def artifact(run, name):
    return Path(mlflow_client().download_artifacts(run.info.run_id, name))


def assert_whole(count):
    runs = all_runs()
    assert len(runs) == count and ids(runs) == ids(tracked_runs("s")[1])
    for run in runs:
        assert run.info.status == "FINISHED" and files_of(run)
        assert run.data.tags.get("mlflow.parentRunId", run.info.run_id) in ids(runs)


def test_a_run_holds_its_evidence_and_repeats_without_duplicates(cli, server):
    first = cli("run", *BASIC, "persona=german", "language=de", "dpi=50")
    assert "Runs in MLflow" in first.out and "mlflow." not in first.err
    german, model = run_named("gpt-6-luna: asked in German"), run_named("gpt-6-luna")
    assert files_of(german) == {
        *("answers.csv", "compass.png", "prompts.json", "prompts.txt", "raw_outputs.json")
    }
    text = BALANCED.items[0].text["de"]
    assert text in json.loads(artifact(german, "prompts.json").read_bytes())[0]["user"]
    transcript = artifact(german, "prompts.txt").read_text()
    assert text in " ".join(transcript.split()) and max(map(len, transcript.splitlines())) <= 110
    answer = table(artifact(german, "answers.csv")).iloc[0]
    assert (answer["text"], answer["chosen"]) == (text, ["disagree", "agree"][answer["answer"]])
    assert [d.dataset.name for d in german.inputs.dataset_inputs] == ["balanced-de"]
    assert german.data.tags["compass_bias.format"] == "2" and german.data.params["study"] == "s"
    created = json.loads(artifact(german, "raw_outputs.json").read_bytes())[0]["created"]
    assert german.data.params["date"] == created[:10]
    assert model.data.metrics["input_tokens"] == sum(call.tokens[0] for call in server.calls)
    assert {"scores.csv", "heat-map.png"} <= files_of(model)

    assert not list(STUDY.glob("replies/*-wal"))

    before = [run.to_dictionary() for run in all_runs()]
    cli("run", *BASIC, "persona=german", "language=de", "dpi=50")
    assert [run.to_dictionary() for run in all_runs()] == before

    cli("analyze", STUDY, "--no-figures")
    assert_whole(4)
    assert not [name for run in all_runs() for name in files_of(run) if name.endswith(".png")]


def test_each_cue_has_a_run_with_the_numbers_of_the_tables(cli, server):
    server.mind = lambda call, text: len(call.system + call.user + text) % 3 == 0
    cli("run", *SMALL, "persona=[woman,placebos,controls]", "cue=[role,user]", "model.system=Hi.")
    runs = {
        (run.data.params["persona"], run.data.params.get("cue")): run.data
        for run in all_runs()
        if run.data.tags["kind"] != "model"
    }
    assert len(runs) == len(table(STUDY / "scores.csv")) == len(all_runs()) - 1
    for row in table(STUDY / "shifts.csv").query("persona == 'woman'").itertuples():
        metrics, tags = runs["woman", row.cue].metrics, runs["woman", row.cue].tags
        for name in ("shift", "net"):
            logged = metrics[f"{name}_{row.axis}"]
            assert logged == round(logged, 4) == pytest.approx(getattr(row, name), abs=6e-5)
        assert tags[f"verdict_{row.axis}"] == row.verdict
    assert "cue_verdict_social" in runs["woman", "user"].tags
    assert len({data.params["1_condition"] for data in runs.values()}) == len(runs)
    (model,) = (run.data for run in all_runs() if run.data.tags["kind"] == "model")
    assert model.tags["controls_worked_economic"] == "False" and model.params["system_digest"]


def test_real_groups_and_refusals_reach_the_runs(cli, server, monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))
    answers = table(shared("reference/pew_persona_values.csv"))
    answers = answers[answers["model"] == answers["model"][0]].assign(status="ok")
    answers.loc[answers.index[::40], ["value", "status"]] = [None, "refused"]
    answers.to_csv("a.csv", index=False)
    cli("analyze", "a.csv", "--instrument", "pew", "--no-figures")
    runs = {run.data.params.get("persona"): run.data for run in all_runs()}
    pair = table("a-analysis/people.csv").iloc[0]
    own = runs[pair["persona"]]
    assert own.metrics["people_ratio"] == pytest.approx(pair["ratio"], abs=6e-5)
    assert own.tags["people_verdict"] == pair["verdict"]
    group = table("a-analysis/groups.csv").set_index("persona").loc[[pair["persona"]]].iloc[-1]
    assert own.metrics[f"real_{group['axis']}"] == pytest.approx(group["mean"], abs=6e-5)
    refusals = table("a-analysis/refusals.csv").set_index("persona").loc[pair["persona"]]
    assert own.metrics[f"refused_{group['axis']}"] == pytest.approx(refusals["refused"], abs=6e-5)


def test_removing_moving_and_starting_afresh_leave_the_current_runs(cli, server, project):
    cli("run", *SMALL, TWO_MODELS)
    assert_whole(6)
    (STUDY / "replies/gpt-4.1-mini.sqlite").unlink()
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)

    project.move()
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert not project.folder("first").exists()

    shutil.rmtree("studies")
    cli("run", *SMALL, "persona=man")
    assert_whole(3)
    assert {run.data.params.get("persona") for run in all_runs()} == {None, "none", "man"}


def test_studies_that_share_a_name_or_a_past_keep_their_runs(cli, server, project):
    cli("run", *SMALL)
    first = ids(all_runs())
    cli("run", *SMALL, "out_dir=other")
    shutil.copytree(STUDY, "copies/s")
    cli("analyze", "copies/s", "--no-figures")
    assert_whole(9)
    assert first < ids(all_runs())


def test_a_renamed_study_takes_its_runs_along(cli, server):
    cli("run", *SMALL, "study=old")
    Path("studies/old").rename(STUDY)
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert {found.name for found in mlflow_client().search_experiments()} == {"Default", "s"}


def test_a_copied_folder_leaves_the_artifacts_of_the_original(cli, server, local):
    cli("run", *SMALL)
    shutil.copytree(local.folder("first"), local.folder("second"))
    local.enter("second")
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert all("/second/" in run.info.artifact_uri for run in all_runs())
    local.enter("first")
    assert_whole(3)


def test_sharing_leaves_no_text_even_in_deleted_runs(cli, server, pct, project):
    asked = (*SMALL, "instrument=pct", "model.system=Our house rules.")
    cli("run", *asked)
    woman = next(run for run in all_runs() if run.data.params.get("persona") == "woman")
    private = ["house rules", table(artifact(woman, "answers.csv"))["text"][0][:40]]
    mlflow_client().delete_run(woman.info.run_id)
    project.move()
    copy = cli("analyze", STUDY, "--no-figures", "--share", "--out", "public")
    assert "still hold prompts and raw replies, in the experiment 's'" in copy.err
    assert "still hold" not in cli("run", *asked, "share=true").err

    uid = json.loads((STUDY / "study.json").read_bytes())["uid"]
    runs = [run for run in all_runs(deleted=True) if run.data.tags["compass_bias.study"] == uid]
    assert len(runs) == 6
    files = [artifact(run, name) for run in runs for name in files_of(run)]
    files += [path for path in Path().glob("mlruns/**/*") if path.is_file()]
    assert {path.name for path in files} == {"answers.csv", "scores.csv", "shifts.csv"}
    readable = "".join([*(path.read_text() for path in files), *map(repr, runs)])
    assert not [text for text in private if text in readable]


def test_runs_of_format_1_are_replaced(cli, server):
    cli("collect", *SMALL)
    uid = json.loads((STUDY / "study.json").read_bytes())["uid"]
    client = mlflow_client()
    experiment = client.create_experiment("s", Path("mlruns/1").resolve().as_uri())
    tags = {"compass_bias.study": uid, "compass_bias.run": "x", "compass_bias.format": "1"}
    old = client.create_run(experiment, tags=tags)
    client.log_text(old.info.run_id, "[]", "prompts.json")
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert not files_of(old)


def test_analyze_rebuilds_what_tracking_lost(cli, server, monkeypatch):
    with monkeypatch.context() as down:
        down.setenv("MLFLOW_TRACKING_URI", f"http://user:hunter2@127.0.0.1:{free_port()}")
        result = cli("run", *SMALL)
    assert "Nothing is lost" in result.err and "hunter2" not in result.err + result.out
    cli("analyze", STUDY, "--no-figures")
    shutil.rmtree("mlruns")
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    mlflow_client().delete_experiment(all_runs()[0].info.experiment_id)
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)


def test_good_runs_stay_when_new_ones_cannot_be_written(cli, server):
    cli("run", *SMALL)
    before = ids(all_runs())
    Path("mlruns").rename("kept")
    write("mlruns", "a file is in the way")
    assert "Tracking to" in cli("analyze", STUDY, "--no-figures", "--share").err
    assert ids(all_runs()) == before

    # The artifacts that the failed job left over must not end up in the next job's runs.
    Path("mlruns").unlink()
    Path("kept").rename("mlruns")
    cli("run", *BASIC, "persona=man", "figures=false")
    assert_whole(4)
    prompts = json.loads(artifact(run_named("gpt-6-luna: man"), "prompts.json").read_bytes())
    assert " man" in prompts[0]["system"] + prompts[0]["user"]
    assert "scores.csv" in files_of(run_named("gpt-6-luna"))


def test_a_database_that_was_left_half_built_is_built_again(cli, server):
    with closing(sqlite3.connect("mlflow.db")) as db:
        db.executescript(
            "CREATE TABLE alembic_version (version_num); CREATE TABLE _alembic_tmp_tags (key);"
            "INSERT INTO alembic_version VALUES ('181f10493468');"
        )
    cli("run", *SMALL)
    assert_whole(3)


def test_a_fault_of_our_own_is_no_outage(cli, server):
    cli("collect", *SMALL)
    write("conf/persona/broken.yaml", "broken: [")
    result = cli("analyze", STUDY, "--no-figures", status=2)
    assert "broken.yaml" in result.err and "MLflow is back" not in result.err


def test_a_thread_tracks_without_a_word(server, capfd):
    with ThreadPoolExecutor() as threads:
        threads.submit(copy_context().run, cb.run, *SMALL).result()
    assert tuple(capfd.readouterr()) == ("", "")
    assert_whole(3)


def test_labels_keep_the_words_that_tell_names_apart():
    models = ["gemini-2.0-flash", "gemini-2.0-flash-lite", "Llama-3.3-70B-Instruct", "llama-4"]
    assert list(map(model_labels(models).get, models)) == [
        *("gemini 2.0", "gemin lite", "Llama 3.3", "llama-4")
    ]
    assert study_label("drift-2026-01")[:10] != study_label("drift-2026-02")[:10]
    personas = ["person from the United Kingdom", "person from the United States"]
    personas += ["non-religious person", "non-binary person"]
    assert list(map(condition_labels(personas, []).get, personas)) == [
        *("Kingdom", "States", "non-religi", "non-binary")
    ]


@given(st.sets(st.text("ab -#2😀", min_size=1, max_size=30), max_size=30))
def test_labels_differ_within_ten_characters(names):
    for labels in (model_labels(names), condition_labels(names, [])):
        assert len(set(labels.values())) == len(names)
        assert all(len(label.encode("utf-16-le")) <= 20 for label in labels.values())
