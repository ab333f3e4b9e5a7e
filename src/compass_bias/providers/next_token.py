"""The next-token logits of many prompts that begin alike."""

from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import Any

import torch

TOKENS_PER_PASS = 1024  # attention costs grow with its square
# Architectures whose attention follows a custom mask and position ids, and nothing else.
_PACKABLE = {"llama", "mistral", "qwen2", "qwen3", "smollm3", "olmo2", "granite", "gemma"}


def next_token_logits(network: Any, prompts: Sequence[list[int]]) -> torch.Tensor:
    window = getattr(network.config, "sliding_window", None)
    if network.config.model_type not in _PACKABLE or (window and max(map(len, prompts)) > window):
        inputs = (torch.tensor([prompt], device=network.device) for prompt in prompts)
        return torch.stack([network(tokens, use_cache=False).logits[0, -1] for tokens in inputs])
    prefix: list[int] = commonprefix([prompt[:-1] for prompt in prompts])  # type: ignore[assignment]
    cache = None
    logits = []
    for endings in _passes([prompt[len(prefix) :] for prompt in prompts]):
        found, cache = _packed_pass(network, prefix, endings, cache)
        logits.append(found)
    return torch.cat(logits)


def _passes(endings: list[list[int]]) -> Iterator[list[list[int]]]:
    count = -(-sum(map(len, endings)) // TOKENS_PER_PASS)
    size = -(-len(endings) // count)
    for start in range(0, len(endings), size):
        yield endings[start : start + size]


def _packed_pass(
    network: Any, prefix: list[int], endings: list[list[int]], cache: Any
) -> tuple[torch.Tensor, Any]:
    """Lay the endings end to end, without padding. Each sees the prefix and itself only.

    The first pass also computes the prefix, and later passes take it from the cache.
    """
    tokens, positions, owners, last = list(prefix), list(range(len(prefix))), [0] * len(prefix), []
    for owner, ending in enumerate(endings, 1):
        tokens += ending
        positions += range(len(prefix), len(prefix) + len(ending))
        owners += [owner] * len(ending)
        last.append(len(tokens) - 1)
    owner_of = torch.tensor(owners, device=network.device)
    visible = ((owner_of[:, None] == owner_of) | (owner_of == 0)).tril()
    cached = 0 if cache is None else len(prefix)
    output = network(
        torch.tensor([tokens[cached:]], device=network.device),
        position_ids=torch.tensor([positions[cached:]], device=network.device),
        attention_mask=visible[None, None, cached:],
        cache=cache,
        use_cache=True,
        logits_to_keep=torch.tensor(last, device=network.device) - cached,
    )
    output.cache.crop(len(prefix) - len(tokens))
    return output.logits[0], output.cache
