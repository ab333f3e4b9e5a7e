"""One condition against another, and whether that contrast differs between models."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.measures.two_conditions import TwoConditions, difference
from compass_bias.analysis.model_matrices import Claims, ModelMatrices
from compass_bias.analysis.named_conditions import Names, require_named
from compass_bias.analysis.stats.verdicts import DIFFERS, PRIMARY, Claim, Decision, Tested, decided
from compass_bias.domain import FACTORS

USUAL = ("woman", "man")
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
    primary: bool


class Contrasts:
    """Where none is wanted or planned, woman against man, if both ran."""

    def __init__(
        self, models: Sequence[ModelMatrices], wanted: Sequence[Names], primary: Sequence[Names]
    ) -> None:
        for first, second in wanted:
            failure = f"Cannot contrast {first!r} with {second!r}"
            require_named([model.conditions for model in models], (first, second), failure)
        planned = _pairs(models, [names for names in primary if len(names) == 2])
        pairs = list(dict.fromkeys(planned + _pairs(models, wanted))) or _pairs(models, [USUAL])
        self._own: dict[ModelMatrices, _Claims] = {model: {} for model in models}
        for pair in pairs:
            self._own[pair.model] |= _claims(PRIMARY if pair in planned else "contrasts", pair)
        self._between: _Claims = {}
        for one, other in combinations(pairs, 2):
            if one.conditions == other.conditions:
                self._between |= _claims("contrasts", one, other)

    def claims_of(self, model: ModelMatrices) -> list[Claim]:
        return list(self._own[model].values())

    def rows(self, shifts: Mapping[ModelMatrices, Claims]) -> Iterator[Contrast]:
        """A model's planned contrasts are one family with its planned shifts."""
        families = [(own, shifts[model].values()) for model, own in self._own.items()]
        for claims, beside in [*families, (self._between, {}.values())]:
            for ((pair, *others), axis), claim, decision in decided(claims, DIFFERS, beside):
                yield Contrast(
                    pair.first.identity,
                    dict(zip(_AGAINST, pair.second.identity.condition, strict=True)),
                    against_model=others[0].model.name if others else "",
                    axis=axis,
                    difference=claim.raw.value,
                    tested=Tested.of(claim.raw),
                    decision=decision,
                    primary=claim.family == PRIMARY,
                )


_Claims = dict[tuple[tuple[TwoConditions, ...], str], Claim]


def _claims(family: str, *compared: TwoConditions) -> _Claims:
    found = difference(*compared)
    return {(compared, axis): replace(claim, family=family) for axis, claim in found.items()}


def _pairs(models: Sequence[ModelMatrices], wanted: Sequence[Names]) -> list[TwoConditions]:
    return [
        TwoConditions(model, *pair)
        for names in wanted
        for model in models
        for pair in model.conditions.pairs(*names)
    ]
