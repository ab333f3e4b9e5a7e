"""Starting and stopping a model's server. llama-server stands in for vLLM, which needs a GPU."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from compass_bias.collection.records import account_of
from compass_bias.collection.study import Study
from tests.helpers import FOUR_ITEMS, STUDY, listens, program, start, table, wait_until, write

SERVED = ("instrument=q.csv", "study=s", "persona=none", "serve=true", "concurrency=1")


@pytest.fixture
def llama(tmp_path):
    server = program("llama-server")
    from tests.gguf_model import write_gguf

    write_gguf("small.gguf")
    write("q.csv", FOUR_ITEMS)
    command = (
        f"[{server}, -m, small.gguf, --alias, '{{id}}', --host, '{{host}}', --port, '{{port}}', "
        "-c, '512', -t, '1', --no-warmup]"
    )
    for protocol in ("logprob", "batch"):
        write(
            f"conf/model/{protocol}.yaml",
            f"{{provider: vllm, id: small, protocol: {protocol}, serve: {{command: {command}}}}}",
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
