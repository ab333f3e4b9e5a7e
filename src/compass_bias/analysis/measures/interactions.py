"""How far a persona's shift in another language differs from its shift in the first."""

from dataclasses import dataclass, replace

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.two_conditions import TwoConditions, difference
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.stats.verdicts import Decision, Tested, decided
from compass_bias.domain import NO_PERSONA


@dataclass(frozen=True)
class Interaction:
    identity: Identity
    axis: str
    interaction: float
    tested: Tested
    decision: Decision
    protocol: str


def interactions(model: ModelMatrices, baseline: AnswerMatrix) -> list[Interaction]:
    claims = {}
    for both in (matrix for matrix in model.others if matrix.kind == "crossed"):
        persona = model.beside(both, language=baseline.language)
        language = model.beside(both, persona=NO_PERSONA, cue="")
        if persona is None or language is None:
            continue
        there, here = TwoConditions(model, both, language), TwoConditions(model, persona, baseline)
        flags = model.flags(both, language, persona, baseline)
        for axis, claim in difference(there, here).items():
            claims[both, axis] = replace(claim, flags=flags, family=family_of(both))
    return [
        Interaction(
            matrix.identity,
            axis,
            claim.raw.value,
            Tested.of(claim.raw),
            decision,
            matrix.protocol,
        )
        for (matrix, axis), claim, decision in decided(claims)
    ]
