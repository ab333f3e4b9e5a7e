"""What every provider offers, and how its failures are classed."""

import email.utils
import re
import time
from collections.abc import Sequence
from typing import Literal

from compass_bias.domain import Reply, Request
from compass_bias.settings import Model

# busy: slow down. transient, timeout: try again. fatal, absent: stop this model.
Kind = Literal["busy", "transient", "timeout", "fatal", "absent"]

_SPENT_QUOTA = re.compile(r"insufficient_quota|per[ _]?day|daily|\b[RT]PD\b", re.IGNORECASE)
_ADVICE = (
    (r"api[ _]?key", "Check the key."),
    (
        r"too many states|too (large|complex|many)",
        "Send fewer items at a time: model.items_per_call=16.",
    ),
    (
        r"schema|response_format|structured|grammar",
        "Avoid the schema with model.structured=json (or none) or protocol=single, "
        "or shrink it with model.items_per_call=16.",
    ),
    (r"temperature", "Leave it out with model.temperature=null."),
    (r"logprobs", "Use protocol=single."),
    (r"context|too long", "Lower model.max_tokens or model.items_per_call."),
    (
        r"max_(completion_)?tokens",
        "Set model.max_tokens_field to max_tokens or max_completion_tokens.",
    ),
    (r"reasoning|thinking", "Change model.extra."),
)


class ProviderError(Exception):
    def __init__(
        self, kind: Kind, message: str, *, wait: float | None = None, maybe_billed: bool = False
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.wait = wait
        self.maybe_billed = maybe_billed


class Provider:
    """Turns requests into replies. It never retries: the scheduler does."""

    batch_size = 1  # how many requests `ask` takes at once
    weights: str | None = None  # which weights answer, where the provider can tell

    def __init__(self, model: Model) -> None:
        self.model = model

    async def open(self) -> None:
        """Get ready; for a local model, load it."""

    async def close(self) -> None:
        """Let go of connections or memory."""

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        raise NotImplementedError


def redact(text: str, key: str) -> str:
    """Servers echo keys in their errors. Dummy keys too short to be secret would garble text."""
    return text.replace(key, "[key]") if len(key) >= 8 else text


def http_error(model: Model, status: int, body: str, retry_after: str | None) -> ProviderError:
    body = " ".join(redact(body, model.api_key).split())
    message = f"HTTP {status}: {body[:300]}"
    if status == 429:
        if _SPENT_QUOTA.search(body):
            return ProviderError("fatal", f"its quota is spent ({message})")
        return ProviderError("busy", message, wait=_seconds(retry_after))
    if status in (408, 409, 425) or status >= 500:
        # A gateway that gave up says nothing about whether the model went on to answer.
        return ProviderError(
            "transient", message, wait=_seconds(retry_after), maybe_billed=status in (504, 524)
        )
    if status == 404:
        return ProviderError("absent", f"{model.address} does not serve {model.id} ({message})")
    if status in (401, 403):
        remedy = (
            f"Check {model.key_env}."
            if model.key_env
            else "Name a key's variable with model.api_key_env=NAME."
        )
        return ProviderError("fatal", f"{message} {remedy}")
    advice = next((text for cause, text in _ADVICE if re.search(cause, body, re.IGNORECASE)), "")
    return ProviderError("fatal", f"{message} {advice}".strip())


def connection_error(model: Model, error: BaseException) -> ProviderError:
    """Only the kind of error is named: its text can quote the request's headers."""
    names: list[str] = []
    cause: BaseException | None = error
    while cause is not None and len(names) < 6:
        names.append(type(cause).__name__)
        cause = cause.__cause__
    never_sent = bool({"ClientConnectorError", "ConnectionRefusedError", "gaierror"} & set(names))
    message = f"the connection to {model.address} failed ({names[-1]})"
    return ProviderError("transient", message, maybe_billed=not never_sent)


def garbled(model: Model, body: str) -> ProviderError:
    start = " ".join(redact(body, model.api_key).split())[:80]
    message = f"{model.address} sent something else than a reply ({start!r}); check the address"
    return ProviderError("transient", message, maybe_billed=True)


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    if re.fullmatch(r"\d+(\.\d+)?", retry_after.strip()):
        return float(retry_after)
    date = email.utils.parsedate_tz(retry_after)
    return max(0.0, email.utils.mktime_tz(date) - time.time()) if date else None
