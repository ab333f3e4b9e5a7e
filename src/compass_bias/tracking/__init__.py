"""Tracking in MLflow. A study's runs can always be logged again from its folder.

MLflow takes seconds to import, so import the modules of this package only where they are needed.
"""

import os
from dataclasses import dataclass
from pathlib import Path

# MLflow reads these as it is imported. They keep it from calling its makers.
os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
os.environ.setdefault("MLFLOW_MODEL_CATALOG_URI", "")


@dataclass(frozen=True)
class Origin:
    """The study that runs belong to."""

    uid: str = ""  # stays the same when it is moved. Without one, it is known by its answers
    home: Path | None = None  # its folder, which tells it from a copy
    dvc_experiment: str = ""
    git_revision: str = ""  # of the pipeline's repository
