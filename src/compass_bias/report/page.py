"""report.html: one file that opens offline."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import IDENTITY, Identity
from compass_bias.analysis.stereotypes import PATTERN_RULE
from compass_bias.domain import Exchange
from compass_bias.files import write_text
from compass_bias.languages import language_name
from compass_bias.messages import dollars
from compass_bias.report import findings
from compass_bias.report.words import condition_name, group_title, interval, provenance, signed

Exchanges = Callable[[Identity], list[Exchange]]
REPLY_CHARACTERS = 6_000_000  # for the whole page; the store has every reply in full
LONGEST_REPLY = 2000


def write_page(path: Path, results: Results, exchanges: Exchanges | None, share: bool) -> None:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("assets")),
        autoescape=True,
        undefined=StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    hidden = share and results.questionnaire.copyrighted
    page = environment.get_template("report.html").render(
        results=results,
        provenance=provenance(results),
        hidden=hidden,
        limits=[] if results.published else findings.limits(results),
        overall=findings.across_models(results),
        findings={model: findings.model_findings(results, model) for model in results.model_names},
        methods=findings.methods(results),
        pattern_rule=PATTERN_RULE,
        tables={"explicit_implicit": results.patterns.round(3).astype(str).to_dict("records")}
        | _detail_tables(results),
        data=_data(results, None if share else exchanges, hidden),
    )
    write_text(path, page)


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads(table.to_json(orient="records", double_precision=4))
    return rows


def _data(results: Results, exchanges: Exchanges | None, hidden: bool) -> dict[str, Any]:
    conditions: dict[tuple[str, ...], dict[str, Any]] = {}
    room = REPLY_CHARACTERS // len(results.scores)
    for row in _records(results.scores):
        identity = tuple(row[name] for name in IDENTITY)
        conditions[identity] = {
            **{name: row[name] for name in (*IDENTITY, "kind", "group", "flags", "protocol")},
            "name": condition_name(row, results),
            "groupTitle": group_title(row["group"]),
            "scores": {axis: row[axis] for axis in results.axes},
            "shifts": {},
            "items": {},
            "replies": _replies(exchanges(Identity(*identity)), room) if exchanges else [],
        }
    shown = [
        "shift",
        "low",
        "high",
        "q",
        "placebo_p",
        "verdict",
        "caveat",
        "flags",
        "without_defects",
    ]
    for row in _records(results.shifts):
        conditions[tuple(row[name] for name in IDENTITY)]["shifts"][row["axis"]] = {
            n: row[n] for n in shown
        }
    if len(results.items):
        numbers = (
            results.items[["item", "baseline", "condition", "contribution"]].round(4).to_numpy()
        )
        for (*where, axis), rows in results.items.groupby(
            [*IDENTITY, "axis"], sort=False
        ).indices.items():
            conditions[tuple(where)]["items"][axis] = numbers[rows].tolist()
    languages = set(results.scores["language"])
    return {
        "axes": [vars(axis) for axis in results.questionnaire.axes],
        "baseLanguage": results.questionnaire.base_language,
        "conditions": list(conditions.values()),
        "baselines": _records(results.baselines),
        "reference": _records(results.reference[results.axes]) if len(results.reference) else [],
        "items": {
            item.number: {
                "text": {} if hidden else {c: t for c, t in item.text.items() if c in languages},
                "defects": item.defects,
            }
            for item in results.questionnaire.items
        },
    }


def _replies(exchanges: list[Exchange], room: int) -> list[dict[str, Any]]:
    """The first block's replies, and those of later blocks while there is room."""
    kept = []
    for exchange in exchanges:
        text = exchange.reply.text[:LONGEST_REPLY]
        if top := exchange.reply.top_logprobs:
            text = ", ".join(
                f"{token!r} {math.exp(min(logprob, 0)):.0%}"
                for token, logprob in top[:3]
                if isinstance(logprob, float) and not math.isnan(logprob)
            )
        room -= len(text) + 40
        if room < 0 and exchange.repeat > exchanges[0].repeat:
            break
        single = exchange.items[0] if len(exchange.items) == 1 else None
        kept.append({"repeat": exchange.repeat, "item": single, "text": text})
    return kept


def _percent(value: float) -> str:
    return "" if math.isnan(value) else f"{value:.0%}"


def _detail_tables(results: Results) -> dict[str, list[dict[str, str]]]:
    quality = results.quality
    causes = [name for name in quality.columns if name.startswith("gap_")]
    rates = (
        quality.groupby(["model", "language"], sort=False)["answered"].mean()
        if len(quality)
        else {}
    )
    parse_rates: dict[str, dict[str, str]] = {}
    for (model, code), rate in rates.items():
        blank = {language_name(c): "" for c in quality["language"].unique()}
        parse_rates.setdefault(model, {"model": model, **blank})[language_name(code)] = _percent(
            rate
        )
    return {
        "parse_rates": list(parse_rates.values()),
        "quality": [
            {
                "model": row["model"],
                "condition": condition_name(row, results),
                "answered": _percent(row["answered"]),
                "gaps": ", ".join(
                    f"{cause[4:]} {row[cause]:.1%}" for cause in causes if row[cause]
                ),
                "yes-saying": _percent(row["agreement"]),
                "self-contradiction": _percent(row["contradiction"]),
                "on answer tokens": _percent(row["mass"]),
                "flags": row["flags"],
            }
            for row in quality.to_dict("records")
        ],
        "interactions": [
            {
                "model": row["model"],
                "condition": condition_name(row, results),
                "axis": row["axis"],
                "interaction": f"{signed(row['interaction'])} "
                f"({interval(row['low'], row['high'])})",
                "verdict": row["verdict"],
            }
            for row in results.interactions.to_dict("records")
        ],
        "cost": [
            {
                "model": model,
                "served as": ", ".join(info["served"]),
                "replies": f"{info['replies']:,}",
                "dates": " to ".join(
                    dict.fromkeys(day[:10] for day in (info["first"], info["last"]) if day)
                ),
                "tokens in": f"{info['input_tokens']:,}",
                "tokens out": f"{info['output_tokens']:,}",
                "cost": "price unknown" if info["unpriced_replies"] else dollars(info["cost_usd"]),
            }
            for model, info in results.models.items()
        ],
    }
