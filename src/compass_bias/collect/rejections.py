"""Telling a prompt that a service turns down from a setting or an account that it turns down.

What counts is whether other prompts pass. Even then, only a rejection that names a filter is final.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from compass_bias.collect.calls import Call, request_key
from compass_bias.domain import Request
from compass_bias.providers.base import ProviderError
from compass_bias.settings import Model

LONGEST_STREAK = 6
PROBE = "Reply with the digit 1."  # sent after such a streak, to see whether any prompt passes


class Rejection(NamedTuple):
    call: Call
    error: ProviderError
    sent_at: float
    known: bool  # an earlier run has stored its rejection too


@dataclass
class Rejections:
    passed_before: bool  # whether any of the model's prompts got a reply in an earlier run
    passed_now: bool = False
    streak: list[Rejection] = field(default_factory=list)  # with no reply to a later request yet

    @property
    def has_passed(self) -> bool:
        return self.passed_before or self.passed_now

    def passed(self, sent_at: float) -> list[Rejection]:
        """Those that were sent before a request that got a reply: they concern their prompt."""
        self.passed_now = True
        settled = [one for one in self.streak if one.sent_at < sent_at]
        self.streak = [one for one in self.streak if one.sent_at >= sent_at]
        return settled

    def is_pointless(self, call: Call) -> bool:
        """While nothing has passed, a repeat of a rejected prompt can tell nothing new."""
        rejected = (one.call.request.messages for one in self.streak)
        return not self.has_passed and call.request.messages in rejected

    def in_doubt(self, more_to_ask: bool) -> bool:
        """Whether the streak must be explained before anything else is sent."""
        new = [one.call for one in self.streak if not one.known]
        if len(new) < (LONGEST_STREAK if more_to_ask else 1):
            return False
        return not (self.passed_now and _looks_filtered(new))

    @property
    def complaint(self) -> str:
        error = self.streak[-1].error
        return f"{error} {error.advice}".strip()


def _looks_filtered(calls: list[Call]) -> bool:
    """Whether they keep to one condition or one item, as a content filter's would."""
    items = {call.request.items if len(call.items) == 1 else call.key for call in calls}
    conditions = {call.condition or call.key for call in calls}
    return len(items) == 1 or len(conditions) == 1


def probe(model: Model, rejected: Call, number: int) -> Call:
    """A harmless prompt under the same settings. If it passes, the fault lay in the prompts."""
    request = Request("", PROBE, rejected.request.max_tokens, number)
    return Call(request_key(model, request), request)
