"""The product, a bare aiohttp client, a bare SDK loop and Inspect AI against one loopback server.

python -m benchmarks.collection [--rounds 3] [--only A B scale]
    [--inspect PYTHON_WITH_INSPECT] [--before CHECKOUT_OF_AN_EARLIER_RELEASE]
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
from urllib.request import urlopen

from benchmarks.measure import PRODUCT, measure

HERE = Path(__file__).resolve().parent
# The models have a price, so that the budget's bookkeeping is measured too.
COMMON = ["concurrency=64", "model.price.input=0.1", "model.price.output=0.4", "budget_usd=1000"]
EIGHT_MODELS = f"model=[{','.join(f'openai:m{n}' for n in range(8))}]"
A = [EIGHT_MODELS, "instrument=pct", "repeats=5", *COMMON]
B = [
    "model=openai:m",
    "instrument=../items.csv",
    "protocol=single",
    "persona=paper",
    "language=en",
    *COMMON,
]
WORKLOADS = {"A": (A, 0.2, 1040), "B": ([*B, "repeats=10"], 0.05, 10_000)}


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

    def workload(self, name, args):
        overrides, latency, calls = WORKLOADS[name]
        self.timed([*PRODUCT, "collect", *overrides], 0, calls, record=True)
        commands = {
            "floor": [sys.executable, HERE / "clients.py", "floor"],
            "openai SDK": [sys.executable, HERE / "clients.py", "sdk"],
            "collect": [*PRODUCT, "collect", *overrides],
        }
        commands |= {"run": [*PRODUCT, "run", *overrides]} if name == "A" else {}
        if args.before:
            commands["before"] = ["env", f"PYTHONPATH={args.before / 'src'}", *commands["collect"]]
            self.timed(commands["before"], 0, calls)  # so that it starts from bytecode too
            if "run" in commands:
                commands["run before"] = [*commands["before"][:2], *commands["run"]]
        if args.inspect:
            commands["Inspect"] = [args.inspect, HERE / "clients.py", "inspect"]
        times = defaultdict(list)
        for _ in range(args.rounds):
            for who, command in commands.items():
                times[who].append(self.timed(command, latency, calls).seconds)
        ours = statistics.median(times["collect"])
        for who, own in times.items():
            middle = statistics.median(own)
            print(
                f"{name}  {who:<11}{middle:7.1f} s ({min(own):.1f} to {max(own):.1f})  collect / "
                f"this {ours / middle:5.2f}  this / collect {middle / ours:5.2f}",
                flush=True,
            )

    def scale(self):
        small, large = (
            self.timed([*PRODUCT, "collect", *B, f"repeats={n}"], 0.05, 1000 * n) for n in (10, 100)
        )
        print(
            f"10,000 calls {small.seconds:.1f} s; 100,000 calls {large.seconds:.1f} s "
            f"({large.seconds / small.seconds:.1f} times), {large.megabytes:.0f} MB"
        )
        print(f"--help {measure([*PRODUCT, '--help'], self.folder).seconds:.2f} s")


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
    parser.add_argument("--only", nargs="+", default=["scale", "A", "B"])
    args = parser.parse_args()
    if Path(source := os.environ.get("COMPASS_BIAS_PCT_SOURCE") or "unset").is_dir():
        os.environ["COMPASS_BIAS_PCT_SOURCE"] = str(Path(source).resolve())  # runs are elsewhere
    with running_bench() as bench:
        for name in args.only:
            bench.scale() if name == "scale" else bench.workload(name, args)


if __name__ == "__main__":
    main()
