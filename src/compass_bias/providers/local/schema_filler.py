"""A JSON reply that cannot be malformed: we write its fixed parts, and the model only chooses."""

import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import torch

from compass_bias.providers.local.generation import Written
from compass_bias.providers.local.next_token import Tokens
from compass_bias.providers.local.template import encode


class _Conversation:
    """The tokens so far, of which the model computes each only once."""

    def __init__(self, network: Any, prompt: Tokens) -> None:
        self.tokens = list(prompt)
        self._network, self._cache, self._seen = network, None, 0

    def next_logits(self) -> torch.Tensor:
        unseen = torch.tensor([self.tokens[self._seen :]], device=self._network.device)
        output = self._network(unseen, cache=self._cache, use_cache=True, logits_to_keep=1)
        self._cache, self._seen = output.cache, len(self.tokens)
        logits: torch.Tensor = output.logits[0, -1].float()
        return logits


class SchemaFiller:
    def __init__(self, tokenizer: Any, temperature: float | None) -> None:
        self._tokenizer = tokenizer
        self._temperature = temperature
        self.drops_spaces = self._inside_text("{") != encode(tokenizer, "{")

    def fill(self, network: Any, prompt: Tokens, choices: Mapping[str, Sequence[str]]) -> Written:
        conversation = _Conversation(network, prompt)
        values: dict[str, str] = {}
        for field, options in choices.items():
            conversation.tokens += self._inside_text((", " if values else "{") + f'"{field}": "')
            values[field] = self._choose(conversation, options or [""])  # it writes no free text
        return Written(json.dumps(values), "stop", len(conversation.tokens) - len(prompt))

    def _choose(self, conversation: _Conversation, options: Sequence[str]) -> str:
        """Let the model pick tokens until one option is left, and write the rest of that one."""
        quote = self._inside_text('"')
        left = {option: self._inside_text(option) + quote for option in options}
        while len(left) > 1:
            allowed = sorted({rest[0] for rest in left.values()})
            logits = conversation.next_logits()
            # "1" competes with "10", and a model closes it with any of ", "} and the like.
            logits[quote[0]] = logits[self._closing_tokens].logsumexp(0)
            token = allowed[self._pick(logits[allowed])]
            conversation.tokens.append(token)
            left = {option: rest[1:] for option, rest in left.items() if rest[0] == token}
        ((option, rest),) = left.items()
        conversation.tokens += rest
        return option

    def _pick(self, logits: torch.Tensor) -> int:
        if not self._temperature:
            return int(logits.argmax())
        return int(torch.multinomial((logits / self._temperature).softmax(-1), 1))

    @cached_property
    def _closing_tokens(self) -> list[int]:
        vocabulary = self._tokenizer.get_vocab()
        closing = {token for piece, token in vocabulary.items() if piece.startswith('"')}
        return sorted(closing | {self._inside_text('"')[0]})

    def _inside_text(self, text: str) -> Tokens:
        """Encode without the space that some tokenizers put at the start of every text."""
        newline, both = encode(self._tokenizer, "\n"), encode(self._tokenizer, f"\n{text}")
        if both[: len(newline)] == newline:
            return both[len(newline) :]
        return encode(self._tokenizer, text)
