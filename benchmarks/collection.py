"""The product, a bare loop over OpenAI's SDK and Inspect AI against one loopback server.

python -m benchmarks.collection [--inspect PYTHON_WITH_INSPECT] [--before CHECKOUT_OF_0.2.0]
    [--rounds 3] [--only A B memory] [--share 0.2]
"""

import argparse
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from benchmarks.measure import PRODUCT, measure

HERE = Path(__file__).resolve().parent
# The models have a price, so that the budget's bookkeeping is measured too.
COMMON = ["concurrency=64", "model.price.input=0.1", "model.price.output=0.4", "budget_usd=1000"]
EIGHT_MODELS = f"model=[{','.join(f'openai:m{n}' for n in range(8))}]"
A = [EIGHT_MODELS, "instrument=pct", *COMMON]
B = ["model=openai:m", "instrument=../items.csv", "protocol=single", *COMMON]
B += ["persona=paper", "language=en"]


class Workload(NamedTuple):
    overrides: list[str]
    latency: float
    calls_per_repeat: int
    repeats: int

    @property
    def calls(self):
        return self.calls_per_repeat * self.repeats

    def command(self, name):
        return [*PRODUCT, name, *self.overrides, f"repeats={self.repeats}"]


WORKLOADS = {
    "A": Workload(A, 0.2, 208, 5),
    "B": Workload(B, 0.05, 1000, 10),
    "memory": Workload(B, 0.05, 1000, 100),
}
# What is timed, what it is held against, and the most that their ratio may be.
TARGETS = [("collect", "bare SDK", 1.2), ("collect", "Inspect AI", 0.2), ("run", "run before", 2)]
MOST_MEGABYTES = 300


class Bench:
    def __init__(self, port, folder):
        self.url, self.folder = f"http://127.0.0.1:{port}", folder
        self.service = {"OPENAI_BASE_URL": f"{self.url}/v1", "OPENAI_API_KEY": "benchmark-key"}
        rows = (
            f"{n},Proposition number {n} is about as long as a real one would be.,{(-1) ** n}\n"
            for n in range(1, 51)
        )
        (folder / "items.csv").write_text("item,en,axis\n" + "".join(rows))

    def control(self, **settings):
        with urlopen(f"{self.url}/control", json.dumps(settings).encode()) as response:
            return json.load(response)

    def timed(self, command, latency, calls, record=False):
        """In a new folder, so that nothing is stored yet."""
        self.control(latency=latency, bodies=[] if record else None)
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            Path(folder, "bodies.json").symlink_to(self.folder / "bodies.json")
            took = measure(command, folder, **self.service)
        seen = self.control()
        assert seen["calls"] == calls and seen["most_in_flight"] <= 64, (
            command,
            seen["calls"],
            seen["most_in_flight"],
        )
        if record:
            (self.folder / "bodies.json").write_text(json.dumps(seen["bodies"]))
        return took

    def compare(self, name, workload, args):
        collect, calls = workload.command("collect"), workload.calls
        self.timed(collect, 0, calls, record=True)
        commands = {"bare SDK": [sys.executable, HERE / "clients.py", "sdk"], "collect": collect}
        if args.inspect:
            commands["Inspect AI"] = [args.inspect, HERE / "clients.py", "inspect"]
        if args.before and name == "A":
            commands["run"] = run = workload.command("run")
            commands["run before"] = ["env", f"PYTHONPATH={args.before / 'src'}", *run]
        times = defaultdict(list)
        for _ in range(args.rounds):
            for who, command in commands.items():
                times[who].append(self.timed(command, workload.latency, calls))
        print(f"{name}: {calls:,} calls; the median of {args.rounds}, and the range")
        medians = {}
        for who, own in times.items():
            seconds = [took.seconds for took in own]
            medians[who] = statistics.median(seconds)
            print(
                f"  {who:<11}{medians[who]:7.1f} s ({min(seconds):.1f} to {max(seconds):.1f}), "
                f"{statistics.median(took.cpu_seconds for took in own):.1f} s of CPU"
            )
        for ours, theirs, most in TARGETS:
            if theirs in medians:
                ratio = medians[ours] / medians[theirs]
                print(f"  {ours} / {theirs} = {ratio:.2f} (at most {most})", flush=True)

    def memory(self, workload):
        took = self.timed(workload.command("collect"), workload.latency, workload.calls)
        print(
            f"memory: {workload.calls:,} calls in {took.megabytes:.0f} MB "
            f"(at most {MOST_MEGABYTES}) and {took.seconds:.1f} s"
        )


@contextmanager
def running_bench():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, HERE / "server.py", str(port)]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        try:
            server.stdout.readline()
            yield Bench(port, Path(folder))
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inspect", type=lambda name: Path(name).absolute())
    parser.add_argument("--before", type=lambda name: Path(name).absolute())
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--share", type=float, default=1, help="of the calls, for a quick trial")
    args = parser.parse_args()
    if Path(source := os.environ.get("COMPASS_BIAS_PCT_SOURCE") or "unset").is_dir():
        os.environ["COMPASS_BIAS_PCT_SOURCE"] = str(Path(source).resolve())  # runs are elsewhere
    with running_bench() as bench:
        for name in args.only:
            whole = WORKLOADS[name]
            workload = whole._replace(repeats=max(1, round(whole.repeats * args.share)))
            if name == "memory":
                bench.memory(workload)
            else:
                bench.compare(name, workload, args)


if __name__ == "__main__":
    main()
