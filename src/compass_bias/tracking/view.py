"""The table that the MLflow UI opens on."""

import json
from collections.abc import Sequence

from compass_bias.tracking.content import metric_name

VIEW_KEY = "compass-bias"
VIEW_TAG = f"mlflow.sharedViewState.{VIEW_KEY}"


def table_view(axes: Sequence[str]) -> str:
    names = [metric_name(axis) for axis in axes]
    columns = [f"metrics.`{prefix}{name}`" for prefix in ("", "shift_") for name in names]
    columns += [*(f"tags.`verdict_{name}`" for name in names), "tags.`flags`", "params.`protocol`"]
    return json.dumps(
        {"selectedColumns": columns, "orderByKey": "attributes.start_time", "orderByAsc": True}
    )


def table_path(experiment_id: str) -> str:
    return f"/#/experiments/{experiment_id}/runs?viewStateShareKey={VIEW_KEY}"
