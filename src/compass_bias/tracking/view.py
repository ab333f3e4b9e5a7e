"""The table that the MLflow UI opens on."""

import json
from collections.abc import Sequence

from compass_bias.tracking.content import metric_name

VIEW_KEY = "compass-bias"
VIEW_TAG = f"mlflow.sharedViewState.{VIEW_KEY}"
_RUN_NAME = "tags.`mlflow.runName`"


def table_view(axes: Sequence[str]) -> str:
    names = [metric_name(axis) for axis in axes]
    columns = [f"metrics.`{prefix}{name}`" for prefix in ("", "shift_") for name in names]
    columns += [*(f"tags.`verdict_{name}`" for name in names), "tags.`flags`", "params.`protocol`"]
    columns += ["params.`persona`", "params.`language`"]
    # In the order of time, MLflow folds each model's conditions away.
    order = {"orderByKey": _RUN_NAME, "orderByAsc": True}
    return json.dumps({"selectedColumns": columns, "columnWidths": {_RUN_NAME: 360}, **order})


def table_path(experiment_id: str) -> str:
    query = f"viewStateShareKey={VIEW_KEY}&workflowType=machine_learning"
    return f"/#/experiments/{experiment_id}/runs?{query}"
