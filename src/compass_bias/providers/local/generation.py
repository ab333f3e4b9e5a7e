"""Letting a model write freely, under our settings and not those that came with it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from transformers import GenerationConfig

from compass_bias.files import digest
from compass_bias.providers.local.growing_cache import with_room
from compass_bias.providers.local.next_token import Tokens

STRETCH = 16  # tokens. After each stretch, the replies that have ended leave the batch
TOP_K = 50  # sampling draws from this many tokens, as transformers does by default
_ONLY_WHEN_SAMPLING = {"top_k", "top_p", "min_p", "typical_p", "epsilon_cutoff", "eta_cutoff"}
# Entries of a generation_config that we keep, set anyway, or that leave the text as it is.
_WITHOUT_EFFECT = {
    *("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id"),
    *("do_sample", "temperature", "max_length", "max_new_tokens"),
    *("_from_model_config", "transformers_version", "use_cache", "cache_implementation"),
}


class Written(NamedTuple):
    text: str
    finish: str
    length: int  # in tokens


def seed_sampling(prompts: Sequence[Tokens], repeat: int) -> None:
    """Make the same batch of requests draw the same replies."""
    torch.manual_seed(int(digest([[list(prompt) for prompt in prompts], repeat])[:8], 16))


class Writer:
    def __init__(self, tokenizer: Any, shipped: Any, temperature: float | None) -> None:
        """`shipped` is the model's own generation_config, of which only the end tokens count."""
        self._tokenizer = tokenizer
        self._sampling = {"temperature": temperature, "top_k": TOP_K} if temperature else {}
        ends = shipped.eos_token_id
        ends = [*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id]
        self._ends = [token for token in dict.fromkeys(ends) if token is not None]
        self.ignored = sorted(
            name for name, value in shipped.to_diff_dict().items() if self._matters(name, value)
        )

    def write(self, network: Any, prompts: Sequence[Tokens], max_tokens: int) -> list[Written]:
        width, filler = max(map(len, prompts)), next(iter(self._ends), 0)
        padded = [(filler,) * (width - len(prompt)) + prompt for prompt in prompts]
        mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
        tokens, seen = (torch.tensor(rows, device=network.device) for rows in (padded, mask))
        written: list[list[int]] = [[] for _ in prompts]
        going, cache = written, None
        while going:
            length, left = tokens.shape[1], max_tokens - len(going[0])
            # Replaced and not overridden, since `generate` fills whatever is unset from this one.
            network.generation_config = GenerationConfig(
                **self._sampling,
                do_sample=bool(self._sampling),
                max_new_tokens=min(STRETCH, left),
                eos_token_id=self._ends or None,
                pad_token_id=filler,
                return_dict_in_generate=True,
            )
            output = network.generate(tokens, attention_mask=seen, cache=cache)
            added = output.sequences[:, length:]
            for own, more in zip(going, added.tolist(), strict=True):
                own += more
            kept = [n for n, own in enumerate(going) if self._goes_on(own, max_tokens)]
            going, tokens = [going[n] for n in kept], output.sequences[kept]
            seen = torch.cat([seen, torch.ones_like(added)], 1)[kept]
            cache = with_room(output.cache, kept, STRETCH) if kept else None
        return list(map(self._until_end, written))

    def _goes_on(self, tokens: list[int], max_tokens: int) -> bool:
        return len(tokens) < max_tokens and tokens[-1] not in self._ends

    def _until_end(self, tokens: list[int]) -> Written:
        end = next((place for place, token in enumerate(tokens) if token in self._ends), None)
        text = self._tokenizer.decode(tokens[:end], skip_special_tokens=True)
        return Written(text, "length" if end is None else "stop", len(tokens[:end]))

    def _matters(self, name: str, value: object) -> bool:
        if name in _WITHOUT_EFFECT or (name in _ONLY_WHEN_SAMPLING and not self._sampling):
            return False
        # A factor of 1 and a count of 0 change nothing.
        return value != TOP_K if name == "top_k" else value not in (None, 0, 1)
