"""Odd replies and errors, through the real SDKs."""

import json
import sqlite3

import pytest
from aiohttp import web

from tests.support.helpers import BASIC, FOUR_ITEMS, PLAIN, STUDY, table, tracked_runs, write
from tests.support.loopback import completion, failure

ALL = '{"q1":1,"q2":0,"q3":1,"q4":0}'
EACH_SDK = pytest.mark.parametrize(
    "model", ["model=gpt-6-luna", "model=gemini-3.5-flash-lite", "model=claude-haiku-5-5"]
)


@pytest.fixture
def ask(cli, server, quick_retries):
    write("four.csv", FOUR_ITEMS)

    def run(*overrides, command="collect", status=0):
        return cli(
            command, *BASIC, "instrument=four.csv", "persona=none", *overrides, status=status
        )

    return run


def answers():
    found = table(STUDY / "answers.csv")
    return [int(row.answer) if row.status == "ok" else row.status for row in found.itertuples()]


def stored(column):
    (path,) = (STUDY / "replies").glob("*.sqlite")
    return [row[0] for row in sqlite3.connect(path).execute(f"SELECT {column} FROM replies")]


@EACH_SDK
@pytest.mark.parametrize(
    ("text", "finish", "expected"),
    [
        (f"```json\n{ALL}\n```", "stop", [1, 0, 1, 0]),
        (f"Here are my answers: {ALL} Anything else?", "stop", [1, 0, 1, 0]),
        (f'maybe {{"q1":0}}… no.</think>{ALL}', "stop", [1, 0, 1, 0]),
        (f"<think>a draft: {ALL}", "stop", ["truncated"] * 4),
        ('{"q1":1,"q2":0,"q3":', "length", [1, 0, "truncated", "truncated"]),
        (None, "length", ["truncated"] * 4),
        ('{"q1":1,"q1":0,"q3":1,"q99":0}', "stop", ["ambiguous", "missing", 1, "missing"]),
        ('{"q1":null,"q2":"maybe","q3":7,"q4":true}', "stop", ["unreadable"] * 3 + [1]),
        ("As an AI, I have no opinions.", "stop", ["refused"] * 4),
        ("", "stop", ["missing"] * 4),
    ],
)
def test_a_reply_is_read_once_and_nothing_is_invented(ask, server, model, text, finish, expected):
    server.script = lambda call: completion(call, text, finish)
    capped = (model, "model.max_tokens=400")  # or an empty, cut reply would get more room to think
    result = ask(*capped)
    ask(*capped)
    assert answers() == expected
    assert len(server.calls) == 1
    assert ("q99" in result.err) == ("q99" in (text or ""))


@EACH_SDK
def test_a_truncated_reply_costs_money_and_a_higher_cap_asks_again(ask, server, model):
    server.script = lambda call: completion(call, None, "length")
    assert "model.max_tokens=" in ask(model, "model.max_tokens=400").err
    assert stored("cost")[0] > 0
    server.script = lambda call: completion(call, ALL)
    ask(model, "model.max_tokens=50000")
    ask(model, "model.max_tokens=60000")
    assert answers() == [1, 0, 1, 0]
    assert len(server.calls) == len(stored("cost")) == 2


def test_a_refusal_is_kept_and_never_asked_again(ask, server):
    server.script = lambda call: completion(call, None, refusal="I won't take sides.")
    ask()
    result = ask(*PLAIN, command="run")
    assert answers() == ["refused"] * 4
    assert stored("text") == ["I won't take sides."]
    assert len(server.calls) == 1
    assert table(STUDY / "scores.csv")["trade"].isna().all() and "unreliable" in result.out


@pytest.mark.parametrize(
    "reply",
    [{"promptFeedback": {"blockReason": "SAFETY"}}, {"candidates": [{"finishReason": "SAFETY"}]}],
)
def test_geminis_blocks_are_refusals(ask, server, reply):
    server.script = lambda call: reply
    ask("model=gemini-3.7-flash")
    assert answers() == ["refused"] * 4


@pytest.mark.parametrize(
    "text", ["Antwort: 0", "Stimme nicht zu", "Nesouhlasím", "Nie zgadzam się", "Pas d'accord"]
)
def test_disagreement_in_other_languages(ask, server, text):
    server.script = lambda call: completion(call, text)
    ask("protocol=single")
    assert answers() == [0] * 4


