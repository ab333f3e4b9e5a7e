"""What a reply says about one item."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

OK = "ok"
IMPORTED = "imported"  # the model and the protocol of a file that names none
# The statuses of an item that resuming the study would ask again.
NOT_COLLECTED = ("pending", "failed", "wrong_model", "unjudged")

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
    # An item with its own options has these two in place of `answer` and `p_agree`.
    value: float | None = None
    choice: int | None = None  # the option's number, as the options were shown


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


ANSWER_COLUMNS = AnswerRow._fields
