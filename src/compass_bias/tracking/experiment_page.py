"""What an experiment's page shows: its description, and its saved views of the runs."""

import html
import json
import re
from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from compass_bias.domain import TASK_SIDES
from compass_bias.report.text.task_words import SIDED
from compass_bias.tracking.run_content import RunContent, StudyContent

NOTE = "mlflow.note.content"  # the tag that holds a description
_VIEW = "compass-bias"
VIEW_TAG = f"mlflow.sharedViewState.{_VIEW}"
_CREATED = "runDateAndNestInfo"  # a column that cannot be hidden
_MOST_AXES, _MOST_COMPARED, _LONGEST_TAG = 6, 20, 5000

_FIRST_WORDS = "[Show the scores]("
_LAST_WORDS = "What you write below this line stays when the study is logged again."
_DESCRIPTION = """\
{first_words}{table}) · [Compare the models]({comparison}) · {finding}

**Scores.** If the table shows none, follow "Show the scores" again, and press "Override saved \
view" to keep them. A run's `finding` has its verdict, \
its shift from the baseline (beyond placebos, where they ran) and that number's interval.

**Two models.** Tick their runs and press Compare. Under Tags, the rows `finding_AXIS/CONDITION` \
set their shifts side by side, each with its verdict.

**One model over time.** Tick the studies on the page Experiments and press Compare. Then tick \
the model's run in each and press Compare again.

**Charts.** The Compare chart cuts names to ten characters, so chart by the short labels \
`1_model`, `1_condition` and `1_study`. It draws a run that lacks a number above all the others.

{last_words}"""


def page_tags(
    study: StudyContent, experiment_id: str, model_runs: Sequence[str], now: Mapping[str, str]
) -> dict[str, str]:
    """`now` has the experiment's present tags. What a user wrote around our description stays."""
    compared = {"runs": list(model_runs[:_MOST_COMPARED]), "experiments": [experiment_id]}
    query = urlencode(
        {name: json.dumps(ids, separators=(",", ":")) for name, ids in compared.items()}
    )
    ours = _DESCRIPTION.format(
        first_words=_FIRST_WORDS,
        table=table_path(experiment_id),
        comparison=f"#/compare-runs?{query}",
        finding=_as_text(study.finding()[:1000]),
        last_words=_LAST_WORDS,
    )
    block = re.compile(f"{re.escape(_FIRST_WORDS)}.*{re.escape(_LAST_WORDS)}", re.DOTALL)
    note, found = block.subn(lambda _: ours, now.get(NOTE, ""))
    if not found:
        note = f"{ours}\n\n{note}".strip()
    tags = {
        VIEW_TAG: _view("Scores and shifts", study.axes, study.runs),
        f"{VIEW_TAG}-models": _view("Models only", study.axes, study.models, "tags.kind = 'model'"),
    }
    return tags | {NOTE: note} if len(note) <= _LONGEST_TAG else tags


def table_path(experiment_id: str) -> str:
    """MLflow opens on its pages for traces unless the address or the browser says otherwise."""
    query = f"viewStateShareKey={_VIEW}&workflowType=machine_learning"
    return f"#/experiments/{experiment_id}/runs?{query}"


def _as_text(words: str) -> str:
    """MLflow renders a description as Markdown with HTML, and names come from users."""
    return re.sub(r"[\\`*_\[\]~|]", r"\\\g<0>", html.escape(words, quote=False))


def _view(name: str, axes: Sequence[str], runs: Sequence[RunContent], search: str = "") -> str:
    widths = _columns(axes[:_MOST_AXES], runs) | {"params.`1_study`": 110}
    state = {
        "searchFilter": search,
        "selectedColumns": list(widths),
        "columnOrder": ["attributes.`Run Name`", _CREATED, *widths],
        "columnWidths": {"attributes.`Run Name`": 205, _CREATED: 40, **widths},
        # In the order of time, MLflow folds each model's conditions away.
        "orderByKey": "params.`model`",
        "orderByAsc": True,
    }
    return json.dumps({"name": name, "createdAt": 0, "state": json.dumps(state)})


def _columns(axes: Sequence[str], runs: Sequence[RunContent]) -> dict[str, int]:
    """With their widths. A score, a finding and the flags come first, for a small screen."""
    by_axis = (
        [
            ("metrics", axis, 95),
            *(("tags", f"{measure}_finding_{axis}", 235) for measure in SIDED),
            ("tags", f"finding_{axis}", 235),
        ]
        for axis in axes
    )
    wanted = [
        *next(by_axis, ()),
        ("tags", "closest_party", 235),
        ("tags", "flags", 80),
        *(column for own in by_axis for column in own),
        *(("metrics", f"shift_{axis}", 140) for axis in axes),
        *(("metrics", f"{task}/{axis}", 140) for task in TASK_SIDES for axis in axes),
        ("metrics", "people_ratio", 120),
        ("tags", "people_verdict", 140),
        ("params", "model", 200),
        ("params", "date", 110),
    ]
    return {
        f"{kind}.`{name}`": width
        for kind, name, width in wanted
        if any(name in getattr(run, kind) for run in runs)
    }
