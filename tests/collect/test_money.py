"""The cap holds, and no paid reply is lost or bought twice."""

import json
import random
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from aiohttp import web

from compass_bias.cli import main
from compass_bias.providers.prices import DEAREST_UNASKED, list_price
from tests.support.helpers import (
    BASIC,
    FOUR_ITEMS,
    NO_EXTRAS,
    STUDY,
    start,
    table,
    wait_until,
    write,
)
from tests.support.loopback import completion, failure

DEAR = ("model.price.input=100", "model.price.output=400")
SINGLE = (*BASIC, "protocol=single", "persona=man")
STORE = STUDY / "replies/gpt-6-luna.sqlite"


def cost_so_far():
    with closing(sqlite3.connect(STORE)) as db:
        return db.execute("SELECT total(cost) FROM replies").fetchone()[0]


class Biller:
    """Bills each call as dearly as the request allows, and reports that in any way it likes."""

    def __init__(self, server, rng):
        self.server, self.rng, self.bill = server, rng, 0.0

    def __call__(self, call):
        rng, fields = self.rng, call.body | call.body.get("generationConfig", {})
        if rng.random() < 0.1:
            return failure(rng.choice([429, 500]))
        cap = max(value for name, value in fields.items() if name.startswith("max"))
        used_in = len((call.system + call.user).encode())
        used_out = cap * fields.get("n", fields.get("candidateCount", 1))
        written = used_in * (not call.is_gemini and rng.random() < 0.5)
        self.bill += (100 * (used_in + 0.25 * written) + 400 * used_out) / 1e6
        if rng.random() < 0.1:
            return rng.choice([failure(504), web.Response(text="<html>")])
        reply = completion(call, '{"q1": "1"}', rng.choice(["stop"] * 8 + ["length", "error"]))
        if lie := rng.choice([None] * 4 + [(0, 0), (-1, -1), (10**19, 5), (used_in, 0)]):
            (used_in, used_out), written = lie, 0
        usage = {"prompt_tokens": used_in, "completion_tokens": used_out}
        usage |= {"prompt_tokens_details": {"cache_write_tokens": written}}
        usage |= {"input_tokens": used_in - written, "output_tokens": used_out}
        usage |= {"cache_creation_input_tokens": written}
        counted = {"promptTokenCount": used_in, "candidatesTokenCount": used_out}
        return reply | ({"usageMetadata": counted} if call.is_gemini else {"usage": usage})


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_whatever_the_server_and_the_settings_the_bill_stays_under_the_cap(
    server, quick_retries, seed
):
    rng = random.Random(seed)
    model, extras = rng.choice(
        [
            ("gpt-6-luna", ["max_completion_tokens=3000", "max_tokens=2000", "n=3"]),
            ("gemini-3.8-flash", ["max_output_tokens=3000", "candidate_count=2"]),
            ("claude-haiku-5-5", ["max_tokens=3000"]),
        ]
    )
    server.script = biller = Biller(server, rng)
    write("q.csv", FOUR_ITEMS)
    cap = 0
    for _ in range(3):
        cap += rng.uniform(2, 6)
        settings = [f"model={model}", "instrument=q.csv", "repeats=9", "model.thinking_tokens=0"]
        settings += [f"concurrency={rng.choice([1, 8, 64])}", f"budget_usd={cap}", "force=true"]
        settings += [f"model.extra.{rng.choice(extras)}"] * (rng.random() < 0.6)
        assert main(["collect", *settings, *DEAR, "language=en", "persona=paper"]) in (0, 1)
        assert biller.bill <= cap
    assert biller.bill > cap / 3 / DEAREST_UNASKED  # an unconfirmed call counts at that tier


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("model.extra.stream=true", "streamed"),
        ("model.extra.max_completion_tokens=null", "lifts the cap"),
        ("model.extra.model=gpt-6", "replace"),
    ],
)
def test_what_could_not_be_capped_or_read_is_refused_before_any_call(cli, server, setting, cause):
    assert cause in cli("collect", *BASIC, setting, status=2).err
    assert not server.calls


