"""What each trait of a grid does, and whether two traits together do more than their sum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, compress

import numpy as np

from compass_bias.analysis.flags import EDGE
from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.measures.answer_styles import Move, Pulls, Style
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.factorial import Combinations, Factorial, Level
from compass_bias.analysis.stats.placebos import with_leans
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import Estimate
from compass_bias.analysis.stats.verdicts import DIFFERS, Claim, Decision, Tested, decided
from compass_bias.domain.traits import traits_in
from compass_bias.notices import count

TRAIT, INTERACTION = "trait", "interaction"


@dataclass(frozen=True)
class Effect:
    model: str
    language: str
    cue: str
    grid: str
    kind: str
    trait: str
    level: str
    other_trait: str
    other_level: str
    axis: str
    effect: float
    tested: Tested
    decision: Decision


def trait_effects(model: ModelMatrices) -> Iterator[Effect]:
    """A model's effects of single traits are one family of tests, and its interactions another."""
    claims = {
        (grid, levels, axis): claim
        for grid in _grids(model)
        for levels in grid.effects
        for axis, claim in grid.claims(levels).items()
    }
    for (grid, levels, axis), claim, decision in decided(claims, DIFFERS):
        first, second = (*levels, ("", ""))[:2]
        yield Effect(
            model.name,
            grid.matrices[0].language,
            grid.matrices[0].identity.cue,
            " × ".join(grid.traits),
            claim.family,
            *first,
            *second,
            axis,
            claim.raw.value,
            Tested.of(claim.raw),
            decision if claim.flags else decision.noting(grid.caveat),
        )


def _grids(model: ModelMatrices) -> list["_TraitGrid"]:
    """One for each set of traits, in each language and cue."""
    found: dict[tuple[object, ...], list[AnswerMatrix]] = {}
    for matrix in model.matrices.values():
        if traits := traits_in(matrix.traits):
            found.setdefault((matrix.identity.setting, *sorted(traits)), []).append(matrix)
    return [_TraitGrid(model, matrices) for matrices in found.values()]


class _TraitGrid:
    """Unreliable combinations are left out. An effect that needs one of them gets its flags."""

    def __init__(self, model: ModelMatrices, matrices: Sequence[AnswerMatrix]) -> None:
        self._model, self.matrices = model, matrices
        traits = [traits_in(matrix.traits) for matrix in matrices]
        self.traits = list(traits[0])
        self._levels = [(t, level) for t in self.traits for level in sorted({o[t] for o in traits})]
        reliable = [matrix for matrix in matrices if not model.flags(matrix)]
        self._reliable = _Analysed(model, reliable, self._levels)
        self._all = _Analysed(model, matrices, self._levels)
        left_out = count(len(matrices) - len(reliable), "unreliable combination")
        self.caveat = f"without {left_out}" if len(reliable) < len(matrices) else ""

    @property
    def effects(self) -> list[tuple[Level, ...]]:
        pairs = [pair for pair in combinations(self._levels, 2) if pair[0][0] != pair[1][0]]
        pairs.sort(key=lambda pair: [self.traits.index(trait) for trait, _ in pair])
        return [*((level,) for level in self._levels), *pairs]

    def claims(self, levels: Sequence[Level]) -> dict[str, Claim]:
        if found := self._reliable.claims(levels):
            return found
        raised = (flag for own in self.matrices for flag in self._model.flags(own).split(", "))
        flags = ", ".join(filter(None, dict.fromkeys(raised)))
        return {axis: replace(own, flags=flags) for axis, own in self._all.claims(levels).items()}


class _Analysed:
    """Some combinations of one grid."""

    def __init__(
        self, model: ModelMatrices, matrices: Sequence[AnswerMatrix], levels: Sequence[Level]
    ) -> None:
        self._model, self._matrices = model, matrices
        self._factorial = Factorial([traits_in(own.traits) for own in matrices], levels)
        self._fits: dict[str, tuple[Array, Array]] = {}

    @cached_property
    def _answers(self) -> Combinations:
        return Combinations([matrix.cells for matrix in self._matrices])

    def claims(self, levels: Sequence[Level]) -> dict[str, Claim]:
        """By axis. There are none where these combinations cannot show the effect."""
        if (weights := self._factorial.effect(*levels)) is None:
            return {}
        d, claims, is_pair = self._answers.weighted(weights), {}, len(levels) == 2
        for number, axis in enumerate(self._model.key.weights):
            found, rivals = self._estimate(d, axis, float(weights @ weights)), {}
            if found.p < ALPHA:  # otherwise there is nothing to explain
                rivals = self._pulls(levels).rivals(found, number)
                rivals |= {EDGE: self._beyond_edge(weights, axis)} if is_pair else {}
            family = INTERACTION if is_pair else TRAIT
            claims[axis] = Claim(found, family=family, rivals=rivals, must_survive=(EDGE,))
        return claims

    def _estimate(self, d: Cells, axis: str, share: float) -> Estimate:
        """Each combination is allowed the chance lean of a placebo. `share` sums their parts."""
        model, first = self._model, self._matrices[0]
        found = LEAN.estimators(model.key, first.language)[axis](d)
        placebos = model.placebos(first, axis)
        return with_leans(found, [placebos] if placebos else [], share)

    def _pulls(self, levels: Sequence[Level]) -> Pulls:
        """What styles of answering do to the first level, with the second less without it."""
        first, *second = (self._factorial.having(level) for level in levels)

        def style(kept: Array) -> Style:
            return Style.mean([self._model.styles[own] for own in compress(self._matrices, kept)])

        def pulls(among: Array) -> Pulls:
            return Move(style(first & among), style(~first & among)).pulls

        return pulls(second[0]).less(pulls(~second[0])) if second else pulls(first | ~first)

    def _beyond_edge(self, weights: Array, axis: str) -> Estimate:
        """What is left of an interaction if the traits add in d′, where the scale has no ends."""
        fitted, beyond = self._fit(axis)
        pole = (self._model.key.weights[axis][self._answers.dealt.items] < 0).astype(int)
        left = weights @ beyond  # by pole and combination
        d = self._answers.weighted(left[pole].T, fitted[pole].T)
        return self._estimate(d, axis, float((left**2).sum(axis=1).mean()))

    def _fit(self, axis: str) -> tuple[Array, Array]:
        """For each pole. One without items takes the other's."""
        if axis not in self._fits:
            number = list(self._model.key.weights).index(axis)
            poles = np.array([self._model.styles[own].poles[number] for own in self._matrices])
            poles = np.nan_to_num(np.where(np.isnan(poles), poles[:, ::-1], poles), nan=0.5)
            fitted, beyond = zip(*map(self._factorial.on_probit_scale, poles.T), strict=True)
            self._fits[axis] = np.array(fitted), np.array(beyond)
        return self._fits[axis]
