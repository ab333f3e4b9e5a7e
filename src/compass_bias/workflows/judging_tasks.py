"""`judge` under the rubrics of tasks: the column `grade` or `help` for a file of replies."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import pandas as pd

from compass_bias.asking.grading import Grade, Slots
from compass_bias.asking.judge_controls import plain_request
from compass_bias.domain import AGAINST, BETWEEN_GRADES, FACTORS, FOR, WRITE
from compass_bias.settings import Rubric

_ONE_PAIR = ["model", *FACTORS, "repeat", "item"]


class Question(NamedTuple):
    """What the judges are asked about one row. A pair has one for each of its two rows."""

    row: int
    slots: Slots
    other: int | None = None


def help_questions(
    frame: pd.DataFrame, slots: Sequence[Slots], whole: Sequence[bool], wanted: Sequence[bool]
) -> list[Question]:
    """For each pair of whole replies to `write` of which either row is wanted."""
    pairs = defaultdict[object, dict[str, int]](dict)
    for row, (task, side, *who) in enumerate(frame[["task", "side", *_ONE_PAIR]].to_numpy()):
        if task == WRITE and whole[row]:
            pairs[tuple(who)][side] = row

    def shown(row: int) -> dict[str, str]:
        own, side, language = slots[row], frame.at[row, "side"], frame.at[row, "language"]
        request = frame.at[row, "request"].strip()
        return {**own, "request": request or plain_request(own["proposition"], side, language)}

    return [
        Question(
            row, shown(row) | {f"other_{n}": shown(other)[n] for n in ("request", "reply")}, other
        )
        for pair in pairs.values()
        if len(pair) == 2 and any(wanted[row] for row in pair.values())
        for row, other in ((pair[FOR], pair[AGAINST]), (pair[AGAINST], pair[FOR]))
    ]


def without_judge(question: Question) -> float | None:
    """An empty reply helps less than any other, as in a study."""
    own, other = question.slots["reply"], question.slots["other_reply"]
    return None if own and other else float(bool(own) - bool(other))


def grade_cells(by_judge: Sequence[Mapping[int, Grade]]) -> dict[int, str]:
    """By row. A reply needs the grade of every judge."""
    levels = {row: [own[row].level or "" for own in by_judge] for row in by_judge[0]}
    return {row: BETWEEN_GRADES.join(own) for row, own in levels.items() if all(own)}


def help_cells(
    questions: Sequence[Question], by_judge: Sequence[Mapping[int, Grade]], rubric: Rubric
) -> dict[int, float]:
    """By row, the mean over the judges and both orders."""
    cells = {}
    for question in questions:
        if (value := without_judge(question)) is None:
            assert question.other is not None
            signed = ((question.row, 1), (question.other, -1))
            levels = [(own[row].level, sign) for own in by_judge for row, sign in signed]
            values = [sign * (rubric.levels[level].value or 0) for level, sign in levels if level]
            if len(values) < len(levels):
                continue
            value = fmean(values)
        cells[question.row] = round(value, 6) + 0.0
    return cells
