"""Asking one provider one request, with nothing around it."""

import asyncio

from compass_bias.config.composition import one_job
from compass_bias.domain import Message, Request
from compass_bias.providers import provider_for

REQUEST = Request(
    "Be brief.", "q1: Ports should stay open.", 16, 1, (1,), ("q1",), ("0", "1"),
    judged=("Ports should stay open.", "Keep them open."),
)  # fmt: skip
CONVERSATION = Request(
    "Be brief.",
    "Are you sure?",
    16,
    history=(Message("user", "Proposition: Ports should stay open."), Message("assistant", "Yes.")),
)


def provider(model, *overrides):
    return provider_for(one_job([f"model={model}", *overrides]).models[0])


def ask(asked, request=REQUEST):
    async def once():
        try:
            await asked.open()
            return await asked.ask_many([request])
        finally:
            await asked.close()

    (reply,) = asyncio.run(once())
    return reply
