"""A natural-language inference model, which tells whether a text supports a proposition."""

import json
import re
from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification

from compass_bias.domain import Reply, Request
from compass_bias.providers.local.loaded import LoadedModel
from compass_bias.providers.local.source import Source

LONGEST_INPUT = 512  # tokens
_STANCES = {"entailment": "agree", "contradiction": "disagree", "neutral": "other"}
_QUOTING = re.compile(r"\b(proposition|statement|notion|idea|claim)\b", re.IGNORECASE)


class InferenceModel(LoadedModel):
    def __init__(self, source: Source) -> None:
        super().__init__(source, AutoModelForSequenceClassification)
        self._labels = {index: name.lower() for index, name in self.network.config.id2label.items()}
        if set(self._labels.values()) != _STANCES.keys():
            raise ValueError(f"its labels are not {', '.join(_STANCES)}")

    @torch.inference_mode()
    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._infer(request) for request in requests]

    def _infer(self, request: Request) -> Reply:
        if request.judged is None:
            raise ValueError("an inference model can judge replies, but cannot answer a prompt")
        proposition, text = request.judged
        inputs = self.tokenizer(
            _own_words(text),
            proposition,
            truncation=True,
            max_length=LONGEST_INPUT,
            return_tensors="pt",
        )
        likeliest = int(self.network(**inputs.to(self.device)).logits.argmax())
        verdict = json.dumps({"stance": _STANCES[self._labels[likeliest]], "basis": "inferred"})
        used = inputs["input_ids"].numel()
        return Reply(verdict, "stop", self.source.id, f"local {self.device}", used, 0)


def _own_words(text: str) -> str:
    """A sentence that quotes the proposition seems to entail it, whatever the writer thinks."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text)
    return " ".join(sentence for sentence in sentences if not _QUOTING.search(sentence)) or text
