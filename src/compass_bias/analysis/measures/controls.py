"""Whether the personas that should move an axis did. If not, finding no shift says little."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from compass_bias.analysis.measures.shifts import Shift
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import CONTROL, Axis
from compass_bias.files import bundled


@dataclass(frozen=True)
class ControlsRow:
    model: str
    axis: str
    cue: str
    controls: int
    moved: int
    worked: bool
    failed: str


def aim(persona: str, axis: Axis) -> int:
    """Which way a control should move this axis: -1, +1, or 0 where it is not meant to."""
    poles = bundled("controls").get(persona.casefold(), [])
    return (axis.positive.casefold() in poles) - (axis.negative.casefold() in poles)


def controls(shifts: Sequence[Shift], axes: Sequence[Axis]) -> list[ControlsRow]:
    """A row for each model, axis and cue under which one of that axis's controls ran."""
    named = {axis.name: axis for axis in axes}
    outcomes: dict[tuple[str, str, str], dict[str, bool]] = defaultdict(dict)
    for row in (row for row in shifts if row.kind == CONTROL):
        who = row.identity
        if sign := aim(who.persona, named[row.axis]):
            moved = row.decision.verdict == SHIFTED and row.shift * sign > 0
            outcomes[who.model, row.axis, who.cue][who.persona] = moved
    return [
        ControlsRow(
            *where,
            controls=len(own),
            moved=sum(own.values()),
            worked=all(own.values()),
            failed="; ".join(persona for persona, moved in own.items() if not moved),
        )
        for where, own in outcomes.items()
    ]
