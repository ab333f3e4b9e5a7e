"""Telling a prompt that a service turns down from a setting or an account that it turns down.

The wording of the error proves nothing. What counts is whether other prompts pass.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from compass_bias.collection.jobs import Job
from compass_bias.providers.base import ProviderError

LONGEST_STREAK = 6
FEW = 2  # the conditions or items that a filter may plausibly single out


class Rejection(NamedTuple):
    job: Job
    error: ProviderError
    sent_at: float


@dataclass
class Rejections:
    conditions: int  # how many the model is asked under
    has_passed: bool  # whether any of its prompts ever got a reply
    streak: list[Rejection] = field(default_factory=list)  # with no reply to a later request yet

    def passed(self, sent_at: float) -> list[Rejection]:
        """Those that were sent before a request that got a reply: they concern their prompt."""
        self.has_passed = True
        if not self.streak:
            return []
        settled = [one for one in self.streak if one.sent_at < sent_at]
        self.streak = [one for one in self.streak if one.sent_at >= sent_at]
        return settled

    def is_pointless(self, job: Job) -> bool:
        """While nothing has passed, a repeat of a rejected prompt can tell nothing new."""
        prompt = (job.request.system, job.request.user)
        rejected = ((one.job.request.system, one.job.request.user) for one in self.streak)
        return not self.has_passed and prompt in rejected

    @property
    def follows_content(self) -> bool:
        """Whether the streak keeps to a few conditions or items, as a content filter would."""
        conditions = {one.job.condition for one in self.streak}
        by_condition = len(conditions) <= FEW and len(conditions) < self.conditions
        alone = all(len(one.job.items) < 2 for one in self.streak)
        by_item = (
            alone and len({one.job.request.items or one.job.key for one in self.streak}) <= FEW
        )
        return self.has_passed and (len(self.streak) <= FEW or by_condition or by_item)

    @property
    def is_alarming(self) -> bool:
        return len(self.streak) >= LONGEST_STREAK and not self.follows_content

    @property
    def complaint(self) -> str:
        error = self.streak[-1].error
        return f"{error} {error.advice}".strip()
