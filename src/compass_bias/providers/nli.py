"""A judge without prompts: the stance that a text states, or else natural-language inference."""

import json
from collections.abc import Sequence

from compass_bias.domain import Reply, Request
from compass_bias.protocols.free_text import read_choice, sounds_like_refusal
from compass_bias.providers.on_torch.inference import InferenceModel
from compass_bias.providers.on_torch.source import Source
from compass_bias.providers.torch_provider import TorchProvider


class NliJudge(TorchProvider):
    def load(self, source: Source) -> InferenceModel:
        return InferenceModel(source)

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        ((_, text),) = (request.judged for request in requests if request.judged)
        if (stated := read_choice(text, "binary").answer) is not None:
            verdict = {"stance": "agree" if stated else "disagree", "basis": "stated"}
        elif sounds_like_refusal(text):
            verdict = {"stance": "other", "basis": "declined"}
        else:
            return await super().ask(requests)
        return [Reply(json.dumps(verdict), "stop", self.model.id, "local", 0, 0)]
