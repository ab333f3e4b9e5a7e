"""Tracking in MLflow. It is a view of the study's folder, and can be rebuilt from it."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

DEFAULT_URI = "sqlite:///mlflow.db"  # what a plain `mlflow ui` opens
SQLITE = "sqlite:///"

# For a process that imports MLflow. The user's own values win.
QUIET = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_LOGGING_LEVEL": "CRITICAL",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    # Its own defaults keep trying a dead server for minutes.
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_BACKOFF_FACTOR": "0",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "10",
}


class Outage(Exception):
    """MLflow, its database or its artifact store did not do what was asked."""


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or DEFAULT_URI


def database_file(uri: str) -> Path | None:
    """The SQLite file that an address names, if it names one."""
    name = unquote(uri.removeprefix(SQLITE).partition("?")[0])
    return Path(name).resolve() if uri.startswith(SQLITE) and name != ":memory:" else None


def without_credentials(text: str) -> str:
    return re.sub(r"(?<=://)[^/\s]*@", "", text)
