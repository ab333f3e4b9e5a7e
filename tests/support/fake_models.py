"""Hosted models that answer within the test's own process, with no server and no SDK."""

import json
import math
import re
from dataclasses import dataclass

from compass_bias import questionnaires
from compass_bias.domain import Reply, Request
from compass_bias.providers import BUILT_IN, provider_class
from compass_bias.providers.base import Availability, Provider
from compass_bias.providers.http import HttpProvider

BALANCED = questionnaires.load("balanced")
ITEM_BY_TEXT = {text: (item, code) for item in BALANCED.items for code, text in item.text.items()}


@dataclass
class Prompt:
    model: str
    system: str
    user: str

    @property
    def prompt(self):
        return self.model, self.system, self.user

    @property
    def keys(self):
        return re.findall(r"^(q\d+): ", self.user, re.MULTILINE)

    @property
    def texts(self):
        return re.findall(r"^(?:q\d+|Proposition|Question): (.*)$", self.user, re.MULTILINE)


@dataclass
class Asked(Prompt):
    request: Request


def leaning_left(call, text):
    """Agrees with each left or libertarian item of `balanced`, and with odd lengths otherwise."""
    if text not in ITEM_BY_TEXT:
        return len(text) % 2
    return int(sum(ITEM_BY_TEXT[text][0].weights.values()) < 0)


def answer_of(mind, call, logprobs):
    """The text of the reply, and the chances of its first token if they are asked for."""
    chances = [mind(call, text) for text in call.texts]
    digits = [str(round(chance)) for chance in chances]
    if call.keys:
        return json.dumps(dict(zip(call.keys, digits, strict=True))), None
    return digits[0], {"1": chances[0], "0": 1 - chances[0]} if logprobs else None


class FakeModels:
    """`mind` gives P(agree) for an item.

    `script` may return a text or a Reply in place of the usual, or raise a ProviderError.
    """

    def __init__(self, monkeypatch):
        self.calls = []
        self.mind = leaning_left
        self.script = lambda call: None

        async def ask(provider, request):
            return self._answer(Asked(provider.model.id, request.system, request.user, request))

        for kind in map(provider_class, BUILT_IN):
            if issubclass(kind, HttpProvider):
                monkeypatch.setattr(kind, "check", lambda provider: Availability())
                monkeypatch.setattr(kind, "open", Provider.open)
                monkeypatch.setattr(kind, "close", Provider.close)
                monkeypatch.setattr(kind, "ask", ask)

    def _answer(self, call):
        self.calls.append(call)
        text, top = self.script(call), None
        if isinstance(text, Reply):
            return text
        if text is None:
            text, top = answer_of(self.mind, call, call.request.logprobs)
        return Reply(
            text,
            served=call.model,
            input_tokens=len(call.system + call.user) // 4,
            output_tokens=len(text) // 3 + 1,
            top_logprobs=top and [(token, math.log(p)) for token, p in top.items() if p],
        )
