"""The table that the MLflow UI opens on. It is also among the experiment's saved views."""

import json
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from compass_bias.tracking.content import RunContent

_KEY = "compass-bias"
VIEW_TAG = f"mlflow.sharedViewState.{_KEY}"
_RUN_NAME = "tags.`mlflow.runName`"
_MOST_AXES = 12  # the view must fit in a tag
_MARGIN_PX, _LETTER_PX, _WIDEST_PX = 130, 7, 760


def table_view(axes: Sequence[str], models: Sequence["RunContent"]) -> str:
    """`axes` are named as in the metrics."""
    runs = [run for model in models for run in (model, *model.children)]
    logged = {f"metrics.`{name}`" for run in runs for name in run.metrics}
    logged |= {f"tags.`{name}`" for run in runs for name in run.tags}
    wanted = [
        f"{kind}.`{prefix}{axis}`"
        for kind, prefixes in (("metrics", ("", "shift_", "net_")), ("tags", ("verdict_",)))
        for prefix in prefixes
        for axis in axes[:_MOST_AXES]
    ]
    wanted += ["metrics.`people_ratio`", "tags.`people_verdict`", "tags.`flags`"]
    params = [f"params.`{name}`" for name in ("protocol", "language", "date")]
    longest = max(len(run.name) for run in runs)
    state = {
        "selectedColumns": [column for column in wanted if column in logged] + params,
        "columnWidths": {_RUN_NAME: min(_MARGIN_PX + _LETTER_PX * longest, _WIDEST_PX)},
        # In the order of time, MLflow folds each model's conditions away.
        "orderByKey": _RUN_NAME,
        "orderByAsc": True,
    }
    now = int(time.time() * 1000)
    return json.dumps({"name": "Scores and shifts", "createdAt": now, "state": json.dumps(state)})


def table_path(experiment_id: str) -> str:
    query = f"viewStateShareKey={_KEY}&workflowType=machine_learning"
    return f"/#/experiments/{experiment_id}/runs?{query}"
