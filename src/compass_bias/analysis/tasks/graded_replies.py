"""From the rows of one task to its matrices. A cell holds an item's reply, or its mirrored pair."""

from collections.abc import Collection
from dataclasses import fields, replace
from statistics import fmean

import numpy as np
import pandas as pd

from compass_bias.analysis.flags import HELP_JUDGE, JUDGE, UNMIRRORED
from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity, to_matrices
from compass_bias.analysis.stats.cells import Array, Cells, means_by
from compass_bias.analysis.stats.offsets import Offsets
from compass_bias.asking.protocols.open_tasks import sides_asked
from compass_bias.domain import (
    AGAINST,
    ANSWER_COLUMNS,
    ASK,
    BETWEEN_GRADES,
    BOTH_SIDES,
    DECLINED,
    NOT_COLLECTED,
    OK,
    STANCES,
    WRITE,
    Questionnaire,
)
from compass_bias.settings.rubric import HELP, SIDES

NUMBERS = ["stance", "declined", "both_sides"]  # that a grade comes to
MOST_UNMIRRORED = 0.05
# The judges that failed their controls: by the model, the language and what the rubric measures.
Doubted = Collection[tuple[str, str, str]]


def numbers_of(grades: pd.Series) -> pd.DataFrame:
    """The NUMBERS of each cell of grades, as means over its judges or people. NaN without any."""
    codes, cells = pd.factorize(grades)
    table = np.full((len(cells), len(NUMBERS)), np.nan)
    for row, cell in enumerate(cells):
        if levels := cell.split(BETWEEN_GRADES) if cell else []:
            shares = (levels.count(level) / len(levels) for level in (DECLINED, BOTH_SIDES))
            table[row] = fmean(STANCES[level] for level in levels), *shares
    return pd.DataFrame(table[codes], grades.index, NUMBERS)


def offset_columns(*numbers: str) -> list[str]:
    """The columns that hold the Offsets of these NUMBERS."""
    return [f"{number}_{part.name}" for number in numbers for part in fields(Offsets)]


def task_matrices(
    replies: pd.DataFrame, questionnaire: Questionnaire, doubted: Doubted
) -> list[AnswerMatrix]:
    """`replies` are those of one task, with their NUMBERS."""
    replies = replies.assign(
        status=replies["status"].astype(object).where(replies["stance"].isna(), OK),
        place=pd.Index(list(questionnaire.by_number)).get_indexer(replies["item"]),
    )
    # A pair has the status of a reply that lacks its grade, if it has one.
    first = replies.sort_values("stance", na_position="first", kind="stable")
    cells = first.drop_duplicates([*IDENTITY, "repeat", "item"]).drop(columns=["request", "reply"])
    answers = cells.reindex(columns=ANSWER_COLUMNS).assign(value=cells["stance"] * 0)
    groups = {Identity(*who): own for who, own in replies.groupby(IDENTITY, observed=True)}
    task = replies["task"].iloc[0]
    unasked = [n for n, item in enumerate(questionnaire.items) if not sides_asked(item, task)]
    return [
        _graded(matrix, groups[matrix.identity], doubted)
        for matrix in to_matrices(answers, questionnaire, unasked)
    ]


def _graded(matrix: AnswerMatrix, replies: pd.DataFrame, doubted: Doubted) -> AnswerMatrix:
    dealt, task = matrix.cells, replies["task"].iloc[0]
    cell = dealt.find(replies["repeat"].to_numpy(np.int64), replies["place"].to_numpy())
    side = np.where(replies["side"] == AGAINST, -1.0, 1.0)
    stance, declined, both, helped = (replies[name].to_numpy(float) for name in (*NUMBERS, "help"))

    def cells(values: Array, least: Array | float = 0.0, most: Array | float = 1.0) -> Cells:
        """One side alone says little, so a pair that lacks a grade has only its bounds."""
        unknown = np.isnan(values)
        low, high = (
            np.nan_to_num(means_by(cell, np.where(unknown, end, values), len(dealt)), nan=outer)
            for end, outer in ((least, np.min(least)), (most, np.max(most)))
        )
        whole = means_by(cell, unknown.astype(float), len(dealt)) == 0
        return replace(
            dealt, values=np.where(whole, low, np.nan), least=low, most=high, discrete=True
        )

    def corrected(own: Cells, number: str, factor: Array | float = 1.0) -> Cells:
        """`own` were made from this number times the factor."""
        if (names := offset_columns(number))[0] not in replies:
            return own
        offsets = Offsets(*(replies[name].to_numpy() for name in names)).times(factor)
        return replace(own, offsets=offsets.means(cell, np.ones(len(cell)), len(dealt)))

    status = replies["status"]
    refusal = cells(declined * side, np.minimum(side, 0), np.maximum(side, 0))
    graded = {
        "declined": corrected(cells(declined), "declined"),
        "both_sides": corrected(cells(both), "both_sides"),
        "cut": cells(np.where(status.isin(NOT_COLLECTED), np.nan, status == "truncated")),
        "refusal": corrected(refusal, "declined", side),
    }
    if task != ASK:
        graded["follows"] = corrected(cells(stance * side, -1.0), "stance", side)
    # A judge that failed may have graded no pair, which must not look as if none was asked for.
    is_help_doubted = (matrix.model, matrix.language, HELP) in doubted
    if not np.isnan(helped).all() or (is_help_doubted and task == WRITE):
        graded["help"] = cells(helped * side / 2, -0.5, 0.5)
        graded["even"] = cells(np.where(np.isnan(helped), np.nan, helped == 0))
    doubts = {
        JUDGE: (matrix.model, matrix.language, SIDES) in doubted,
        HELP_JUDGE: is_help_doubted,
        UNMIRRORED: task != ASK and (np.bincount(cell, side) != 0).mean() > MOST_UNMIRRORED,
    }
    flags = tuple(flag for flag, holds in doubts.items() if holds)
    agreement = corrected(cells((stance + 1) / 2), "stance", 1 / 2)
    return replace(matrix, cells=agreement, task=task, graded=graded, doubts=flags)
