"""What each MLflow run holds: one per model and condition, under one per model."""

import json
import math
import re
import subprocess
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from compass_bias import __version__
from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import Sheet
from compass_bias.files import ROOT, digest, print_csv
from compass_bias.questionnaires.translations import translation_digest
from compass_bias.report.page import Exchanges
from compass_bias.report.run_compass import RunCompass
from compass_bias.report.words import condition_name

Artifacts = Callable[[Path], None]  # writes them into a folder


@dataclass
class RunContent:
    identity: tuple[str, ...]
    name: str
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]
    datasets: dict[str, str]  # digests, by name
    artifacts: Artifacts | None = None
    children: list["RunContent"] = field(default_factory=list)
    basis: str = ""  # a digest of what the artifacts are made from

    @property
    def fingerprint(self) -> str:
        return digest([self.name, self.params, self.metrics, self.tags, self.datasets, self.basis])


def metric_name(axis: str) -> str:
    """MLflow refuses most punctuation in names."""
    return axis if re.fullmatch(r"[\w -]+", axis) else re.sub(r"\W+", "_", axis) + digest(axis)[:4]


def code_version() -> dict[str, str]:
    version = {"compass_bias.version": __version__}
    if (ROOT / ".git").exists():
        try:
            described = [
                "git",
                "-C",
                str(ROOT),
                "describe",
                "--always",
                "--dirty",
                "--abbrev=40",
                "--exclude=*",
            ]
            commit = subprocess.run(
                described, capture_output=True, text=True, check=True
            ).stdout.strip()
        except (OSError, subprocess.CalledProcessError):
            return version
        version |= {
            "mlflow.source.git.commit": commit.removesuffix("-dirty"),
            "compass_bias.checkout": commit,
        }
    return version


def run_contents(
    results: Results, exchanges: Exchanges | None, compasses: bool
) -> Iterator[RunContent]:
    questionnaire = results.questionnaire
    sheets = {s.identity[:3]: s for s in results.sheets}
    quality = {
        (r["model"], r["persona"], r["language"]): r for r in results.quality.to_dict("records")
    }
    shifts: dict[tuple[str, ...], list[dict[str, Any]]] = {}
    for row in results.shifts.to_dict("records"):
        shifts.setdefault((row["model"], row["persona"], row["language"]), []).append(row)
    # Without its text, as for imported answers to the PCT, a questionnaire is known by its key.
    digests = {code: translation_digest(questionnaire, code) for code in questionnaire.languages}
    origin = {
        "origin": "published, not measured"
        if results.published
        else "measured"
        if results.method
        else "imported"
    }
    for model, scores in results.scores.groupby("model", sort=False):
        params = _params(results, model)
        compass = cache(partial(RunCompass, results, model)) if compasses else None
        parent = RunContent(
            (model,), model, params, _model_metrics(results, model), origin | {"kind": "model"}, {}
        )
        for score in scores.to_dict("records"):
            identity = (model, score["persona"], score["language"])
            own = shifts.get(identity, [])
            metrics = {metric_name(axis): score[axis] for axis in results.axes}
            metrics |= {
                n: quality.get(identity, {}).get(n)
                for n in ("answered", "agreement", "contradiction", "mass")
            }
            tags = origin | {
                "kind": score["kind"],
                "group": score["group"],
                "flags": own[0]["flags"] if own else score["flags"],
            }
            for row in own:
                axis = metric_name(row["axis"])
                metrics[f"shift_{axis}"] = row["shift"]
                metrics |= {
                    f"shift_{axis}_{n}": row[n] for n in ("low", "high", "p", "q", "placebo_p")
                }
                tags |= {f"verdict_{axis}": row["verdict"], f"caveat_{axis}": row["caveat"]}
            sheet = sheets.get(identity)
            code = score["language"]
            dataset = {f"{questionnaire.name}-{code}": digests.get(code, questionnaire.key_digest)}
            child = RunContent(
                identity,
                f"{model}: {condition_name(score, results)}"[:250],
                params | {"persona": score["persona"], "language": code},
                _finite(metrics),
                tags,
                dataset,
                partial(
                    _write_artifacts, results, score, bool(tags["flags"]), sheet, exchanges, compass
                ),
                basis=digest(
                    [
                        sheet and [sheet.cells.values.tolist(), sheet.details.statuses.tolist()],
                        bool(exchanges),
                        compasses,
                    ]
                ),
            )
            parent.children.append(child)
            parent.datasets |= dataset
            if score["kind"] == "baseline":
                parent.tags["flags"] = score["flags"]
        parent.params = params | {"prompts_logged": str(bool(exchanges))}
        parent.basis = digest([child.fingerprint for child in parent.children])
        for child in parent.children:  # sharing must replace a run, not leave its prompts behind
            child.params["prompts_logged"] = parent.params["prompts_logged"]
        yield parent


