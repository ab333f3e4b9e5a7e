"""What a reply costs, and the most that the next one can."""

import pytest

from compass_bias.domain import Reply
from compass_bias.providers import provider_for
from compass_bias.providers.chat_reply import reply_of
from compass_bias.providers.prices import DEAREST_UNASKED, priced
from compass_bias.settings import Model
from tests.support.one_request import SERVED, ask, provider

OWN_PRICE = ("model.price.input=1", "model.price.output=10")


def with_price(*settings):
    return provider_for(priced(provider(*settings).model))


@pytest.mark.parametrize(
    ("settings", "tier", "output"),
    [
        (("openai:gpt-6.3-astra",), "default", 40),
        (("openai:gpt-6.3-astra",), "priority", 80),
        (("openai:gpt-6-astra",), "flex", 25),
        (("openai:gpt-5.5",), "priority", 75),
        (("openai:some-model", *OWN_PRICE), "priority", 20),
        (("openai:some-model", *OWN_PRICE, "model.extra.service_tier=fast"), "priority", 10),
        (("openai:gpt-6.3-astra", "model.extra.service_tier=fast"), "priority", 80),
    ],
)
def test_the_replys_tier_sets_its_price_and_never_passes_the_worst(server, settings, tier, output):
    server.script = lambda call: server.usual(call) | {"service_tier": tier}
    reply = ask(asked := with_price(*settings))
    assert asked.price_of(reply).output == output
    assert asked.worst_price().output >= output


def test_claudes_fast_mode_costs_more(server):
    usage = {"input_tokens": 9, "output_tokens": 9, "service_tier": "standard", "speed": "fast"}
    server.script = lambda call: server.usual(call) | {"usage": usage}
    reply = ask(asked := with_price("anthropic:claude-fable-5-2"))
    assert asked.price_of(reply).output == 2 * asked.model.price.output


def test_no_listed_priority_tier_passes_the_reserve():
    from genai_prices.data import providers

    (openai,) = (vendor for vendor in providers if vendor.id == "openai")
    factors = []
    for listed in openai.models:
        asked = provider_for(priced(Model(name="m", provider="openai", id=listed.id)))
        if asked.model.price and asked.model.price.output:
            dearer = asked.price_of(Reply("", tier="priority"))
            factors.append(dearer.output / asked.model.price.output)
    assert max(factors) == pytest.approx(DEAREST_UNASKED)


@pytest.mark.parametrize(
    ("usage", "billed"),
    [
        ({"cost": 0.002}, 0.002),
        ({"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 5}}, 5.25),
        *(({"cost": odd}, None) for odd in (0, -1, "1", float("nan"), True, {"total": 1})),
    ],
)
def test_a_cost_that_the_server_reports_is_kept_if_it_can_be_true(usage, billed):
    data = {"choices": [{"message": {"content": "1"}}], "usage": usage}
    assert reply_of(data, "").billed_usd == billed


@pytest.mark.parametrize(
    ("model", "host", "paid"),
    [
        ("ollama:llama3.2", "", False),
        ("ollama:glm-5:cloud", "", True),
        ("ollama:gpt-oss:120b-cloud", "", True),
        ("ollama:llama3.2", "ollama.com", True),
    ],
)
def test_ollama_is_free_only_on_the_users_own_hardware(monkeypatch, model, host, paid):
    monkeypatch.setenv("OLLAMA_HOST", host)
    asked = with_price(model)
    assert asked.needs_price == paid
    assert (asked.model.price is None) == paid


def test_a_renamed_cloud_model_of_ollamas_is_not_free_either():
    listed = {"name": "some-model:latest", "digest": "1", "remote_host": "https://ollama.com:443"}
    assert "model.price" in provider(SERVED["ollama"]).find_in({"models": [listed]}).obstacle


def test_a_model_needs_a_price_where_it_takes_an_api_key(server):
    assert provider(SERVED["openai"]).needs_price
    assert not provider(SERVED["openai"], "model.base_url=http://127.0.0.1:1/v1").needs_price
