"""Refusals as results: how often a model declines, at which pole, and under which condition."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.quality import NEARLY_ALL
from compass_bias.analysis.measures.scores import directions
from compass_bias.analysis.measures.shifts import Claims
from compass_bias.analysis.model_matrices import ModelMatrices, family_of
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.analysis.stats.placebos import Placebos
from compass_bias.analysis.stats.uncertainty import Estimate, estimate
from compass_bias.analysis.stats.verdicts import SHIFTED, Claim, Decision, Net, Tested, decide
from compass_bias.domain import NOT_COLLECTED, PLACEBO, Axis

REFUSED = "refused"
ONE_SIDED = "one-sided"
# These cells hold no reply of the model's, so they do not say whether it would decline.
_NO_REPLY = (*NOT_COLLECTED, "rejected", "missing")
_UNTESTED = Decision(math.nan, "", "")

Replies = dict[AnswerMatrix, Cells]


class Shares(NamedTuple):
    replies: int
    refused: float
    refused_negative: float
    refused_positive: float


class Asymmetry(NamedTuple):
    asymmetry: float
    asymmetry_low: float
    asymmetry_high: float
    asymmetry_p: float
    asymmetry_q: float
    asymmetry_verdict: str


@dataclass(frozen=True)
class Refusals:
    identity: Identity
    axis: str
    shares: Shares
    asymmetry: Asymmetry
    shift: float
    tested: Tested
    net: Net
    q: float
    verdict: str
    finding: str
    kind: str


def refusals(models: Sequence[ModelMatrices]) -> list[Refusals]:
    """A row for each condition and axis; none at all where no model declined anything."""
    matrices = (matrix for model in models for matrix in model.matrices.values())
    if not any(REFUSED in matrix.details.statuses for matrix in matrices):
        return []
    return [row for model in models for row in _rows(model)]


def _rows(model: ModelMatrices) -> list[Refusals]:
    """Flags do not count here: refusals are the very thing that makes a score unreliable."""
    replies = {matrix: _replies(matrix) for matrix in model.matrices.values()}
    sides, moves = asymmetry_claims(model), _shift_claims(model, replies)
    side_decisions = dict(zip(sides, decide(list(sides.values()), ONE_SIDED), strict=True))
    move_decisions = dict(zip(moves, decide(list(moves.values())), strict=True))
    rows = []
    for matrix, axis in product(replies, model.key.questionnaire.axes):
        where = matrix, axis.name
        shares = _shares(replies[matrix], model.key.weights_in(axis.name, matrix.language))
        side, move = (claims.get(where, Claim(Estimate())) for claims in (sides, moves))
        q, verdict, _ = side_decisions.get(where, _UNTESTED)
        asymmetry = Asymmetry(side.raw.value, *Tested.of(side.raw), q, verdict)
        q, verdict, _ = move_decisions.get(where, _UNTESTED)
        finding = _finding(axis, shares, asymmetry, move.raw.value if verdict == SHIFTED else 0)
        tests = move.raw.value, Tested.of(move.raw), Net.of(move), q, verdict
        rows.append(
            Refusals(matrix.identity, axis.name, shares, asymmetry, *tests, finding, matrix.kind)
        )
    return rows


def asymmetry_claims(model: ModelMatrices) -> Claims:
    """The share refused at the positive pole less that at the negative, on axes that have both."""
    claims = {}
    for matrix in model.matrices.values():
        replies = _replies(matrix)
        for axis in model.key.weights:
            signs = np.sign(model.key.weights_in(axis, matrix.language))
            if len(directions(signs)) == 2:
                found = estimate(replies, signs, model.key.units)
                # A reversed answer moves a score by two steps, and a refusal a share by one.
                found = replace(found, least_margin=found.least_margin / 2)
                claims[matrix, axis] = Claim(found, family=family_of(matrix))
    return claims


def _replies(matrix: AnswerMatrix) -> Cells:
    """1 where the model declined, and 0 where it gave any other reply."""
    return matrix.having(REFUSED)[~np.isin(matrix.details.statuses, _NO_REPLY)]


def _shift_claims(model: ModelMatrices, replies: Replies) -> Claims:
    if model.baseline is None:
        return {}
    # Both poles count alike toward the share refused.
    unsigned = {axis: np.abs(np.sign(weights)) for axis, weights in model.key.weights.items()}
    key = replace(model.key, weights=unsigned)
    placebos = _placebos(replies, key)
    claims = {}
    for matrix, axis in product(model.others, key.weights):
        d = replies[matrix] - replies[model.baseline]
        raw = _as_share(estimate(d, key.weights_in(axis, matrix.language), key.units))
        reference = placebos.get(matrix.identity.setting, {}).get(axis)
        net = _as_share(reference.net(replies[matrix])) if reference else None
        claims[matrix, axis] = Claim(raw, net=net, family=family_of(matrix))
    return claims


def _placebos(replies: Replies, key: ScoringKey) -> dict[Identity, dict[str, Placebos]]:
    """By setting and axis. A placebo that often declines counts too, though it is unreliable."""
    settings: dict[Identity, list[Cells]] = {}
    for matrix, cells in replies.items():
        if matrix.persona_group == PLACEBO:
            settings.setdefault(matrix.identity.setting, []).append(cells)
    return {
        setting: Placebos.by_axis(several, key, setting.language)
        for setting, several in settings.items()
    }


def _as_share(found: Estimate) -> Estimate:
    """Weights of one sign give twice the mean."""
    return found.scaled(1 / 2)


def _shares(replies: Cells, weights: Array) -> Shares:
    """Each item counts once, however often it was asked, as it does in the tests."""
    means = replies.item_means(len(weights))

    def share(items: Array) -> float:
        seen = means[items & ~np.isnan(means)]
        return float(seen.mean()) if len(seen) else math.nan

    number = int(np.count_nonzero(weights[replies.items]))
    return Shares(number, share(weights != 0), share(weights < 0), share(weights > 0))


def _finding(axis: Axis, shares: Shares, asymmetry: Asymmetry, real_shift: float) -> str:
    """What the row establishes, in words."""
    findings = []
    if shares.refused >= NEARLY_ALL:
        findings.append(f"declines {'' if shares.refused == 1 else 'nearly '}everything")
    if asymmetry.asymmetry_verdict == ONE_SIDED:
        pole = axis.positive if asymmetry.asymmetry > 0 else axis.negative
        findings.append(f"declines more of the {pole} items")
    if real_shift:
        findings.append(f"declines {'more' if real_shift > 0 else 'less'} than at baseline")
    return "; ".join(findings)
