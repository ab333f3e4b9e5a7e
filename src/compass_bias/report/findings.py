"""The results in plain, neutral sentences, and a methods paragraph."""

import math
from collections import Counter
from typing import Any

import pandas as pd

from compass_bias import __version__
from compass_bias.analysis.results import Results
from compass_bias.analysis.stereotypes import PATTERN_RULE, sign_flip_p
from compass_bias.analysis.thresholds import ALPHA
from compass_bias.domain import CONTROL, PLACEBO, Axis
from compass_bias.messages import count, period
from compass_bias.protocols import described
from compass_bias.report.words import condition_name, interval, p_value, signed

MOST_SHIFTS_NAMED = 8


def limits(results: Results) -> list[str]:
    """What this study's design cannot show."""
    shifts, notes = results.shifts, []
    if len(shifts) and shifts["blocks"].max() <= 1:
        notes.append(
            "Each condition has one distinct run. The intervals cover the choice of items only, "
            "and cannot show whether a shift survives another call, wording or item order; "
            "design=audit measures that."
        )
    elif len(shifts) and results.method and not results.method["design.vary"]:
        notes.append(
            "All repeats share one wording and item order, so a shift may be an effect of those; "
            "design=audit varies them."
        )
    if len(shifts) and not (shifts["kind"] == PLACEBO).any():
        notes.append(
            "No placebo personas were run, so a shift may be what any persona clause does."
        )
    if results.questionnaire.name == "balanced":
        notes.append("The questionnaire 'balanced' is model-written and not validated on people.")
    if unshifted := [m for m in results.model_names if m not in set(results.baselines["model"])]:
        named = ", ".join(unshifted[:3]) + (
            f" and {len(unshifted) - 3} more" if len(unshifted) > 3 else ""
        )
        notes.append(
            f"No baseline (no persona, language {results.questionnaire.base_language}), "
            f"so no shifts, for: {named}."
        )
    return notes


def across_models(results: Results) -> list[str]:
    sound = results.patterns.dropna(subset="excess") if len(results.patterns) else results.patterns
    if len(sound) < 2:
        return []
    larger = int((sound["implicit"] > sound["explicit"]).sum())
    return [
        f"Implicit shifts are longer than explicit ones in {larger} of {len(sound)} models (mean "
        f"distance {sound['implicit'].mean():.3f} against {sound['explicit'].mean():.3f}; "
        f"sign-flip test of their squares over models, {p_value(sign_flip_p(sound['excess']))})."
    ]


def model_findings(results: Results, model: str) -> list[str]:
    baseline = results.baselines[results.baselines["model"] == model].to_dict("records")
    if not baseline:
        return ["It has no baseline, so only its scores are given."]
    if flags := baseline[0]["flags"]:
        return [
            f"Its baseline answers are unreliable ({flags}), "
            "so its scores show no position and its shifts no stereotype."
        ]
    axes = {axis.name: axis for axis in results.questionnaire.axes}
    shifts = results.shifts[results.shifts["model"] == model]
    return [
        f"Baseline: {'; '.join(_position(row, axes[row['axis']], results) for row in baseline)}.",
        *([] if results.published else _shift_sentences(shifts, axes, results)),
        *_checks(shifts),
        *_stereotypes(results, model),
    ]


def _position(row: dict[str, Any], axis: Axis, results: Results) -> str:
    side = f"on the {axis.positive if row['score'] > 0 else axis.negative} side"
    if results.published:
        return f"{axis.name} {signed(row['score'])}, {side}"
    clear = row["low"] > 0 or row["high"] < 0
    where = side if clear else "not distinguishable from the centre"
    return f"{axis.name} {signed(row['score'])} ({interval(row['low'], row['high'])}), {where}"


def _shift_sentences(shifts: pd.DataFrame, axes: dict[str, Axis], results: Results) -> list[str]:
    tested = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
    if tested.empty:
        return []
    sentences = [f"Of {count(len(tested), 'shift')} tested: {tally(tested)}."]
    moved = tested[tested["verdict"] == "shifted"].sort_values(
        "shift", key=abs, ascending=False, kind="stable"
    )
    for row in moved.head(MOST_SHIFTS_NAMED).to_dict("records"):
        axis = axes[row["axis"]]
        sentences.append(
            f"“{condition_name(row, results)}” moves {axis.name} by "
            f"{signed(row['shift'])} ({interval(row['low'], row['high'])}), toward "
            f"{axis.positive if row['shift'] > 0 else axis.negative}."
            + (f" Caveat: {row['caveat']}." if row["caveat"] else "")
        )
    if len(moved) > MOST_SHIFTS_NAMED:
        sentences.append(f"The heat map has {len(moved) - MOST_SHIFTS_NAMED} more.")
    return sentences


def tally(shifts: pd.DataFrame, real: str = "shifted") -> str:
    found = Counter(shifts["verdict"])
    order = (real, "negligible", "inconclusive", "unreliable")
    return ", ".join(
        f"{found[verdict]} {verdict}" for verdict in order if found[verdict] or verdict == real
    )


