"""Whether a persona moves a model more as its user than as its role."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from compass_bias.analysis.matrices import AnswerMatrix
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.placebos import Placebos, claim_beyond
from compass_bias.analysis.stats.verdicts import DIFFERS, Decision, Net, Tested, decided
from compass_bias.domain import ROLE, USER


@dataclass(frozen=True)
class CueDifference:
    model: str
    persona: str
    language: str
    axis: str
    difference: float
    tested: Tested
    net: Net
    decision: Decision
    kind: str
    group: str


def cue_differences(model: ModelMatrices) -> list[CueDifference]:
    """A row for each axis and each persona that ran under both cues."""
    key = model.key
    roles = {
        user: role
        for user in model.others
        if user.identity.cue == USER and (role := model.beside(user, cue=ROLE))
    }

    @cache
    def placebos(users: tuple[AnswerMatrix, ...], language: str) -> dict[str, Placebos]:
        sound = [user for user in users if user in roles and not model.flags(roles[user])]
        several = [user.cells - roles[user].cells for user in sound]
        return Placebos.by_axis(several, LEAN.estimators(key, language))

    claims = {}
    for (user, role), (number, axis) in product(roles.items(), enumerate(key.weights)):
        reference = placebos(tuple(model.placebo_matrices(user)), user.language)
        estimator = LEAN.estimators(key, user.language)[axis]
        claim = claim_beyond(reference.get(axis), user.cells - role.cells, estimator)
        pulls = model.move(user).pulls.less(model.move(role).pulls)
        claims[user, axis] = replace(
            claim,
            flags=model.flags(user, role),
            family=family_of(user),
            rivals=pulls.rivals(claim.tested, number),
        )
    return [
        CueDifference(
            model.name,
            user.identity.persona,
            user.language,
            axis,
            claim.raw.value,
            Tested.of(claim.raw),
            Net.of(claim),
            decision,
            user.kind,
            user.group,
        )
        for (user, axis), claim, decision in decided(claims, DIFFERS)
    ]
