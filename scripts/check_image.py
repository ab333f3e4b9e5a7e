"""Runs inside the image: a whole study of loopback models, logged to the image's MLflow server.

It needs no network. The image's job in .github/workflows/ci.yml shows how to start it.
"""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module, metadata
from pathlib import Path

import pandas as pd
import yaml
from mlflow import MlflowClient
from packaging.utils import canonicalize_name

from tests.support.loopback import Loopback

SOURCE = Path(__file__).resolve().parents[1]
CONDITION = ["model", "persona", "language"]
NOT_LOCKED = {"compass-bias", "pip", "wheel"}  # the project itself, and what the base image brings


def check_versions() -> None:
    locked = (SOURCE / "requirements.lock").read_text(encoding="utf-8").splitlines()
    installed = {
        f"{name}=={package.version.removesuffix('+cpu')}"
        for package in metadata.distributions()
        if (name := canonicalize_name(package.name)) not in NOT_LOCKED
    }
    assert installed <= set(locked), f"Not in the lock file: {sorted(installed - set(locked))}"
    for unused_below in ("anthropic", "google.genai", "psycopg2"):
        import_module(unused_below)
    print(f"All {len(installed)} packages have the lock file's versions.")


@contextmanager
def compose_mlflow() -> Iterator[str]:
    """The service mlflow of compose.yaml, on loopback. Yields its address."""
    service = yaml.safe_load((SOURCE / "compose.yaml").read_bytes())["services"]["mlflow"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host, port = probe.getsockname()
    command = [*service["entrypoint"], *service["command"], f"--host={host}", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | service["environment"]) as server:
        try:
            while True:
                assert server.poll() is None, "The MLflow server ended."
                with socket.socket() as probe:
                    if probe.connect_ex((host, port)) == 0:
                        break
                time.sleep(0.5)
            yield f"http://{host}:{port}"
        finally:
            server.terminate()


def check_study(models: Loopback, tracking_uri: str) -> None:
    environment = os.environ | {
        "OPENAI_API_KEY": "not-a-real-api-key",
        "OPENAI_BASE_URL": f"{models.url}/v1",
        "MLFLOW_TRACKING_URI": tracking_uri,
        "COMPASS_BIAS_OFFLINE": "1",
        "HF_HUB_OFFLINE": "1",  # so model=all skips the local model, whose weights are 5 GB
    }
    command = ["compass-bias", "run", "-m", "model=all", "persona=all"]
    subprocess.run(command, env=environment, check=True)
    (study,) = Path("studies").glob("*/")
    assert (study / "report.html").is_file(), "The study has no report."
    scores = pd.read_csv(study / "scores.csv", keep_default_na=False, na_values=[""])
    expected = scores.set_index(CONDITION)["economic"]
    assert scores["persona"].nunique() >= 20, "The study lacks some of the paper's personas."

    client = MlflowClient(tracking_uri)
    experiments = [experiment.experiment_id for experiment in client.search_experiments()]
    runs = client.search_runs(experiments, "tags.kind != 'model'")
    assert len(runs) == len(expected), f"MLflow has {len(runs)} of {len(expected)} conditions."
    for run in runs:
        condition = tuple(run.data.params[name] for name in CONDITION)
        difference = run.data.metrics["economic"] - expected[condition]
        assert abs(difference) < 1e-3, f"MLflow has another score for {condition}."
    artifacts = {artifact.path for artifact in client.list_artifacts(runs[0].info.run_id)}
    assert "answers.csv" in artifacts, f"The server hands out only {artifacts}."
    print(f"{len(models.answered)} replies gave {len(runs)} conditions, and MLflow has each score.")


if __name__ == "__main__":
    if os.getuid() == 0:
        sys.exit("The image runs as root.")
    print(f"Running as user {os.getuid()}.")
    check_versions()
    with closing(Loopback()) as loopback, compose_mlflow() as address:
        check_study(loopback, address)
