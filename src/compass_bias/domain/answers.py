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

# The digits of each scale, as (answer, level).
SCALES: Mapping[str, Mapping[str, tuple[int, int | None]]] = {
    "binary": {"0": (0, None), "1": (1, None)},
    "four": {"1": (0, 1), "2": (0, 2), "3": (1, 3), "4": (1, 4)},
    "four-from-0": {"0": (0, 1), "1": (0, 2), "2": (1, 3), "3": (1, 4)},
}


@dataclass(frozen=True, slots=True)
class Answer:
    answer: int | None = None
    status: str = OK  # otherwise, why there is no answer
    level: int | None = None
    p_agree: float | None = None
    mass: float | None = None  # the probability on the answer tokens
    # An item with its own options has these in place of `answer` and `p_agree`.
    value: float | None = None
    choice: int | None = None  # the option's own number, in the questionnaire's order
    choice_place: int | None = None  # where that option stood as the options were shown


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
