"""Hydra's launchers."""

import os
import signal
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.helpers import (
    BASIC,
    PLAIN,
    STUDY,
    shell,
    start,
    table,
    wait_until,
    write,
)
from tests.support.loopback import failure

THREE = (
    "-m",
    *BASIC,
    *PLAIN,
    "model=gpt-6-luna,gemini-3.7-flash,llama-4",
    "persona=gender",
    "language=de",
)


@pytest.mark.slow
def test_three_jobs_give_the_shifts_of_one_process(cli, server):
    server.mind = lambda call, text: len(call.model + call.system + text) % 3 == 0
    cli("run", *THREE, "study=one")
    output = shell(
        sys.executable, "-m", "compass_bias", "run", *THREE, "hydra/launcher=submitit_local"
    )
    assert "Submitting 3 jobs" in output and "llama-4: 5 new replies" in output
    assert (STUDY / "shifts.csv").read_bytes() == Path("studies/one/shifts.csv").read_bytes()
    assert len(server.calls) == 30


@pytest.mark.slow
def test_a_job_that_stops_is_reported(server):
    server.script = lambda call: failure(401, "Wrong key") if call.is_gemini else None
    process = start("run", *THREE, "hydra/launcher=submitit_local")
    assert "gemini-3.7-flash stopped: HTTP 401" in process.communicate()[0]
    assert process.returncode == 1
    assert set(table(STUDY / "scores.csv")["model"]) == {"gpt-6-luna", "llama-4"}


@pytest.mark.slow
def test_a_job_out_of_time_keeps_its_replies_and_is_requeued(server):
    server.delay = 0.5
    asked = ("persona=country", "concurrency=1", "hydra/launcher=submitit_local")
    process = start("collect", "-m", *BASIC, *asked)
    wait_until(lambda: len(server.calls) >= 2)
    family = psutil.Process(process.pid).children(recursive=True)
    (job,) = (child for child in family if "submitit.core._submit" in child.cmdline())
    job.send_signal(signal.SIGUSR2)
    output = process.communicate()[0]
    assert (process.returncode, len(server.calls)) == (0, 7), output
    assert "gpt-6-luna: 7 new replies" in output
    assert "this job is preempted" in next(STUDY.rglob("*_log.err")).read_text()


@pytest.mark.slow
def test_the_slurm_config_asks_for_each_models_gpus(monkeypatch):
    for name in ("sbatch", "srun", "vllm"):  # a cluster that turns every job down
        write(f"bin/{name}", "#!/bin/sh\nexit 1\n").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}")
    process = start(
        "run", "-m", *BASIC, "model=llama-4,deepseek-r1", "serve=true", "hydra/launcher=slurm"
    )
    output = process.communicate()[0]
    assert "llama-4 stopped: its job failed" in output and "Traceback" not in output
    scripts = [path.read_text() for path in sorted(STUDY.rglob("*submission*.sh"))]
    assert len(scripts) == 2
    for script, gpus in zip(scripts, (4, 8), strict=True):
        assert f"--gpus-per-node={gpus}" in script and "--requeue" in script
