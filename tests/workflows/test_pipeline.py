"""The DVC pipeline, in real clones."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.helpers import checkout, commit, shell, table, tracked_runs, wait_until, write


@pytest.fixture
def repo(tmp_path, server, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    folder = checkout(tmp_path / "first")
    set_params(folder, models=["gpt-6-luna"], languages=["en", "de"], collect={"persona": ["man"]})
    return folder


def set_params(folder, **changes):
    params = yaml.safe_load((folder / "params.yaml").read_text())
    (folder / "params.yaml").write_text(yaml.safe_dump(params | changes))


def dvc(folder, *arguments):
    return shell("dvc", *arguments, cwd=folder)


def stages_run(output):
    return [line.split("'")[1] for line in output.splitlines() if line.startswith("Running stage")]


@pytest.mark.slow
def test_only_what_changed_runs_again_here_or_in_another_clone(repo, server, tmp_path):
    server.mind = lambda call, text: len(call.system + text) % 3 == 0
    dvc(repo, "repro")
    assert len(tracked_runs("pipeline-balanced-paper")[1]) == 4
    assert stages_run(dvc(repo, "repro")) == []
    set_params(repo, report={"dpi": 60, "tracking": False})
    assert stages_run(dvc(repo, "repro")) == ["report"]
    dvc(repo, "remote", "add", "--default", "folder", tmp_path / "remote")
    dvc(repo, "push")
    commit(repo)

    other = tmp_path / "second"
    shell("git", "clone", repo, other)
    dvc(other, "pull")
    dvc(other, "repro", "--force", "analyze")
    for name in ("results/scores.csv", "results/shifts.csv", "replies/gpt-6-luna.jsonl"):
        assert (other / "pipeline" / name).read_bytes() == (repo / "pipeline" / name).read_bytes()
    assert len(server.calls) == 3

    write(other / "inputs/scoring/key.csv", "item,economic,social\n1,1,\n2,-1,\n3,,1\n4,,-1\n")
    set_params(other, analyze={"key": "inputs/scoring/key.csv"})
    assert stages_run(dvc(other, "repro", "analyze")) == ["analyze"]
    assert "gpt-6-luna.baseline.economic" in dvc(other, "metrics", "diff")
    dvc(other, "plots", "show")

    set_params(other, collect={"persona": ["woman"]})
    dvc(other, "repro", "analyze")
    assert [" woman " in call.system for call in server.calls[3:]] == [True]
    assert set(table(other / "pipeline/results/scores.csv")["persona"]) == {"none", "woman"}


@pytest.mark.slow
def test_a_killed_repro_and_a_forced_checkout_lose_no_reply(repo, server):
    set_params(
        repo,
        languages=["en"],
        collect={"persona": "none", "repeats": 2},
        report={"figures": False, "tracking": False},
    )
    dvc(repo, "repro")
    set_params(repo, collect={"persona": "none", "repeats": 40, "concurrency": 1})
    server.script = lambda call: asyncio.Event().wait() if len(server.calls) == 21 else None
    process = subprocess.Popen(["dvc", "repro"], cwd=repo, start_new_session=True)
    wait_until(lambda: len(server.calls) == 21)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    dvc(repo, "checkout", "--force")
    dvc(repo, "repro", "collect")
    assert len(server.answered) == 40


@pytest.mark.slow
def test_the_pcts_translations_have_the_digests_in_mlflow(repo, pct):
    languages = ["en", "de", "fr", "cs", "it", "pl", "es"]
    set_params(repo, instrument="pct", languages=languages, report={"figures": False})
    dvc(repo, "repro")
    stages = yaml.safe_load((repo / "dvc.lock").read_text())["stages"]
    outputs = {
        f"pct-{code}": stages[f"questionnaire@{code}"]["outs"][0]["md5"] for code in languages
    }
    _, runs = tracked_runs("pipeline-pct-paper")
    assert {
        d.dataset.name: d.dataset.digest for run in runs for d in run.inputs.dataset_inputs
    } == outputs
    changed = shell("git", "status", "--porcelain", cwd=repo).split()[1::2]
    assert sorted(changed) == ["dvc.lock", "params.yaml"]
