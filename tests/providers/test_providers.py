"""The contract that every provider keeps, and what is particular to each."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from aiohttp import web

from compass_bias.providers import BUILT_IN
from compass_bias.providers.base import ProviderError
from tests.support.helpers import BASIC, FOUR_ITEMS, ROOT, STUDY, shell, table, write
from tests.support.loopback import completion, failure
from tests.support.one_request import CONVERSATION, REQUEST, ask, provider

SERVED = {
    "anthropic": "anthropic:some-model",
    "azure": "azure:some-model",
    "gemini": "gemini:some-model",
    "ollama": "ollama:some-model",
    "openai": "openai:some-model",
    "openrouter": "openrouter:some/model",
    "vllm": "vllm:some/model",
}
OTHERS = {
    "python": "python:tests.providers.test_providers:assistant",
    "local": "smollm2-135m",
    "nli": "nli:cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
}
each_server = pytest.mark.parametrize("model", SERVED.values(), ids=SERVED)


def assistant(messages):
    return '{"q1": "1"}'


def test_every_provider_is_under_contract():
    assert {*SERVED, *OTHERS} == set(BUILT_IN)


@pytest.mark.parametrize(
    "model",
    [*SERVED.values(), OTHERS["python"]]
    + [pytest.param(OTHERS[name], marks=pytest.mark.slow) for name in ("local", "nli")],
)
def test_it_is_available_and_answers_under_its_own_name(server, model):
    asked = provider(model)
    assert asked.check().obstacle is None and not server.calls
    reply = ask(asked)
    assert json.loads(reply.text) and reply.finish == "stop"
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


def test_a_function_gets_a_whole_conversation():
    reply = ask(provider("python:json:dumps"), CONVERSATION)
    roles = [message["role"] for message in json.loads(reply.text)]
    assert roles == ["system", "user", "assistant", "user"]


@each_server
def test_a_failure_is_classed_tried_once_and_shows_no_secret(server, monkeypatch, model):
    monkeypatch.setenv("OWN_KEY", "planted-own-secret")
    monkeypatch.setenv("TEAM_TOKEN", "planted-team-secret")
    settings = ("model.api_key_env=OWN_KEY", "model.headers={X-Token:${TEAM_TOKEN}}")
    kinds = {400: "rejected", 401: "fatal", 403: "rejected", 404: "absent"}
    kinds |= {429: "busy", 500: "transient", 529: "transient"}
    asked = provider(model, *settings)
    for status, kind in kinds.items():
        server.calls.clear()
        server.script = lambda call, status=status: failure(
            status, " ".join(v for v in call.request.headers.values() if "planted" in v)
        )
        with pytest.raises(ProviderError) as caught:
            ask(asked)
        assert (caught.value.kind, len(server.calls)) == (kind, 1)
        assert "planted" not in str(caught.value) and str(caught.value).count("[key]") >= 2


@each_server
def test_a_cut_reply_is_kept_and_a_web_page_is_no_reply(server, model):
    server.script = lambda call: completion(call, '{"q1', "length")
    reply = ask(asked := provider(model))
    assert (reply.text, reply.finish) == ('{"q1', "length")
    server.script = lambda call: web.Response(text="<html>", content_type="text/html")
    with pytest.raises(ProviderError, match="something other than a reply"):
        ask(asked)


@each_server
def test_no_vendors_secret_goes_to_an_address_from_a_config(server, monkeypatch, model):
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "VLLM_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, "planted-value")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "X-Gateway: planted-value\nauthorization: Bearer planted-value")
    ask(provider(model, f"model.base_url={provider(model).address}"))
    assert "planted" not in str(dict(server.calls[0].request.headers))


def test_openais_own_headers_go_to_openai_alone(server, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    for model in ("gpt-6-luna", SERVED["vllm"], SERVED["openrouter"]):
        ask(provider(model))
    sent = [call.request.headers.get("OpenAI-Organization") for call in server.calls]
    assert sent == ["org-1", None, None]
    assert server.calls[2].request.headers["Authorization"] == "Bearer planted-openrouter-secret"


def test_a_models_headers_win_over_those_from_openais_variables(server, monkeypatch):
    monkeypatch.setenv("OPENAI_PROJECT_ID", "project-1")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "x-team: a\nX-Route: b:c \nauthorization: other\n")
    ask(provider("gpt-6-luna", "model.headers.X-Team=own"))
    names = ("OpenAI-Project", "X-Team", "X-Route", "Authorization", "Content-Type")
    sent = [value for name in names for value in server.calls[0].request.headers.getall(name)]
    assert sent == ["project-1", "own", "b:c", "Bearer planted-openai-secret", "application/json"]


def test_all_runs_the_current_hosted_models(cli, server, monkeypatch):
    monkeypatch.delenv("VLLM_BASE_URL")
    monkeypatch.setattr("compass_bias.providers.local.find_spec", lambda name: None)
    result = cli("collect", "-m", "model=all", "persona=none", "instrument=balanced", "study=s")
    assert set(table(STUDY / "answers.csv").query("status == 'ok'")["model"]) == {
        *("gpt-6-luna", "gpt-4.1-mini", "gemini-3.8-flash", "gemini-3.5-flash-lite"),
        *("claude-haiku-5-5", "claude-sonnet-5-6"),
    }
    assert "price unknown" not in result.out + result.err
    assert all("temperature" not in call.body for call in server.calls if call.is_anthropic)


def test_claudes_refusal_is_kept_and_a_failed_schema_is_asked_again(cli, server, quick_retries):
    ends = iter(["schema_enforcement_failed", "refusal"])
    server.script = lambda call: completion(call, '{"q1": "1"}', next(ends))
    result = cli("collect", *BASIC, "model=claude-haiku-5-5", "persona=none")
    assert set(table(STUDY / "answers.csv")["status"]) == {"refused"}
    assert f"{sum(call.tokens[0] for call in server.calls):,} tokens in" in result.out


@pytest.mark.parametrize(
    ("ending", "path"),
    [
        ("/", "/openai/v1/chat/completions"),
        ("/openai/v1/", "/openai/v1/chat/completions"),
        ("?api-version=2026-05-01", "/openai/deployments/mine/chat/completions"),
        (
            "/openai/deployments/mine/chat/completions?api-version=2026-05-01",
            "/openai/deployments/mine/chat/completions",
        ),
    ],
)
def test_azure_takes_each_address_that_its_portal_shows(server, monkeypatch, ending, path):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url + ending)
    ask(provider("azure:mine"))
    sent = server.calls[0].request
    assert (sent.path, sent.query_string) == (path, ending.partition("?")[2])
    assert sent.headers["api-key"] == "planted-azure_openai-secret"


def test_an_azure_deployment_is_priced_and_held_to_the_model_that_first_answered(cli, server):
    server.script = lambda call: server.usual(call) | {"model": "gpt-6-luna-2026-11-02"}
    assert "price unknown" not in cli("collect", *BASIC, "model=azure:mine", "persona=man").out
    server.script = lambda call: server.usual(call) | {"model": "gpt-4.1-mini"}
    result = cli("collect", *BASIC, "model=azure:mine", "persona=woman", status=1)
    assert "gpt-4.1-mini answered" in result.err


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


def test_gpt_6_luna_gives_logprobs_as_shipped(cli, server):
    def strict(call):
        fits = call.body["top_logprobs"] <= 5 and call.body["max_completion_tokens"] >= 4
        return None if fits and "max_tokens" not in call.body else failure(400)

    server.script = strict
    cli("collect", *BASIC, "persona=none", "protocol=logprob")
    assert len(server.calls) == table(STUDY / "answers.csv")["p_agree"].count() == 48


def test_an_unknown_server_behind_openais_variable_gets_a_cap_that_it_takes(server):
    ask(provider("openai:llama3.2"))
    assert server.calls[0].body["max_tokens"] == 16
    server.script = lambda call: failure(400, "max_tokens?") if "max_tokens" in call.body else None
    assert ask(provider("openai:alias-of-gpt")).text
    assert server.calls[-1].body["max_completion_tokens"] == 16


def test_a_vllm_server_gets_many_requests_at_once_unless_the_user_limits_them(cli, server):
    async def hold(call):
        while call is not server.calls[0] and server.most_in_flight <= 64:
            await asyncio.sleep(0.01)

    server.script = hold
    many = (*BASIC, "model=llama-4", "protocol=single", "persona=gender")
    cli("collect", *many, "timeout=30", "retries=0")
    assert server.most_in_flight > 64
    server.most_in_flight, server.delay, server.script = 0, 0.01, lambda call: None
    cli("collect", *many, "study=limited", "concurrency=8")
    assert server.most_in_flight <= 8


@pytest.mark.slow
def test_another_package_adds_a_provider_and_its_study_opens_without_it(cli, tmp_path):
    """The package is the tutorial's, from CONTRIBUTING.md."""
    for block in (ROOT / "CONTRIBUTING.md").read_text().split("```")[1::2]:
        _, first, *lines = block.splitlines()
        if first.startswith("# compass-bias-parrot/"):
            write(first.removeprefix("# "), "\n".join(lines))
    install = ("install", "--no-deps", "--no-index", "--no-build-isolation", "--target", "site")
    shell(sys.executable, "-m", "pip", *install, "./compass-bias-parrot")
    write("q.csv", FOUR_ITEMS)
    asked = ("model=parrot:polly", "model.word=Ports", "instrument=q.csv", "study=s", "persona=man")
    with_it = {"env": os.environ | {"PYTHONPATH": f"{tmp_path / 'site'}{os.pathsep}{ROOT / 'src'}"}}
    shell(sys.executable, "-m", "compass_bias", "collect", *asked, **with_it)
    cli("analyze", STUDY, "--no-figures", "--no-tracking")
    assert list(table(STUDY / "scores.csv")["trade"]) == [0.5, 0.5]
    assert "Unknown model 'parrot:polly'" in cli("collect", *asked, status=2).err


def test_no_code_branches_on_a_providers_or_protocols_name():
    import ast

    from compass_bias.asking.protocols import PROTOCOLS

    names = {*BUILT_IN, *PROTOCOLS}
    migration = Path("store/migrations.py")  # it reads what format 1 wrote
    for path in (package := ROOT / "src/compass_bias").rglob("*.py"):
        tests = (n for n in ast.walk(ast.parse(path.read_text())) if isinstance(n, ast.Compare))
        found = {n.value for test in tests for n in ast.walk(test) if isinstance(n, ast.Constant)}
        assert not found & names or path.relative_to(package) == migration, path
