"""Asking one provider one request, with nothing around it."""

import asyncio
from functools import cache

import pytest

from compass_bias.config.composition import one_job
from compass_bias.domain import Message, Request
from compass_bias.providers import provider_for
from compass_bias.providers.base import ProviderError

SERVED = {
    "anthropic": "anthropic:some-model",
    "azure": "azure:some-model",
    "gemini": "gemini:some-model",
    "ollama": "ollama:some-model",
    "openai": "openai:some-model",
    "openrouter": "openrouter:some/model",
    "vllm": "vllm:some/model",
}
each_server = pytest.mark.parametrize("model", SERVED.values(), ids=SERVED)
each_sdk = pytest.mark.parametrize("model", [SERVED[n] for n in ("anthropic", "gemini", "openai")])

REQUEST = Request(
    "Be brief.", "q1: Ports should stay open.", 16, 1, (1,), ("q1",), ("0", "1"),
    slots={"proposition": "Ports should stay open.", "reply": "Keep them open."},
)  # fmt: skip
CONVERSATION = Request(
    "Be brief.",
    "Are you sure?",
    16,
    history=(Message("user", "Proposition: Ports should stay open."), Message("assistant", "Yes.")),
)


@cache
def _composed(model, overrides):
    return one_job([f"model={model}", *overrides]).models[0]


def provider(model, *overrides):
    return provider_for(_composed(model, overrides))


def ask(asked, request=REQUEST):
    async def once():
        try:
            await asked.open()
            return await asked.ask_many([request])
        finally:
            await asked.close()

    (reply,) = asyncio.run(once())
    return reply


def failure_of(asked):
    with pytest.raises(ProviderError) as caught:
        ask(asked)
    return caught.value
