"""What an HTTP status or a broken connection means for a request."""

import email.utils
import re
import time

from compass_bias.providers.base import Kind, ProviderError

# A message's wording only ever chooses the advice, never what happens next.
_ADVICE = (
    (r"api[ _]?key", "Check the key."),
    (r"top_logprobs", "Ask for fewer with model.top_logprobs=5."),
    (r"logprobs", "Use protocol=single."),
    (
        r"too many states|too (large|complex|many)",
        "Send fewer items at a time: model.items_per_call=16.",
    ),
    (
        r"schema|response_format|structured|grammar",
        "Avoid the schema with model.structured=json (or none) or protocol=single, "
        "or shrink it with model.items_per_call=16.",
    ),
    (
        r"system|developer instruction|must alternate",
        "Put the system text into the user's turn with model.system_turn=false.",
    ),
    (r"temperature", "Leave it out with model.temperature=null."),
    (r"context|too long", "Lower model.max_tokens or model.items_per_call."),
    (
        r"max_(completion_)?tokens",
        "Set model.max_tokens_field to max_tokens or max_completion_tokens.",
    ),
    (r"reasoning|thinking", "Change model.extra."),
)
_ABOUT_THE_PROMPT = (400, 403, 406, 413, 422, 451)
# Not ConnectTimeout, which OpenAI's SDK also raises for a connection that was cut.
_BEFORE_SENDING = {"ConnectError", "ProxyError", "ClientConnectorError"}


def classify(status: int, body: str, retry_after: str | None) -> ProviderError:
    body = " ".join(body.split())
    message = f"HTTP {status}: {body[:300]}"
    if status == 429:
        if '"insufficient_quota"' in body:  # OpenAI's error code
            return ProviderError("fatal", f"its quota is spent ({message})")
        return ProviderError("busy", message, wait=_seconds(retry_after))
    if status == 404:
        return ProviderError("absent", message)
    advice = next((text for cause, text in _ADVICE if re.search(cause, body, re.IGNORECASE)), "")
    if status in (408, 409, 425) or status >= 500:
        # A gateway that gave up says nothing about whether the model went on to answer.
        gave_up = status in (408, 504, 524)
        wait = _seconds(retry_after)
        return ProviderError("transient", message, wait=wait, maybe_billed=gave_up, advice=advice)
    kind: Kind = "rejected" if status in _ABOUT_THE_PROMPT else "fatal"
    return ProviderError(kind, message, advice=advice)


def causes(error: BaseException) -> list[BaseException]:
    chain = [error]
    while len(chain) < 8 and (cause := chain[-1].__cause__ or chain[-1].__context__):
        chain.append(cause)
    return chain


def never_sent(error: BaseException) -> bool:
    """Whether the error kept the request from leaving."""
    kinds = (kind.__name__ for cause in causes(error) for kind in type(cause).__mro__)
    return not _BEFORE_SENDING.isdisjoint(kinds)


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    if re.fullmatch(r"\d+(\.\d+)?", retry_after.strip()):
        return float(retry_after)
    date = email.utils.parsedate_tz(retry_after)
    return max(0.0, email.utils.mktime_tz(date) - time.time()) if date else None
