"""What is particular to OpenRouter, which spreads a model over several hosts."""

from tests.support.loopback import failure
from tests.support.one_request import SERVED, ask, failure_of, provider

NO_HOST = "No endpoints found that can handle the requested parameters."


def test_the_host_is_named_and_then_kept_to(server):
    server.script = lambda call: server.usual(call) | {"provider": "Google AI Studio"}
    reply = ask(asked := provider(SERVED["openrouter"], "model.extra.provider.zdr=true"))
    asked.model = asked.model.model_copy(update={"host": reply.host})
    ask(asked)
    first, second = (call.body["provider"] for call in server.calls)
    assert first == {"require_parameters": True, "zdr": True}
    assert second == first | {"only": ["Google AI Studio"], "allow_fallbacks": False}


def test_where_no_host_takes_a_temperature_none_is_sent(server):
    server.script = lambda call: failure(404, NO_HOST) if "temperature" in call.body else None
    assert ask(asked := provider(SERVED["openrouter"])).text
    assert asked.takes_temperature is False


def test_where_no_host_takes_the_schema_the_message_says_what_to_try(server):
    server.script = lambda call: failure(404, NO_HOST)
    assert "model.structured=json" in failure_of(asked := provider(SERVED["openrouter"])).advice
    assert asked.takes_temperature is None
