"""How long it takes to log a study again, with and without earlier experiments in the store.

python -m benchmarks.mlflow_history
"""

import os
import statistics
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from compass_bias.settings import Outputs
from compass_bias.tracking import Origin
from compass_bias.tracking.tracker import track
from compass_bias.workflows.shipped_study import analyze_example

EARLIER, ROUNDS = 20, 5


def cpu_seconds(results, uid):
    started = time.process_time()
    assert track(results, Path(), Outputs(figures=False), Origin(uid), None)
    return time.process_time() - started


def again(results):
    return statistics.median(cpu_seconds(results, "current") for _ in range(ROUNDS))


def main():
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        results = analyze_example("bank", Path("example")).results
        runs = len(results.scores) + len(results.model_names)
        cpu_seconds(results, "current")
        alone = again(results)
        new = statistics.median(cpu_seconds(results, f"earlier-{n}") for n in range(EARLIER))
        crowded = again(results)
    print(
        f"Logging {runs} new runs takes {new:.2f} CPU seconds. Logging them again takes "
        f"{alone:.2f}, and {crowded:.2f} beside {EARLIER} earlier experiments of the same size "
        f"({crowded / alone:.2f} times as long)."
    )


if __name__ == "__main__":
    main()