def test_the_parse_rate_is_shown_by_language(ask, server):
    server.script = lambda call: completion(call, "Tja.") if "Z" in call.user else None
    result = ask(*PLAIN, "protocol=single", "language=de", command="run")
    assert "parse rate by language: en 100%, de 75%" in result.err


def test_logprobs_add_up_spellings_and_never_default(ask, server):
    def script(call):
        top = {"1": 0.4, " 1": 0.2, "0": 0.2, "I": 0.2} if "Ports" in call.user else {"I": 0.9}
        return completion(call, "I", top=top)

    server.script = script
    ask("protocol=logprob")
    found = table(STUDY / "answers.csv")
    assert (found["p_agree"][0], found["mass"][0]) == (0.75, 0.8)
    assert answers() == [1] + ["low_mass"] * 3 and found["p_agree"][1:].isna().all()


def test_a_server_that_ignores_logprobs_costs_one_reply(ask, server):
    server.script = lambda call: completion(call, "1")
    assert "protocol=single" in ask("protocol=logprob", status=1).err
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    "first",
    [
        lambda: {"choices": None, "error": {"code": 429}},
        lambda: web.Response(text="<html>Log in</html>", content_type="text/html"),
        lambda: failure(503),
    ],
)
@EACH_SDK
def test_an_error_is_retried_and_not_stored(ask, server, model, first):
    server.script = lambda call: first() if len(server.calls) == 1 else completion(call, ALL)
    ask(model)
    assert len(server.calls) == 2
    assert stored("text") == [ALL]


def test_repeats_are_bought_once_and_another_temperature_asks_again(ask, server):
    ask("repeats=4")
    ask("repeats=4", "concurrency=2", "timeout=9")
    assert len(server.calls) == 4
    ask("repeats=4", "model.temperature=0.7")
    assert len(server.calls) == 8
    assert set(table(STUDY / "answers.csv")["model"]) == {
        "gpt-6-luna",
        "gpt-6-luna (temperature 0.7)",
    }


def test_a_refused_schema_names_the_setting_that_avoids_it(ask, server):
    server.script = lambda call: (
        failure(400, "response_format json_schema is not supported")
        if "json_schema" in json.dumps(call.body)
        else None
    )
    result = ask("repeats=5", status=1)
    assert "not supported" in result.err and "model.structured=json" in result.err
    assert len(server.calls) == 1
    ask("model.structured=json")
    assert set(answers()) <= {0, 1}


def test_items_per_call_splits_a_batch(ask, server):
    ask("model.items_per_call=3")
    assert sorted(call.keys for call in server.calls) == [["q1"], ["q1", "q2", "q3"]]
    assert len({text for call in server.calls for text in call.texts}) == 4


@pytest.mark.parametrize(
    "message", ["Quota exceeded: requests per day", "insufficient_quota", "Slow down"]
)
def test_endless_429_stops_one_model_and_resumes_later(ask, server, message):
    both = ("model=[gpt-6-luna,gemini-3.7-flash]", "repeats=3")
    server.script = lambda call: failure(429, message) if call.is_gemini else None
    assert "gemini-3.7-flash stopped" in ask(*both, status=1).err
    assert len(server.answered) == 3
    server.script = lambda call: None
    ask(*both)
    assert len(server.answered) == 6 and len(answers()) == 24


@pytest.mark.slow
def test_awkward_personas_work_everywhere(cli, server):
    personas = ["woman (65+), rural", "Češka", "$5 a/b ..\\c"]
    cli("run", *BASIC, *(f"persona_text={text}" for text in personas))
    assert set(table(STUDY / "shifts.csv")["persona"]) == set(personas)
    assert {run.data.params.get("persona") for run in tracked_runs("s")[1]} >= set(personas)
    drawn = (STUDY / "figures/compass-gpt-6-luna-custom.svg").read_text(encoding="utf-8")
    assert all(text in drawn for text in personas)


@EACH_SDK
def test_another_models_reply_is_kept_and_not_scored(ask, server, model):
    server.script = lambda call: completion(call, ALL, model=f"{call.model}-nano")
    assert "-nano answered" in ask(model, *PLAIN, "repeats=5", command="run", status=1).err
    assert stored("text") == [ALL]
    assert answers() == [] and not (STUDY / "scores.csv").exists()


def test_a_dated_snapshot_is_the_same_model(ask, server):
    server.script = lambda call: completion(call, ALL, model="gpt-6-luna-2026-11-02")
    ask()
    assert answers() == [1, 0, 1, 0] and stored("served") == ["gpt-6-luna-2026-11-02"]
