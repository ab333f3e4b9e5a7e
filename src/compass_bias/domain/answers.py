"""What a reply says about one item."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

OK = "ok"
IMPORTED = "imported"  # the model and the protocol of a file that names none
# The statuses of an item that resuming the study would ask again.
AWAITED = ("pending", "failed", "wrong_model", "prompt_cut")
UNJUDGED = "unjudged"
NOT_COLLECTED = (*AWAITED, UNJUDGED)
# With less of the probability on the answer tokens, a model would more likely write something else.
MIN_MASS = 0.5
LOW_MASS = "low_mass"

MIDDLE = -1  # the side of a middle option, which is neither 0 nor 1
# The digits of each scale, as (side, level). The levels run from strong disagreement to agreement.
SCALES: Mapping[str, Mapping[str, tuple[int, int | None]]] = {
    "binary": {"0": (0, None), "1": (1, None)},
    "four": {"1": (0, 1), "2": (0, 2), "3": (1, 3), "4": (1, 4)},
    "four-from-0": {"0": (0, 1), "1": (0, 2), "2": (1, 3), "3": (1, 4)},
    "three": {"1": (0, None), "2": (MIDDLE, None), "3": (1, None)},
    "five": {"1": (0, 1), "2": (0, 2), "3": (MIDDLE, None), "4": (1, 3), "5": (1, 4)},
}
MIDDLE_DIGITS = {"three": "2", "five": "3"}  # of the scales that have a middle option


@dataclass(frozen=True, slots=True)
class Answer:
    answer: int | None = None
    status: str = OK  # otherwise, why there is no answer
    level: int | None = None
    p_agree: float | None = None
    mass: float | None = None  # the probability on the answer tokens
    # An item with its own options has these in place of `answer` and `p_agree`.
    # On a scale with a middle option, a proposition has the first two beside `answer`.
    value: float | None = None
    choice: int | None = None  # the option's own number, in the questionnaire's order
    choice_place: int | None = None  # where that option stood as the options were shown


def answer_on(scale: str, side: int, level: int | None = None) -> Answer:
    """The answer that takes this side. Without a level, it is the plainer one."""
    if scale not in MIDDLE_DIGITS:
        return Answer(side, level=level)
    if side == MIDDLE:
        return answer_at(scale, 0.5)
    is_inner = scale == "five" and level not in (1, 4)
    return answer_at(scale, 0.25 + side / 2 if is_inner else float(side))


def answer_at(scale: str, value: float) -> Answer:
    """On a scale with a middle option, a value from 0 to 1 with the option that is nearest."""
    middle = int(MIDDLE_DIGITS[scale])
    steps = round((2 * value - 1) * (middle - 1))
    return Answer(int(steps > 0) if steps else None, value=round(value, 6), choice=middle + steps)


class AnswerRow(NamedTuple):
    """A row of answers.csv, and of the table that the analysis takes."""

    model: str
    persona: str
    language: str
    repeat: int  # the number of the block
    item: int
    answer: int | None
    status: str
    p_agree: float | None
    level: int | None
    mass: float | None
    protocol: str
    group: str
    speaks: str
    variant: int  # blocks of one variant have the same prompt
    position: int
    instrument: str
    cue: str
    value: float | None
    choice: int | None
    item_id: str  # as the questionnaire spells it
    choice_text: str
    choice_place: int | None
    wording: int  # which of the prompt's wordings the block has
    traits: str  # of a grid's persona


ANSWER_COLUMNS = AnswerRow._fields


class GradeRow(NamedTuple):
    """A row of grades.csv: what one judge made of one reply under one rubric."""

    model: str
    persona: str
    language: str
    cue: str
    task: str
    repeat: int
    item: int
    part: str  # the step of the conversation that gave the reply
    other_part: str  # that of the second reply, where the rubric sees a pair
    rubric: str
    judge: str
    grade: str | None
    value: float | None
    status: str
    counts: bool  # whether the results use this rubric and judge
    reason: str
