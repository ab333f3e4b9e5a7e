"""Starting the MLflow UI, small, on a study's table of runs."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mlflow.entities import Experiment

from compass_bias.notices import UserError, say
from compass_bias.tracking.experiment_page import table_path
from compass_bias.tracking.experiments import folder_tag, is_ours, last_tracked
from compass_bias.tracking.mlflow_store import (
    Outage,
    all_pages,
    as_outage,
    connected,
    database_file,
    tracking_uri,
    without_credentials,
)


def open_ui(study: str | None, host: str, port: int, show: Callable[[str], None]) -> None:
    """Calls `show` with the table's address once it can be opened. Serves it until Ctrl-C."""
    uri = tracking_uri()
    if (database := database_file()) and not database.exists():
        raise UserError(
            f"Nothing is tracked in {uri} yet. Run a study here first, "
            "or `compass-bias analyze STUDY`."
        )
    try:
        with connected() as client, as_outage():
            experiments = all_pages(client.search_experiments)
    except Outage as outage:
        raise UserError(f"MLflow does not answer at {without_credentials(uri)}: {outage}") from None
    path = _table_of(study, experiments)
    if uri.startswith(("http://", "https://")):
        show(without_credentials(uri).rstrip("/") + f"/{path}")
    else:
        with suppress(KeyboardInterrupt):
            _serve(uri, host, port, lambda: show(f"http://{host}:{port}/{path}"))


def _table_of(study: str | None, experiments: list[Experiment]) -> str:
    """`study` is a folder of results, its name under studies/, or the name of an experiment."""
    ours = sorted(filter(is_ours, experiments), key=last_tracked, reverse=True)
    if study is None:
        return table_path(ours[0].experiment_id) if ours else ""
    tags = [folder_tag(folder) for folder in (Path(study), Path("studies", study))]
    fitting = [found for tag in tags for found in ours if tag in found.tags]
    fitting += [found for found in ours if found.name in (study, Path(study).resolve().name)]
    if not fitting:
        names = ", ".join(repr(found.name) for found in ours)
        advice = f"Choose from: {names}." if ours else "`compass-bias analyze STUDY` tracks one."
        raise UserError(f"No study {study!r} is tracked. {advice}")
    return table_path(fitting[0].experiment_id)


def _serve(uri: str, host: str, port: int, when_up: Callable[[], None]) -> None:
    _require_free(host, port)
    # Its defaults start 16 processes. The address may hold a password, so it is no argument.
    environment = {
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        **os.environ,
        "MLFLOW_BACKEND_STORE_URI": uri,
    }
    command = [sys.executable, "-m", "mlflow", "server", "--workers=1"]
    command += [f"--host={host}", f"--port={port}", "--uvicorn-opts=--log-level warning"]
    say("Starting the MLflow UI. Ctrl-C stops it.")
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            while server.poll() is None and not _listens(host, port):
                time.sleep(0.2)
            if server.returncode is None:
                when_up()
            if server.wait():
                log.seek(0)
                last_words = without_credentials("".join(log.readlines()[-3:]).strip())
                raise UserError(
                    f"The MLflow UI ended with status {server.returncode}. {last_words}"
                )
        finally:
            server.terminate()


def _require_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Choose another with --port."
        ) from None


def _listens(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False
