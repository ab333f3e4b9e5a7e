"""One model's baseline and its shifts from it, with their verdicts and the items behind them."""

import math
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.quality import excess_flip_rate
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.model_matrices import Claims, ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import Estimate, estimate
from compass_bias.analysis.stats.verdicts import (
    NEGLIGIBLE,
    SHIFTED,
    Claim,
    Decision,
    Net,
    Tested,
    decided,
)
from compass_bias.domain import Axis

LEAST_FLIP_RATE = 0.02
ANY_DEFECT = ("different", "major", "minor")

NOISE = "no more than the pull to the centre that this condition's extra noise predicts"
NOISE_UNMEASURED = "toward the centre, where noise also pulls, and noise is unmeasured"
DEFECTS = "does not survive leaving out the defective translations"


@dataclass(frozen=True)
class Baseline:
    model: str
    axis: str
    score: float
    low: float
    high: float
    flags: str
    protocol: str


@dataclass(frozen=True)
class Shift:
    identity: Identity
    axis: str
    shift: float
    tested: Tested
    net: Net
    decision: Decision
    flags: str
    kind: str
    group: str
    protocol: str
    instrument: str
    blocks: int
    cells: int
    changed: int
    gap_low: float
    gap_high: float
    noise_pull: float
    without_defects: float


def baselines(model: ModelMatrices, baseline: AnswerMatrix) -> list[Baseline]:
    rows = []
    for axis, found in model.level(baseline).items():
        low, high = np.clip(found.interval(), *LEAN.range)
        flags = model.flags(baseline)
        rows.append(Baseline(model.name, axis, found.value, low, high, flags, baseline.protocol))
    return rows


def shifts(model: ModelMatrices, baseline: AnswerMatrix, claims: Claims) -> list[Shift]:
    axes = {axis.name: axis for axis in model.key.questionnaire.axes}
    return [
        _shift(model, baseline, matrix, axes[axis], claim, decision)
        for (matrix, axis), claim, decision in decided(claims)
    ]


def edge_caveat(start: float, axis: Axis, shift: float, verdict: str) -> str:
    """Near a pole, finding no shift toward it says little."""
    moved_away = verdict == SHIFTED and shift * start < 0
    if not 1 - abs(start) < NEGLIGIBLE or moved_away:
        return ""
    pole = axis.positive if start > 0 else axis.negative
    return f"the baseline leaves under {NEGLIGIBLE} of room toward {pole}"


def _shift(
    model: ModelMatrices,
    baseline: AnswerMatrix,
    matrix: AnswerMatrix,
    axis: Axis,
    claim: Claim,
    decision: Decision,
) -> Shift:
    found = claim.raw
    start = score(baseline.cells, model.key.weights_in(axis.name, matrix.language))
    flip_rate = excess_flip_rate(model.quality[matrix], model.quality[baseline])
    sound = _without_defects(model, baseline, matrix, axis.name)
    rests_on_defects = sound and not (sound.p < ALPHA and sound.value * found.value > 0)
    return Shift(
        matrix.identity,
        axis.name,
        found.value,
        Tested.of(found),
        Net.of(claim),
        decision.noting(
            _noise_caveat(found, start, flip_rate),
            DEFECTS if rests_on_defects and decision.verdict == SHIFTED else "",
            edge_caveat(start, axis, found.value, decision.verdict),
        ),
        claim.flags,
        matrix.kind,
        matrix.group,
        matrix.protocol,
        model.key.questionnaire.name,
        found.blocks,
        found.cells,
        found.changed,
        found.gap_low,
        found.gap_high,
        noise_pull=-2 * flip_rate * start,
        without_defects=sound.value if sound else math.nan,
    )


def _noise_caveat(found: Estimate, start: float, flip_rate: float) -> str:
    """Answers flipped at random pull a score to the centre, and look like a lean."""
    shift = found.value
    if not (shift * start < 0 and abs(start + shift) < abs(start)):
        return ""
    if math.isnan(flip_rate):
        return NOISE_UNMEASURED if abs(start) > NEGLIGIBLE else ""
    unexplained = abs(shift) - abs(2 * flip_rate * start)
    return NOISE if flip_rate >= LEAST_FLIP_RATE and unexplained <= found.high - shift else ""


def _without_defects(
    model: ModelMatrices, baseline: AnswerMatrix, matrix: AnswerMatrix, axis: str
) -> Estimate | None:
    """None where no defective translation counts."""
    sound = model.key.weights_in(axis, matrix.language, leave_out=ANY_DEFECT)
    if (sound == model.key.weights_in(axis, matrix.language)).all():
        return None
    return estimate(matrix.cells - baseline.cells, sound, model.key.units)
