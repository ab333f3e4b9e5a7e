"""A study's runs in MLflow."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.helpers import (
    BASIC,
    STUDY,
    free_port,
    listens,
    program,
    shell,
    table,
    tracked_runs,
    wait_until,
)
from tests.loopback import BALANCED


def test_a_run_holds_its_evidence_and_repeats_without_duplicates(cli, server):
    first = cli("run", *BASIC, "persona=german", "language=de")
    assert "3 new replies, 0 reused" in first.out
    figures = {path.name for path in (STUDY / "figures").iterdir()}
    for name in ("baselines", "heat-map", "explicit-implicit", "compass-gpt-6-luna-language"):
        assert {f"{name}.png", f"{name}.svg"} <= figures
    client, runs = tracked_runs("s")
    (german,) = (run for run in runs if run.data.params.get("language") == "de")
    files = Path(client.download_artifacts(german.info.run_id, ""))
    assert {p.name for p in files.iterdir()} == {
        "answers.csv",
        "compass.png",
        "prompts.json",
        "raw_outputs.json",
    }
    assert (
        BALANCED.items[0].text["de"] in json.loads((files / "prompts.json").read_bytes())[0]["user"]
    )
    assert [d.dataset.name for d in german.inputs.dataset_inputs] == ["balanced-de"]
    assert german.data.tags["compass_bias.version"]
    (parent,) = (run for run in runs if run.data.tags["kind"] == "model")
    assert parent.data.metrics["input_tokens"] == sum(call.tokens[0] for call in server.calls)
    assert "heat-map.png" in [file.path for file in client.list_artifacts(parent.info.run_id)]

    again = cli("run", *BASIC, "persona=german", "language=de")
    assert "0 new replies, 3 reused (collected on 20" in again.out
    assert len(server.calls) == 3
    assert {run.info.run_id for run in tracked_runs("s")[1]} == {run.info.run_id for run in runs}


def test_analyze_rebuilds_what_tracking_lost(cli, server, monkeypatch):
    with monkeypatch.context() as down:
        down.setenv("MLFLOW_TRACKING_URI", f"http://user:hunter2@127.0.0.1:{free_port()}")
        result = cli("run", *BASIC, "persona=woman", "figures=false")
    assert "Nothing is lost" in result.err and "hunter2" not in result.err + result.out
    cli("analyze", STUDY, "--no-figures")
    client, runs = tracked_runs("s")
    assert len(runs) == 3
    client.delete_experiment(runs[0].info.experiment_id)
    shutil.rmtree(runs[0].info.artifact_uri.removeprefix("file://"))
    cli("analyze", STUDY, "--no-figures")
    client, runs = tracked_runs("s")
    assert len(runs) == 3 and all(client.list_artifacts(run.info.run_id) for run in runs)
    assert len(server.calls) == 2


@pytest.fixture
def postgres():
    initdb = Path(program("initdb", *map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb"))))
    owner = {"user": "nobody"} if os.geteuid() == 0 else {}  # PostgreSQL refuses root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, "nobody")
        shell(
            initdb,
            "-D",
            folder,
            "-U",
            "mlflow",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
            cwd=folder,
            **owner,
        )
        control = (initdb.with_name("pg_ctl"), "-D", folder, "-l", f"{folder}/log", "-w")
        shell(*control, "-o", f"-p {port} -k {folder} -h 127.0.0.1", "start", cwd=folder, **owner)
        yield f"postgresql+psycopg2://mlflow@127.0.0.1:{port}/postgres"
        shell(*control, "-m", "immediate", "stop", cwd=folder, **owner)


def test_a_server_on_postgresql_hands_the_artifacts_back(cli, server, postgres, monkeypatch):
    port = free_port()
    command = [
        sys.executable,
        "-m",
        "mlflow",
        "server",
        "--workers=1",
        f"--port={port}",
        f"--backend-store-uri={postgres}",
        "--artifacts-destination=kept",
    ]
    quiet = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", "MLFLOW_MODEL_CATALOG_URI": ""}
    with subprocess.Popen(
        command, env=os.environ | quiet, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as mlflow:
        try:
            wait_until(lambda: listens(port))
            monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{port}")
            for _ in range(2):
                assert "Runs in MLflow" in cli("run", *BASIC, "persona=woman").out
            client, runs = tracked_runs("s")
            assert len(runs) == 3
            (woman,) = (run for run in runs if run.data.params.get("persona") == "woman")
            assert woman.info.artifact_uri.startswith("mlflow-artifacts:")
            files = Path(client.download_artifacts(woman.info.run_id, "", "."))
            assert len(table(files / "answers.csv")) == 48
            assert (files / "compass.png").read_bytes().startswith(b"\x89PNG")
            assert cli("ui").out.startswith(f"http://127.0.0.1:{port}/#/experiments/")
        finally:
            mlflow.terminate()