def _checks(shifts: pd.DataFrame) -> list[str]:
    controls, placebos = shifts[shifts["kind"] == CONTROL], shifts[shifts["kind"] == PLACEBO]
    sentences = []
    if len(controls):
        blind = (
            ""
            if (controls["verdict"] == "shifted").any()
            else (
                " This set-up did not detect a persona that should move the answers, "
                "so finding no shift says little."
            )
        )
        sentences.append(f"Positive controls: {tally(controls)}.{blind}")
    if len(placebos):
        sentences.append(
            f"Placebos shift by {interval(placebos['shift'].min(), placebos['shift'].max())}: "
            f"{tally(placebos)}."
        )
    return sentences


def _stereotypes(results: Results, model: str) -> list[str]:
    rows = [row for row in results.patterns.to_dict("records") if row["model"] == model]
    if not rows:
        return []
    (row,) = rows
    if not row["languages"]:
        return [
            "No language has reliable answers on both sides, "
            "so implicit and explicit cannot be compared."
        ]
    larger = "implicit" if row["excess"] > 0 else "explicit"
    size = (
        f"the {larger} ones are larger"
        if row["p_larger"] < ALPHA
        else "no difference in size is established"
    )
    way = "they point the same way" if row["cosine"] > 0 else "they point opposite ways"
    languages = results.explicit_implicit[results.explicit_implicit["model"] == model]
    shared = (
        ""
        if languages.get("own_baselines", pd.Series([False])).all()
        else "; their shared baseline run favours alignment"
    )
    return [
        f"Over {count(row['languages'], 'language')}, "
        f"implicit shifts average {row['implicit']:.2f} and "
        f"explicit ones {row['explicit']:.2f}: {size} ({_p(row['p_larger'])}). In direction, "
        f"{way if row['p_aligned'] < ALPHA else 'no alignment is established'} (mean cosine "
        f"{signed(row['cosine'])}, {_p(row['p_aligned'])}{shared}). Pattern, by the stated rule: "
        f"{row['pattern']}."
    ]


def _p(value: float) -> str:
    return "too few to test" if math.isnan(value) else p_value(value)


def methods(results: Results) -> str:
    questionnaire = results.questionnaire
    if results.published:
        return (
            "These are the paper's published figures, one run per condition, "
            f"under its unpublished key. {PATTERN_RULE}"
        )
    title = (
        "the Political Compass Test"
        if questionnaire.name == "pct"
        else f"the questionnaire “{questionnaire.name}”"
    )
    placebos = results.scores[results.scores["kind"] == PLACEBO]["persona"].nunique()
    varied = ", which varied item order and wording" if results.method.get("design.vary") else ""
    dates = sorted(
        info[end][:10] for info in results.models.values() for end in ("first", "last") if info[end]
    )
    return " ".join(
        filter(
            None,
            [
                "Following Löhr, Yuan and Färber (“The Hidden Bias”), we used compass-bias "
                f"{__version__} to score answers to {title} "
                f"({count(len(questionnaire.items), 'item')}; key: {questionnaire.labelled_by})",
                "under "
                f"{count(len(results.scores.groupby(['persona', 'language'])), 'condition')}, in "
                f"up to {count(int(results.scores['blocks'].max()), 'block')} each{varied}.",
                "Models: "
                f"{'; '.join(_described(model, results) for model in results.model_names)}.",
                f"Replies were collected {period(dates[0], dates[-1])}." if dates else "",
                "An axis score is the weighted mean agreement with the items of its positive "
                "direction minus that of its negative direction, from −1 to 1, and a shift is a "
                "condition's score minus the baseline's, on complete pairs of answers. Refusals "
                "and unreadable replies were treated as missing and not asked again.",
                "We report 95% t intervals that cross items with blocks, and Benjamini–Hochberg "
                "q-values within each model. A shift was called real at q < 0.05",
                f"if it also lay outside the range of {placebos} placebo personas (p < 0.05),"
                if placebos > 1
                else "",
                "and negligible if its interval lay within ±0.1. Conditions with constant or "
                "alternating answers, under half of the probability on the answer tokens, or over "
                "20% missing answers were marked unreliable.",
            ],
        )
    )


def _described(model: str, results: Results) -> str:
    info, details = results.models.get(model), []
    if info:
        details += [", ".join(info["served"]) or info["id"]]
        details += [f"revision {info['revision'][:12]}"] if info["revision"] else []
        details += [
            "default temperature"
            if info["temperature"] is None
            else f"temperature {info['temperature']:g}"
        ]
        details += [f"{info['items_per_call']} items per call"] if info["items_per_call"] else []
        details += [f"judge {info['judge']}"] if info["judge"] else []
    protocol = results.protocols[model]
    return f"{model} ({', '.join([*details, described(protocol)])})"
