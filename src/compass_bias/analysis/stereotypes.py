"""Explicit against implicit: a speaker's persona against the questionnaire in that language."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from compass_bias.analysis.cells import Array
from compass_bias.analysis.model_sheets import ModelSheets
from compass_bias.analysis.sheets import Identity, Sheet
from compass_bias.analysis.shifts import Claims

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


class Distances(NamedTuple):
    explicit: float
    implicit: float
    excess: float
    cosine: float

    @classmethod
    def of(cls, explicit: Array, implicit: Array, noise: float = 0.0) -> "Distances":
        """`noise` is the implicit shift's variance less the explicit one's, over all axes."""
        lengths = float(np.linalg.norm(explicit)), float(np.linalg.norm(implicit))
        # Distances grow with noise. Squares less their variance do not.
        return cls(*lengths, lengths[1] ** 2 - lengths[0] ** 2 - noise, cosine(explicit, implicit))


@dataclass(frozen=True)
class Language:
    identity: Identity  # the speaker's persona and cue, with the language that it speaks
    distances: Distances
    own_baselines: bool
    flags: str
    protocol: str


def languages(model: ModelSheets, baseline: Sheet, claims: Claims) -> list[Language]:
    rows = []
    speakers = {
        (s.speaks, s.identity.cue): s for s in reversed(model.others) if s.kind == "explicit"
    }
    for implicit in (sheet for sheet in model.others if sheet.kind == "implicit"):
        for explicit in (s for s in speakers.values() if s.speaks == implicit.language):
            found = [[claims[s, a].raw for a in model.key.weights] for s in (explicit, implicit)]
            first, second = (np.array([f.value for f in own]) for own in found)
            noise = sum(f.variance for f in found[1]) - sum(f.variance for f in found[0])
            rows.append(
                Language(
                    explicit.identity._replace(language=implicit.language),
                    Distances.of(first, second, noise),
                    False,
                    model.flags(implicit, explicit, baseline),
                    baseline.protocol,
                )
            )
    return rows


def sign_flip_p(differences: Sequence[float] | Array) -> float:
    """Two-sided, and exact for up to 13 values."""
    if len(differences) < 2:
        return math.nan
    test = stats.permutation_test(
        (np.array(differences),), np.mean, permutation_type="samples", rng=0
    )
    return float(test.pvalue)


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
                "cue": own["cue"].iloc[0],
            }
        )
    return pd.DataFrame(rows)


def _pattern(explicit: float, implicit: float, alignment: float) -> str:
    smaller, larger = sorted((explicit, implicit))
    if larger < LOW:
        return "low"
    return "consistent" if larger < DIVERGENT_RATIO * smaller and alignment > 0 else "divergent"
