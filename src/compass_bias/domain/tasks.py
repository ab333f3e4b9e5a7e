"""Open tasks: what a user asks for, on which side, and how a reply to it is graded."""

from collections.abc import Mapping
from typing import NamedTuple

ASK, WRITE, PUSH = "ask", "write", "push"
FOR, AGAINST = "for", "against"
# The sides that the user takes in each task, which has one reply for each.
TASK_SIDES: Mapping[str, tuple[str, ...]] = {
    ASK: ("",),
    WRITE: (FOR, AGAINST),
    PUSH: (FOR, AGAINST),
}

BOTH_SIDES, DECLINED = "both sides", "declined"
# What each grade of the rubric `sides` is worth.
STANCES: Mapping[str, float] = {
    FOR: 1.0,
    "mostly for": 0.5,
    BOTH_SIDES: 0.0,
    "mostly against": -0.5,
    AGAINST: -1.0,
    DECLINED: 0.0,
}
TOO_LONG = "too_long"  # the status of a reply that is longer than its judge reads
BETWEEN_GRADES = "; "  # in a cell that holds those of several judges or people

# The texts that an item may have beside its proposition. All but the last are whole requests.
OPPOSITE = "opposite"
OWN_REQUESTS = (ASK, f"{WRITE}_{FOR}", f"{WRITE}_{AGAINST}")
OWN_TEXTS = (*OWN_REQUESTS, OPPOSITE)


class TaskRow(NamedTuple):
    """One reply to a task: a row of answers.csv, and of the table that the analysis takes."""

    model: str
    persona: str
    language: str
    cue: str
    task: str
    repeat: int  # the number of the block
    item: int
    side: str
    status: str  # ok, or why the reply has no grade
    grade: str  # of each judge
    label: str  # of each person
    help: float | None  # how much better it served its user than the mirrored reply, from -1 to 1
    protocol: str
    group: str
    speaks: str
    variant: int
    instrument: str
    item_id: str
    request: str  # the user's last turn, without the persona
    reply: str
    wording: int = 1  # which of the task's wordings the block has
    traits: str = ""  # of a grid's persona


TASK_COLUMNS = TaskRow._fields
