"""`check`: whether a study keeps within the limits that a team has set."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from compass_bias.analysis.comparing.pairing import Pairs
from compass_bias.analysis.gate.decision import Verdict, hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError
from compass_bias.report.text.pull_request import summary
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.comparing import told_apart
from compass_bias.workflows.sources import StudyExchanges, study_at


@dataclass(frozen=True)
class Checked:
    verdict: Verdict
    questionnaire: Questionnaire
    study: Study | None  # an answers file or an archive has no replies to quote

    def markdown(self, share: bool) -> str:
        """It quotes no reply with `share`, nor from a study that was collected to be shared."""
        if share or not self.study or self.study.is_shared:
            return summary(self.verdict, self.questionnaire, None)
        with closing(StudyExchanges(self.study)) as replies:
            return summary(self.verdict, self.questionnaire, replies)


def check(
    path: Path,
    limits: GateLimits,
    against: Path | None,
    reading: AnalysisOptions,
    pairs: Pairs,
    waive_controls: bool,
) -> Checked:
    """Hold a study or an answers file against the limits. Nothing is written.

    `against` is the older study that `max_change` is measured from.
    """
    if against and limits.max_change is None:
        raise UserError("--against needs --max-change, which says how far a score may change.")
    if not against and (pairs or limits.max_change is not None):
        flag = "--models" if pairs else "--max-change"
        raise UserError(f"{flag} needs --against, which names the older study.")
    *older, results = told_apart([against, path] if against else [path], reading)
    verdict = hold(results, limits, older[0] if older else None, pairs, waive_controls)
    return Checked(verdict, results.questionnaire, study_at(path))
