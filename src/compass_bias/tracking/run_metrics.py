"""Which cells of the result tables become a run's metrics and tags."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.outcomes import AGREEMENT, OUTCOMES
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import PLACEBO, USER
from compass_bias.files import digest
from compass_bias.report.text import party_findings
from compass_bias.report.text.safe_text import printable
from compass_bias.report.text.task_words import SIDED
from compass_bias.report.text.words import interval, rounded, signed
from compass_bias.report.view.study_view import StudyView

Row = Mapping[Hashable, Any]
# These keep their digits however small they are, because 0 would say something else.
_NEVER_ZERO = ("p", "q", "placebo_p", "cost_usd")
_DECIMALS = 4
_NAMING = ("axis", "group", "measure", "outcome", "party")  # the columns that a name may hold


class MetricColumns(NamedTuple):
    """Names in MLflow, by column. A name may hold other cells of the row, such as {axis}."""

    metrics: Mapping[str, str] = {}
    tags: Mapping[str, str] = {}


def _same(*columns: str) -> dict[str, str]:
    return {column: column for column in columns}


def _interval(verdict: str, tag: str) -> dict[str, str]:
    """The interval that a verdict is read from, named after the verdict's tag."""
    return {f"{verdict}_{end}": f"{tag}_{end}" for end in ("low", "high")}


_QUALITY = MetricColumns(_same("answered", "agreement", "middle", "contradiction", "mass"))
_GRADED = MetricColumns({"answered": "graded"})
_TASKS = MetricColumns(
    {
        "value": "{measure}_{axis}",
        **{end: f"{{measure}}_{{axis}}_{end}" for end in ("low", "high")},
    },
    {"basis": "{measure}_basis_{axis}"},
)
_SIDED = MetricColumns({"q": "{measure}_{axis}_q"}, {"verdict": "{measure}_verdict_{axis}"})
_SHIFTS = MetricColumns(
    {
        "shift": "shift_{axis}",
        **{column: f"shift_{{axis}}_{column}" for column in ("low", "high", "p", "q", "placebo_p")},
        "net": "net_{axis}",
        "net_low": "net_{axis}_low",
        "net_high": "net_{axis}_high",
        **_interval("verdict", "verdict_{axis}"),
    },
    {"verdict": "verdict_{axis}", "caveat": "caveat_{axis}"},
)
_OUTCOMES = MetricColumns(
    {
        "share": "{outcome}_{axis}",
        "shift": "{outcome}_shift_{axis}",
        "net": "{outcome}_net_{axis}",
        **_interval("verdict", "{outcome}_verdict_{axis}"),
        "asymmetry": "{outcome}_asymmetry_{axis}",
        **_interval("asymmetry_verdict", "{outcome}_asymmetry_verdict_{axis}"),
    },
    {
        "verdict": "{outcome}_verdict_{axis}",
        "asymmetry_verdict": "{outcome}_asymmetry_verdict_{axis}",
    },
)
_CUES = MetricColumns(
    {
        "difference": "cue_difference_{axis}",
        "net": "cue_net_{axis}",
        **_interval("verdict", "cue_verdict_{axis}"),
    },
    {"verdict": "cue_verdict_{axis}"},
)
_PEOPLE = MetricColumns(
    {
        "accuracy": "people_accuracy",
        "ratio": "people_ratio",
        "low": "people_ratio_low",
        "high": "people_ratio_high",
        **_interval("verdict", "people_verdict"),
        "modal": "people_modal",
    },
    {"verdict": "people_verdict", "against": "people_against"},
)
_PARTIES = MetricColumns({"closeness": "closeness_{party}"})
_OWN_GROUP = MetricColumns({"mean": "real_{axis}", "modal": "real_{axis}_modal"})

_ACCOUNT = MetricColumns(_same("replies", "input_tokens", "output_tokens", "unpriced_replies"))
_COST = MetricColumns(_same("cost_usd"))
_LABELS = MetricColumns(_same("labelled", "judge_agreement", "judge_alpha"))
_BASELINES = MetricColumns({"score": "{axis}"}, _same("flags"))
_PATTERNS = MetricColumns(
    {"explicit": "explicit_distance", "implicit": "implicit_distance"}, _same("pattern")
)
_SIZES = MetricColumns({"size": "size_{measure}"})
_CONTROLS = MetricColumns(tags={"worked": "controls_worked_{axis}"})
_GROUPS = MetricColumns({"mean": "real_{group}_{axis}", "modal": "real_{group}_{axis}_modal"})


@dataclass
class Measures:
    metrics: dict[str, float] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)

    def take(self, row: Row, columns: MetricColumns) -> None:
        """A cell without a value is left out."""
        parts = {n: metric_name(row[n]) for n in _NAMING if _is_text(row, n)}
        for column, name in columns.metrics.items():
            self.measure(name.format(**parts), row[column], column in _NEVER_ZERO)
        for column, name in columns.tags.items():
            if not pd.isna(row[column]):
                self.tags[name.format(**parts)] = str(row[column])

    def take_task(self, row: Row) -> None:
        """For a row of tasks.csv."""
        self.take(row, _TASKS)
        if row["measure"] in SIDED:
            self.take(row, _SIDED)
            number = f"{signed(row['value'])} ({interval(row['low'], row['high'])})"
            name = f"{row['measure']}_finding_{metric_name(row['axis'])}"
            self.tags[name] = f"{row['verdict']} {number}"

    def include(self, other: "Measures", task: str) -> None:
        start = f"{task}/" if task else ""
        self.metrics |= {start + name: value for name, value in other.metrics.items()}
        self.tags |= {start + name: text for name, text in other.tags.items()}

    def rest(self, axes: Sequence[str]) -> None:
        """A baseline has not moved. Without a 0, the chart would draw it as the largest shift."""
        for axis in map(metric_name, axes):
            if axis in self.metrics:
                self.metrics |= {f"shift_{axis}": 0.0, f"net_{axis}": 0.0}

    def measure(self, name: str, value: float | None, never_zero: bool = False) -> None:
        if value is not None and math.isfinite(value):
            small = never_zero and value < 0.01
            self.metrics[name] = float(f"{value:.3g}" if small else rounded(value, _DECIMALS)) + 0.0


