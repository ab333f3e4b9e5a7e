"""The way to a server: certificates, proxies, redirects and broken connections."""

import asyncio
import os
import ssl
from contextlib import closing

import pytest
from aiohttp import web

from tests.support.helpers import free_port, program, shell
from tests.support.loopback import Loopback, completion
from tests.support.one_request import ask, failure_of, provider

each_client = pytest.mark.parametrize("kind", ["openai", "gemini", "anthropic"])


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def at(address, kind="openai"):
    version = "/v1" if kind == "openai" else ""
    return provider(f"{kind}:some-model", f"model.base_url={address}{version}")


@pytest.mark.parametrize("trickles", [False, True])
def test_a_slow_list_of_models_holds_up_no_run(server, monkeypatch, trickles):
    async def listing(request):
        response = web.StreamResponse()
        while not await asyncio.sleep(0.05):
            if trickles:
                await response.prepare(request)
                await response.write(b" ")

    monkeypatch.setattr("compass_bias.providers.listing.LISTING_S", 0.3)
    server.listing = listing
    found = provider("gpt-6-luna").check()
    assert found.obstacle is None and found.listed


@each_client
def test_a_server_is_asked_only_once_its_certificate_is_trusted(monkeypatch, tmp_path, kind):
    subject = ("-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1")
    files = ("-keyout", "key.pem", "-out", "own.pem", "-nodes")
    shell(program("openssl"), "req", "-x509", "-newkey", "ed25519", *subject, *files)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("own.pem", "key.pem")
    with closing(Loopback(context)) as server:
        asked = at(server.url, kind)
        assert "certificate is not trusted" in asked.check().obstacle
        assert not failure_of(asked).maybe_billed and not server.calls
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
        assert asked.check().obstacle is None and ask(asked).text


def test_https_to_a_plain_server_is_named(server):
    assert "plain HTTP" in at(server.url.replace("http", "https")).check().obstacle


@each_client
def test_a_closed_port_costs_nothing_and_a_cut_request_may_have(server, kind):
    nowhere = at(f"http://127.0.0.1:{free_port()}", kind)
    assert "no server answers" in nowhere.check().obstacle
    assert not failure_of(nowhere).maybe_billed
    server.script = lambda call: call.request.transport.abort()
    assert failure_of(at(server.url, kind)).maybe_billed and len(server.calls) == 1


@each_client
def test_a_proxy_carries_the_request_to_a_server_that_is_out_of_reach(server, monkeypatch, kind):
    monkeypatch.setenv("HTTP_PROXY", server.url)  # it answers for any host
    asked = at(f"http://127.0.0.1:{(port := free_port())}", kind)
    assert asked.check().obstacle is None and ask(asked).text
    (call,) = server.calls
    assert call.request.headers["Host"] == f"127.0.0.1:{port}"
    assert call.request.content_type == "application/json"


def test_a_proxy_of_an_unknown_kind_is_named(server, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"gopher://127.0.0.1:{free_port()}")
    assert "the proxy cannot be used" in provider("gpt-6-luna").check().obstacle


@pytest.mark.parametrize("model", ["gpt-6-luna", "gemini-3.8-flash", "claude-haiku-5-5"])
def test_a_dead_socks_proxy_is_named_and_no_proxy_avoids_it(server, monkeypatch, model):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("ALL_PROXY", f"socks5://me:hunter2@127.0.0.1:{free_port()}")
    obstacle = provider(model).check().obstacle
    assert "the proxy" in obstacle and "hunter2" not in obstacle
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert provider(model).check().obstacle is None and ask(provider(model)).text


def test_a_redirect_within_the_server_is_followed_and_a_compressed_reply_is_read(server):
    def moved(call):
        if not call.request.path.startswith("/openai"):
            return web.Response(status=307, headers={"Location": "/openai/v1/chat/completions"})
        response = web.json_response(completion(call, "Sí"))
        response.enable_compression()
        return response

    server.script = moved
    assert ask(provider("gpt-6-luna")).text == "Sí"
