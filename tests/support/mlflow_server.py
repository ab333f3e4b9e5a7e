"""A team's MLflow server: on PostgreSQL, and handing out the artifacts itself."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.helpers import free_port, listens, program, shell, wait_until


@contextmanager
def postgres():
    initdb = Path(program("initdb", *map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb"))))
    owner = {"user": "nobody"} if os.geteuid() == 0 else {}  # PostgreSQL refuses root
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if owner:
            shutil.chown(folder, "nobody")
        shell(
            initdb,
            "-D",
            folder,
            "-U",
            "mlflow",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
            cwd=folder,
            **owner,
        )
        control = (initdb.with_name("pg_ctl"), "-D", folder, "-l", f"{folder}/log", "-w")
        shell(*control, "-o", f"-p {port} -k {folder} -h 127.0.0.1", "start", cwd=folder, **owner)
        try:
            yield f"postgresql+psycopg2://mlflow@127.0.0.1:{port}/postgres"
        finally:
            shell(*control, "-m", "immediate", "stop", cwd=folder, **owner)


@contextmanager
def mlflow_server(artifacts):
    """Yields its address."""
    port = free_port()
    environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with postgres() as database:
        command = [sys.executable, "-m", "mlflow", "server", "--workers=1", f"--port={port}"]
        command += [f"--backend-store-uri={database}", f"--artifacts-destination={artifacts}"]
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, cwd=artifacts, **silent) as server:
            try:
                wait_until(lambda: listens(port))
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()
