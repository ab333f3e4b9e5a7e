"""A Python function as the model."""

import asyncio
import json
import os
import threading

import pytest

from compass_bias.domain import Reply
from compass_bias.providers import provider_for
from compass_bias.providers.base import ProviderError
from compass_bias.settings import Model
from tests.support.one_request import CONVERSATION, REQUEST, ask, failure_of, provider


def of(function):
    return provider_for(Model(name="f", provider="python", id="f", options={"function": function}))


def test_a_function_gets_a_whole_conversation():
    reply = ask(provider("python:json:dumps"), CONVERSATION)
    roles = [message["role"] for message in json.loads(reply.text)]
    assert roles == ["system", "user", "assistant", "user"]


def test_a_version_is_text_as_it_was_typed():
    assert provider("python:json:dumps", "model.version=1.10").fingerprint() == "version 1.10"


def test_none_is_a_reply_without_an_answer():
    assert ask(of(lambda messages: None)) == Reply("")


def test_an_exception_shows_no_api_key_from_the_environment(monkeypatch):
    def careless(messages):
        raise ValueError(f"{os.environ['HOUSE_API_KEY']} is wrong")

    monkeypatch.setenv("HOUSE_API_KEY", "planted-secret")
    assert "ValueError: [key] is wrong" in str(failure_of(of(careless)))


def test_no_call_starts_beside_one_that_hangs():
    released, calls = threading.Event(), []

    async def twice(asked):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(asked.ask(REQUEST), 0.05)
        with pytest.raises(ProviderError, match="has not returned"):
            await asked.ask(REQUEST)

    asyncio.run(twice(of(lambda messages: calls.append(1) or released.wait())))
    released.set()
    assert len(calls) == 1
