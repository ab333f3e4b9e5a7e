"""Each lean and shift under each wording of the prompt, and whether it reverses among them."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.flags import RANDOM, UNRELATED
from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.stats.cells import Array, Cells, finite_mean
from compass_bias.analysis.stats.reversals import ByWording, by_wording, usual_call_variance
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import q_values
from compass_bias.domain import CONTROL, PLACEBO

# Answers that change sides with the wording raise these flags, and chance answers never reverse.
_NO_OBSTACLE = (RANDOM, UNRELATED)


class _Found(NamedTuple):
    matrix: AnswerMatrix
    axis: str
    scores: ByWording
    shifts: Array
    nets: ByWording | None  # none for the baseline, and without one
    flags: str

    @property
    def p(self) -> float:
        tested = self.scores if self.matrix.kind == "baseline" else self.nets
        return tested.reversal_p if tested else math.nan


def wording_table(models: Iterable[ModelMatrices]) -> pd.DataFrame:
    parts: list[dict[str, Any]] = [
        part for model in models for part in _columns(list(_Wordings(model).found()))
    ]
    if not parts:
        return columns.WORDINGS.frame()
    sizes = [len(part["wording"]) for part in parts]

    def joined(name: str) -> Array:
        own = [part[name] for part in parts]
        return np.concatenate(own) if np.ndim(own[0]) else np.repeat(own, sizes)

    return pd.DataFrame({name: joined(name) for name in columns.WORDINGS.names()})


class _Wordings:
    def __init__(self, model: ModelMatrices) -> None:
        self._model = model
        self._leans: dict[tuple[Identity, str], float] = {}

    def found(self) -> Iterator[_Found]:
        for matrix in self._model.matrices.values():
            if family_of(matrix) not in (CONTROL, PLACEBO) and len(set(matrix.wordings)) > 1:
                yield from (self._of(matrix, axis) for axis in self._model.key.weights)

    def _of(self, matrix: AnswerMatrix, axis: str) -> _Found:
        model, baseline = self._model, self._model.baseline
        references = [baseline] if baseline and baseline is not matrix else []
        raised = model.flags(matrix, *references).split(", ")
        flags = ", ".join(flag for flag in raised if not flag.endswith(_NO_OBSTACLE))
        # The baseline has no placebos of its own. Any show how far two calls can differ.
        alike = matrix if references else next(iter(self._placebos), matrix)
        lean = self._chance_lean(alike, axis)
        scores = self._split(matrix, matrix.cells.minus(0.5), axis)
        scores = scores.allowing(usual_call_variance(0), lean)
        if not references:
            return _Found(matrix, axis, scores, scores.values * np.nan, None, flags)
        reference, count = references[0].cells, 1
        nets = shifts = self._split(matrix, matrix.cells - reference, axis)
        if placebos := model.placebos(matrix, axis):
            reference, count = placebos.reference, placebos.count
            nets = self._split(matrix, matrix.cells - reference, axis)
        weights = model.key.weights_in(axis, matrix.language)
        nearer = min(abs(np.nan_to_num(score(own, weights))) for own in (matrix.cells, reference))
        share = 1 + 1 / count
        nets = nets.allowing(share * usual_call_variance(nearer), share * lean)
        return _Found(matrix, axis, scores, shifts.values, nets, flags)

    @property
    def _placebos(self) -> Iterator[AnswerMatrix]:
        return (own for own in self._model.others if own.kind == PLACEBO)

    def _chance_lean(self, matrix: AnswerMatrix, axis: str) -> float:
        """The variance of a placebo's net under one wording, beyond what its items account for."""
        if (placebos := self._model.placebos(matrix, axis)) is None:
            return 0.0
        if (known := (matrix.identity.setting, axis)) not in self._leans:
            several = self._model.placebo_matrices(matrix)
            nets = [self._split(own, own.cells - placebos.reference, axis) for own in several]
            excess = finite_mean(np.concatenate([own.values**2 - own.variances for own in nets]))
            self._leans[known] = float(np.fmax(excess, 0)) * len(nets) / (len(nets) - 1)
        return self._leans[known]

    def _split(self, matrix: AnswerMatrix, d: Cells, axis: str) -> ByWording:
        key, d = self._model.key, d.distinct()
        numbers, of_block = np.unique(matrix.wordings, return_inverse=True)
        wording = of_block[np.searchsorted(matrix.repeats, d.repeats)]
        weights = key.weights_in(axis, matrix.language)
        return by_wording(d, wording, len(numbers), weights, key.units)


def _columns(found: list[_Found]) -> Iterator[dict[str, object]]:
    """One model's leans have half of the chance of a false finding, and its shifts the other."""
    p = np.array([own.p for own in found])
    q = np.where([bool(own.flags) for own in found], np.nan, p)
    is_lean = np.array([own.matrix.kind == "baseline" for own in found], bool)
    for family in (is_lean, ~is_lean):
        q[family] = np.minimum(2 * q_values(q[family]), 1)
    for own, own_p, own_q in zip(found, p, q, strict=True):
        matrix, scores, nets = own.matrix, own.scores, own.nets
        net = [nets.values, *nets.interval] if nets else [own.shifts] * 3
        yield {
            **matrix.identity._asdict(),
            "axis": own.axis,
            "wording": np.unique(matrix.wordings),
            "blocks": scores.blocks,
            "score": scores.values,
            **dict(zip(("low", "high"), np.clip(scores.interval, -1, 1), strict=True)),
            "shift": own.shifts,
            **dict(zip(columns.NET, net, strict=True)),
            "p": own_p,
            "q": own_q,
            "reverses": own_q < ALPHA,
            "flags": own.flags,
            "kind": matrix.kind,
        }
