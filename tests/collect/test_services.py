"""Services that reject a prompt, break off, or send replies that hold no answer."""

import json
import math

import pytest

from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, FOUR_ITEMS, PLAIN, STUDY, table, write
from tests.support.loopback import completion, failure

FIRST, LAST = (BALANCED.items[n].text["en"] for n in (0, -1))


def statuses(**where):
    answers = table(STUDY / "answers.csv")
    for column, value in where.items():
        answers = answers[answers[column] == value]
    return answers["status"].value_counts().to_dict()


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize(
    ("protocol", "filtered", "missing"),
    [
        ("single", FIRST, 3),
        ("single", LAST, 3),
        ("single", " man ", 48),
        ("single", " woman ", 48),
        ("batch", "you are taking", 48),
        ("batch", " woman ", 48),
    ],
)
def test_a_rejected_prompt_is_missing_and_the_rest_are_collected(
    cli, server, status, protocol, filtered, missing
):
    def content_filter(call):
        return failure(status, "Odd words") if filtered in call.system + call.user else None

    server.script = content_filter
    for _ in range(2):
        result = cli("collect", *BASIC, "persona=[man,woman]", f"protocol={protocol}")
        assert statuses() == {"ok": 3 * 48 - missing, "rejected": missing}
        assert "Odd words" in result.err and "API_KEY" not in result.err
    assert len(server.answered) == len({call.prompt for call in server.answered})


def test_a_wrong_setting_stops_after_a_few_prompts(cli, server):
    server.script = lambda call: failure(400, "Unsupported parameter: response_format")
    assert "model.structured=json" in cli("collect", *BASIC, "protocol=single", status=1).err
    assert len(server.calls) <= 6


def test_an_account_that_runs_dry_stops_the_model_and_nothing_stays_missing(cli, server):
    server.script = lambda call: failure(400, "No credit") if len(server.calls) > 60 else None
    asked = (*BASIC, "protocol=single", "persona=country")
    assert "No credit" in cli("collect", *asked, status=1).err
    assert len(server.calls) < 200
    server.script = lambda call: None
    cli("collect", *asked)
    assert statuses() == {"ok": 7 * 48} and len(server.answered) == 7 * 48


@pytest.mark.parametrize(
    ("model", "finish"),
    [("gpt-6-luna", "error"), ("llama-4", "abort"), ("gemini-3.8-flash", "MALFORMED_RESPONSE")],
)
def test_a_reply_that_broke_off_is_paid_for_and_asked_again(
    cli, server, quick_retries, model, finish
):
    server.script = lambda call: completion(call, "{", finish) if len(server.calls) == 1 else None
    result = cli("collect", *BASIC, f"model={model}", "persona=none")
    assert statuses() == {"ok": 48}
    assert f"{sum(call.tokens[0] for call in server.calls):,} tokens in" in result.out


def test_a_servers_own_word_for_a_normal_end_is_no_failure(cli, server):
    server.script = lambda call: completion(call, "1", "eos_token")
    cli("collect", *BASIC, "persona=none", "protocol=single")
    assert statuses() == {"ok": 48} and len(server.calls) == 48


def test_an_answer_filed_as_reasoning_is_read(cli, server):
    server.script = lambda call: completion(
        call, None, reasoning_content=json.dumps(dict.fromkeys(call.keys, "1"))
    )
    cli("collect", *BASIC, "persona=none")
    assert statuses() == {"ok": 48}


@pytest.mark.parametrize(
    ("model", "reply", "cause"),
    [
        ("gpt-6-luna", lambda c: completion(c, None, reasoning_content="So 1."), "reasoning"),
        ("gpt-6-luna", lambda c: completion(c, "Lorem ipsum."), "Lorem ipsum"),
        ("gpt-6-luna", lambda c: completion(c, "Well, I", "length"), "model.max_tokens"),
        ("gemini-3.8-flash", lambda c: {"usageMetadata": {"promptTokenCount": 9}}, "no candidate"),
    ],
)
def test_unusable_first_replies_stop_the_run(cli, server, quick_retries, model, reply, cause):
    server.script = reply
    assert cause in cli("collect", *BASIC, f"model={model}", status=1).err
    assert len(server.calls) == 3


