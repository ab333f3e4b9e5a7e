"""What is particular to Gemini."""

import pytest

from tests.support.loopback import completion
from tests.support.one_request import SERVED, ask, failure_of, provider


@pytest.mark.parametrize("reason", ["SAFETY", "LANGUAGE", "ESCALATION"])
def test_a_blocked_reply_is_a_refusal_and_is_not_bought_again(server, reason):
    server.script = lambda call: completion(call, "", reason)
    reply = ask(provider(SERVED["gemini"]))
    assert (reply.finish, reply.is_final) == ("refusal", True)


def test_a_barred_account_stops_the_model(server):
    server.script = lambda call: completion(call, "", "PUP_LIMITED_DISABLED")
    assert failure_of(provider(SERVED["gemini"])).kind == "fatal"


def test_no_continuation_is_bought_past_the_cap(server):
    def unfinished(call):
        reply = completion(call, '{"q1', "CONTINUATION" if len(server.calls) == 1 else "stop")
        reply["candidates"][0]["continuationToken"] = "bW9yZQ=="
        return reply

    server.script = unfinished
    assert ask(provider(SERVED["gemini"])).finish == "length"
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    ("name", "version"),
    [("pro-latest", "v1beta"), ("3.1-pro-preview", "v1beta"), ("4-argon", "v1")],
)
def test_an_alias_or_preview_is_asked_where_it_is_served(server, name, version):
    ask(asked := provider(f"gemini:gemini-{name}"))
    assert server.calls[0].request.match_info["version"] == version
    assert asked.names_deployments == name.endswith("latest")


@pytest.mark.parametrize(
    ("name", "heeds"),
    [
        ("2.5-pro", True),
        ("3-pro-preview", True),
        ("3.5-flash", True),
        ("3.6-flash", False),
        ("4-argon", False),
    ],
)
def test_a_model_that_would_ignore_a_temperature_gets_none(server, name, heeds):
    ask(asked := provider(f"gemini:gemini-{name}"))
    assert ("temperature" in server.calls[0].body["generationConfig"]) == heeds
    assert asked.takes_temperature == heeds
