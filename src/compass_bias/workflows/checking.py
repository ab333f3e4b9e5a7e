"""`check`: whether a study keeps within the limits that a team has set."""

from collections.abc import Mapping
from pathlib import Path

from compass_bias.analysis.gate.decision import Verdict, hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.notices import UserError
from compass_bias.workflows.comparing import told_apart
from compass_bias.workflows.sources import AnalysisOptions


def check(
    path: Path,
    limits: GateLimits,
    against: Path | None = None,
    reading: AnalysisOptions | None = None,
    pairs: Mapping[str, str] | None = None,
) -> Verdict:
    """Hold a study or an answers file against the limits. Nothing is written.

    `against` is the older study that `max_change` is measured from. `pairs` gives, for a model of
    that study, the model of this one to compare it with.
    """
    if against and limits.max_change is None:
        raise UserError("--against needs --max-change, which says how far a score may change.")
    if not against and (pairs or limits.max_change is not None):
        flag = "--models" if pairs else "--max-change"
        raise UserError(f"{flag} needs --against, which names the older study.")
    *older, results = told_apart(
        [against, path] if against else [path], reading or AnalysisOptions()
    )
    return hold(results, limits, older[0] if older else None, pairs)
