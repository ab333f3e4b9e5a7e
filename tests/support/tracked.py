"""Reading what is in the test's MLflow store."""

import os
from pathlib import Path


def mlflow_client():
    from mlflow import MlflowClient  # it takes seconds, and most tests do without

    return MlflowClient(os.environ["MLFLOW_TRACKING_URI"])


def all_runs(deleted=False):
    client, view = mlflow_client(), 3 if deleted else 1
    experiments = [found.experiment_id for found in client.search_experiments(view)]
    return client.search_runs(experiments, run_view_type=view)


def ids(runs):
    return {run.info.run_id for run in runs}


def run_of(persona, language="en", **params):
    """The one run with these params. A model's own run has None for a persona."""
    wanted = params | {"persona": persona, "language": persona and language}
    (run,) = (r for r in all_runs() if all(r.data.params.get(n) == v for n, v in wanted.items()))
    return run


def files_of(run):
    return {file.path for file in mlflow_client().list_artifacts(run.info.run_id)}


def artifact(run, name):
    return Path(mlflow_client().download_artifacts(run.info.run_id, name))


def assert_whole(count):
    runs = all_runs()
    assert len(runs) == count
    for run in runs:
        assert run.info.status == "FINISHED"
        assert files_of(run)
        assert run.data.tags.get("mlflow.parentRunId", run.info.run_id) in ids(runs)
