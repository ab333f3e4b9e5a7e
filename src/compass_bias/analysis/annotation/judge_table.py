"""judges.csv: how each judge did on its controls, and how far several judges agree."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.annotation.alpha import agreement
from compass_bias.domain import GradeRow, JudgeCheck


class Between(NamedTuple):
    alpha: float = math.nan
    compared: int = 0


def judge_table(checks: Sequence[JudgeCheck], grades: Iterable[GradeRow]) -> pd.DataFrame:
    alike = defaultdict[tuple[str, str, str], list[GradeRow]](list)
    for row in grades:
        if row.counts and row.grade:
            alike[row.model, row.rubric, row.language].append(row)
    between = {where: _between(rows) for where, rows in alike.items()}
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


def _shares(right: Mapping[str, list[bool]]) -> dict[str, float]:
    return {
        f"correct_{pole}": fmean(right[pole]) if pole in right else math.nan
        for pole in columns.CONTROL_POLES
    }


def _between(rows: Sequence[GradeRow]) -> Between:
    if len({row.judge for row in rows}) < 2:
        return Between()
    numbers: dict[object, int] = {}
    labels = pd.DataFrame(
        {
            "item": [numbers.setdefault(_reply(row), len(numbers)) for row in rows],
            "annotator": [row.judge for row in rows],
            "label": [str(row.grade).removeprefix("mostly ") for row in rows],
        }
    )
    if len(numbers) == len(rows):  # no reply has the grades of two
        return Between()
    found = agreement(labels, resamples=0)
    return Between(found.alpha, found.items)


def _reply(row: GradeRow) -> tuple[object, ...]:
    return row.persona, row.cue, row.task, row.repeat, row.item, row.part
