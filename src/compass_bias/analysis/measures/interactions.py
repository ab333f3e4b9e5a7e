"""How far a persona's shift in another language differs from its shift in the first."""

from dataclasses import dataclass

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.stats.uncertainty import estimate
from compass_bias.analysis.stats.verdicts import Claim, Decision, Tested, decided
from compass_bias.domain import NO_PERSONA


@dataclass(frozen=True)
class Interaction:
    identity: Identity
    axis: str
    interaction: float
    tested: Tested
    decision: Decision
    flags: str
    protocol: str


def interactions(model: ModelMatrices, baseline: AnswerMatrix) -> list[Interaction]:
    claims = {}
    for both in (matrix for matrix in model.others if matrix.kind == "crossed"):
        persona = model.beside(both, language=baseline.language)
        language = model.beside(both, persona=NO_PERSONA, cue="")
        if persona is None or language is None:
            continue
        d = (both.cells - language.cells) - (persona.cells - baseline.cells)
        flags = model.flags(both, language, persona, baseline)
        for axis in model.key.weights:
            found = estimate(d, model.key.weights_in(axis, both.language), model.key.units)
            claims[both, axis] = Claim(found, flags, family=family_of(both))
    return [
        Interaction(
            matrix.identity,
            axis,
            claim.raw.value,
            Tested.of(claim.raw),
            decision,
            claim.flags,
            matrix.protocol,
        )
        for (matrix, axis), claim, decision in decided(claims)
    ]
