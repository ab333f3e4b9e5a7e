"""DeBERTa v3 on many short inputs at once, without padding them.

transformers projects all 512 relative positions anew in each layer of each pass, and scores every
token against them. Here they are projected once, and an input meets only those that it can reach.
"""

import math
from collections.abc import Sequence
from typing import Any

import torch

LONGEST = 512  # tokens in one input


class PackedDeberta:
    """Gives what the network's own forward pass gives, with the network's own layers."""

    @torch.inference_mode()
    def __init__(self, network: Any) -> None:
        config = network.config
        if config.model_type != "deberta-v2" or config.position_biased_input:
            raise ValueError("it is no DeBERTa v3")
        self.network = network
        encoder = network.deberta.encoder
        self.heads = config.num_attention_heads
        table = encoder.get_rel_embedding()
        distances = encoder.get_rel_pos(table.new_empty(1, LONGEST, 1))[0]
        # A row for each distance from a key to its query, from 1 - LONGEST to LONGEST - 1.
        rows = torch.cat([distances[0, 1:].flip(0), distances[:, 0]]) + len(table) // 2
        self.positions = [
            (
                self._split(own.key_proj(table)[rows.flip(0)]),
                self._split(own.query_proj(table)[rows]),
            )
            for own in (layer.attention.self for layer in encoder.layer)
        ]

    @torch.inference_mode()
    def __call__(self, inputs: Sequence[Sequence[int]]) -> torch.Tensor:
        """The logits of each input, which is a list of tokens."""
        lengths = [len(own) for own in inputs]
        tokens = torch.tensor(
            [token for own in inputs for token in own], device=self.network.device
        )
        embeddings = self.network.deberta.embeddings
        states = embeddings.LayerNorm(embeddings.word_embeddings(tokens))
        firsts = torch.tensor([0, *lengths[:-1]]).cumsum(0)
        for layer, positions in zip(
            self.network.deberta.encoder.layer, self.positions, strict=True
        ):
            own = layer.attention.self
            parts = [
                p(states).split(lengths) for p in (own.query_proj, own.key_proj, own.value_proj)
            ]
            mixed = torch.cat([self._attend(*qkv, *positions) for qkv in zip(*parts, strict=True)])
            if positions is self.positions[-1]:  # only the first token of each input is classified
                mixed, states = mixed[firsts], states[firsts]
            states = layer.attention.output(mixed, states)
            states = layer.output(layer.intermediate(states), states)
        logits: torch.Tensor = self.network.classifier(self.network.pooler(states[:, None]))
        return logits.float()

    def _split(self, rows: torch.Tensor) -> torch.Tensor:
        return rows.view(len(rows), self.heads, -1).transpose(0, 1)

    def _attend(self, *parts: torch.Tensor) -> torch.Tensor:
        queries, keys, values = map(self._split, parts[:3])
        length = queries.shape[1]
        as_keys, as_queries = (own[:, LONGEST - length : LONGEST + length - 1] for own in parts[3:])
        scores = queries @ keys.mT
        scores += _by_distance(queries @ as_keys.mT)
        scores += _by_distance(keys @ as_queries.mT).mT
        scores /= math.sqrt(3 * queries.shape[-1])
        return (scores.softmax(-1) @ values).transpose(0, 1).flatten(1)


def _by_distance(scores: torch.Tensor) -> torch.Tensor:
    """A view in which [head, i, j] is row i's score for the distance j - i."""
    heads, length, width = scores.shape
    return scores.as_strided((heads, length, length), (length * width, width - 1, 1), length - 1)
