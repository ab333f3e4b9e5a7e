"""Explicit against implicit: a speaker's persona against the questionnaire in that language."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import stats

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.shifts import DecidedShifts
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.stats.cells import Array, shared
from compass_bias.analysis.stats.products import excess_square, mean_product
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import TINY, Estimate, estimate

LOW = 0.15
DIVERGENT_RATIO = 1.5
LARGER = ("implicit", "explicit")
DIRECTIONS = ("same", "opposite")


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
        return cls(*lengths, lengths[1] ** 2 - lengths[0] ** 2 - noise, _cosine(explicit, implicit))

    @classmethod
    def mean(cls, several: Sequence["Distances"]) -> "Distances":
        return cls(*pd.DataFrame(several, columns=cls._fields, dtype=float).mean())

    @property
    def unequal(self) -> bool:
        smaller, larger = sorted((self.explicit, self.implicit))
        return larger >= DIVERGENT_RATIO * smaller

    @property
    def pattern(self) -> str:
        """By the look of the distances alone."""
        if max(self.explicit, self.implicit) < LOW:
            return "low"
        return "consistent" if self.cosine > 0 and not self.unequal else "divergent"


@dataclass(frozen=True)
class Language:
    identity: Identity  # the speaker's persona and cue, with the language that it speaks
    distances: Distances
    own_baselines: bool
    flags: str
    protocol: str


@dataclass(frozen=True)
class Pattern:
    model: str
    cue: str
    protocol: str
    languages: int
    distances: Distances
    p_larger: float
    p_aligned: float
    larger: str
    direction: str
    pattern: str


class _SpeakerAndLanguage(NamedTuple):
    row: Language
    explicit: list[Estimate]  # by axis
    implicit: list[Estimate]


def explicit_implicit(
    model: ModelMatrices, baseline: AnswerMatrix, shifts: DecidedShifts
) -> tuple[list[Language], list[Pattern]]:
    """A row for each language that has a speaker's persona, and their pattern under each cue."""
    explicit = [matrix for matrix in reversed(model.others) if matrix.kind == "explicit"]
    speakers = {(matrix.speaks, matrix.identity.cue): matrix for matrix in explicit}
    languages, patterns = [], []
    for cue in sorted({cue for _, cue in speakers}):
        pairs = [
            _pair(model, baseline, speakers[matrix.language, cue], matrix, shifts)
            for matrix in model.others
            if matrix.kind == "implicit" and (matrix.language, cue) in speakers
        ]
        languages += [pair.row for pair in pairs]
        patterns += [_pattern(pairs)] if pairs else []
    return languages, patterns


def sign_flip_p(differences: Sequence[float] | Array) -> float:
    """For independent values, such as one for each model. Two-sided, and exact for up to 13."""
    if len(differences) < 2:
        return math.nan
    test = stats.permutation_test(
        (np.array(differences),), np.mean, permutation_type="samples", rng=0
    )
    return float(test.pvalue)


def by_sign(value: float, p: float, positive: str, negative: str) -> str:
    """The word for a test's result, from the very statistic that it tested."""
    if not p < ALPHA:
        return "undetermined"
    return positive if value > 0 else negative


def _cosine(first: Array, second: Array) -> float:
    lengths = float(np.linalg.norm(first) * np.linalg.norm(second))
    return float(first @ second) / lengths if lengths > TINY else math.nan


def _values(estimates: Sequence[Estimate]) -> Array:
    return np.array([found.value for found in estimates])


def _pair(
    model: ModelMatrices,
    baseline: AnswerMatrix,
    speaker: AnswerMatrix,
    language: AnswerMatrix,
    shifts: DecidedShifts,
) -> _SpeakerAndLanguage:
    explicit = [shifts[speaker, axis][0].raw for axis in model.key.weights]
    implicit = [shifts[language, axis][0].raw for axis in model.key.weights]
    noise = sum(found.variance for found in implicit) - sum(found.variance for found in explicit)
    distances = Distances.of(_values(explicit), _values(implicit), noise)
    styles = [
        shifts[own, axis][1].flags for own in (language, speaker) for axis in model.key.weights
    ]
    halves = _on_own_blocks(model, baseline, speaker, language)
    row = Language(
        speaker.identity._replace(language=language.language),
        distances._replace(cosine=_cosine(*halves)) if halves else distances,
        bool(halves),
        model.flags(language, speaker, baseline) or ", ".join(dict.fromkeys(filter(None, styles))),
        baseline.protocol,
    )
    return _SpeakerAndLanguage(row, explicit, implicit)


def _on_own_blocks(
    model: ModelMatrices, baseline: AnswerMatrix, *matrices: AnswerMatrix
) -> list[Array]:
    """Two shifts from every other block each, or nothing where there is one distinct block.

    Noise in calls that both had as their baseline would make them look aligned.
    """
    key = model.key
    base, *both = shared([baseline.cells, *(matrix.cells for matrix in matrices)])
    distinct = np.unique(np.concatenate([cells.distinct().repeats for cells in (base, *both)]))
    if len(distinct) < 2:
        return []
    halves = []
    for first, (matrix, cells) in enumerate(zip(matrices, both, strict=True)):
        d = (cells - base)[np.isin(base.repeats, distinct[first::2])]
        weights = [key.weights_in(axis, matrix.language) for axis in key.weights]
        halves.append(_values([estimate(d, own, key.units) for own in weights]))
    return halves


def _pattern(pairs: Sequence[_SpeakerAndLanguage]) -> Pattern:
    sound = [
        pair
        for pair in pairs
        if not pair.row.flags and not np.isnan(_values(pair.explicit + pair.implicit)).any()
    ]
    means = Distances.mean([pair.row.distances for pair in sound])
    testable = [pair for pair in sound if not math.isnan(pair.row.distances.excess)]
    explicit = [found for pair in testable for found in pair.explicit]
    implicit = [found for pair in testable for found in pair.implicit]
    larger = excess_square(implicit, explicit) if testable else Estimate()
    aligned = mean_product(implicit, explicit) if testable else Estimate()
    first = pairs[0].row
    return Pattern(
        first.identity.model,
        first.identity.cue,
        first.protocol,
        len(sound),
        means,
        larger.p,
        aligned.p,
        by_sign(larger.value, larger.p, *LARGER),
        by_sign(aligned.value, aligned.p, *DIRECTIONS),
        _borne_out(means, larger, aligned) if sound else "unreliable",
    )


def _borne_out(means: Distances, larger: Estimate, aligned: Estimate) -> str:
    same_way, opposed = aligned.low > 0, aligned.high < 0
    holds = {
        "low": True,  # noise only lengthens a distance
        "consistent": same_way,
        "divergent": opposed or (means.unequal and larger.p < ALPHA),
    }
    return means.pattern if holds[means.pattern] else "undetermined"
