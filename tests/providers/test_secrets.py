"""The contract on secrets: they go to one address, and come back in no error or reply."""

import html
import json
from contextlib import closing
from urllib.parse import quote, quote_plus

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.providers.redaction import Redactor
from tests.support.loopback import Loopback, completion
from tests.support.one_request import SERVED, ask, each_sdk, each_server, failure_of, provider

SECRET = 'planted/own+se"cr&t=='
ESCAPINGS = [
    str,
    lambda text: json.dumps(text)[1:-1].replace("/", r"\/"),
    lambda text: "".join(f"\\u{ord(one):04X}" for one in text),
    lambda text: "".join(f"&#{ord(one)};" for one in text),
    lambda text: quote(text, safe=""),
    quote_plus,
    html.escape,
]


@pytest.fixture
def secrets(server, monkeypatch):
    monkeypatch.setenv("OWN_KEY", SECRET)
    monkeypatch.setenv("TEAM_TOKEN", "planted-team-secret")
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "X-Gateway: Token planted-gateway")
    headers = ("model.headers.X-Token=${TEAM_TOKEN}", "model.headers.X-Typed=planted-typed")
    return ("model.api_key_env=OWN_KEY", *headers)


def echo(call):
    """The last word of each header that holds a secret."""
    return " ".join(v.split()[-1] for v in call.request.headers.values() if "planted" in v)


@given(st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=8, max_size=20))
def test_a_secret_is_found_in_any_escaping(secret):
    redact = Redactor([secret])
    for escape in ESCAPINGS:
        assert redact(f"« {escape(secret)} »") == "« [key] »"


def test_a_secret_is_found_in_json_within_json():
    relayed = json.dumps({"raw": json.dumps({"key": SECRET}).replace("/", r"\/")})
    assert json.loads(json.loads(Redactor([SECRET])(relayed))["raw"]) == {"key": "[key]"}


@each_server
def test_no_secret_survives_in_an_error(server, secrets, model):
    for status, escape in zip((403, 401, 400, 429, 500, 200, 404), ESCAPINGS, strict=True):
        server.script = lambda call, status=status, escape=escape: web.Response(
            status=status, text=escape(echo(call))
        )
        error = str(failure_of(provider(model, *secrets)))
        assert "planted" not in error
        assert error.count("[key]") == len(echo(server.calls[-1]).split()) or status == 200


@each_sdk
def test_a_reply_loses_an_api_key_and_keeps_a_word_that_a_header_holds(server, secrets, model):
    server.script = lambda call: completion(call, f"Democracy, {SECRET}")
    reply = ask(provider(model, *secrets, "model.headers.X-Title=Democracy"))
    assert reply.text == "Democracy, [key]"


@each_server
def test_no_secret_follows_a_redirect_and_the_new_address_is_named(server, secrets, model):
    with closing(Loopback()) as other:
        for status in (302, 307, 308):
            server.script = lambda call, status=status: web.Response(
                status=status, headers={"Location": f"{other.url}{call.request.path}?k=planted"}
            )
            error = failure_of(provider(model, *secrets))
            assert error.kind == "fatal"
            assert other.url in str(error)
            assert "planted" not in str(error)
        assert not other.calls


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
