"""Which stored runs hold the same measurement as a new one, and what users added to them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from mlflow.entities import Run

from compass_bias.domain import USER
from compass_bias.tracking.experiment_page import NOTE
from compass_bias.tracking.experiments import STUDY
from compass_bias.tracking.run_content import RunContent

# Other replies, or the same ones under another scoring key, are another measurement. Format 1
# recorded only the last of these, and format 2 the last two.
_MEASURED = ("first_reply", "date", "key_digest")
_TAGS_OF_AXES = "verdict|finding|caveat|basis|controls_worked"
_PLAIN_TAGS = (
    "origin|kind|group|judge_passed|flags|pattern|people_verdict|people_against|closest_party"
)


def same_measurements(
    contents: Iterable[RunContent], stored: Iterable[Run]
) -> dict[RunContent, list[Run]]:
    """For each of a study's contents, those of its stored runs that measured the same."""
    by_condition = defaultdict(list)
    for run in stored:
        by_condition[_condition(run.data.params)].append(run)
    return {
        content: [
            run
            for run in by_condition[_condition(content.params)]
            if all(
                run.data.params[name] == content.params.get(name)
                for name in _MEASURED
                if name in run.data.params
            )
        ]
        for content in contents
    }


def reproduced(
    contents: Sequence[RunContent], stored: Iterable[Run], axes: Sequence[str]
) -> list[Run]:
    """The runs of each stored study whose every score is among these contents."""
    studies = defaultdict(list)
    for run in stored:
        studies[run.data.tags[STUDY]].append(run)
    found = []
    for runs in studies.values():
        pairs = [(c, run) for c, own in same_measurements(contents, runs).items() for run in own]
        if (
            axes
            and len(pairs) == len(runs)
            and all(_scores_alike(c, run, axes) for c, run in pairs)
        ):
            found += runs
    return found


def is_our_tag(name: str, axes: Sequence[str]) -> bool:
    """A note is the user's, though MLflow keeps it among its own tags."""
    on_axis = rf"(\w+/)?(\w+_)?({_TAGS_OF_AXES})_({'|'.join(map(re.escape, axes))})(/.*)?"
    ours = rf"(mlflow|compass_bias)\..*|(\w+/)?({_PLAIN_TAGS})|{on_axis}"
    return name != NOTE and bool(re.fullmatch(ours, name))


def users_tags(runs: Iterable[Run], axes: Sequence[str]) -> dict[str, str]:
    """Where the runs differ in a note or a tag, all its texts are kept."""
    texts: dict[str, list[str]] = defaultdict(list)
    for run in runs:
        for name, text in run.data.tags.items():
            if not is_our_tag(name, axes) and not any(text in known for known in texts[name]):
                texts[name].append(text)
    return {name: "\n\n".join(own) for name, own in texts.items()}


def _condition(params: Mapping[str, str]) -> tuple[object, ...]:
    """A model's own run has no persona, and stays when tasks are added. Format 1 had no cue."""
    task = params.get("task") if "persona" in params else None
    return *map(params.get, ("model", "persona", "language")), params.get("cue") == USER, task


def _scores_alike(content: RunContent, run: Run, axes: Sequence[str]) -> bool:
    return all(
        math.isclose(
            content.metrics.get(axis, math.inf), run.data.metrics.get(axis, math.inf), abs_tol=1e-4
        )
        for axis in axes
    )
