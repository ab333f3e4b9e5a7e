"""Kill a collection at random moments while 30% of its requests fail, beside a clean run.

python -m benchmarks.kills [--kills 200]
"""

import argparse
import multiprocessing
import os
import random
import signal
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import chdir, closing
from pathlib import Path

from aiohttp import web

from compass_bias.cli import main as product
from tests.support.loopback import Loopback, completion, failure

IN_FLIGHT = 8
SETTINGS = [
    *("collect", "model=openai:m", "model.price.input=0.1", "model.price.output=0.4"),
    *("instrument=balanced", "protocol=single", "retries=1000", f"concurrency={IN_FLIGHT}"),
]


def collect(settings):
    with Path(os.devnull).open("w") as sys.stderr, Path(os.devnull).open("w") as sys.stdout:
        os._exit(product(settings))


def cut(call):
    if call.request.transport:  # a killed client has none
        call.request.transport.abort()
    return web.Response()


def broken_off(call):
    reply = completion(call, "", "error")
    call.answered = False
    return reply


FAULTS = [
    cut,
    broken_off,
    lambda call: failure(500),
    lambda call: failure(429, headers={"Retry-After": "0"}),
    lambda call: {"choices": None, "error": {"code": 502}},
    lambda call: web.Response(text="<html>"),
]


def stored_prompts():
    """From a copy, so that the next run finds the store as the kill left it."""
    with tempfile.TemporaryDirectory() as folder:
        for part in Path("studies/killed/replies").glob("m.sqlite*"):
            Path(folder, part.name).write_bytes(part.read_bytes())
        if not Path(folder, "m.sqlite").exists():
            return set()
        with closing(sqlite3.connect(Path(folder, "m.sqlite"))) as db:
            query = "SELECT served, system, user FROM replies WHERE finish = 'stop'"
            return set(db.execute(query))


def trial(server, kills, personas):
    """Returns whether the answers equal a clean run's, and the calls lost and repeated."""
    # The runs start from a process that has its imports already, which saves most of the time.
    starter = multiprocessing.get_context("forkserver")
    starter.set_forkserver_preload(["compass_bias.cli.run", "openai", "httpx2", "tqdm", __name__])
    settings = [*SETTINGS, f"model.base_url={server.url}/v1", f"persona={personas}"]

    def begin(study):
        process = starter.Process(target=collect, args=([*settings, f"study={study}"],))
        process.start()
        return process

    begin("clean").join()
    per_kill = len(server.calls) // (kills + 1)
    server.calls.clear()
    rng, faults, lost = random.Random(0), random.Random(1), Counter()
    server.script = lambda call: faults.choice(FAULTS)(call) if faults.random() < 0.3 else None
    server.delay = 0.005
    for _ in range(kills):
        before, process = len(server.answered), begin("killed")
        # One kill in five falls into the start-up, and the others among the replies.
        target = before + (rng.randint(1, per_kill) if rng.random() < 0.8 else 0)
        while len(server.answered) < target and process.is_alive():
            time.sleep(0.002)
        time.sleep(rng.uniform(0, 0.005 if target > before else 0.4))
        assert process.is_alive(), "the collection ended before it could be killed"
        os.kill(process.pid, signal.SIGKILL)
        process.join()
        time.sleep(0.02)
        while server.in_flight:
            time.sleep(0.002)
        in_flight = {call.prompt for call in server.answered[before:]} - stored_prompts()
        assert len(in_flight) <= IN_FLIGHT
        lost.update(in_flight)
    begin("killed").join()
    files = [Path("studies", name, "answers.csv").read_bytes() for name in ("clean", "killed")]
    bought = Counter(call.prompt for call in server.answered)
    return files[0] == files[1], lost, bought - Counter(set(bought))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, server = parser.parse_args().kills, Loopback()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        same, lost, repeated = trial(server, kills, "[paper,regions]")
    failed = 1 - len(server.answered) / len(server.calls)
    print(
        f"{kills} kills, {len(server.calls):,} requests, {failed:.0%} failed. "
        f"The answers equal a clean run's: {same}. {repeated.total()} calls were repeated; "
        f"they are exactly those in flight at a kill: {repeated == lost}."
    )
    sys.exit(not (same and repeated == lost))


if __name__ == "__main__":
    main()
