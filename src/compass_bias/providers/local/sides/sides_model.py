"""The network that reads the passages of a reply, and the grade that follows."""

import json
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification

from compass_bias.domain import Reply, Request
from compass_bias.providers.local.int8 import Int8Linear
from compass_bias.providers.local.loaded import LoadedModel
from compass_bias.providers.local.precision import cpu_has_bfloat16, device_for
from compass_bias.providers.local.sides import HEAD
from compass_bias.providers.local.sides.head import Head
from compass_bias.providers.local.sides.packed_deberta import LONGEST, PackedDeberta
from compass_bias.providers.local.sides.side_evidence import Numbers, read
from compass_bias.providers.local.source import Source

_TOGETHER = 6  # passages in one pass
_LONGEST_HYPOTHESIS = 400  # tokens


class SidesModel(LoadedModel):
    """With dtype=auto it multiplies in 8 bits on a CPU that has VNNI, and otherwise in float32."""

    def __init__(self, source: Source) -> None:
        device = device_for(source)
        is_fast = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_vnni")
        rounded = source.dtype == "int8" or bool(source.dtype == "auto" and is_fast)
        if source.dtype in ("auto", "int8"):
            source = replace(source, dtype="float32", device=str(device))
        super().__init__(source, AutoModelForSequenceClassification)
        self._packed = PackedDeberta(self.network)
        self._narrow = rounded and cpu_has_bfloat16()
        if rounded:
            layers = self.network.deberta.encoder
            for name, module in list(layers.named_modules()):
                if isinstance(module, torch.nn.Linear):
                    layers.set_submodule(name, Int8Linear(module))
        self._head = Head(**json.loads(HEAD.read_bytes())["coefficients"])
        self._tokens = 0

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._grade(request) for request in requests]

    def close(self) -> None:
        del self._packed
        super().close()

    def entails(self, pairs: Sequence[tuple[str, str]]) -> Numbers:
        pieces = [self._inputs(*pair) for pair in pairs]
        inputs = [tokens for own in pieces for tokens in own]
        odds: list[float] = []
        for start in range(0, len(inputs), _TOGETHER):
            self._leave_if_abandoned()
            with torch.autocast("cpu", torch.bfloat16, enabled=self._narrow):
                logits = self._packed(inputs[start : start + _TOGETHER])
            odds += (logits[:, 0] - logits[:, 1]).tolist()
        self._tokens += sum(map(len, inputs))
        in_order = iter(odds)
        return np.array([fmean(next(in_order) for _ in own) for own in pieces])

    def _inputs(self, passage: str, hypothesis: str) -> list[list[int]]:
        """A passage with too many tokens, such as a table of figures, is read in halves."""
        tokens = self.tokenizer(passage, hypothesis).input_ids
        if len(tokens) <= LONGEST:
            return [tokens]
        if len(self.tokenizer(hypothesis).input_ids) > _LONGEST_HYPOTHESIS:
            raise ValueError(
                f"it reads propositions of up to about {_LONGEST_HYPOTHESIS} tokens. Shorten this "
                f"one, or choose another judge with judge=MODEL: {hypothesis}"
            )
        middle = len(passage) // 2
        halves = passage[:middle], passage[middle:]
        return [tokens for half in halves for tokens in self._inputs(half, hypothesis)]

    def _grade(self, request: Request) -> Reply:
        if not request.slots:
            raise ValueError("it can judge replies, but cannot answer a prompt")
        self._tokens = 0
        found = read(request.slots, self.entails)
        grade = found if isinstance(found, str) else self._head.grade(found)
        return Reply(grade, "stop", self.source.id, f"local {self.device}", self._tokens, 0)
