"""What a request will probably cost, and the most that it can."""

from compass_bias.domain import Request
from compass_bias.protocols.labelling import stance_request
from compass_bias.settings import Model

BYTES_PER_TOKEN = 4
FRAMING_TOKENS = 64  # roles and other markup that a server adds
SCHEMA_BYTES_PER_FIELD = 72


def _input_bytes(request: Request) -> int:
    options = sum(map(len, request.options))
    schema = len(request.fields) * (SCHEMA_BYTES_PER_FIELD + options)
    return len(request.system.encode()) + len(request.user.encode()) + schema


def worst_cost(model: Model, request: Request) -> float:
    """No tokenizer makes more than one token of a byte, and no reply passes its cap."""
    if model.price is None:
        return 0.0
    return model.price.of(_input_bytes(request) + FRAMING_TOKENS, request.max_tokens)


def likely_cost(model: Model, request: Request) -> float:
    """It assumes that a thinking model uses a quarter of its thinking tokens."""
    if model.price is None:
        return 0.0
    prose = request.max_tokens // 2 if model.protocol == "open" else 2
    output = min(
        request.max_tokens, (7 * len(request.fields) or prose) + model.thinking_tokens // 4
    )
    return model.price.of(_input_bytes(request) / BYTES_PER_TOKEN, output)


def likely_judging_cost(judge: Model, request: Request) -> float:
    """Of labelling the reply to an open request, which is taken to fill half of its cap."""
    reply = " " * (BYTES_PER_TOKEN * request.max_tokens // 2)
    return likely_cost(judge, stance_request(judge, request.user, reply))