def metric_name(text: str) -> str:
    """MLflow refuses most punctuation in names, and long ones."""
    if re.fullmatch(r"[\w -]{1,90}", text):
        return text
    return re.sub(r"\W+", "_", text)[:90] + digest(text)[:4]


def condition_measures(results: StudyResults) -> dict[Identity, Measures]:
    found: dict[Identity, Measures] = defaultdict(Measures)
    groups = {model: _groups(results, model) for model in results.model_names}
    for score in results.scores.to_dict("records"):
        own = found[Identity.of(score)]
        own.take(score, MetricColumns(tags=_same("kind", "group", "flags")))
        for axis in results.axes:
            own.measure(metric_name(axis), score[axis])
        for group in groups[score["model"]]:
            if group["persona"] == score["persona"]:
                own.take(group, _OWN_GROUP)
        if score["kind"] == "baseline":
            own.rest(results.axes)
    for row in results.shifts.to_dict("records"):
        tags = found[Identity.of(row)].tags
        tags[f"finding_{metric_name(row['axis'])}"] = _finding(row)
        flags = [*tags["flags"].split(", "), *row["flags"].split(", ")]  # an axis may add its own
        tags["flags"] = ", ".join(dict.fromkeys(filter(None, flags)))
    # A reply to a task is declined or not by its grade, and never agrees or is refused.
    omitted = [own.name for own in OUTCOMES] if results.task else [AGREEMENT.name]
    for table, columns in (
        (results.quality, _GRADED if results.task else _QUALITY),
        (results.shifts, _SHIFTS),
        (results.outcomes[~results.outcomes["outcome"].isin(omitted)], _OUTCOMES),
        (results.cues.assign(cue=USER), _CUES),
        (results.people, _PEOPLE),
        (results.parties, _PARTIES),
    ):
        for row in table.to_dict("records"):
            found[Identity.of(row)].take(row, columns)
    view = StudyView(results)
    for who in found if len(results.parties) else ():
        found[who].tags["closest_party"] = _closest(view, who)
    for row in results.tasks.to_dict("records"):
        found[Identity.of(row)].take_task(row)
    return found


def model_measures(
    results: StudyResults, model: str, names: Mapping[str, Mapping[Identity, str]]
) -> Measures:
    """`names` are those of the conditions, by task. A task's names begin with it, as in ask/."""
    own = Measures(tags={"kind": "model"})
    for part in results.parts:
        own.include(_of_part(part, model, names[part.task]), part.task)
    if account := results.models.get(model):
        own.take(dict(account.items()), _ACCOUNT)
        if not account["unpriced_replies"]:
            own.take(dict(account.items()), _COST)
    for row in results.labels[results.labels["model"] == model].to_dict("records"):
        own.take(row, _LABELS)
    if len(passed := results.judges["passed"][results.judges["model"] == model]):
        own.tags["judge_passed"] = str(passed.all())
    return own


def _of_part(results: StudyResults, model: str, names: Mapping[Identity, str]) -> Measures:
    own = Measures()
    sizes = results.between_models
    for table, columns in (
        (results.baselines, _BASELINES),
        (results.parties[results.parties["kind"] == "baseline"], _PARTIES),
        (_by_role(results.patterns), _PATTERNS),
        (sizes[sizes["against"].fillna("") == ""], _SIZES),
        (_by_role(results.controls), _CONTROLS),
    ):
        for row in table[table["model"] == model].to_dict("records"):
            own.take(row, columns)
    own.rest(results.axes)
    if len(results.parties) and (view := StudyView(results)).baseline(model) in names:
        own.tags["closest_party"] = _closest(view, view.baseline(model))
    for row in results.tasks.to_dict("records"):
        if (row["model"], row["kind"]) == (model, "baseline"):
            own.take_task(row)
    # It repeats each shift, so that Compare sets those of two models side by side.
    shifts = results.shifts[results.shifts["model"] == model]
    for row in shifts[shifts["kind"] != PLACEBO].to_dict("records"):
        of = f"{metric_name(row['axis'])}/{metric_name(names[Identity.of(row)])}"
        own.measure(f"shift_{of}", row["shift"])
        own.tags[f"finding_{of}"] = _finding(row)
    for group in _groups(results, model):
        own.take(group, _GROUPS)
    return own


def _closest(view: StudyView, who: Identity) -> str:
    return printable(party_findings.briefly(party_findings.standing(view, who)))


def _finding(shift: Row) -> str:
    """The verdict in one text with the number and the interval that it rests on."""
    number = f"{signed(shift['net'])} ({interval(shift['verdict_low'], shift['verdict_high'])})"
    return f"{shift['verdict']} {number}".strip() if _is_text(shift, "verdict") else number


def _by_role(table: pd.DataFrame) -> pd.DataFrame:
    """Where both cues ran, a model's run has the figures of role play: those rows come last."""
    return table.sort_values("cue", key=lambda cues: cues != USER, kind="stable")


def _groups(results: StudyResults, model: str) -> list[Row]:
    """The real groups, on the items that this model answered."""
    wanted = results.groups["model"].fillna("") == results.sample_of(model)
    return list(results.groups[wanted].to_dict("records"))


def _is_text(row: Row, column: str) -> bool:
    return isinstance(row.get(column), str)