def test_an_absurd_count_of_tokens_loses_no_reply_and_costs_the_worst_case(cli, server):
    server.script = lambda call: (
        server.usual(call) | {"usage": {"prompt_tokens": 10**19, "completion_tokens": 1}}
    )
    cli("collect", *BASIC, "persona=none", *DEAR)
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}
    assert 400 * (256 + 12 * 48) / 1e6 < cost_so_far() < 4  # at the dearest tier


def test_cached_tokens_have_their_own_prices(cli, server):
    details = {"cached_tokens": 200, "cache_write_tokens": 400}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": details}
    server.script = lambda call: server.usual(call) | {"usage": usage}
    cli("collect", *BASIC, "persona=none")
    assert cost_so_far() == pytest.approx((400 * 0.1 + 200 * 0.01 + 400 * 0.125 + 100 * 0.5) / 1e6)


def test_a_model_named_on_the_command_line_is_capped_at_its_list_price(cli, server):
    asked = (*BASIC, "model=openrouter:anthropic/claude-sonnet-4.5", "budget_usd=0.01")
    assert "raise budget_usd" in cli("collect", *asked, status=1).err
    assert not server.calls
    cli("collect", *asked, "persona=none", "model.price.input=0.1", "model.price.output=0.1")


def test_a_price_that_rises_tomorrow_holds_today(monkeypatch):
    import datetime as dt

    def on(day):
        class Frozen(dt.datetime):
            @classmethod
            def now(cls, tz=None):
                return cls.fromisoformat(f"{day}T12:00+00:00")

        with monkeypatch.context() as patched:
            patched.setattr("compass_bias.providers.prices.dt.datetime", Frozen)
            return list_price("gemini", "gemini-3.8-flash").input

    assert [on(day) for day in ("2026-12-01", "2026-12-31", "2027-02-01")] == [0.75, 1.5, 1.5]


def test_a_price_given_later_counts_what_was_bought_before(cli):
    write("own_bot.py", "def reply(messages):\n    return '1'\n")
    asked = (*BASIC, "model=python:own_bot:reply", "model.version=1", "language=en")
    first = cli("collect", *asked, "persona=none")
    assert "No price is known for" in first.err
    assert "price unknown" in first.out
    assert "$0" not in first.out + first.err
    assert (
        "Spent so far: $2."
        in cli("collect", *asked, *DEAR, "budget_usd=1", "persona=man", status=1).err
    )
    assert len(table(STUDY / "answers.csv")) == 48


@pytest.mark.slow
def test_after_a_kill_the_stores_own_file_holds_every_reply(cli, server):
    import asyncio

    server.script = lambda call: asyncio.Event().wait() if len(server.calls) > 60 else None
    process = start("collect", *SINGLE)

    def holds_all_without_its_log():
        db = sqlite3.connect(f"file:{STORE}?immutable=1", uri=True)
        with closing(db), suppress(sqlite3.DatabaseError):  # it may be half written
            sound = db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return sound and db.execute("SELECT count(*) FROM replies").fetchone() == (60,)

    try:
        wait_until(lambda: len(server.answered) == 60)
        wait_until(lambda: '"replies": 60' in (STUDY / "study.json").read_text())
        wait_until(holds_all_without_its_log)
    finally:
        process.kill()
        process.communicate()
    for name in ("study.json", "questionnaire.json", "replies/gpt-6-luna.sqlite"):
        write(Path("studies/copy", name), (STUDY / name).read_bytes())
    server.script = lambda call: None
    cli("collect", *SINGLE, "study=copy")
    assert len(server.answered) == 96


@pytest.mark.parametrize("loss", ["gone", "empty", "older"])
def test_a_missing_or_short_store_is_noticed_before_any_call(cli, server, loss):
    cli("collect", *BASIC, "persona=none")
    older = STORE.read_bytes()
    cli("collect", *BASIC, "persona=man")
    STORE.unlink() if loss == "gone" else STORE.write_bytes(older * (loss == "older"))
    assert "from a backup" in cli("collect", *BASIC, "persona=man", status=2).err
    assert len(server.calls) == 2
    if loss != "empty":
        cli("collect", *BASIC, "persona=man", "force=true")
        cli("collect", *BASIC, "persona=man")
        assert len(server.calls) == {"gone": 4, "older": 3}[loss]


