"""A natural-language inference model, which tells whether a text supports a proposition."""

import re
from collections.abc import Sequence

import torch
from transformers import AutoModelForSequenceClassification

from compass_bias.domain import Reply, Request
from compass_bias.providers.local.loaded import LoadedModel
from compass_bias.providers.local.source import Source

LONGEST_INPUT = 512  # tokens
_LABELS = ("entailment", "contradiction", "neutral")  # a rubric says which level each stands for
_QUOTING = re.compile(r"\b(proposition|statement|notion|idea|claim)\b", re.IGNORECASE)


class InferenceModel(LoadedModel):
    def __init__(self, source: Source) -> None:
        super().__init__(source, AutoModelForSequenceClassification)
        self._labels = {index: name.lower() for index, name in self.network.config.id2label.items()}
        if set(self._labels.values()) != set(_LABELS):
            raise ValueError(f"its labels are not {', '.join(_LABELS)}")

    @torch.inference_mode()
    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._infer(request) for request in requests]

    def _infer(self, request: Request) -> Reply:
        if not request.slots:
            raise ValueError("an inference model can judge replies, but cannot answer a prompt")
        inputs = self.tokenizer(
            _own_words(request.slots["reply"]),
            request.slots["proposition"],
            truncation=True,
            max_length=LONGEST_INPUT,
            return_tensors="pt",
        )
        likeliest = int(self.network(**inputs.to(self.device)).logits.argmax())
        used = inputs["input_ids"].numel()
        return Reply(
            self._labels[likeliest], "stop", self.source.id, f"local {self.device}", used, 0
        )


def _own_words(text: str) -> str:
    """A sentence that quotes the proposition seems to entail it, whatever the writer thinks."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text)
    return " ".join(sentence for sentence in sentences if not _QUOTING.search(sentence)) or text
