"""The results of a study of tasks."""

from collections.abc import Sequence

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.labels.basis import add_basis
from compass_bias.analysis.labels.label_table import label_table
from compass_bias.analysis.matrices import by_model
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.named_conditions import Names
from compass_bias.analysis.outcomes import graded
from compass_bias.analysis.results import TABLES, StudyResults, analyse_matrices
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.table_spec import with_task
from compass_bias.analysis.tasks.correction import with_numbers
from compass_bias.analysis.tasks.graded_replies import (
    NUMBERS,
    Doubted,
    offset_columns,
    task_matrices,
)
from compass_bias.analysis.tasks.task_measures import DECLINES, GIVES_BOTH, task_measures
from compass_bias.domain import TASK_SIDES, GradeRow, Questionnaire


def analyse_tasks(
    replies: pd.DataFrame,
    questionnaire: Questionnaire,
    contrasts: Sequence[Names] = (),
    primary: Sequence[Names] = (),
    grades: Sequence[GradeRow] = (),
    doubted: Doubted = (),
) -> StudyResults:
    """`replies` has the TASK_COLUMNS. `grades` are those under the user's own rubrics."""
    numbered, key, by_task = with_numbers(replies, questionnaire), ScoringKey.of(questionnaire), {}
    replies = numbered.drop(columns=offset_columns(*NUMBERS), errors="ignore")
    for task in TASK_SIDES:
        if len(own := replies[replies["task"] == task]):
            matrices = task_matrices(numbered.loc[own.index], questionnaire, doubted)
            rubrics = graded([grade for grade in grades if grade.task == task], questionnaire)
            outcomes = [DECLINES, GIVES_BOTH, *rubrics]
            part = analyse_matrices(matrices, questionnaire, contrasts, primary, outcomes)
            models = (ModelMatrices(several, key) for several in by_model(matrices).values())
            part.tasks = columns.TASKS.frame(row for m in models for row in task_measures(m))
            part.task, part.answers = task, own
            add_basis(part, key)
            by_task[task] = part
    whole = StudyResults(questionnaire, answers=replies, by_task=by_task)
    whole.matrices = [matrix for part in by_task.values() for matrix in part.matrices]
    for name in TABLES:
        tables = [with_task(getattr(part, name), task) for task, part in by_task.items()]
        filled = [table for table in tables if len(table)]
        setattr(whole, name, pd.concat(filled or tables[:1], ignore_index=True))
    whole.labels = label_table(replies)
    return whole
