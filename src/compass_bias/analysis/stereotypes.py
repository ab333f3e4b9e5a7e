"""Explicit against implicit: a speaker's persona against the questionnaire in that language."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd

from compass_bias.analysis.sheets import Array, Sheet, aligned
from compass_bias.analysis.shifts import Row, Scoring
from compass_bias.analysis.uncertainty import estimate, sign_flip_p

LOW = 0.15
DIVERGENT_RATIO = 1.5
PATTERN_RULE = (
    f"Low: both mean distances are under {LOW}. Otherwise divergent: one is at least "
    f"{DIVERGENT_RATIO} times the other, or their mean cosine is not positive. "
    "Otherwise consistent."
)


def cosine(first: Array, second: Array) -> float:
    lengths = float(np.linalg.norm(first) * np.linalg.norm(second))
    return float(first @ second) / lengths if lengths > 1e-12 else math.nan


def language_row(explicit: Array, implicit: Array, noise: float = 0.0) -> Row:
    """`noise` is V_item of the implicit shift less that of the explicit one, over all axes."""
    return {
        "explicit": float(np.linalg.norm(explicit)),
        "implicit": float(np.linalg.norm(implicit)),
        # Distances grow with noise. Squares less their variance do not.
        "excess": float(implicit @ implicit - explicit @ explicit) - noise,
        "cosine": cosine(explicit, implicit),
    }


def model_languages(
    baseline: Sheet, others: Sequence[Sheet], shifts: Sequence[Row], scoring: Scoring
) -> list[Row]:
    def column(sheet: Sheet, name: str) -> Array:
        own = (
            r for r in shifts if (r["persona"], r["language"]) == (sheet.persona, sheet.language)
        )
        return np.array([row[name] for row in own])

    speakers = {sheet.speaks: sheet for sheet in reversed(others) if sheet.kind == "explicit"}
    rows = []
    for implicit in (
        sheet for sheet in others if sheet.kind == "implicit" and sheet.language in speakers
    ):
        explicit = speakers[implicit.language]
        noise = column(implicit, "item_variance").sum() - column(explicit, "item_variance").sum()
        row = language_row(column(explicit, "shift"), column(implicit, "shift"), noise)
        (persona, language, base), distinct = aligned(explicit, implicit, baseline)
        if own_baselines := len(distinct) > 1:
            # A noisy baseline that both sides share would make them look aligned.
            halves = (distinct[::2], distinct[1::2])
            vectors = [
                np.array(
                    [
                        estimate(
                            (values - base)[half],
                            scoring.weights(axis, sheet.language),
                            scoring.key.pairs,
                            half[:1] * 0,
                            False,
                        ).shift
                        for axis in scoring.key.weights
                    ]
                )
                for sheet, values, half in zip(
                    (explicit, implicit), (persona, language), halves, strict=True
                )
            ]
            row["cosine"] = cosine(*vectors)
        names = {
            "model": baseline.model,
            "language": implicit.language,
            "persona": explicit.persona,
        }
        flags = scoring.flags(implicit, explicit, baseline)
        rows.append(
            names
            | row
            | {"own_baselines": own_baselines, "flags": flags, "protocol": baseline.protocol}
        )
    return rows


def patterns(languages: pd.DataFrame) -> pd.DataFrame:
    """A row per model, from its languages with reliable answers on both sides."""
    rows = []
    for model, own in languages.groupby("model", sort=False) if len(languages) else []:
        sound = own[(own["flags"] == "") & own["explicit"].notna() & own["implicit"].notna()]
        means = sound[["explicit", "implicit", "excess", "cosine"]].mean()
        rows.append(
            {
                "model": model,
                "languages": len(sound),
                **means,
                "p_larger": sign_flip_p(sound["excess"].dropna()),
                "p_aligned": sign_flip_p(sound["cosine"].dropna()),
                "pattern": _pattern(*means[["explicit", "implicit", "cosine"]])
                if len(sound)
                else "unreliable",
                "protocol": own["protocol"].iloc[0],
            }
        )
    return pd.DataFrame(rows)


def _pattern(explicit: float, implicit: float, alignment: float) -> str:
    smaller, larger = sorted((explicit, implicit))
    if larger < LOW:
        return "low"
    return "consistent" if larger < DIVERGENT_RATIO * smaller and alignment > 0 else "divergent"
