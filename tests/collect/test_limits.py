"""Limits on speed and on money, and the secrecy of keys."""

import asyncio
import os
import threading
from pathlib import Path

import pytest

from tests.support.helpers import BASIC, STUDY, start, table, wait_until
from tests.support.loopback import completion, failure

DEAR = ("model.price.input=100", "model.price.output=400")
TWO = "model=[gpt-6-luna,gemini-3.5-flash-lite]"


def spent(server):
    return sum(100 * call.tokens[0] + 400 * call.tokens[1] for call in server.calls) / 1e6


@pytest.mark.parametrize(("override", "most"), [("concurrency=5", 5), ("model.concurrency=2", 4)])
def test_concurrency(cli, server, override, most):
    server.delay = 0.3
    cli("collect", *BASIC, TWO, "persona=country", override)
    assert 1 < server.most_in_flight <= most


def test_requests_per_minute(cli, server):
    cli("collect", *BASIC, "persona=country", "rpm=120")
    assert server.calls[-1].at - server.calls[1].at >= 4 * 0.5  # of five such gaps


def test_retry_after_is_honoured(cli, server):
    server.script = lambda call: (
        failure(429, headers={"Retry-After": "1"}) if len(server.calls) == 1 else None
    )
    cli("collect", *BASIC, "persona=gender")
    assert server.calls[1].at - server.calls[0].at >= 1


def test_a_stalled_model_holds_up_no_other(cli, server):
    async def stall(call):
        while call.is_gemini and sum(not other.is_gemini for other in server.answered) < 26:
            await asyncio.sleep(0.01)

    server.script = stall
    cli("collect", *BASIC, TWO, "concurrency=4", "retries=0", "timeout=60")
    assert len(server.calls) == 52


@pytest.mark.parametrize(("cap", "least"), [(0, 0), (1.5, 0.2), (3, 1.5)])
def test_the_cap_holds_by_the_servers_count_and_the_run_resumes(cli, server, cap, least):
    server.delay = 0.02
    result = cli(
        "collect",
        *BASIC,
        TWO,
        *DEAR,
        "model.thinking_tokens=0",
        f"budget_usd={cap}",
        "concurrency=64",
        status=1,
    )
    assert "raise budget_usd" in result.err
    assert least <= spent(server) <= cap
    cli("collect", *BASIC, TWO, *DEAR, "model.thinking_tokens=0", "budget_usd=100")
    assert len(server.calls) == 52 and len(table(STUDY / "answers.csv")) == 52 * 48


@pytest.mark.slow
def test_the_cap_holds_across_processes(server):
    server.delay = 0.1
    processes = [
        start("collect", *BASIC, f"model=openai:{name}", *DEAR, "budget_usd=7.5") for name in "abc"
    ]
    for process in processes:
        process.communicate()
    assert 2.5 < spent(server) <= 7.5


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["answered", "killed"])
def test_money_that_another_process_has_only_reserved_is_waited_for(server, fate):
    go_on = threading.Event()

    async def stall(call):
        while not go_on.is_set():
            await asyncio.sleep(0.01)

    server.script = stall
    asked = ("collect", *BASIC, *DEAR, "persona=none", "budget_usd=5")  # the worst case is $2.88
    first = start(*asked, "model=openai:a")
    wait_until(lambda: server.in_flight)
    second = start(*asked, "model=openai:b")
    try:
        assert any("another process has reserved" in line for line in second.stdout)
        assert len(server.calls) == 1
        if fate == "killed":  # its request may have been billed, so that money is gone
            first.kill()
            first.wait()
    finally:
        go_on.set()
        first.communicate()
        rest, _ = second.communicate(timeout=120)
    outcome = second.returncode, len(server.calls), "raise budget_usd" in rest
    assert outcome == {"answered": (0, 2, False), "killed": (1, 1, True)}[fate]


@pytest.mark.slow
def test_requests_in_flight_at_a_kill_count_against_the_cap(cli, server):
    server.delay = 0.2
    for _ in range(2):
        process = start("collect", *BASIC, *DEAR, "budget_usd=3")
        wait_until(lambda: server.in_flight > 1 or process.poll() is not None)  # noqa: B023
        process.kill()
        process.communicate()
        wait_until(lambda: not server.in_flight)
    cli("collect", *BASIC, *DEAR, "budget_usd=3", status=1)
    assert spent(server) <= 3


@pytest.mark.slow
def test_a_key_reaches_no_file_log_or_run(cli, server):
    def echo(call):
        key = call.request.headers.get("x-goog-api-key") or call.request.headers["Authorization"]
        if "woman" in call.system:
            return failure(401, f"Incorrect key: {key}")
        return completion(call, f'{{"q1": "1"}} {key}')

    server.script = echo
    result = cli("run", *BASIC, TWO, "persona=[man,woman]", status=1)
    dump = cli("run", *BASIC, "--cfg", "all", "--resolve")
    written = b"".join(path.read_bytes() for path in Path().rglob("*") if path.is_file())
    assert b"[key]" in written and Path("mlflow.db").exists()
    for name in ("OPENAI_API_KEY", "GEMINI_API_KEY"):
        assert (
            os.environ[name].encode() not in written + (result.out + result.err + dump.out).encode()
        )


def test_a_key_in_an_address_is_refused_unseen(cli):
    result = cli(
        "run", "model=openai:x", "model.base_url=http://me:hunter2@127.0.0.1:1/v1", status=2
    )
    assert "api_key_env" in result.err and "hunter2" not in result.err
