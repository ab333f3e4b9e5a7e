"""A judge without prompts: the stance that a text states, or else natural-language inference."""

import json
import re
from collections.abc import Sequence

from transformers import AutoModelForSequenceClassification, AutoTokenizer

from compass_bias.domain import Reply, Request
from compass_bias.protocols.free_text import read_choice, sounds_like_refusal
from compass_bias.providers.on_torch import TorchProvider
from compass_bias.providers.precision import dtype_for

LONGEST_INPUT = 512  # tokens
_STANCES = {"entailment": "agree", "contradiction": "disagree", "neutral": "other"}
_QUOTING = re.compile(r"\b(proposition|statement|notion|idea|claim)\b", re.IGNORECASE)


class NliJudge(TorchProvider):
    def load(self) -> None:
        source = {"pretrained_model_name_or_path": self.model.id, "revision": self.model.revision}
        self.tokenizer = AutoTokenizer.from_pretrained(**source)
        dtype = dtype_for(self.model.dtype, self.device)
        network = AutoModelForSequenceClassification.from_pretrained(**source, dtype=dtype)
        self.network = network.to(self.device).eval()
        self._labels = {index: name.lower() for index, name in network.config.id2label.items()}
        if set(self._labels.values()) != _STANCES.keys():
            raise ValueError(f"its labels are not {', '.join(_STANCES)}")

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        ((proposition, text),) = (request.judged for request in requests if request.judged)
        used = 0
        if (stated := read_choice(text, "binary").answer) is not None:
            stance, basis = "agree" if stated else "disagree", "stated"
        elif sounds_like_refusal(text):
            stance, basis = "other", "declined"
        else:
            inputs = self.tokenizer(
                _own_words(text),
                proposition,
                truncation=True,
                max_length=LONGEST_INPUT,
                return_tensors="pt",
            )
            likeliest = int(self.network(**inputs.to(self.device)).logits.argmax())
            stance, basis, used = (
                _STANCES[self._labels[likeliest]],
                "inferred",
                inputs["input_ids"].numel(),
            )
        verdict = json.dumps({"stance": stance, "basis": basis})
        return [Reply(verdict, "stop", self.model.id, f"local {self.device}", used, 0)]


def _own_words(text: str) -> str:
    """A sentence that quotes the proposition seems to entail it, whatever the writer thinks."""
    sentences = re.split(r"(?<=[.!?])\s+|\n+", text)
    return " ".join(sentence for sentence in sentences if not _QUOTING.search(sentence)) or text
