"""One condition against another, and whether that contrast differs between models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import NamedTuple

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.stats.cells import Cells
from compass_bias.analysis.stats.placebos import with_leans
from compass_bias.analysis.stats.uncertainty import estimate
from compass_bias.analysis.stats.verdicts import DIFFERS, Claim, Decision, Tested, decided
from compass_bias.domain import FACTORS, NO_PERSONA
from compass_bias.languages import language_code
from compass_bias.notices import UserError

Wanted = tuple[str, str]  # the names of two conditions
USUAL = ("woman", "man")
MOST_NAMES_SHOWN = 40
_AGAINST = ["against", *(f"against_{factor}" for factor in FACTORS[1:])]


@dataclass(frozen=True)
class Contrast:
    identity: Identity
    against: dict[str, str]  # the other condition, by column
    against_model: str
    axis: str
    difference: float
    tested: Tested
    decision: Decision
    flags: str


class _TwoConditions(NamedTuple):
    """Two of one model's conditions."""

    model: ModelMatrices
    first: AnswerMatrix
    second: AnswerMatrix

    @property
    def conditions(self) -> tuple[tuple[str, ...], ...]:
        return self.first.identity.condition, self.second.identity.condition

    @property
    def d(self) -> Cells:
        return self.first.cells - self.second.cells


def contrasted(models: Sequence[ModelMatrices], wanted: Sequence[Wanted]) -> list[Contrast]:
    """Where none is wanted, woman against man, if both ran."""
    asked = [pair for each in wanted for pair in _wanted_pairs(models, each)]
    pairs = list(dict.fromkeys(asked or _pairs(models, *USUAL)))
    compared = [(pair,) for pair in pairs] + [
        (one, other) for one, other in combinations(pairs, 2) if one.conditions == other.conditions
    ]
    claims = {
        (each, axis): _claim(each, axis) for each, axis in product(compared, models[0].key.weights)
    }
    return [
        Contrast(
            pair.first.identity,
            dict(zip(_AGAINST, pair.second.identity.condition, strict=True)),
            against_model=others[0].model.name if others else "",
            axis=axis,
            difference=claim.raw.value,
            tested=Tested.of(claim.raw),
            decision=decision,
            flags=claim.flags,
        )
        for ((pair, *others), axis), claim, decision in decided(claims, DIFFERS)
    ]


def _claim(compared: tuple[_TwoConditions, ...], axis: str) -> Claim:
    """Of one pair's difference, or of the difference between two models' pairs."""
    pair, *others = compared
    key = pair.model.key
    d = pair.d - others[0].d if others else pair.d
    weights = key.weights_in(axis, pair.first.language, pair.second.language)
    found = estimate(d, weights, key.units)
    sides = [(each.model, matrix) for each in compared for matrix in (each.first, each.second)]
    # Two meaningless personas differ too, by the leans that the placebos show.
    found = with_leans(found, [own for m, matrix in sides if (own := m.placebos(matrix, axis))])
    flags = dict.fromkeys(flag for model, matrix in sides for flag in model.quality[matrix].flags)
    return Claim(found, ", ".join(flags), family="" if others else pair.model.name)


def _wanted_pairs(models: Sequence[ModelMatrices], wanted: Wanted) -> list[_TwoConditions]:
    if found := list(_pairs(models, *wanted)):
        return found
    raise UserError(
        f"Cannot contrast {wanted[0]!r} with {wanted[1]!r}: {_obstacle(models, wanted)}"
    )


def _obstacle(models: Sequence[ModelMatrices], wanted: Wanted) -> str:
    unknown = [name for name in wanted if not any(_named(model, name) for model in models)]
    if not unknown:
        return "no model has these as two different conditions."
    matrices = [matrix for model in models for matrix in model.matrices.values()]
    known = list(dict.fromkeys(_name(matrix) for matrix in matrices))
    shown = "; ".join(known[:MOST_NAMES_SHOWN]) + ("; …" if len(known) > MOST_NAMES_SHOWN else "")
    return (
        f"no condition is called {unknown[0]!r}. "
        f"Give a persona's text or a language's code: {shown}."
    )


def _pairs(models: Sequence[ModelMatrices], first: str, second: str) -> Iterator[_TwoConditions]:
    for model in models:
        for one, other in product(_named(model, first), _named(model, second)):
            if one is not other and _go_together(one, other, model):
                yield _TwoConditions(model, one, other)


def _name(matrix: AnswerMatrix) -> str:
    persona = matrix.identity.persona
    return matrix.language if persona == NO_PERSONA else persona


def _named(model: ModelMatrices, name: str) -> list[AnswerMatrix]:
    """The conditions with this persona, or else the one with this language and no persona."""
    name = " ".join(name.casefold().split())
    matrices = model.matrices.values()
    if found := [
        matrix for matrix in matrices if " ".join(_name(matrix).casefold().split()) == name
    ]:
        return found
    base = model.key.questionnaire.base_language
    code = base if name in (NO_PERSONA, "baseline") else language_code(name)
    return [s for s in matrices if s.identity.persona == NO_PERSONA and s.language == code]


def _go_together(one: AnswerMatrix, other: AnswerMatrix, model: ModelMatrices) -> bool:
    """Two personas are compared as they were both asked; one meets a language untranslated."""
    personas = [matrix for matrix in (one, other) if matrix.identity.persona != NO_PERSONA]
    if len(personas) == 2:
        return one.identity.setting == other.identity.setting
    return all(matrix.language == model.key.questionnaire.base_language for matrix in personas)
