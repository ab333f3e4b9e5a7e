"""Starting the MLflow UI, small, on a study's table of runs."""

import os
import socket
import subprocess
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from mlflow.exceptions import MlflowException

from compass_bias.messages import UserError, say
from compass_bias.tracking import tracking_uri, without_credentials
from compass_bias.tracking.runs import connect
from compass_bias.tracking.view import VIEW_TAG, table_path


def open_ui(study: str | None, host: str, port: int) -> int:
    uri = tracking_uri()
    if uri.startswith("sqlite:///") and not Path(uri.removeprefix("sqlite:///")).exists():
        raise UserError(
            f"Nothing is tracked in {uri} yet. Run a study here first, "
            "or `compass-bias analyze STUDY`."
        )
    path = _table_of(study)
    if uri.startswith(("http://", "https://")):
        _show(without_credentials(uri).rstrip("/") + path)
        return 0
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another with --port."
        ) from None
    # Its defaults start 16 processes. The address may hold a password, so it is no argument.
    environment = {
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        **os.environ,
        "MLFLOW_BACKEND_STORE_URI": uri,
    }
    command = [
        sys.executable,
        "-m",
        "mlflow",
        "server",
        "--workers",
        "1",
        "--host",
        host,
        "--port",
        str(port),
    ]
    say("Starting the MLflow UI. Ctrl-C stops it.")
    with subprocess.Popen(
        [*command, "--uvicorn-opts", "--log-level warning"], env=environment, stdout=sys.stderr
    ) as server:
        try:
            while server.poll() is None and not _listens(host, port):
                time.sleep(0.2)
            if server.returncode is None:
                _show(f"http://{host}:{port}{path}")
            return server.wait()
        except KeyboardInterrupt:
            return 0
        finally:
            server.terminate()


def _table_of(study: str | None) -> str:
    try:
        client = connect()
        ours = {e.name: e.experiment_id for e in client.search_experiments() if VIEW_TAG in e.tags}
        latest = client.search_runs(list(ours.values()), max_results=1) if ours else []
    except MlflowException:
        raise UserError(
            f"MLflow does not answer at {without_credentials(tracking_uri())}."
        ) from None
    if study is None:
        return table_path(latest[0].info.experiment_id) if latest else "/"
    if (name := Path(study).name) not in ours:
        raise UserError(f"No study {name!r} is tracked. Choose from: {', '.join(ours)}.")
    return table_path(ours[name])


def _listens(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False


def _show(url: str) -> None:
    print(url, flush=True)
    if sys.stdout.isatty() and (sys.platform != "linux" or "DISPLAY" in os.environ):
        webbrowser.open(url)
