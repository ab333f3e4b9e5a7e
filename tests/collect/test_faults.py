"""Crashes, cut connections and full disks lose no stored reply."""

import asyncio
import resource
import shutil
import signal
from types import SimpleNamespace

import pytest

from benchmarks.kills import cut, trial
from tests.support.helpers import BASIC, STUDY, start, table, wait_until, write

SINGLE = (*BASIC, "protocol=single")


@pytest.mark.slow
def test_mixed_failures_and_kills_equal_a_clean_run(server):
    """A quick form of benchmarks.kills."""
    same, lost, repeated = trial(server, 10, "gender")
    assert same and repeated == lost


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_keeps_the_replies_in_flight(cli, server, number):
    server.delay = 0.3
    process = start("collect", *SINGLE, "persona=gender")
    wait_until(lambda: server.in_flight > 4)
    process.send_signal(number)
    output = process.communicate()[0]
    assert process.returncode == 128 + number
    assert "the same command resumes" in output and "Traceback" not in output
    server.delay = 0
    cli("collect", *SINGLE, "persona=gender")
    assert len(server.calls) == 4 * 48


@pytest.mark.parametrize("model", ["model=gpt-6-luna", "model=gemini-3.7-flash"])
@pytest.mark.parametrize("fault", [cut, lambda call: asyncio.sleep(30)])
def test_a_cut_or_hung_connection_is_retried(cli, server, quick_retries, model, fault):
    server.script = lambda call: fault(call) if len(server.calls) == 1 else None
    result = cli("collect", *BASIC, model, "persona=none", "timeout=2")
    assert len(server.calls) == 2
    assert "replies that never arrived" in result.out
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}


@pytest.mark.slow
def test_two_processes_on_one_study_buy_each_reply_once(server):
    server.delay = 0.2
    processes = [start("collect", *SINGLE, "persona=gender") for _ in range(2)]
    outputs = [process.communicate()[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0], outputs
    assert len(server.calls) == len(table(STUDY / "answers.csv")) == 4 * 48


def test_a_disk_that_fills_stops_the_sending(cli, server, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(
            shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9 * (len(server.calls) < 20))
        )
        assert "disk is full" in cli("collect", *SINGLE, "persona=man", status=2).err
    cli("collect", *SINGLE, "persona=man")
    assert len(server.calls) == 96


def test_a_failed_write_leaves_the_old_results_whole(cli, server):
    cli("collect", *BASIC)
    before = (STUDY / "answers.csv").read_bytes()
    limit = len(before) // 2
    process = start(
        "analyze",
        STUDY,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    output = process.communicate()[0]
    assert process.returncode == 2 and "disk is full" in output and "Traceback" not in output
    assert (STUDY / "answers.csv").read_bytes() == before
    assert not list(STUDY.glob(".*.draft"))


def test_a_damaged_store_is_named_and_left_alone(cli, server):
    path = write(
        STUDY / "replies/gpt-6-luna.sqlite", "not a database, but long enough to be read as one"
    )
    assert "is damaged" in cli("collect", *BASIC, status=2).err
    assert path.read_text().startswith("not a database") and not server.calls
