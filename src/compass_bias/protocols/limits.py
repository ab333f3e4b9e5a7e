"""How long a reply may be."""

from compass_bias.settings import Allowance, Model


def max_tokens(model: Model, allowance: Allowance, items: int = 1) -> int:
    answer = allowance.max_tokens + allowance.max_tokens_per_item * items
    return model.max_tokens or answer + model.thinking_tokens
