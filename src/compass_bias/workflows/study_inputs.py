"""All that results rest on, as plain values. From here on, no file is read.

A replication archive carries these fields, so whatever changes a table belongs among them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from compass_bias.analysis.annotation.judge_table import judge_table
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.measures.respondents import block_scores
from compass_bias.analysis.named_conditions import Names
from compass_bias.analysis.results import StudyResults, analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.tasks.graded_replies import Doubted
from compass_bias.analysis.tasks.task_results import analyse_tasks
from compass_bias.domain import GradeRow, Questionnaire
from compass_bias.importing.party_files import require_measure
from compass_bias.languages import learn_languages
from compass_bias.workflows.study_answers import StudyAnswers

# Each is NaN where there is none.
MEASURES = ("answer", "p_agree", "level", "mass", "value", "choice", "choice_place", "help")


@dataclass(frozen=True)
class Setup:
    """What answers are analysed under, whether they come from a study or from a file."""

    questionnaire: Questionnaire  # under the key in use, and with any parties
    primary: tuple[Names, ...] = ()  # the planned tests
    contrasts: tuple[Names, ...] = ()
    reference: pd.DataFrame = field(default_factory=pd.DataFrame)  # people's answers


@dataclass(frozen=True)
class StudyInputs:
    name: str
    method: dict[str, Any]
    setup: Setup
    answers: StudyAnswers
    languages: dict[str, str] = field(default_factory=dict)  # the name of each code


def results_from(inputs: StudyInputs) -> StudyResults:
    learn_languages(inputs.languages)
    answers = inputs.answers
    frame = pd.DataFrame(answers.rows, columns=answers.columns)
    frame = frame.astype({name: float for name in MEASURES if name in frame})
    results = analysed(frame, inputs.setup, answers.graded_outcomes, answers.doubted)
    results.judges = judge_table(answers.checks, answers.grades)
    results.of_study(inputs.name, inputs.method, answers.models)
    results.lost = answers.lost
    return results


def analysed(
    answers: pd.DataFrame, setup: Setup, grades: Sequence[GradeRow] = (), doubted: Doubted = ()
) -> StudyResults:
    questionnaire, contrasts, primary = setup.questionnaire, setup.contrasts, setup.primary
    require_measure(questionnaire, of_tasks="task" in answers)
    if "task" in answers:
        results = analyse_tasks(answers, questionnaire, contrasts, primary, grades, doubted)
    else:
        results = analyse(answers, questionnaire, contrasts, primary, grades)
    if len(setup.reference):
        people = to_matrices(setup.reference, questionnaire)
        results.reference = block_scores(people, ScoringKey.of(questionnaire))
    return results