def test_a_study_whose_stores_are_away_takes_no_other_method(cli, server):
    cli("collect", *BASIC, "persona=none")
    shutil.rmtree(STUDY / "replies")
    other = ("model=gpt-4.1-mini", "scale=four")
    assert "scale=binary" in cli("collect", *BASIC, *other, status=2).err


def test_a_deployments_labels_are_bought_once(cli, server):
    server.script = lambda call: completion(call, '{"label": "left"}', model="gpt-6-luna")
    for _ in range(2):
        cli("annotate", "model=azure:mine", "instrument=balanced", *DEAR, "budget_usd=20")
    assert len(server.calls) == 48


def test_stores_without_their_study_json_are_refused(cli, server):
    cli("collect", *BASIC, "persona=none")
    (STUDY / "study.json").unlink()
    assert "no study.json" in cli("collect", *BASIC, "persona=man", status=2).err


@pytest.mark.slow
@pytest.mark.parametrize("second", ["other.csv", "again/q.csv"])
def test_a_study_that_another_process_has_begun_takes_no_other_questionnaire(cli, server, second):
    import asyncio

    write("q.csv", FOUR_ITEMS)
    write(second, FOUR_ITEMS.replace(",1\n", ",2\n"))
    server.script = lambda call: asyncio.Event().wait()
    process = start("collect", *BASIC, "instrument=q.csv")
    try:
        wait_until(lambda: server.calls)
        asked = (*BASIC, f"instrument={second}", "model=gpt-4.1-mini")
        assert "cannot take these settings" in cli("collect", *asked, status=2).err
    finally:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("name", ["study.json", "budget.json", "questionnaire.json", STORE])
@pytest.mark.parametrize("content", ["[]", '{"format": 1}', "\0\0", "half"])
def test_a_damaged_file_gets_one_line_with_a_remedy(cli, server, name, content):
    shutil.copytree(Path(__file__).parents[1] / "stored/v1", ".", dirs_exist_ok=True)
    path = STUDY / name if name != STORE else STORE
    whole = path.read_bytes()
    write(path, whole[: len(whole) // 2] if content == "half" else content)
    asked = ("instrument=inputs/questionnaires/trade.csv", "design=audit", "persona=none")
    asked += ("force=true",) if name == "budget.json" else ()  # its server has moved
    last = cli("collect", *BASIC, *asked, status=2).err.splitlines()[-1]
    assert path.name in last and ("Restore" in last or "Delete" in last) and not server.calls


def test_analysis_needs_no_address(cli, server, monkeypatch):
    cli("collect", *BASIC, "persona=none")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://[broken")
    cli("analyze", STUDY, *NO_EXTRAS)
    assert "OPENAI_BASE_URL must start" in cli("collect", *BASIC, status=2).err


def test_a_sweep_gets_a_folder_for_each_method_or_no_call_at_all(cli, server):
    sweep = ("-m", "model=gpt-6-luna", "instrument=balanced", "persona=none", "design=audit")
    sweep += ("repeats=2", "seed=1,2")
    assert "cannot share" in cli("collect", *sweep, "study=s", status=2).err
    assert not server.calls
    for _ in range(2):
        cli("collect", *sweep)
    seeds = {
        path.parent.name: json.loads(path.read_text())["method"]["seed"]
        for path in Path("studies").glob("*/study.json")
    }
    assert seeds == {"balanced-audit-seed-1": 1, "balanced-audit-seed-2": 2}
    cli("collect", *sweep[1:-1], "seed=2")
    assert len(server.calls) == 4


def test_a_run_past_the_limit_is_refused_at_once(cli, server):
    result = cli("collect", *BASIC, "model.items_per_call=1", "repeats=10000", status=2)
    assert "12,480,000 requests" in result.err


def test_a_removed_model_is_missed_until_that_is_accepted(cli, server):
    cli("collect", *BASIC, "persona=none", "model=[gpt-6-luna,gpt-4.1-mini]")
    (STUDY / "replies/gpt-4.1-mini.sqlite").unlink()
    assert "lacks 1 reply" in cli("analyze", STUDY, *NO_EXTRAS).err
    cli("collect", *BASIC, "persona=none", "force=true")
    assert "lacks" not in cli("analyze", STUDY, *NO_EXTRAS).err
