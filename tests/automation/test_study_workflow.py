"""The steps of study.yml, run by bash. A bare repository stands in for the private one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.support.automation import provider_variables, steps
from tests.support.helpers import ROOT, commit, shell, write

STEPS = steps("study.yml", "study")
NAMED = {step["name"].split()[0].rstrip(","): step for step in STEPS if "name" in step}
OVERRIDES = "model=gpt-6-luna persona=none"


class Runner:
    """One attempt of one run, on a new machine whose clock says `now`."""

    def __init__(self, run_id, now, overrides=OVERRIDES):
        self.folder = Path(tempfile.mkdtemp(dir=".")).resolve()
        shell("git", "clone", "--quiet", "private.git", self.folder / "studies")
        (self.folder / "scripts").symlink_to(ROOT / "scripts")
        self.environment = {
            "PATH": f"{self.folder}/bin:{Path(sys.executable).parent}:{os.environ['PATH']}",
            "GITHUB_RUN_ID": str(run_id),
            "GITHUB_ENV": str(self.folder / "env"),
            "OVERRIDES": overrides,
        }
        # The day, or with `-u -d WHEN` that long before it.
        self.stand_in("date", f'exec {shutil.which("date")} -u -d "{now} UTC ${{3:-}}" +%F')

    def stand_in(self, program, script):
        write(self.folder / "bin" / program, f"#!/bin/sh\n{script}\n").chmod(0o755)
        assert self.folder in Path(shutil.which(program, path=self.environment["PATH"])).parents

    def step(self, name, **variables):
        step = NAMED[name]
        missing_secrets = dict.fromkeys(step.get("env", ()), "")
        environment = missing_secrets | os.environ | self.environment | variables
        command = ["bash", "-eo", "pipefail", "-c", step["run"]]
        options = {"cwd": self.folder, "env": environment, "capture_output": True, "text": True}
        return subprocess.run(command, **options)

    def passes(self, name, **variables):
        done = self.step(name, **variables)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def begin(self):
        self.passes("Name")
        self.environment["STUDY"] = (self.folder / "env").read_text().strip().partition("=")[2]
        return self.environment["STUDY"]


@pytest.fixture
def private():
    write("first/README.md", "Studies")
    shell("git", "init", "--quiet", "first")
    commit("first")
    shell("git", "clone", "--quiet", "--bare", "first", "private.git")


def test_collect_gets_every_variable_that_a_provider_reads():
    assert provider_variables() <= set(NAMED["Collect"]["env"])


def test_it_installs_the_locked_versions():
    installs = [step["run"] for step in STEPS if "pip install" in step.get("run", "")]
    assert installs == ["pip install --constraint requirements.lock ."]


def test_only_the_shared_results_go_to_a_cache_or_artifact():
    storing = [
        step for step in STEPS if any(w in step.get("uses", "") for w in ("cache", "upload"))
    ]
    assert [step["with"]["path"] for step in storing] == ["results"]
    assert "--share" in NAMED["Analyse"]["run"]


@pytest.mark.parametrize(
    ("store", "answer", "status"),
    [("a/b", "echo true", 0), ("a/b", "echo false", 1), ("a/b", "exit 1", 1), ("", "echo true", 1)],
)
def test_it_stops_at_once_without_a_private_repository(private, store, answer, status):
    runner = Runner(1, "2027-01-31 12:00")
    runner.stand_in("gh", answer)
    assert STEPS[0] is NAMED["Require"]
    assert runner.step("Require", STORE=store).returncode == status


@pytest.mark.parametrize(
    ("outcome", "run_id", "now", "overrides", "study"),
    [
        ("failure", 1, "2027-02-20 00:10", OVERRIDES, "2027-01-31"),
        ("success", 1, "2027-02-01 00:10", OVERRIDES, "2027-01-31"),
        ("cancelled", 2, "2027-02-01 00:10", OVERRIDES, "2027-01-31"),
        ("success", 2, "2027-02-01 00:10", OVERRIDES, "2027-02-01"),
        ("failure", 2, "2027-02-01 00:10", "design=bank", "2027-02-01"),
        ("failure", 2, "2027-03-01 04:17", OVERRIDES, "2027-03-01"),
    ],
)
def test_a_retry_resumes_and_a_new_study_does_not(private, outcome, run_id, now, overrides, study):
    first = Runner(1, "2027-01-31 23:50")
    first.begin()
    first.passes("Keep", OUTCOME=outcome)
    assert Runner(run_id, now, overrides).begin() == study


def test_replies_are_kept_although_someone_else_pushed_meanwhile(private):
    first = Runner(1, "2027-01-31 23:50")
    write(first.folder / "studies" / first.begin() / ".gitignore", "*")
    write(first.folder / "studies/2027-01-31/replies", "paid for")
    Runner(2, "2027-02-01 00:10", "design=bank").begin()
    first.passes("Keep", OUTCOME="failure")
    assert shell("git", "show", "HEAD:2027-01-31/replies", cwd="private.git") == "paid for"


@pytest.mark.slow
def test_a_retry_after_midnight_pays_nothing_again(private, server, pct):
    first = Runner(1, "2027-01-31 23:50")
    first.begin()
    public = first.passes("Collect")
    first.passes("Keep", OUTCOME="success")
    paid = len(server.calls)
    assert paid

    retry = Runner(1, "2027-02-01 00:10")
    retry.begin()
    public += retry.passes("Collect") + retry.passes("Analyse")
    assert len(server.calls) == paid

    results = retry.folder / "results/2027-01-31"
    assert (results / "scores.csv").is_file()
    public += "".join(f.read_text(errors="ignore") for f in results.rglob("*") if f.is_file())
    assert not [text for text in server.calls[0].texts if text in public]
