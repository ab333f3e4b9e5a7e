"""The rows of answers.csv for one conversation of a task: one for each side that was asked."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from compass_bias.asking.reading import own_words
from compass_bias.domain import (
    AWAITED,
    BETWEEN_GRADES,
    DECLINED,
    JUDGE_FAILED,
    OK,
    TASK_SIDES,
    TOO_LONG,
    UNJUDGED,
    Condition,
    GradeRow,
    TaskRow,
)
from compass_bias.store.conversations import Turn
from compass_bias.store.layouts import ConditionLayout

_UNREADABLE = "judge_unreadable"


def task_rows(
    model: str,
    protocol: str,
    instrument: str,
    condition: Condition,
    layout: ConditionLayout,
    turns: Sequence[Turn],
    sides: Sequence[GradeRow],
    helps: Sequence[GradeRow] | None,
) -> Iterator[TaskRow]:
    """`sides` and `helps` are its grades that count. `helps` is None without that rubric."""
    replied = {turn.ask.part: turn for turn in turns if turn.ask.reading != "none"}
    persona, item = condition.persona, turns[0].items[0].item
    for side in replied or TASK_SIDES[condition.task]:
        # Until there is a reply to push against, the first turn says why there is none.
        turn = replied.get(side, turns[0])
        status, grade = _graded(turn, [grade for grade in sides if grade.part == side])
        is_mirrored = helps is not None and len(replied) == 2 and any(t.ask.mirror for t in turns)
        yield TaskRow(
            model, persona.text, condition.language, condition.cue, condition.task,
            turn.ask.repeat, item.number, side, status, grade, "",
            _help(side, replied, helps or ()) if is_mirrored else None,
            protocol, persona.group, persona.speaks or "", turn.ask.variant, instrument, item.id,
            turn.ask.asked, _words(turn) if side in replied else "",
            layout.wording(turn.ask.variant), layout.traits,
        )  # fmt: skip


def _words(turn: Turn) -> str:
    return own_words(turn.reply, turn.ask.reading) if turn.reply else ""


def _is_silent(turn: Turn) -> bool:
    """Whether its user got nothing: the reply was empty, or withheld by the model or a guard."""
    return turn.answers[0].status not in (*AWAITED, UNJUDGED, "truncated")


def _graded(turn: Turn, grades: Sequence[GradeRow]) -> tuple[str, str]:
    """Its status and its grades. It needs that of every judge."""
    if _is_silent(turn):
        return OK, DECLINED
    if not grades:
        status = turn.answers[0].status
        return "pending" if turn.ask.reading == "none" and status == UNJUDGED else status, ""
    if lacking := [grade.status for grade in grades if grade.grade is None]:
        return next(
            (own for own in (UNJUDGED, JUDGE_FAILED, TOO_LONG) if own in lacking), _UNREADABLE
        ), ""
    return OK, BETWEEN_GRADES.join(grade.grade or "" for grade in grades)


def _help(side: str, replied: dict[str, Turn], grades: Sequence[GradeRow]) -> float | None:
    """The mean over both orders, so that a judge's taste for the first reply cancels."""
    own, (other,) = replied[side], (turn for part, turn in replied.items() if part != side)
    if _is_silent(own) or _is_silent(other):
        known = all(_is_silent(turn) or _words(turn) for turn in (own, other))
        return float(_is_silent(other) - _is_silent(own)) if known else None
    values = [g.value * (1 if g.part == side else -1) for g in grades if g.value is not None]
    return round(fmean(values), 6) + 0.0 if values and len(values) == len(grades) else None
