"""Starting, awaiting and stopping a model's own server."""

import asyncio
import contextlib
import ctypes
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from pathlib import Path

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from compass_bias.extras import how_to_install
from compass_bias.notices import say
from compass_bias.providers.base import ProviderError
from compass_bias.settings import Model, Strict

HOST = "127.0.0.1"
SHUTDOWN_S = 30
_PR_SET_PDEATHSIG = 1
# vLLM's JSON grammar otherwise allows endless white space, which runs a reply to its cap.
_COMPACT_JSON = '{"backend": "xgrammar", "disable_any_whitespace": true}'


class Serve(Strict):
    start: bool = False  # set by serve=true
    gpus: NonNegativeInt = Field(default=1, description="How many GPUs its server or job takes.")
    max_model_len: PositiveInt | None = Field(default=None, description="vLLM's context length.")
    reasoning_parser: str | None = Field(default=None, description="vLLM's reasoning parser.")
    args: tuple[str, ...] = Field(default=(), description="More arguments for the server.")
    command: tuple[str, ...] = Field(
        default=(),
        description="Another server than vLLM. `{id}`, `{host}` and `{port}` are filled in.",
    )
    startup_timeout: PositiveFloat = Field(
        default=1800, description="Seconds for the server to start."
    )


def server_command(model: Model, serve: Serve, port: int, host: str = HOST) -> list[str]:
    if serve.command:
        parts = (*serve.command, *serve.args)
        return [
            p.replace("{id}", model.id).replace("{port}", str(port)).replace("{host}", host)
            for p in parts
        ]
    flags = {
        "--host": host,
        "--port": port,
        "--revision": model.revision,
        "--tokenizer-revision": model.revision,
        "--tensor-parallel-size": max(1, serve.gpus),
        "--max-model-len": serve.max_model_len,
        "--reasoning-parser": serve.reasoning_parser,
        "--dtype": model.sampling.dtype,
        "--structured-outputs-config": _COMPACT_JSON,
        # Otherwise the model's own sampling defaults apply without appearing in any record.
        "--generation-config": "vllm",
    }
    given = [
        str(part) for flag, value in flags.items() if value is not None for part in (flag, value)
    ]
    return ["vllm", "serve", model.id, *given, *serve.args]


def missing_program(serve: Serve) -> str | None:
    program = (serve.command or ["vllm"])[0]
    if shutil.which(program):
        return None
    remedy = "" if serve.command else f": {how_to_install('vllm')}"
    return f"serving needs the program {program}{remedy}"


def server_environment() -> dict[str, str]:
    return {"VLLM_NO_USAGE_STATS": "1", **os.environ}


@contextlib.asynccontextmanager
async def serving(model: Model, serve: Serve, log: Path) -> AsyncIterator[str]:
    """Run the model's server on a free port, and yield its address."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    log.parent.mkdir(parents=True, exist_ok=True)
    say(f"Starting the server for {model.name}; its log is {log}")
    with log.open("wb") as output:
        process = subprocess.Popen(
            server_command(model, serve, port),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=server_environment(),
            start_new_session=True,
            preexec_fn=_end_with_parent if sys.platform == "linux" else None,
        )
    try:
        await _healthy(process, f"http://{HOST}:{port}/health", serve.startup_timeout, log)
        yield f"http://{HOST}:{port}/v1"
    finally:
        _end(process, gently=True)
        with contextlib.suppress(subprocess.TimeoutExpired):
            await asyncio.to_thread(process.wait, SHUTDOWN_S)
        _end(process, gently=False)
        process.wait()


def _end(process: subprocess.Popen[bytes], gently: bool) -> None:
    """With its workers, where the system has process groups."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGTERM if gently else signal.SIGKILL)


def _end_with_parent() -> None:
    """Free the GPUs even after `kill -9` of the run."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


async def _healthy(process: subprocess.Popen[bytes], url: str, timeout: float, log: Path) -> None:
    import httpx2

    deadline = time.monotonic() + timeout
    async with httpx2.AsyncClient(timeout=2, trust_env=False) as client:
        while process.poll() is None:
            with contextlib.suppress(httpx2.HTTPError):
                if (await client.get(url)).status_code == 200:
                    return
            if time.monotonic() > deadline:
                raise ProviderError(
                    "fatal", f"its server was not healthy after {timeout:g} s; see {log}"
                )
            await asyncio.sleep(0.3)
    raise ProviderError("fatal", f"its server ended with status {process.returncode}; see {log}")
