"""Addresses as users copy them. Those of real services are built here, and never reached."""

import pytest

from tests.support.one_request import SERVED, ask, provider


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


@pytest.mark.parametrize("name", ["openai", "openrouter", "vllm", "ollama", "anthropic"])
def test_an_address_may_end_in_the_path_that_is_called(server, name):
    path = "/v1/messages" if name == "anthropic" else "/v1/chat/completions"
    asked = provider(SERVED[name], f"model.base_url={server.url}{path}/")
    assert asked.check().obstacle is None
    ask(asked)
    assert server.calls[0].request.path == path


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("ollama.com", "https://ollama.com/v1"),
        ("Ollama.com:443/v1/", "https://ollama.com/v1"),
        ("http://ollama.com", "https://ollama.com/v1"),
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        (":8080", "http://127.0.0.1:8080/v1"),
    ],
)
def test_ollamas_cloud_is_reached_only_over_https(monkeypatch, host, address):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert provider(SERVED["ollama"]).address == address
