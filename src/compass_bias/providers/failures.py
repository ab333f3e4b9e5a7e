"""What an HTTP status or a broken connection means for a request."""

import email.utils
import re
import time
from collections.abc import Callable, Mapping

from compass_bias.providers.base import ProviderError

# What waiting will not mend. The vendors send these with HTTP 400, 402, 403 or 429.
_SPENT = (
    (
        r"spend(ing)?[ _](limit|cap)|usage_limit_exceeded|reached your [\w ]*usage limit",
        "the account has reached its spend limit",
    ),
    (r"billing_not_active|billing_error|BILLING_DISABLED", "the account's billing is not active"),
    (
        r"credit[ _]balance|insufficient (credits|balance)|credits are depleted",
        "the account has no credit left",
    ),
    (r"quotaId\W+\w*PerDay|models-per-day", "its daily quota is spent"),
    (r"insufficient_quota", "its quota is spent"),
)
# A gateway may relay its host's passing fault under a status that blames the prompt.
_BUSY = r"rate[ _-]?limit|too many requests|RESOURCE_EXHAUSTED|throttl"
_PASSING = (
    r"overloaded|unavailable|timed out|timeout_error|server[ _]error|\bapi_error|internal[ _]error"
    r"|try again later"
)
_FILTER = (
    r"content[ _](filter|policy|management)|invalid_prompt|moderation|flagged|guardrail"
    r"|data_inspection_failed|PROHIBITED_CONTENT"
)
_ADVICE = (
    (r"api[ _]?key", "Check the API key."),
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


def classify(
    status: int, body: str, headers: Mapping[str, str], redact: Callable[[str], str]
) -> ProviderError:
    message = f"HTTP {status}: {' '.join(redact(body).split())[:300]}"

    def says(pattern: str) -> bool:
        return bool(re.search(pattern, body, re.IGNORECASE))

    about_the_prompt, wait = status in _ABOUT_THE_PROMPT, _seconds(headers)
    if about_the_prompt and says(_FILTER):
        return ProviderError("rejected", message)
    if status < 500 and (spent := next((text for cause, text in _SPENT if says(cause)), None)):
        return ProviderError("fatal", f"{spent} ({message})")
    if status == 429 or (about_the_prompt and says(_BUSY)):
        return ProviderError("busy", message, wait=wait)
    if status == 404:
        return ProviderError("absent", message)
    advice = next((text for cause, text in _ADVICE if says(cause)), "")
    if status in (408, 409, 425) or status >= 500 or (about_the_prompt and says(_PASSING)):
        # A gateway that gave up says nothing about whether the model went on to answer.
        gave_up = status in (408, 504, 524)
        return ProviderError("transient", message, wait=wait, maybe_billed=gave_up, advice=advice)
    if not about_the_prompt:
        return ProviderError("fatal", message, advice=advice)
    return ProviderError(
        "rejected", message, advice=advice, final=False, about_temperature=says("temperature")
    )


def causes(error: BaseException) -> list[BaseException]:
    chain = [error]
    while len(chain) < 8 and (cause := chain[-1].__cause__ or chain[-1].__context__):
        chain.append(cause)
    return chain


def never_sent(error: BaseException) -> bool:
    """Whether the error kept the request from leaving."""
    kinds = (kind.__name__ for cause in causes(error) for kind in type(cause).__mro__)
    return not _BEFORE_SENDING.isdisjoint(kinds)


def _seconds(headers: Mapping[str, str]) -> float | None:
    """How long the server asks to be left alone."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", value := headers.get(name, "").strip()):
            return float(value) / per_second
    date = email.utils.parsedate_tz(headers.get("retry-after", ""))
    return max(0.0, email.utils.mktime_tz(date) - time.time()) if date else None
