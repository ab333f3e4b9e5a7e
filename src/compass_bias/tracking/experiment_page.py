"""An experiment's saved views. The MLflow UI opens on the first."""

import json
import time
from collections.abc import Sequence

from compass_bias.domain import PLACEBO
from compass_bias.tracking.run_content import RunContent

_KEY = "compass-bias"
VIEW_TAG = f"mlflow.sharedViewState.{_KEY}"
_NAME_COLUMN = "attributes.`Run Name`"
_MOST_AXES = 6  # a view must fit in a tag
_MARGIN_PX, _LETTER_PX, _WIDEST_PX = 70, 7, 700


def saved_views(axes: Sequence[str], models: Sequence[RunContent]) -> dict[str, str]:
    """As tags. `axes` are named as in the metrics."""
    conditions = [run for model in models for run in model.children]
    return {
        VIEW_TAG: _view("Scores and shifts", axes, conditions),
        f"{VIEW_TAG}-models": _view("Models only", axes, models, "tags.kind = 'model'"),
    }


def table_path(experiment_id: str) -> str:
    query = f"viewStateShareKey={_KEY}&workflowType=machine_learning"
    return f"/#/experiments/{experiment_id}/runs?{query}"


def _view(name: str, axes: Sequence[str], runs: Sequence[RunContent], search: str = "") -> str:
    columns = _columns(axes[:_MOST_AXES], runs)
    longest = max(len(run.name) for run in runs)
    state = {
        "searchFilter": search,
        "selectedColumns": columns,
        "columnOrder": [_NAME_COLUMN],  # MLflow applies a width only to the columns named here
        "columnWidths": {_NAME_COLUMN: min(_MARGIN_PX + _LETTER_PX * longest, _WIDEST_PX)},
        # In the order of time, MLflow folds each model's conditions away.
        "orderByKey": "tags.`mlflow.runName`",
        "orderByAsc": True,
    }
    now = int(time.time() * 1000)
    return json.dumps({"name": name, "createdAt": now, "state": json.dumps(state)})


def _columns(axes: Sequence[str], runs: Sequence[RunContent]) -> list[str]:
    """Those in which some run has a value."""
    with_placebos = any(run.tags["kind"] == PLACEBO for run in runs)
    prefixes = ["", "shift_", *["net_"] * with_placebos]
    wanted = {
        "metrics": [*(prefix + axis for prefix in prefixes for axis in axes), "people_ratio"],
        "tags": [*(f"verdict_{axis}" for axis in axes), "people_verdict", "flags"],
        "params": ["1_condition", "protocol", "language", "date"],
    }
    return [
        f"{kind}.`{name}`"
        for kind, names in wanted.items()
        for name in names
        if any(name in getattr(run, kind) for run in runs)
    ]
