"""Starting and stopping a model's server. llama-server stands in for vLLM, which needs a GPU."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from compass_bias.store.reader import account_of
from compass_bias.store.study import Study
from tests.support.helpers import (
    FOUR_ITEMS,
    PLAIN,
    STUDY,
    free_port,
    listens,
    program,
    shell,
    start,
    table,
    wait_until,
    write,
)

SERVED = ("instrument=q.csv", "study=s", "persona=none", "serve=true", "concurrency=1")


@pytest.fixture
def llama(tmp_path):
    server = program("llama-server")
    from tests.support.gguf_model import write_gguf

    write_gguf("small.gguf")
    write("q.csv", FOUR_ITEMS)
    command = (
        f"[{server}, -m, small.gguf, --alias, '{{id}}', --host, '{{host}}', --port, '{{port}}', "
        "-c, '512', -t, '1', --no-warmup]"
    )
    for protocol in ("logprob", "batch"):
        write(
            f"conf/model/{protocol}.yaml",
            f"{{provider: vllm, id: small, protocol: {protocol}, min_mass: 0, "
            f"serve: {{command: {command}}}}}",
        )
    yield
    Path("small.gguf").unlink()


def test_the_vllm_command_comes_from_the_config(cli):
    command = cli("serve", "deepseek-r1", "model.revision=abc", "dry_run=true").out
    assert command.startswith("vllm serve deepseek-ai/DeepSeek-R1 --host 127.0.0.1 --port 8000")
    for flag in (
        "--revision abc",
        "--tensor-parallel-size 8",
        "--max-model-len 32768",
        "--reasoning-parser deepseek_r1",
    ):
        assert flag in command
    assert "open weights" in cli("serve", "gpt-6-luna", status=2).err


@pytest.mark.slow
def test_models_take_turns_and_agree_with_the_local_provider(cli, llama):
    cli("collect", *SERVED, "model=[logprob,batch]")
    for store in Study(STUDY).stores():
        (endpoint,) = account_of(store)["endpoints"]
        assert not listens(urlsplit(endpoint).port)
    cli("collect", *SERVED, "model=smollm2-135m", "model.dtype=float32")
    answers = dict(list(table(STUDY / "answers.csv").groupby("model")))
    assert set(answers["batch"]["status"]) == {"ok"}
    # The server lists 20 tokens, and this model does not always have both digits among them.
    pairs = zip(answers["logprob"]["p_agree"], answers["smollm2-135m"]["p_agree"], strict=True)
    served, local = zip(*(pair for pair in pairs if 0 < pair[0] < 1), strict=True)
    assert served == pytest.approx(local, abs=0.02)


def test_a_killed_run_takes_its_server_along(llama):
    process = start("collect", *SERVED, "model=logprob", "repeats=500")
    log = STUDY / "replies/logprob.server.log"
    wait_until(lambda: log.exists() and "listening on" in log.read_text())
    port = int(re.search(r"127\.0\.0\.1:(\d+)", log.read_text())[1])
    assert listens(port)
    process.kill()
    process.communicate()
    wait_until(lambda: not listens(port), 30)


def test_a_server_that_dies_names_its_log(cli):
    write("q.csv", FOUR_ITEMS)
    result = cli("collect", *SERVED, "model=llama-4", "model.serve.command=['false']", status=1)
    assert "ended with status 1" in result.err and "llama-4.server.log" in result.err


@pytest.mark.slow
def test_a_study_runs_against_a_real_ollama(cli, llama, monkeypatch, tmp_path):
    ollama, port = program("ollama"), free_port()
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{port}")
    own = os.environ | {"HOME": str(tmp_path / "home"), "OLLAMA_NO_CLOUD": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    asked = ("model=ollama:small", "instrument=q.csv", "study=s", "persona=man")
    with subprocess.Popen([ollama, "serve"], env=own, **quiet) as server:
        try:
            wait_until(lambda: listens(port))
            write("Modelfile", "FROM ./small.gguf\nPARAMETER num_thread 1\nPARAMETER num_ctx 512\n")
            shell(ollama, "create", "small", env=own)
            assert "2 new replies" in cli("run", *asked, *PLAIN).out
            assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}
            write("Modelfile", "FROM small\nPARAMETER top_k 3\n")
            shell(ollama, "create", "small", env=own)
            assert "other weights" in cli("collect", *asked, "persona=woman", status=2).err
        finally:
            server.terminate()
    shutil.rmtree(tmp_path / "home")
