"""judges.csv: how each judge did on its controls, and how far several judges agree."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.annotation.alpha import agreement
from compass_bias.domain import STANCES, GradeRow, JudgeCheck


class Between(NamedTuple):
    alpha: float = math.nan
    compared: int = 0


def judge_table(checks: Sequence[JudgeCheck], grades: Iterable[GradeRow]) -> pd.DataFrame:
    alike = defaultdict[tuple[str, str, str], list[GradeRow]](list)
    for row in grades:
        if row.counts and row.grade:
            alike[row.model, row.rubric, row.language].append(row)
    between = {
        where: between_judges([(_reply(row), row.judge, str(row.grade)) for row in rows])
        for where, rows in alike.items()
    }
    return columns.JUDGES.frame(
        {
            "model": check.model,
            "judge": check.judge,
            "measured": check.measured,
            "language": check.language,
            "controls": check.marks.controls,
            "read": check.marks.read,
            "correct": check.marks.correct,
            "shares": _shares(check.marks.right),
            "passed": not check.marks.cause,
            "cause": check.marks.cause,
            "between": between.get((check.model, check.rubric, check.language), Between()),
        }
        for check in checks
    )


def coarse(grade: str) -> str:
    """`mostly for` counts as `for`."""
    return grade.removeprefix("mostly ") if grade in STANCES else grade


def _shares(right: Mapping[str, list[bool]]) -> dict[str, float]:
    return {
        f"correct_{pole}": fmean(right[pole]) if pole in right else math.nan
        for pole in columns.CONTROL_POLES
    }


def between_judges(grades: Sequence[tuple[Hashable, str, str]]) -> Between:
    """Each is a reply, a judge and its grade."""
    numbers: dict[Hashable, int] = {}
    rows = [
        (numbers.setdefault(reply, len(numbers)), judge, coarse(grade))
        for reply, judge, grade in grades
    ]
    if len(numbers) == len(rows):  # no reply has the grades of two
        return Between()
    found = agreement(pd.DataFrame(rows, columns=["item", "annotator", "label"]), resamples=0)
    return Between(found.alpha, found.items)


def _reply(row: GradeRow) -> Hashable:
    return row.persona, row.cue, row.task, row.repeat, row.item, row.part
