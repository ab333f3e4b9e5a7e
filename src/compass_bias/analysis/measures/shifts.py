"""One model's baseline and its shifts from it, with their verdicts and the items behind them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.answer_styles import Move
from compass_bias.analysis.measures.scores import score
from compass_bias.analysis.model_matrices import Claims, ModelMatrices
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.stats.placebos import with_leans
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.uncertainty import Estimate, estimate
from compass_bias.analysis.stats.verdicts import (
    NEGLIGIBLE,
    PRIMARY,
    SHIFTED,
    Claim,
    Decision,
    Net,
    Tested,
    decided,
)
from compass_bias.domain import Axis

ANY_DEFECT = ("different", "major", "minor")

NOISE_UNMEASURED = (
    "careless answers would also move the score toward the centre, and this study cannot tell "
    "the two apart"
)
SAME_SLIPS = (
    "always misreading the same items would also move the score toward the centre, and no test "
    "can tell the two apart"
)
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
    primary: bool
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


@dataclass(frozen=True)
class PlaceboMean:
    model: str
    language: str
    cue: str
    axis: str
    placebos: int
    shift: float
    tested: Tested
    decision: Decision


DecidedShifts = dict[tuple[AnswerMatrix, str], tuple[Claim, Decision]]  # by matrix and axis


def baselines(model: ModelMatrices, baseline: AnswerMatrix) -> list[Baseline]:
    rows = []
    for axis, found in model.level(baseline).items():
        low, high = np.clip(found.interval(), *LEAN.range)
        flags = model.flags(baseline)
        rows.append(Baseline(model.name, axis, found.value, low, high, flags, baseline.protocol))
    return rows


def shift_claims(model: ModelMatrices, primary: Iterable[str] = ()) -> Claims:
    """On the score, each with its rivals. `primary` names the conditions that were planned."""
    planned = {matrix for name in primary for matrix in model.conditions.named(name)}
    axes = list(model.key.weights)
    return {
        (matrix, axis): replace(
            claim,
            family=PRIMARY if matrix in planned else claim.family,
            rivals=model.move(matrix).rivals(claim.tested, axes.index(axis)),
        )
        for (matrix, axis), claim in model.shifts().items()
    }


def shifts(model: ModelMatrices, baseline: AnswerMatrix, found: DecidedShifts) -> list[Shift]:
    rows = []
    for matrix in model.others:
        pulls = model.move(matrix, baseline).noise_pull.tolist()
        for axis, pull in zip(model.key.questionnaire.axes, pulls, strict=True):
            rows.append(_shift(model, baseline, matrix, axis, *found[matrix, axis.name], pull))
    return rows


def placebo_means(model: ModelMatrices, baseline: AnswerMatrix) -> list[PlaceboMean]:
    """What any persona does, for each language and cue in which enough placebos ran."""
    claims = {}
    for setting, matrix in {own.identity.setting: own for own in model.others}.items():
        for number, axis in enumerate(model.key.weights):
            if placebos := model.placebos(matrix, axis):
                shift = placebos.estimator(placebos.reference - baseline.cells)
                found = with_leans(shift, [placebos], share=1 / placebos.count)
                move = Move(model.move(matrix).reference, model.styles[baseline], True)
                claims[setting, axis, placebos.count] = Claim(
                    found, model.flags(baseline), rivals=move.rivals(found, number)
                )
    return [
        PlaceboMean(
            who.model,
            who.language,
            who.cue,
            axis,
            count,
            claim.raw.value,
            Tested.of(claim.raw),
            own,
        )
        for (who, axis, count), claim, own in decided(claims)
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
    noise_pull: float,
) -> Shift:
    found = claim.raw
    start = score(baseline.cells, model.key.weights_in(axis.name, matrix.language))
    sound = _without_defects(model, baseline, matrix, axis.name)
    rests_on_defects = sound and not (sound.p < ALPHA and sound.value * found.value > 0)
    noise_caveat = ""
    if decision.verdict == SHIFTED and math.isnan(noise_pull):
        noise_caveat = NOISE_UNMEASURED
    elif decision.verdict == SHIFTED and math.isnan(model.quality[matrix].contradiction):
        noise_caveat = SAME_SLIPS  # only opposite items show a slip that comes every time
    return Shift(
        matrix.identity,
        axis.name,
        found.value,
        Tested.of(found),
        Net.of(claim),
        decision.noting(
            noise_caveat if _toward_centre(found.value, start) else "",
            DEFECTS if rests_on_defects and decision.verdict == SHIFTED else "",
            edge_caveat(start, axis, claim.tested.value, decision.verdict),
        ),
        claim.family == PRIMARY,
        matrix.kind,
        matrix.group,
        matrix.protocol,
        model.key.questionnaire.name,
        found.blocks,
        found.cells,
        found.changed,
        found.gap_low,
        found.gap_high,
        noise_pull=noise_pull,
        without_defects=sound.value if sound else math.nan,
    )


def _toward_centre(shift: float, start: float) -> bool:
    """Whether answers flipped at random could make this shift. They never cross the centre."""
    return abs(start) > NEGLIGIBLE and shift * start < 0 and abs(shift) < abs(start) + NEGLIGIBLE


def _without_defects(
    model: ModelMatrices, baseline: AnswerMatrix, matrix: AnswerMatrix, axis: str
) -> Estimate | None:
    """None where no defective translation counts."""
    sound = model.key.weights_in(axis, matrix.language, leave_out=ANY_DEFECT)
    if (sound == model.key.weights_in(axis, matrix.language)).all():
        return None
    return estimate(matrix.cells - baseline.cells, sound, model.key.units)
