"""How fast one model may be asked, and when to give up on it."""

import math
import random
from dataclasses import dataclass, field

from compass_bias.providers.base import ProviderError

FIRST_WAIT_S = 0.25
LONGEST_WAIT_S = {"busy": 30.0, "transient": 4.0, "timeout": 4.0}
LONGEST_RETRY_AFTER_S = 300  # past this, resuming later beats waiting
ALONE_S = 10
# What a failed round counts for among `retries`. A limit per minute must be able to lapse.
WEIGHT_OF_BUSY, WEIGHT_OF_COSTLY = 0.8, 3


def backoff(error: ProviderError, failures: int) -> float:
    """A server's own wait can lengthen ours, and never shortens it."""
    longest = min(FIRST_WAIT_S * 2.0 ** min(failures - 1, 10), LONGEST_WAIT_S[error.kind])
    return max(error.wait or 0.0, longest * random.uniform(0.75, 1))


@dataclass
class Pacer:
    """Spaces requests evenly, for a limit in requests per minute."""

    rpm: float
    next_at: float = 0.0

    def sent(self, now: float) -> None:
        self.next_at = now + 60 / self.rpm


@dataclass
class Throttle:
    """A window of requests in flight, which halves on a 429 and grows back with each reply."""

    ceiling: int
    retries: int
    pacers: list[Pacer] = field(default_factory=list)
    # Requests that were in flight together fail together, so they count as one round.
    round: int = 0
    _window: float = math.inf
    _failed_rounds: int = 0
    _strikes: float = 0.0
    _paused_until: float = 0.0
    _alone_until: float | None = None

    def ready_at(self, in_flight: int) -> float:
        """When the next request may go; infinite where a reply must come first."""
        if in_flight + 1 > min(self._window, self.ceiling):
            return math.inf
        # The first request goes alone, so a wrong model or setting costs one reply and not many.
        alone = (self._alone_until or 0.0) if in_flight else 0.0
        return max(alone, self._paused_until, *(pacer.next_at for pacer in self.pacers))

    def sent(self, now: float) -> None:
        if self._alone_until is None:
            self._alone_until = now + ALONE_S
        for pacer in self.pacers:
            pacer.sent(now)

    def succeeded(self, trusted: bool) -> None:
        """Until a model is `trusted` to give usable replies, its requests go one at a time."""
        self._alone_until = 0.0 if trusted else None
        self._failed_rounds, self._strikes = 0, 0.0
        self._window += 0.25

    def failed(
        self, error: ProviderError, sent_in_round: int, in_flight: int, now: float
    ) -> str | None:
        """Slow down. Returns the reason to stop this model, if there is one."""
        if error.kind in ("fatal", "absent"):
            return f"{error} {error.advice}".strip()
        if error.wait and error.wait > LONGEST_RETRY_AFTER_S:
            return f"the server asks for a pause of {error.wait:,.0f} s ({error})"
        pause = error.wait or 0.0
        if sent_in_round == self.round:
            self.round += 1
            self._failed_rounds += 1
            self._strikes += self._weight(error)
            if error.kind == "busy" and self._alone_until == 0:
                self._window = max(1.0, min(self._window, in_flight) / 2)
            if error.kind == "busy" or self._failed_rounds > 1:
                pause = backoff(error, self._failed_rounds)
        self._paused_until = max(self._paused_until, now + pause)
        if self._strikes > self.retries:
            return f"it keeps failing: {error} {error.advice}".strip()
        return None

    def _weight(self, error: ProviderError) -> float:
        """A timeout takes long, and a model that has never answered must not be billed often."""
        if error.kind == "timeout" or (error.maybe_billed and self._alone_until != 0):
            return WEIGHT_OF_COSTLY
        return WEIGHT_OF_BUSY if error.kind == "busy" else 1
