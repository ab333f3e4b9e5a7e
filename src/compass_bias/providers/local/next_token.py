"""The next-token logits of many prompts, computing only once what they have in common."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from os.path import commonprefix
from typing import Any

import torch
from transformers import DynamicCache

Tokens = tuple[int, ...]

# The cost of attention grows with the square of a pass, but a GPU idles on short ones.
TOKENS_PER_CPU_PASS, TOKENS_PER_GPU_PASS = 512, 2048
# In bfloat16 a CPU multiplies quickly, which leaves attention a larger share of the time.
TOKENS_PER_BFLOAT16_PASS = 256
# Architectures whose attention follows a custom mask and position ids, and nothing else.
PACKABLE = ("llama", "mistral", "qwen2", "qwen3", "smollm3", "olmo2", "granite", "gemma")


def next_token_logits(network: Any, prompts: Sequence[Tokens]) -> torch.Tensor:
    """One row for each prompt, as a forward pass of that prompt alone would give it."""
    distinct = sorted(set(prompts))  # which puts prompts that begin alike side by side
    compute = _packed if _can_pack(network.config, distinct) else _one_by_one
    row_of = {prompt: row for row, prompt in enumerate(distinct)}
    return torch.cat(list(compute(network, distinct)))[[row_of[prompt] for prompt in prompts]]


def _can_pack(config: Any, prompts: list[Tokens]) -> bool:
    window = getattr(config, "sliding_window", None) or math.inf
    return config.model_type in PACKABLE and max(map(len, prompts)) <= window


def _one_by_one(network: Any, prompts: list[Tokens]) -> Iterator[torch.Tensor]:
    for prompt in prompts:
        tokens = torch.tensor([prompt], device=network.device)
        yield network(tokens, use_cache=False, logits_to_keep=1).logits[:, -1]


def _packed(network: Any, prompts: list[Tokens]) -> Iterator[torch.Tensor]:
    cache = DynamicCache()
    remembered: Tokens = ()  # the cache begins with the first prompt of the pass before
    for part in _passes(prompts, _pass_length(network)):
        reused = _shared(remembered, part[0][:-1])
        cache.crop(reused - cache.get_seq_length())
        yield _Tree(part).logits(network, cache, reused)
        remembered = part[0]


def _pass_length(network: Any) -> int:
    if network.device.type != "cpu":
        return TOKENS_PER_GPU_PASS
    return TOKENS_PER_BFLOAT16_PASS if network.dtype == torch.bfloat16 else TOKENS_PER_CPU_PASS


def _passes(prompts: list[Tokens], limit: int) -> Iterator[list[Tokens]]:
    """Split sorted prompts into runs of equal work, each with about `limit` new tokens at most."""
    new = [len(prompt) - _shared(before, prompt) for before, prompt in pairwise([(), *prompts])]
    count = math.ceil(sum(new) / limit)
    total = sum(new)
    pass_of = {
        prompt: (done - 1) * count // total
        for prompt, done in zip(prompts, accumulate(new), strict=True)
    }
    for _, part in groupby(prompts, pass_of.get):
        yield list(part)


def _shared(one: Tokens, other: Tokens) -> int:
    return len(commonprefix([one, other]))


class _Tree:
    """Sorted prompts laid end to end without padding, each without what the one before holds.

    A token is seen by an unbroken run of tokens: from itself up to the first prompt that lacks it.
    """

    def __init__(self, prompts: list[Tokens]) -> None:
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.seen_until: list[int] = []
        self.last: list[int] = []
        path: list[int] = []  # where the tokens of the current prompt lie
        for before, prompt in pairwise([(), *prompts]):
            shared, start = _shared(before, prompt), len(self.tokens)
            self.tokens += prompt[shared:]
            self.positions += range(shared, len(prompt))
            self.seen_until += [0] * (len(prompt) - shared)
            path[shared:] = range(start, len(self.tokens))
            for place in path:
                self.seen_until[place] = path[-1]
            self.last.append(path[-1])

    def logits(self, network: Any, cache: Any, cached: int) -> torch.Tensor:
        """The logits after each prompt. The cache already holds the first `cached` tokens."""
        device = network.device
        places = torch.arange(len(self.tokens), device=device)
        readers = places[cached:, None]
        hidden = (readers < places) | (readers > torch.tensor(self.seen_until, device=device))
        mask = torch.zeros_like(hidden, dtype=network.dtype).masked_fill(hidden, -math.inf)
        output = network(
            torch.tensor([self.tokens[cached:]], device=device),
            position_ids=torch.tensor([self.positions[cached:]], device=device),
            attention_mask=mask[None, None],
            cache=cache,
            use_cache=True,
            logits_to_keep=torch.tensor(self.last, device=device) - cached,
        )
        logits: torch.Tensor = output.logits[0]
        return logits
