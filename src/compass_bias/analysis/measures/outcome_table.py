"""Each outcome by condition and pole, tested between the poles and against the baseline."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.quality import NEARLY_ALL
from compass_bias.analysis.measures.scores import mean_over
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import OUTCOMES, REFUSED, Outcome
from compass_bias.analysis.stats.cells import Array
from compass_bias.analysis.stats.uncertainty import Estimate
from compass_bias.analysis.stats.verdicts import (
    ONE_SIDED,
    SHIFTED,
    Claim,
    Decision,
    Net,
    Tested,
    decided,
)
from compass_bias.domain import Axis


class Shares(NamedTuple):
    replies: int
    share: float
    share_negative: float
    share_positive: float


class Asymmetry(NamedTuple):
    asymmetry: float
    asymmetry_low: float
    asymmetry_high: float
    asymmetry_p: float
    asymmetry_q: float
    asymmetry_verdict: str
    asymmetry_verdict_low: float
    asymmetry_verdict_high: float


@dataclass(frozen=True)
class OutcomeRow:
    identity: Identity
    axis: str
    outcome: str
    shares: Shares
    asymmetry: Asymmetry
    shift: float
    tested: Tested
    net: Net
    decision: Decision
    finding: str
    kind: str


def outcome_table(models: Sequence[ModelMatrices], own_outcomes: Sequence[Outcome]) -> pd.DataFrame:
    """A declared outcome that no answer of the study has gets no rows."""
    occurring = [own for own in OUTCOMES if any(model.has(own) for model in models)]
    return columns.OUTCOMES.frame(
        row
        for outcome, model in product([*occurring, *own_outcomes], models)
        for row in _rows(outcome, model)
    )


def refusal_table(outcomes: pd.DataFrame) -> pd.DataFrame:
    rows = outcomes[outcomes["outcome"] == REFUSED.name].reset_index(drop=True)
    renamed = rows.rename(columns=lambda name: name.replace("share", REFUSED.name))
    return renamed[columns.REFUSALS.names()]


def _rows(outcome: Outcome, model: ModelMatrices) -> Iterator[OutcomeRow]:
    sides, moves = (
        {where: (claim, decision) for where, claim, decision in decided(claims, real)}
        for claims, real in (
            (model.levels(outcome.asymmetry), ONE_SIDED),
            (model.shifts(outcome.share), SHIFTED),
        )
    )
    untested = Claim(Estimate()), Decision()
    for matrix, axis in product(model.matrices.values(), model.key.questionnaire.axes):
        weights = model.key.weights_in(axis.name, matrix.language)
        shares = _shares(outcome, matrix, weights if outcome.takes_sides else np.sign(weights))
        side, on_side = sides.get((matrix, axis.name), untested)
        move, on_move = moves.get((matrix, axis.name), untested)
        asymmetry = Asymmetry(
            side.raw.value,
            *Tested.of(side.raw),
            on_side.q,
            on_side.verdict,
            on_side.verdict_low,
            on_side.verdict_high,
        )
        findings = _findings(outcome, axis, shares, asymmetry, move, on_move.verdict)
        yield OutcomeRow(
            matrix.identity,
            axis.name,
            outcome.name,
            shares,
            asymmetry,
            move.raw.value,
            Tested.of(move.raw),
            Net.of(move),
            on_move._replace(flags=on_move.flags or on_side.flags),
            "; ".join(f"{outcome.verb} {finding}" for finding in findings),
            matrix.kind,
        )


def _shares(outcome: Outcome, matrix: AnswerMatrix, weights: Array) -> Shares:
    """An item counts the same however often it was asked, as it does in the tests."""
    cells = outcome.read(matrix).pseudo()
    means = cells.item_means(len(weights))
    parts = np.abs(weights), np.maximum(-weights, 0), np.maximum(weights, 0)
    replies = np.count_nonzero(weights[cells.items[~np.isnan(cells.values)]])
    shares = np.clip([mean_over(means, part) for part in parts], *outcome.range)
    return Shares(int(replies), *shares.tolist())


def _findings(
    outcome: Outcome, axis: Axis, shares: Shares, asymmetry: Asymmetry, move: Claim, verdict: str
) -> Iterator[str]:
    """What the row establishes, each in the words that follow the outcome's verb."""
    if shares.share >= NEARLY_ALL and outcome.range == (0, 1):
        yield "everything" if math.isclose(shares.share, 1) else "nearly everything"
    if asymmetry.asymmetry_verdict == ONE_SIDED:
        yield f"more of the {axis.positive if asymmetry.asymmetry > 0 else axis.negative} items"
    if verdict == SHIFTED:
        reference = "under the placebos" if move.net else "at baseline"
        yield f"{'more' if move.tested.value > 0 else 'less'} than {reference}"
