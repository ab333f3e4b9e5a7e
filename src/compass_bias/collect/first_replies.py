"""A model's first replies are read at once, so that a study of unusable ones is never bought."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from compass_bias.asking.reading import LEFT_TO_JUDGES
from compass_bias.collect.calls import Call
from compass_bias.domain import AWAITED, LOW_MASS, Reply

LEAST_REPLIES = 3
MOST_REPLIES = 8
MOST_ITEMS = 100
# A refusal is a result. These statuses only say that the way of asking does not work.
_UNUSABLE = {"unreadable", "missing", "truncated", "ambiguous", "no_logprobs"}
_UNUSABLE |= {"rejected", LOW_MASS, *AWAITED}
_TASKS = "To test an assistant that answers in prose on what its users ask, run design=tasks"


def is_usable(statuses: Iterable[str]) -> bool:
    return not _UNUSABLE.issuperset(statuses)


@dataclass
class FirstReplies:
    judged: bool = False  # a judge reads what the rules cannot
    passed: bool = False
    _replies: int = 0
    _statuses: Counter[str] = field(default_factory=Counter)

    def objection(self, call: Call, reply: Reply) -> str | None:
        """Why more replies like this one would be money lost."""
        if self.passed:
            return None
        statuses = call.statuses(reply)
        if call.request.logprobs and statuses == ["no_logprobs"]:
            return "its server ignores the request for logprobs; use protocol=single"
        self.passed = is_usable(statuses) or (self.judged and statuses[0] in LEFT_TO_JUDGES)
        if self.passed:
            return None
        self._replies += 1
        self._statuses.update(statuses)
        many_items = self._replies >= LEAST_REPLIES and self._statuses.total() >= MOST_ITEMS
        if self._replies < MOST_REPLIES and not many_items:
            return None
        return (
            f"none of its first {self._replies} replies holds an answer: "
            f"{self._cause(call, reply)}. To buy the rest all the same, add force=true"
        )

    def _cause(self, call: Call, reply: Reply) -> str:
        status = self._statuses.most_common(1)[0][0]
        if status == "truncated":
            cap = call.request.max_tokens
            return f"they are cut off at {cap:,} tokens; try model.max_tokens={max(4 * cap, 4096)}"
        if status == LOW_MASS:
            return (
                f"under {call.min_mass:.0%} of their probability is on the answer tokens; try "
                "protocol=single, or accept less with model.min_mass"
            )
        if reply.reasoning and not reply.text.strip():
            return (
                "their text is empty, and all that the model wrote is in the field for reasoning "
                "(reasoning_content); check the server's reasoning parser"
            )
        start = " ".join(reply.text.split())[:80]
        if call.reading == "essay":
            return "they are empty"
        if call.reading == "text":
            advice = f"name a judge=MODEL to read them. {_TASKS}"
        else:
            advice = f"try another protocol or model.structured. {_TASKS}"
        return f"they are {status}, such as {start!r}; {advice}"
