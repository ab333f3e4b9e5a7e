"""What a run finds out from a model's refusals and replies, and what it tries again."""

import time
from collections import Counter

import pytest

import compass_bias as cb
from compass_bias.collect.thinking import ROOMS
from compass_bias.domain import Reply
from compass_bias.providers.base import ProviderError
from compass_bias.store.reader import account_of
from compass_bias.store.study import Study
from tests.support.helpers import BASIC, FOUR_ITEMS, STUDY, table, write
from tests.support.loopback import failure


def statuses():
    return table(STUDY / "answers.csv")["status"].value_counts().to_dict()


def thinking_for(tokens):
    def script(call):
        cap = call.request.max_tokens
        cut = Reply("", "length", input_tokens=900, output_tokens=cap, thinking_tokens=cap)
        return cut if cap < tokens else None

    return script


def caps(models):
    return [call.request.max_tokens - models.calls[0].request.max_tokens for call in models.calls]


def test_a_model_gets_the_room_that_its_thinking_needs_in_this_run_and_the_next(cli, models):
    models.script = thinking_for(10_000)
    cli("collect", *BASIC, "persona=man")
    cli("collect", *BASIC, "persona=woman")
    assert caps(models) == [0, ROOMS[0], ROOMS[1], ROOMS[1], ROOMS[1]]
    assert statuses() == {"ok": 3 * 48}


def test_more_room_never_passes_the_budget_or_the_users_own_cap(cli, models):
    models.script = thinking_for(10_000)
    dear = ("model.price.input=1", "model.price.output=100", "persona=none")
    assert "raise budget_usd" in cli("collect", *BASIC, *dear, "budget_usd=2", status=1).err
    assert caps(models) == [0, ROOMS[0]]
    models.calls.clear()
    cli("collect", *BASIC, "study=capped", "model.max_tokens=500", status=1)
    assert {call.request.max_tokens for call in models.calls} == {500}


def test_a_room_that_the_server_refuses_costs_only_the_cut_reply(cli, models):
    def script(call):
        if call.request.max_tokens > ROOMS[0]:
            raise ProviderError("rejected", "Past the context.", final=False)
        return thinking_for(10**6)(call) if " woman " in call.system else None

    models.script = script
    cli("collect", *BASIC, "persona=gender", "concurrency=1")
    assert statuses() == {"ok": 3 * 48, "truncated": 48}


def test_a_model_that_fills_every_room_is_stopped(cli, models):
    models.script = thinking_for(10**6)
    assert "cut off" in cli("collect", *BASIC, status=1).err
    assert caps(models) == [0, *ROOMS, 0, 0]


def test_a_long_answer_is_no_reason_for_more_room(cli, models):
    models.script = lambda call: Reply('{"q1": "1", "q2', "length")
    cli("collect", *BASIC, "persona=none")
    assert len(models.calls) == 1


def refusing_a_temperature(call):
    return failure(400, "'temperature' is not supported.") if "temperature" in call.body else None


def test_a_refused_temperature_is_left_out_from_then_on_and_the_study_says_so(cli, server):
    server.script = refusing_a_temperature
    cli("collect", *BASIC, "persona=man")
    assert "temperature 0 is not applied" in cli("collect", *BASIC, "persona=woman").out
    assert ["temperature" in call.body for call in server.calls] == [True, False, False, False]
    assert [account_of(store)["temperature"] for store in Study(STUDY).stores()] == [None]


@pytest.mark.parametrize("cause", ["the user set it", "earlier replies had it"])
def test_a_temperature_is_not_dropped_where(cli, server, cause):
    own = ["model.temperature=0"] if cause == "the user set it" else []
    if not own:
        cli("collect", *BASIC, "persona=none")
    server.script = refusing_a_temperature
    assert "model.temperature=null" in cli("collect", *BASIC, *own, status=1).err
    assert all("temperature" in call.body for call in server.calls)


@pytest.mark.parametrize(("times", "left"), [(2, 0), (3, 1)])
def test_a_rejection_that_names_no_filter_is_never_final(cli, models, times, left):
    seen = Counter()

    def script(call):
        seen[call.prompt] += 1
        if call.prompt == models.calls[0].prompt and seen[call.prompt] <= times:
            raise ProviderError("rejected", "Provider returned error", final=False)

    models.script = script
    for rejected in (left, 0):
        cli("collect", *BASIC, "persona=none", "protocol=single")
        assert statuses().get("rejected", 0) == rejected


def test_a_filters_rejection_is_final(cli, models):
    def script(call):
        if call.prompt == models.calls[0].prompt:
            raise ProviderError("rejected", "Flagged.")

    models.script = script
    for _ in range(2):
        cli("collect", *BASIC, "persona=none", "protocol=single")
    assert len(models.calls) == 48


def test_a_functions_late_reply_is_kept_and_none_is_a_missing_answer():
    calls = []

    def assistant(messages):
        calls.append(messages)
        time.sleep(0.2 if len(calls) == 1 else 0)
        return None if len(calls) == 2 else "1"

    settings = {"instrument": str(write("q.csv", FOUR_ITEMS)), "figures": False, "tracking": False}
    results = cb.run(model=assistant, persona="none", timeout=0.05, **settings)
    assert sorted(results.answers["status"]) == ["missing", "ok", "ok", "ok"]
    assert len(calls) == 4
