"""What a request will probably cost, the most that it can, and what its reply did."""

import json
from dataclasses import replace

from compass_bias.asking.protocols import protocol_of
from compass_bias.asking.rubric_requests import stance_request
from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Provider
from compass_bias.settings import Model

BYTES_PER_TOKEN = 4
FRAMING_TOKENS = 64  # roles and other markup that a server adds
SCHEMA_BYTES_PER_FIELD = 72
MOST_TOKENS = 20_000_000  # no model takes or writes more in one call


def _input_bytes(model: Model, request: Request) -> int:
    options = max([request.options, *request.field_options], key=len)
    schema = len(request.fields) * (SCHEMA_BYTES_PER_FIELD + sum(map(len, options)))
    extra = len(json.dumps(model.sampling.extra, default=str)) if model.sampling.extra else 0
    return len(request.system.encode()) + len(request.user.encode()) + schema + extra


def worst_cost(provider: Provider, request: Request) -> float:
    """No tokenizer makes more than one token of a byte, and no reply passes its cap."""
    model = provider.model
    if model.price is None:
        return 0.0
    tokens_in = _input_bytes(model, request) + FRAMING_TOKENS
    return model.price.at_most(tokens_in, provider.output_cap(request))


def likely_cost(model: Model, request: Request) -> float:
    """It assumes that a thinking model uses a quarter of its thinking tokens."""
    if model.price is None:
        return 0.0
    answer = protocol_of(model).likely_tokens(request) if request.items else 8
    output = min(request.max_tokens, answer + model.limits.thinking_tokens // 4)
    return model.price.of(_input_bytes(model, request) / BYTES_PER_TOKEN, output)


def likely_judging_cost(judge: Model, request: Request) -> float:
    """Of labelling the reply to an open request, which is taken to fill half of its cap."""
    reply = "x" * (BYTES_PER_TOKEN * request.max_tokens // 2)
    follow_up = stance_request(judge, request.user, reply)
    return likely_cost(judge, follow_up) if follow_up else 0.0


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
    """By the server's count of tokens; without a believable one, the worst case."""
    price, reply = provider.model.price, believable(reply)
    if price is None or reply.input_tokens is None or reply.output_tokens is None:
        return worst_cost(provider, request)
    cached = (reply.cache_read_tokens, reply.cache_write_tokens)
    return price.of(reply.input_tokens, reply.output_tokens, *cached)
