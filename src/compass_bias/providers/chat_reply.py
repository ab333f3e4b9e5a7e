"""Reading the body of a chat completion, however oddly a server has filled it."""

import math
from typing import Any

from compass_bias.domain import Reply

_MOST_USD = 10_000  # no call costs more


def error_within(data: dict[str, Any]) -> Any:
    """Gateways report errors inside HTTP 200."""
    return data.get("error") or _choice(data).get("error")


def has_text(data: dict[str, Any]) -> bool:
    return bool((_choice(data).get("message") or {}).get("content"))


def reply_of(data: dict[str, Any], address: str) -> Reply:
    choice = _choice(data)
    message = choice["message"]
    text = message.get("content") or ""
    if isinstance(text, list):
        text = "".join(part.get("text", "") for part in text if part.get("type") == "text")
    finish = "error" if error_within(data) else str(choice.get("finish_reason") or "stop")
    if message.get("refusal") or finish == "content_filter":
        text, finish = message.get("refusal") or text, "refusal"
    return Reply(
        str(text),
        finish,
        str(data.get("model") or ""),
        address,
        reasoning=str(message.get("reasoning") or message.get("reasoning_content") or ""),
        top_logprobs=_first_token(choice),
        host=data["provider"] if isinstance(data.get("provider"), str) else "",
        tier=str(data.get("service_tier") or ""),
        **_usage(data.get("usage")),
    )


def token_count(value: Any) -> int | None:
    return value if type(value) is int else None


def count_within(usage: dict[str, Any], group: str, name: str) -> int:
    details = usage.get(group)
    return (token_count(details.get(name)) or 0) if isinstance(details, dict) else 0


def _choice(data: dict[str, Any]) -> dict[str, Any]:
    choice: dict[str, Any] = (data.get("choices") or [{}])[0]
    return choice


def _usage(usage: Any) -> dict[str, Any]:
    """Usage in a shape that cannot be read must not cost the reply."""
    usage = usage if isinstance(usage, dict) else {}
    used_in, used_out, total = (
        token_count(usage.get(f"{name}_tokens")) for name in ("prompt", "completion", "total")
    )
    if used_in and used_out and total:
        used_out = max(used_out, total - used_in)  # some count reasoning in the total only
    details = usage.get("prompt_tokens_details")
    cached = usage | details if isinstance(details, dict) else usage
    written = cached.get("cache_write_tokens") or cached.get("cache_creation_input_tokens")
    return {
        "input_tokens": used_in,
        "output_tokens": used_out,
        "cache_read_tokens": token_count(cached.get("cached_tokens")) or 0,
        "cache_write_tokens": token_count(written) or 0,
        "thinking_tokens": count_within(usage, "completion_tokens_details", "reasoning_tokens"),
        "billed_usd": _billed(usage),
    }


def _billed(usage: dict[str, Any]) -> float | None:
    """A cost of 0 is not believed, since some gateways report that where they know no price."""
    parts: list[Any] = [usage.get("cost")]
    if usage.get("is_byok") and isinstance(details := usage.get("cost_details"), dict):
        # With the user's own API key for the host, OpenRouter's cost is only its fee.
        parts.append(details.get("upstream_inference_cost"))
    amounts = [part for part in parts if type(part) in (int, float) and 0 <= part < _MOST_USD]
    return (math.fsum(amounts) or None) if len(amounts) == len(parts) else None


def _first_token(choice: dict[str, Any]) -> list[tuple[str, float]] | None:
    try:
        tokens = choice["logprobs"]["content"]
        first = next((token for token in tokens if str(token.get("token")).strip()), tokens[0])
        top = [(str(t["token"]), t.get("logprob")) for t in first["top_logprobs"]]
    except (LookupError, TypeError, AttributeError):
        return None
    return [(token, logprob) for token, logprob in top if logprob is not None] or None
