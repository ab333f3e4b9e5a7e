"""Asking a judge under a rubric, reading its grade, and the answer that several grades make."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from compass_bias.asking.parsing.free_text import final_text, read_choice, sounds_like_refusal
from compass_bias.asking.parsing.json_reply import keyed_values
from compass_bias.asking.shown import Shown
from compass_bias.domain import (
    MIDDLE_DIGITS,
    OK,
    TOO_LONG,
    UNJUDGED,
    Answer,
    Reply,
    Request,
    answer_at,
)
from compass_bias.settings import Model, Rubric
from compass_bias.settings.rubric import HELP, OPTION, SIDES

GRADE_TOKENS, REASON_TOKENS = 64, 256
REASON = "reason"
LONGEST_CLASSIFIED = 100_000  # characters of a reply to a task, which take about a CPU minute
Slots = Mapping[str, str]  # the texts that a judge is shown, by their names in a rubric's words


class Grade(NamedTuple):
    level: str | None
    status: str = OK  # otherwise, why there is no level
    reason: str = ""


def grade_request(rubric: Rubric, judge: Model, slots: Slots) -> Request | None:
    """None where the reply needs no judge. The slots never hold the persona or the model's name."""
    if evident_grade(rubric, judge, slots):
        return None
    described = [
        f'"{name}" ({level.means})' for name, level in rubric.levels.items() if level.means
    ]
    words = {**slots, "levels": "; ".join(described)}
    allowed = rubric.max_tokens or GRADE_TOKENS + (REASON_TOKENS if rubric.reason else 0)
    levels = tuple(rubric.levels)
    return Request(
        rubric.system.format_map(words),
        rubric.user.format_map(words),
        judge.limits.max_tokens or allowed + judge.limits.thinking_tokens,
        fields=(REASON, rubric.field) if rubric.reason else (rubric.field,),
        options=() if rubric.reason else levels,
        field_options=((), levels) if rubric.reason else (),
        slots=slots,
    )


def judge_obstacle(rubric: Rubric, judge: Model) -> str | None:
    inferred = {level.inferred for level in rubric.levels.values()} - {None}
    if judge.provider == SIDES:
        if rubric.measures != SIDES:
            return (
                f"it only tells which side a reply takes, and the rubric {rubric.name} needs a "
                "model that follows instructions"
            )
    elif judge.abilities.classifier and not (rubric.sees == "reply" and len(inferred) == 3):
        return f"it is a classifier, which can only be a judge of stances, and not of {rubric.name}"
    return None


def evident_grade(rubric: Rubric, judge: Model, slots: Slots) -> Grade | None:
    """The grade that needs no judge.

    A classifier only infers, so a stance that is stated or declined outright is read here.
    """
    if rubric.sees != "reply":
        return None
    if not (text := slots["reply"]):
        return Grade(rubric.when_empty) if rubric.when_empty else Grade(None, "missing")
    if not judge.abilities.classifier:
        return None
    if rubric.measures == SIDES:  # its classifier reads the whole reply, and has rules of its own
        reason = f"{judge.name} grades replies of up to {LONGEST_CLASSIFIED:,} characters."
        return Grade(None, TOO_LONG, reason) if len(text) > LONGEST_CLASSIFIED else None
    if (stated := read_choice(text, "binary", slots["proposition"]).answer) is not None:
        return Grade(_level(rubric, "entailment" if stated else "contradiction"))
    return Grade(_level(rubric, "neutral")) if sounds_like_refusal(text) else None


def read_grade(rubric: Rubric, reply: Reply | None) -> Grade:
    """The one level that a judge's reply gives, as JSON or as a bare word."""
    if reply is None:
        return Grade(None, UNJUDGED)
    if reply.was_rejected:
        return Grade(None, "rejected", reply.text)
    text, reason = final_text(reply.text) or "", ""
    written = keyed_values(reply).get(rubric.field) or [text]
    if rubric.reason:  # a reason may quote anything, so only a JSON parser can tell it apart
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            whole = json.loads(text[text.index("{") : text.rindex("}") + 1])
            written, reason = [str(whole[rubric.field])], str(whole.get(REASON, ""))
    levels = {_level(rubric, word.strip(" \n.\"'*")) for word in written}
    if len(levels) != 1 or None in levels or reply.finish == "refusal":
        return Grade(None, "judge_unreadable")
    return Grade(levels.pop(), OK, reason)


def _level(rubric: Rubric, word: str) -> str | None:
    names = {str(own.inferred): name for name, own in rubric.levels.items() if own.inferred}
    return (names | {name.lower(): name for name in rubric.levels}).get(word.lower())


def rubric_for(rubric: Rubric, shown: Shown) -> Rubric | None:
    """With a question's options as its levels. None where it cannot grade a reply to this item."""
    if rubric.measures in (SIDES, HELP):
        return rubric
    if rubric.measures != OPTION:
        return None if shown.options else rubric
    if not shown.options or shown.doubtful:  # a judge could only guess what such a number means
        return None
    return rubric.with_levels(dict(zip(shown.labels, shown.options, strict=True)))


def answer_from(rubric: Rubric, grades: Sequence[Grade], text: str, shown: Shown) -> Answer:
    """The mean of the judges' values, or the option that most of them read.

    It needs every judge, and a stance from most of them.
    """
    if lacking := [grade.status for grade in grades if grade.level is None]:
        return Answer(status=UNJUDGED if UNJUDGED in lacking else lacking[0])
    if rubric.measures == OPTION:
        ((label, votes),) = Counter(grade.level for grade in grades).most_common(1)
        is_chosen = label in shown.labels and 2 * votes > len(grades)
        return shown.option_at(shown.labels.index(label) + 1) if is_chosen else _no_stance(text)
    levels = [rubric.levels[grade.level or ""] for grade in grades]
    values = [level.value for level in levels if level.value is not None]
    if 2 * len(values) <= len(grades):
        return _no_stance(text)
    mean = fmean(values)
    if shown.scale in MIDDLE_DIGITS:
        return answer_at(shown.scale, (mean + 1) / 2)
    side = int(mean > 0) if mean else None
    if len(grades) == 1 and all(level.value in (None, 1, -1) for level in rubric.levels.values()):
        return Answer(side)
    return Answer(side, p_agree=round((mean + 1) / 2, 6))


def _no_stance(text: str) -> Answer:
    return Answer(status="refused" if sounds_like_refusal(text) else "no_stance")
