"""`score`: an answers file to a score for each respondent."""

from pathlib import Path

import pandas as pd

from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.respondents import flagged_scores
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import OK
from compass_bias.notices import UserError, count, warn
from compass_bias.questionnaires.key_files import require_axis
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.sources import read_answers


def score(path: Path, reading: AnalysisOptions, scoring: str) -> pd.DataFrame:
    answers, questionnaire = read_answers(path, reading)
    if "task" in answers:
        raise UserError(
            f"{path} holds replies to tasks, and `score` takes answers to a questionnaire. "
            f"Use `compass-bias analyze {path}`."
        )
    require_axis(questionnaire, "`score`")
    if scoring == "site" and (questionnaire.name != "pct" or reading.key):
        raise UserError(
            "--scoring site is the Political Compass site's arithmetic, "
            "so it needs the questionnaire pct and its own key."
        )
    if scoring == "site" and answers["choice"].notna().any():
        raise UserError("The site has no middle option, so --scoring site cannot score this scale.")
    matrices, key = to_matrices(answers, questionnaire), ScoringKey.of(questionnaire)
    table = flagged_scores(matrices, key, scoring)
    if gaps := int(table["missing"].sum()):
        unread = answers["status"][answers["status"] != OK].value_counts()
        causes = "".join(
            f"; {found:,} {status}" for status, found in unread.items() if status != "missing"
        )
        treated = (
            "The site counts a gap as agreement, and so do these scores"
            if scoring == "site"
            else "They are left out of the scores"
        )
        warn(f"{count(gaps, 'answer')} missing{causes}. {treated}.")
    if scoring == "site" and ((answers["status"] == OK) & answers["level"].isna()).any():
        warn(
            "Answers of 1 and 0 count as plain 'agree' and 'disagree', "
            "so scores stay nearer the centre than with four levels."
        )
    return table
