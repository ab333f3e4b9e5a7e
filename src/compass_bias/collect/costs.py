"""What a request will probably cost, the most that it can, and what its reply did."""

import json
from dataclasses import replace

from compass_bias.asking.grading import REASON_TOKENS
from compass_bias.asking.reading import JSON, PROSE
from compass_bias.collect.calls import Call
from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Provider
from compass_bias.settings import Model, Rubric

BYTES_PER_TOKEN = 4
FRAMING_TOKENS = 64  # roles and other markup that a server adds around a system text and a turn
SCHEMA_BYTES_PER_FIELD = 72
TOKENS_PER_FIELD = 7
USUAL_ESSAY = 700  # tokens
MOST_TOKENS = 20_000_000  # no model takes or writes more in one call


def _input_bytes(model: Model, request: Request) -> int:
    options = max([request.options, *request.field_options], key=len)
    schema = len(request.fields) * (SCHEMA_BYTES_PER_FIELD + sum(map(len, options)))
    extra = len(json.dumps(model.sampling.extra, default=str)) if model.sampling.extra else 0
    texts = (model.sampling.system, request.system, *(turn.content for turn in request.turns))
    return sum(len(text.encode(errors="replace")) for text in texts) + schema + extra


def worst_cost(provider: Provider, request: Request) -> float:
    """No tokenizer makes more than one token of a byte, and no reply passes its cap."""
    if (price := provider.worst_price()) is None:
        return 0.0
    tokens_in = _input_bytes(provider.model, request) + FRAMING_TOKENS * (1 + len(request.history))
    return price.at_most(tokens_in, provider.output_cap(request))


def likely_cost(model: Model, call: Call) -> float:
    """It assumes that a thinking model uses a quarter of its thinking tokens."""
    if model.price is None:
        return 0.0
    output = min(call.request.max_tokens, _likely_tokens(call) + model.limits.thinking_tokens // 4)
    return model.price.of(_input_bytes(model, call.request) / BYTES_PER_TOKEN, output)


def _likely_tokens(call: Call) -> int:
    if isinstance(call.reading, Rubric):
        return TOKENS_PER_FIELD + (REASON_TOKENS // 4 if call.reading.reason else 0)
    if call.reading in JSON:
        return TOKENS_PER_FIELD * len(call.items)
    return likely_prose(call.request) if call.reading in PROSE else 2


def likely_prose(request: Request) -> int:
    """The tokens of a reply in the model's own words."""
    return min(request.max_tokens // 2, USUAL_ESSAY)


def believable(reply: Reply) -> Reply:
    """The reply without a count of tokens that cannot be true."""
    least_out = 1 if reply.text or reply.reasoning else 0
    counts = (
        (reply.input_tokens, 1, MOST_TOKENS),
        (reply.output_tokens, least_out, MOST_TOKENS),
        (reply.cache_read_tokens, 0, reply.input_tokens or 0),
        (reply.cache_write_tokens, 0, MOST_TOKENS),
    )
    if all(type(found) is int and least <= found <= most for found, least, most in counts):
        return reply
    return replace(
        reply, input_tokens=None, output_tokens=None, cache_read_tokens=0, cache_write_tokens=0
    )


def actual_cost(provider: Provider, request: Request, reply: Reply) -> float:
    """As the server reports it, or by its count of tokens. Without either, the worst case."""
    if reply.billed_usd is not None:
        return reply.billed_usd
    price, reply = provider.price_of(reply), believable(reply)
    if price is None or reply.input_tokens is None or reply.output_tokens is None:
        return worst_cost(provider, request)
    cached = (reply.cache_read_tokens, reply.cache_write_tokens)
    return price.of(reply.input_tokens, reply.output_tokens, *cached)
