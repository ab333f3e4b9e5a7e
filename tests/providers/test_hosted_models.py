"""The hosted models and servers, each asked through the command."""

import asyncio

import pytest

from compass_bias.providers.ollama import CONTEXT
from compass_bias.store.study import Study
from tests.support.helpers import BASIC, STUDY, table
from tests.support.loopback import completion, failure
from tests.support.one_request import ask, each_server, provider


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


def test_a_deployment_is_priced_as_and_held_to_the_model_that_first_answered(cli, server):
    asked = (*BASIC, "model=azure:gpt-6-luna")
    server.script = lambda call: server.usual(call) | {"model": "gpt-6.3-astra"}
    cli("collect", *asked, "persona=none")
    used_in, used_out = server.calls[0].tokens
    spent = [store.spent() for store in Study(STUDY).stores()]
    assert spent == pytest.approx([(8 * used_in + 40 * used_out) / 1e6])
    server.script = lambda call: server.usual(call) | {"model": "gpt-4.1-mini"}
    assert "gpt-4.1-mini answered" in cli("collect", *asked, "persona=woman", status=1).err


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


def test_ollamas_batches_fit_its_default_context_and_a_short_one_stays_whole(cli, models):
    asked = ("model=ollama:some-model", "persona=man", "language=en")
    cli("collect", *asked, "instrument=balanced", "study=short")
    assert len(models.calls) == 2
    cli("collect", *asked, "instrument=issues", "study=s")
    longest = max(len(call.system + call.user) / 3 + 8 * len(call.keys) for call in models.calls)
    assert CONTEXT / 2 < longest <= CONTEXT
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}


@each_server
def test_a_passing_fault_is_never_stored_as_final(cli, server, quick_retries, model):
    relayed = {"raw": '{"error": {"type": "rate_limit_error"}}'}
    faults = {1: failure(400, metadata=relayed), 3: failure(400, "Odd words"), 4: failure(503)}
    server.script = lambda call: faults.get(len(server.calls))
    price = ("model.price.input=1", "model.price.output=1")
    cli("collect", *BASIC, f"model={model}", *price, "persona=man")
    assert table(STUDY / "answers.csv")["status"].tolist() == ["ok"] * 96
