"""Timing whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

PRODUCT = (sys.executable, "-m", "compass_bias")


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def measure(command, folder, **environment):
    usual = {
        "MLFLOW_DISABLE_TELEMETRY": "true",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "MLFLOW_TRACKING_URI": "",
        "PYTHONDONTWRITEBYTECODE": "",  # a checkout starts from bytecode, as installed packages do
    }
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=os.environ | usual | environment,
            stdout=log,
            stderr=log,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        log.seek(0)
        if status:
            raise SystemExit(f"{command} failed:\n{log.read()[-3000:]}")
    return Measured(seconds, usage.ru_maxrss / 1000, usage.ru_utime + usage.ru_stime)