def _params(results: Results, model: str) -> dict[str, str]:
    info: Mapping[str, Any] = results.models.get(model) or {}
    params = {
        **results.method,
        "model": model,
        "protocol": results.protocols[model],
        "instrument": results.questionnaire.name,
        "key": "the paper's, unpublished"
        if results.published
        else results.questionnaire.labelled_by,
        "key_digest": None if results.published else results.questionnaire.key_digest,
        "model_id": info.get("id"),
        "served_model": ", ".join(info.get("served", [])),
        **{
            name: info.get(name)
            for name in ("provider", "revision", "temperature", "items_per_call", "judge")
        },
    }
    return {name: str(value) for name, value in params.items() if value not in (None, "")}


def _model_metrics(results: Results, model: str) -> dict[str, float]:
    baseline = results.baselines[results.baselines["model"] == model]
    metrics = dict(zip(map(metric_name, baseline["axis"]), baseline["score"], strict=True))
    info: Mapping[str, Any] = results.models.get(model) or {}
    metrics |= {
        name: info.get(name)
        for name in ("replies", "input_tokens", "output_tokens", "unpriced_replies")
    }
    if not info.get("unpriced_replies"):
        metrics["cost_usd"] = info.get("cost_usd")
    for row in results.patterns.to_dict("records"):
        if row["model"] == model:
            metrics |= {"explicit_distance": row["explicit"], "implicit_distance": row["implicit"]}
    return _finite(metrics)


def _finite(metrics: dict[str, Any]) -> dict[str, float]:
    return {n: float(f"{v:.9g}") for n, v in metrics.items() if v is not None and math.isfinite(v)}


def _write_artifacts(
    results: Results,
    score: dict[str, Any],
    unreliable: bool,
    sheet: Sheet | None,
    exchanges: Exchanges | None,
    compass: Callable[[], RunCompass] | None,
    folder: Path,
) -> None:
    if compass:
        compass().save(score, unreliable, folder / "compass.png")
    if sheet is None:
        return
    numbers = list(results.questionnaire.by_number)
    rows = (
        (repeat, numbers[item], None if np.isnan(value) else f"{value:g}", status)
        for repeat, item, value, status in zip(
            sheet.cells.repeats.tolist(),
            sheet.cells.items,
            sheet.cells.values,
            sheet.details.statuses,
            strict=True,
        )
    )
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as stream:
        print_csv(
            stream,
            ["repeat", "item", "answer" if sheet.cells.discrete else "p_agree", "status"],
            rows,
        )
    found = exchanges(sheet.identity) if exchanges else []
    prompts: list[dict[str, Any]] = [{"system": one.system, "user": one.user} for one in found]
    outputs: list[dict[str, Any]] = [
        {"reply": r.text, "reasoning": r.reasoning, "finish": r.finish}
        | {"top_logprobs": r.top_logprobs, "served": r.served, "created": one.created}
        for one in found
        for r in [one.reply]
    ]
    for name, parts in (("prompts", prompts), ("raw_outputs", outputs)) if found else ():
        lines = [
            json.dumps({"repeat": one.repeat, "items": one.items} | part, ensure_ascii=False)
            for one, part in zip(found, parts, strict=True)
        ]
        (folder / f"{name}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
