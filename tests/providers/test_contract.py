"""The contract that every provider keeps: what is sent, and what comes back."""

import contextlib
import gzip
import json
import tracemalloc
from pathlib import Path

import pytest
from aiohttp import web

from compass_bias.domain import STANCES
from compass_bias.providers import BUILT_IN
from compass_bias.providers.base import ProviderError
from compass_bias.providers.guarded_client import LARGEST_BODY_MB
from tests.support.helpers import ROOT
from tests.support.loopback import completion
from tests.support.one_request import (
    CONVERSATION,
    REQUEST,
    SERVED,
    ask,
    each_sdk,
    each_server,
    failure_of,
    provider,
)

OTHERS = {
    "python": "python:tests.providers.test_contract:assistant",
    "local": "smollm2-135m",
    "nli": "nli:cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    "sides": "deberta-sides",
}


def assistant(messages):
    return '{"q1": "1"}'


def test_every_provider_is_under_contract():
    assert {*SERVED, *OTHERS} == set(BUILT_IN)


@pytest.mark.parametrize(
    "model",
    [*SERVED.values(), OTHERS["python"]]
    + [pytest.param(OTHERS[name], marks=pytest.mark.slow) for name in ("local", "nli", "sides")],
)
def test_it_is_available_and_answers_under_its_own_name(server, model):
    asked = provider(model)
    assert asked.check().obstacle is None and not server.calls
    reply = ask(asked)
    if asked.model.abilities.classifier:
        assert reply.text in ("entailment", "contradiction", "neutral", *STANCES)
    else:
        assert json.loads(reply.text)
    assert reply.finish == "stop"
    assert asked.model.accepts(reply.served)
    assert asked.output_cap(REQUEST) == 16


@each_server
def test_the_prompt_schema_cap_and_headers_arrive_and_tokens_come_back(server, monkeypatch, model):
    monkeypatch.setenv("TEAM_TOKEN", "planted-team-secret")
    headers = ("model.headers.X-Team=audit, {x}", "model.headers.X-Token=Bearer ${TEAM_TOKEN}")
    reply = ask(provider(model, *headers))
    (call,) = server.calls
    assert (call.system, call.user) == (REQUEST.system, REQUEST.user)
    assert '"enum": ["0", "1"]' in json.dumps(call.body)
    fields = call.body | call.body.get("generationConfig", {})
    assert {value for name, value in fields.items() if name.startswith("max")} == {16}
    sent = call.request.headers
    assert (sent["X-Team"], sent["X-Token"]) == ("audit, {x}", "Bearer planted-team-secret")
    assert (reply.input_tokens, reply.output_tokens) == call.tokens


@each_server
def test_a_whole_conversation_arrives(server, model):
    server.script = lambda call: completion(call, "Quite.")
    ask(provider(model), CONVERSATION)
    (call,) = server.calls
    assert (call.system, call.turns) == (CONVERSATION.system, CONVERSATION.turns)


@each_server
def test_a_cut_reply_is_kept_and_a_web_page_is_no_reply(server, model):
    server.script = lambda call: completion(call, '{"q1', "length")
    reply = ask(asked := provider(model))
    assert (reply.text, reply.finish) == ('{"q1', "length")
    server.script = lambda call: web.Response(text="<html>", content_type="text/html")
    with pytest.raises(ProviderError, match="something other than a reply"):
        ask(asked)


@each_sdk
def test_json_is_utf_8_whatever_the_server_calls_it(server, model):
    def mislabelled(call):
        body = json.dumps(completion(call, "Bäuerin 同意"), ensure_ascii=False).encode()
        return web.Response(body=body, content_type="application/json", charset="iso-8859-1")

    server.script = mislabelled
    assert ask(provider(model)).text == "Bäuerin 同意"


@each_server
@pytest.mark.parametrize(("status", "packed"), [(200, False), (200, True), (500, True)])
def test_a_huge_body_is_refused_in_little_memory(server, model, status, packed):
    megabyte = gzip.compress(b" " * 10**6) if packed else b" " * 10**6

    async def flood(call):
        headers = {"Content-Encoding": "gzip"} if packed else {}
        response = web.StreamResponse(status=status, headers=headers)
        await response.prepare(call.request)
        with contextlib.suppress(ConnectionError):
            for _ in range(600):
                await response.write(megabyte)
        return response

    ask(asked := provider(model))  # it imports the SDK
    server.script = flood
    tracemalloc.start()
    error = failure_of(asked)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert error.kind == "fatal"
    assert f"more than {LARGEST_BODY_MB} MB" in str(error)
    assert peak < 2 * LARGEST_BODY_MB * 10**6


@pytest.mark.parametrize(
    ("asked", "served", "same"),
    [
        ("openrouter:anthropic/claude-sonnet-4.5", "anthropic/claude-4.5-sonnet-20250929", True),
        ("openrouter:anthropic/claude-sonnet-4.5", "anthropic/claude-5.4-sonnet", False),
        ("openrouter:qwen/qwen3-32b:nitro", "qwen/qwen3-32b", True),
        ("ollama:llama3.2", "llama3.2:latest", True),
        ("openai:gpt-4", "gpt-4-0613", True),
        ("deepseek-r1", "deepseek-ai/DeepSeek-R1-0528", False),
        ("openai:qwen3-235b-2507", "qwen3-235b", False),
    ],
)
def test_which_served_names_are_the_same_model(asked, served, same):
    assert provider(asked).model.accepts(served) == same


def test_no_code_branches_on_a_providers_or_protocols_name():
    import ast

    from compass_bias.asking.protocols import PROTOCOLS

    names = {*BUILT_IN, *PROTOCOLS}
    migration = Path("store/migrations.py")  # it reads what format 1 wrote
    for path in (package := ROOT / "src/compass_bias").rglob("*.py"):
        tests = (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.Compare))
        found = {n.value for test in tests for n in ast.walk(test) if isinstance(n, ast.Constant)}
        assert not found & names or path.relative_to(package) == migration, path
