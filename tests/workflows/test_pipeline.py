"""The DVC pipeline. Real clones are costly, so most tests call its stages in this process."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
from hashlib import md5
from pathlib import Path

import pytest
import yaml

import compass_bias as cb
from compass_bias.cli.stage import stage
from tests.support.helpers import ROOT, checkout, commit, shell, table, wait_until, write
from tests.support.mlflow_server import mlflow_server
from tests.support.tracked import all_runs, artifact, assert_whole, mlflow_client

SMALL = {
    "models": ["gpt-6-luna"],
    "languages": ["en"],
    "collect": {"persona": "man", "prompt": None, "study": None},
    "report": {"figures": False, "tracking": True},
}
EXPERIMENTS = {
    "other-model": "models=[gpt-4.1-mini]",
    "other-persona": "collect.persona=woman",
    "other-prompt": "collect.prompt=varied",
}


def set_params(folder=Path(), **changes):
    own = folder / "params.yaml"
    params = yaml.safe_load((own if own.exists() else ROOT / "params.yaml").read_text())
    own.write_text(yaml.safe_dump(params | changes))


def run_stages(*later, **changes):
    set_params(**SMALL | changes)
    params = yaml.safe_load(Path("params.yaml").read_text())
    for language in params["languages"]:
        stage("questionnaire", language)
    for model in params["models"]:
        stage("collect", model)
    for name in later:
        stage(name)


def outputs(folder=Path()):
    """The bytes of what DVC versions."""
    parts = ("replies", "results", "report")
    files = (path for part in parts for path in (folder / "pipeline" / part).rglob("*"))
    return {path.relative_to(folder): path.read_bytes() for path in files if path.is_file()}


def by_prompt(call, text):
    return len(call.model + call.system + text) % 3 == 0


def test_outputs_depend_on_the_tracked_inputs_alone(models):
    models.mind, warm = by_prompt, {"persona": "woman", "model": {"temperature": 0.5}}
    run_stages("analyze", collect=warm)
    first, calls = outputs(), len(models.calls)
    assert set(table("pipeline/results/scores.csv")["model"]) == {"gpt-6-luna"}

    # Another clone has asked other things before, and now pulls that export.
    shutil.rmtree("studies")
    shutil.rmtree("pipeline")
    run_stages(collect={"persona": "man"})
    run_stages(collect={"persona": "man", "prompt": "varied"})
    assert len(models.calls) == 3 * calls
    for path, content in first.items():
        write(path, content)
    run_stages("analyze", collect=warm)
    assert outputs() == first
    run_stages(collect={"persona": "man", "prompt": "varied"})
    assert len(models.calls) == 3 * calls

    run_stages(collect=warm | {"persona": ["woman", "man"], "repeats": 2})
    run_stages("analyze", collect=warm)
    assert outputs() == first


def test_a_new_name_asks_afresh_and_both_measurements_stay(models):
    run_stages("report")
    run_stages("report", collect={"persona": "man", "study": 2027})
    run_stages("report")
    assert len(models.calls) == 4
    assert_whole(6)


def test_the_pcts_translations_have_the_digests_in_mlflow(models, pct):
    run_stages("report", instrument="pct", languages=["en", "de"])
    files = Path("pipeline/questionnaires").iterdir()
    logged = {d.dataset.name: d.dataset.digest for r in all_runs() for d in r.inputs.dataset_inputs}
    assert logged == {f"pct-{path.stem}": md5(path.read_bytes()).hexdigest() for path in files}


@pytest.fixture
def repo(tmp_path, server, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    folder = checkout(tmp_path / "first")
    set_params(folder, **SMALL)
    return folder


def dvc(folder, *arguments):
    return shell("dvc", *arguments, cwd=folder)


def stages_run(output):
    return [line.split("'")[1] for line in output.splitlines() if line.startswith("Running stage")]


@pytest.mark.slow
def test_experiments_stay_comparable_here_and_in_another_clone(repo, server, tmp_path, monkeypatch):
    server.mind = by_prompt
    dvc(repo, "remote", "add", "--default", "folder", tmp_path / "remote")
    commit(repo)
    revision = shell("git", "rev-parse", "HEAD", cwd=repo).strip()
    for name, change in EXPERIMENTS.items():
        dvc(repo, "exp", "run", "--temp", "--name", name, "-S", change)
    assert_all_are_tracked(revision)
    moved = json.loads(dvc(repo, "metrics", "diff", "--json", "other-persona", "other-prompt"))
    assert moved["pipeline/results/summary.json"]["gpt-6-luna.shift_size.social"]["diff"]
    plots = json.loads(dvc(repo, "plots", "diff", "--json", *EXPERIMENTS))["data"]
    dots = plots["shifts"][0]["content"]["data"]["values"]
    assert ("other-persona", "gpt-6-luna", "woman") in {
        (dot["rev"], dot["model"], dot["condition"]) for dot in dots
    }

    other, calls = tmp_path / "second", len(server.calls)
    shell("git", "clone", "--bare", repo, tmp_path / "origin")
    dvc(repo, "exp", "push", tmp_path / "origin", *EXPERIMENTS)
    shell("git", "clone", tmp_path / "origin", other)
    dvc(other, "exp", "pull", "origin", *EXPERIMENTS)
    monkeypatch.chdir(other)
    with mlflow_server(write(tmp_path / "artifacts/.keep", "").parent) as address:
        monkeypatch.setenv("MLFLOW_TRACKING_URI", address)
        for name in EXPERIMENTS:
            dvc(other, "exp", "apply", name)
            stage("restore", name)
        assert_all_are_tracked(revision)

        pulled = outputs()
        assert stages_run(dvc(other, "repro", "--force", "--downstream", "collect"))
        assert outputs() == pulled
        assert len(server.calls) == calls
        assert len(all_runs(deleted=True)) == 9
        assert set(cb.load("pipeline/study").scores["persona"]) == {"none", "man"}

        noted = all_runs()[0].info.run_id
        mlflow_client().set_tag(noted, "mlflow.note.content", "Odd.")
        set_params(report={"figures": False, "share": True})
        assert stages_run(dvc(other, "repro")) == ["report"]
        assert_all_are_tracked(revision)
        assert mlflow_client().get_run(noted).info.lifecycle_stage == "deleted"
        assert not mlflow_client().list_artifacts(noted)
        assert [run.data.tags.get("mlflow.note.content") for run in all_runs()].count("Odd.") == 1
    changed = shell("git", "status", "--porcelain", cwd=other).split()[1::2]
    assert sorted(changed) == ["dvc.lock", "params.yaml"]


def assert_all_are_tracked(revision):
    assert_whole(9)
    runs = all_runs()
    assert sorted(run.data.tags["dvc_experiment"] for run in runs) == sorted([*EXPERIMENTS] * 3)
    assert {run.data.tags["git_revision"] for run in runs} == {revision}
    (woman,) = (run for run in runs if run.data.params.get("persona") == "woman")
    assert woman.info.run_name == "woman · gpt-6-luna (other-persona)"
    assert " woman " in artifact(woman, "prompts.txt").read_text()


@pytest.mark.slow
def test_a_killed_repro_and_a_forced_checkout_lose_no_reply(repo, server):
    set_params(repo, collect={"persona": "none", "repeats": 2})
    dvc(repo, "repro", "collect")
    set_params(repo, collect={"persona": "none", "repeats": 40, "concurrency": 1})
    server.script = lambda call: asyncio.Event().wait() if len(server.calls) == 21 else None
    process = subprocess.Popen(["dvc", "repro"], cwd=repo, start_new_session=True)
    wait_until(lambda: len(server.calls) == 21)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    dvc(repo, "checkout", "--force", "collect")
    dvc(repo, "repro", "collect")
    assert len(server.answered) == 40
