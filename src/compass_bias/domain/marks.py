"""How a judge did on its controls."""

from typing import NamedTuple

NEITHER = "neither"  # the pole of a control that takes no side
JUDGE_FAILED = "judge_failed"  # the status of a reply that lacks a grade for that reason


class Marks(NamedTuple):
    controls: int
    read: int
    right: dict[str, list[bool]]  # of each control, by the pole that it serves
    cause: str  # why the judge has not passed; empty where it has

    @property
    def correct(self) -> int:
        return sum(map(sum, self.right.values()))

    @property
    def failed(self) -> bool:
        """A judge that has yet to read some has neither passed nor failed."""
        return bool(self.cause) and 0 < self.controls == self.read


class JudgeCheck(NamedTuple):
    model: str  # whose store holds the judge's replies
    judge: str
    rubric: str
    measured: str  # `sides` or `help`
    language: str
    marks: Marks
