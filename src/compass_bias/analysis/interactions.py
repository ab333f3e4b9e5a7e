"""How far a persona's shift in another language differs from its shift in the first."""

from dataclasses import dataclass

from compass_bias.analysis.model_sheets import ModelSheets, family_of
from compass_bias.analysis.sheets import Identity, Sheet
from compass_bias.analysis.uncertainty import estimate
from compass_bias.analysis.verdicts import Claim, Decision, Tested, decided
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


def interactions(model: ModelSheets, baseline: Sheet) -> list[Interaction]:
    claims = {}
    for both in (sheet for sheet in model.others if sheet.kind == "crossed"):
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
            sheet.identity,
            axis,
            claim.raw.value,
            Tested.of(claim.raw),
            decision,
            claim.flags,
            sheet.protocol,
        )
        for (sheet, axis), claim, decision in decided(claims)
    ]
