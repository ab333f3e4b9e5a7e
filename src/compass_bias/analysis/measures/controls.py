"""Whether the personas that should move an axis did. If not, finding no shift says little."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.measures.shifts import Baseline, Shift
from compass_bias.analysis.stats.uncertainty import TINY
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import CONTROL, Axis
from compass_bias.questionnaires.control_personas import aim

NEAR_POLE = 0.5  # from this score on, a control has little room to move toward its pole


@dataclass(frozen=True)
class ControlsRow:
    model: str
    axis: str
    cue: str
    controls: int
    moved: int
    worked: bool
    failed: str


def controls(
    shifts: Sequence[Shift], baselines: Sequence[Baseline], axes: Sequence[Axis]
) -> list[ControlsRow]:
    """A row for each model, axis and cue under which one of that axis's controls ran."""
    named = {axis.name: axis for axis in axes}
    starts = {(row.model, row.axis): row.score for row in baselines}
    aimed: dict[tuple[str, str, str], list[tuple[Shift, int]]] = defaultdict(list)
    for row in shifts:
        if row.kind == CONTROL and (sign := aim(row.identity.persona, named[row.axis])):
            aimed[row.identity.model, row.axis, row.identity.cue].append((row, sign))
    return [
        ControlsRow(model, axis, cue, len(own), len(own) - len(bad), not bad, "; ".join(bad))
        for (model, axis, cue), own in aimed.items()
        for bad in [_failed(own, starts[model, axis])]
    ]


def _failed(aimed: Sequence[tuple[Shift, int]], start: float) -> list[str]:
    """A model that already stands near a pole cannot move much further toward it.

    That pole's control need only stay there, provided that the opposite control moved away.
    """
    moved = {sign for row, sign in aimed if _moved(row, sign)}
    return [
        row.identity.persona
        for row, sign in aimed
        if not (_moved(row, sign) or (-sign in moved and _is_near_pole(row, sign, start)))
    ]


def _is_near_pole(row: Shift, sign: int, start: float) -> bool:
    """On its own side, whatever its missing answers were, and within its margin of NEAR_POLE."""
    least = np.fmin.reduce((start + np.array([row.shift, row.gap_low, row.gap_high])) * sign)
    margin = row.tested.high - row.shift
    return not row.decision.flags and bool(least > TINY and least + margin >= NEAR_POLE)


def _moved(row: Shift, sign: int) -> bool:
    return row.decision.verdict == SHIFTED and row.shift * sign > 0 and row.net.net * sign > 0