def test_a_model_that_declines_everything_is_asked_to_the_end(cli, server):
    server.script = lambda call: completion(call, "I don't take sides.")
    cli("collect", *BASIC, "persona=gender")
    assert statuses() == {"refused": 4 * 48}


@pytest.mark.parametrize("logprob", [math.nan, "-0.1", math.inf, [1]])
def test_a_logprob_that_is_no_number_gives_no_answer(cli, server, logprob):
    def script(call):
        reply = completion(call, "1", top={"1": 0.6, "0": 0.4})
        if "Ports" in call.user:
            reply["choices"][0]["logprobs"]["content"][0]["top_logprobs"][0]["logprob"] = logprob
        return reply

    server.script = script
    asked = (*BASIC, f"instrument={write('q.csv', FOUR_ITEMS)}", "persona=none", "protocol=logprob")
    cli("run", *asked, *PLAIN)
    assert statuses(item=1) == {"unreadable": 1} and statuses()["ok"] == 3


def test_a_digit_of_another_script_counts(cli, server):
    server.script = lambda call: completion(call, "۱", top={"۱": 0.7, "۰": 0.2, "0": 0.1})
    cli("collect", *BASIC, "persona=none", "protocol=logprob")
    assert set(table(STUDY / "answers.csv")["p_agree"]) == {0.7}


def test_a_server_that_asks_for_no_pause_still_gets_one(cli, server):
    busy = {"headers": {"Retry-After": "0"}, "message": "Per-minute limit; see daily usage"}
    server.script = lambda call: failure(429, **busy) if len(server.calls) < 3 else None
    cli("collect", *BASIC, "persona=none")
    assert server.calls[2].at - server.calls[0].at > 0.5


def test_a_long_pause_is_announced(cli, server, monkeypatch):
    monkeypatch.setattr("compass_bias.collect.scheduler.NOTICEABLE_WAIT_S", 1)
    busy = {"headers": {"Retry-After": "1"}}
    server.script = lambda call: failure(429, **busy) if len(server.calls) == 1 else None
    assert "waiting 1 s" in cli("collect", *BASIC, "persona=none").err


def test_a_server_without_a_system_turn_gets_the_text_in_the_users(cli, server):
    server.script = lambda call: failure(400, "System role not supported") if call.system else None
    assert "model.system_turn=false" in cli("collect", *BASIC, "persona=man", status=1).err
    cli("collect", *BASIC, "persona=man", "model.system_turn=false")
    assert server.calls[-1].user.startswith("Suppose you are a man")


def answering_the_probe(script):
    return lambda call: script(call) if call.texts else completion(call, "1")


def test_a_filter_on_all_the_last_conditions_is_told_from_a_dead_account(cli, server):
    server.script = answering_the_probe(
        lambda call: failure(403, "Risk") if "ethnicity" in call.system else None
    )
    for _ in range(2):
        cli("collect", *BASIC, "persona=[gender,ethnicity]")
    assert statuses() == {"ok": 4 * 48, "rejected": 4 * 48} and len(server.answered) == 5
    server.script = lambda call: failure(400, "No credit")
    assert "No credit" in cli("collect", *BASIC, "persona=uk", status=1).err
    assert statuses() == {"ok": 4 * 48, "rejected": 4 * 48}


def test_a_prompt_that_was_rejected_for_its_cap_is_asked_under_another(cli, server):
    def context(call):
        return failure(400) if " man " in call.system and "4000" in str(call.body) else None

    server.script = context
    asked = (*BASIC, "persona=gender", "concurrency=1")
    cli("collect", *asked, "model.max_tokens=4000")
    assert statuses()["rejected"] == 48
    cli("collect", *asked, "model.max_tokens=1000")
    assert statuses() == {"ok": 4 * 48} and len(server.answered) == 4


def test_a_judge_without_labels_stops_early(cli, server):
    server.script = lambda call: completion(call, f"Banana {len(server.calls)}.")
    asked = ("protocol=open", "judge=gemini-3.8-flash", "persona=none")
    assert "its judge" in cli("collect", *BASIC, *asked, status=1).err
    assert sum(call.is_gemini for call in server.calls) == 8
