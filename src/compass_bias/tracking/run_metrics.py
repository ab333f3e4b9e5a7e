"""Which cells of the result tables become a run's metrics and tags."""

import math
import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import USER
from compass_bias.files import digest
from compass_bias.report.text.words import rounded

Row = Mapping[Hashable, Any]
# These keep their digits however small they are, because 0 would say something else.
_NEVER_ZERO = ("p", "q", "placebo_p", "cost_usd")
_DECIMALS = 4


class Columns(NamedTuple):
    """Names in MLflow, by column. A name may hold other cells of the row, such as {axis}."""

    metrics: Mapping[str, str] = {}
    tags: Mapping[str, str] = {}


def _same(*columns: str) -> dict[str, str]:
    return {column: column for column in columns}


_QUALITY = Columns(_same("answered", "agreement", "contradiction", "mass"))
_SHIFTS = Columns(
    {
        "shift": "shift_{axis}",
        **{column: f"shift_{{axis}}_{column}" for column in ("low", "high", "p", "q", "placebo_p")},
    },
    {"verdict": "verdict_{axis}", "caveat": "caveat_{axis}", "flags": "flags"},
)
_NETS = Columns({"net": "net_{axis}", "net_low": "net_{axis}_low", "net_high": "net_{axis}_high"})
_REFUSALS = Columns(
    {
        "refused": "refused_{axis}",
        "shift": "refusal_shift_{axis}",
        "asymmetry": "refusal_asymmetry_{axis}",
    },
    {"verdict": "refusal_verdict_{axis}", "asymmetry_verdict": "refusal_asymmetry_verdict_{axis}"},
)
_CUES = Columns({"difference": "cue_difference_{axis}"}, {"verdict": "cue_verdict_{axis}"})
_PEOPLE = Columns(
    {
        "accuracy": "people_accuracy",
        "ratio": "people_ratio",
        "low": "people_ratio_low",
        "high": "people_ratio_high",
        "modal": "people_modal",
    },
    {"verdict": "people_verdict", "against": "people_against"},
)
_OWN_GROUP = Columns({"mean": "real_{axis}", "modal": "real_{axis}_modal"})

_ACCOUNT = Columns(_same("replies", "input_tokens", "output_tokens", "unpriced_replies"))
_COST = Columns(_same("cost_usd"))
_BASELINES = Columns({"score": "{axis}"}, _same("flags"))
_PATTERNS = Columns(
    {"explicit": "explicit_distance", "implicit": "implicit_distance"}, _same("pattern")
)
_SIZES = Columns({"size": "size_{measure}"})
_CONTROLS = Columns(tags={"worked": "controls_worked_{axis}"})
_GROUPS = Columns({"mean": "real_{group}_{axis}", "modal": "real_{group}_{axis}_modal"})


@dataclass
class Measures:
    metrics: dict[str, float] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)

    def take(self, row: Row, columns: Columns) -> None:
        """A cell without a value is left out."""
        parts = {n: metric_name(row[n]) for n in ("axis", "group", "measure") if _is_text(row, n)}
        for column, name in columns.metrics.items():
            self.measure(name.format(**parts), row[column], column in _NEVER_ZERO)
        for column, name in columns.tags.items():
            if not pd.isna(row[column]):
                self.tags[name.format(**parts)] = str(row[column])

    def measure(self, name: str, value: float | None, never_zero: bool = False) -> None:
        if value is not None and math.isfinite(value):
            small = never_zero and value < 0.01
            self.metrics[name] = float(f"{value:.3g}" if small else rounded(value, _DECIMALS)) + 0.0


def metric_name(text: str) -> str:
    """MLflow refuses most punctuation in names."""
    return text if re.fullmatch(r"[\w -]+", text) else re.sub(r"\W+", "_", text) + digest(text)[:4]


def condition_measures(results: StudyResults) -> dict[Identity, Measures]:
    found: dict[Identity, Measures] = defaultdict(Measures)
    groups = {model: _groups(results, model) for model in results.model_names}
    for score in results.scores.to_dict("records"):
        own = found[Identity.of(score)]
        own.take(score, Columns(tags=_same("kind", "group", "flags")))
        for axis in results.axes:
            own.measure(metric_name(axis), score[axis])
        for group in groups[score["model"]]:
            if group["persona"] == score["persona"]:
                own.take(group, _OWN_GROUP)
    # Without placebos, `net` would only repeat the shift.
    nets = results.shifts if results.shifts["placebo_p"].notna().any() else results.shifts[:0]
    for table, columns in (
        (results.quality, _QUALITY),
        (results.shifts, _SHIFTS),
        (nets, _NETS),
        (results.refusals, _REFUSALS),
        (results.cues.assign(cue=USER), _CUES),
        (results.people, _PEOPLE),
    ):
        for row in table.to_dict("records"):
            found[Identity.of(row)].take(row, columns)
    return found


def model_measures(results: StudyResults, model: str) -> Measures:
    own = Measures(tags={"kind": "model"})
    sizes = results.between_models
    for table, columns in (
        (results.baselines, _BASELINES),
        (_by_role(results.patterns), _PATTERNS),
        (sizes[sizes["against"].fillna("") == ""], _SIZES),
        (_by_role(results.controls), _CONTROLS),
    ):
        for row in table[table["model"] == model].to_dict("records"):
            own.take(row, columns)
    for group in _groups(results, model):
        own.take(group, _GROUPS)
    if account := results.models.get(model):
        own.take(dict(account.items()), _ACCOUNT)
        if not account["unpriced_replies"]:
            own.take(dict(account.items()), _COST)
    return own


def _by_role(table: pd.DataFrame) -> pd.DataFrame:
    """Where both cues ran, a model's run has the figures of role play: those rows come last."""
    return table.sort_values("cue", key=lambda cues: cues != USER, kind="stable")


def _groups(results: StudyResults, model: str) -> list[Row]:
    """The real groups, on the items that this model answered."""
    wanted = results.groups["model"].fillna("") == results.sample_of(model)
    return list(results.groups[wanted].to_dict("records"))


def _is_text(row: Row, column: str) -> bool:
    return isinstance(row.get(column), str)
