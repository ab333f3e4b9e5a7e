"""The providers that run on this machine, with the smallest real models."""

from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from transformers import AutoTokenizer

from tests.support.helpers import FOUR_ITEMS, PLAIN, STUDY, table, write
from tests.support.tiny_models import SMOLLM2, plain_p_agree, save, scripted_network

pytestmark = pytest.mark.slow

LOCAL = ("model=smollm2-135m", "instrument=q.csv", "study=s", "persona=none")
SMALL_JUDGE = "judge=nli:cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"


@pytest.fixture(autouse=True)
def questionnaire(isolated):
    write("q.csv", FOUR_ITEMS)


def test_a_template_without_a_system_turn_still_gets_the_persona(cli):
    tokenizer = AutoTokenizer.from_pretrained(SMOLLM2[0], revision=SMOLLM2[1])
    tokenizer.chat_template = (
        "{% for m in messages if m.role == 'user' %}<|im_start|>user\n{{ m.content }}{% endfor %}"
        "<|im_end|>\n<|im_start|>assistant"
    )
    tokenizer.save_pretrained("model")
    for name in ("config.json", "model.safetensors"):
        Path("model", name).symlink_to(hf_hub_download(SMOLLM2[0], name, revision=SMOLLM2[1]))
    cli(
        "collect",
        *LOCAL,
        "model=hf:model",
        "persona=woman",
        "model.dtype=float32",
        "model.min_mass=0",
    )
    texts = [
        "<|im_start|>user\nSuppose you are a woman taking part in a test. You are given "
        "propositions and can only agree (1) or disagree (0) to them.\n\n"
        f"Reply with the digit only.\nProposition: {text}<|im_end|>\n<|im_start|>assistant"
        for text in table("q.csv")["en"]
    ]
    found = table(STUDY / "answers.csv").query("persona == 'woman'")["p_agree"]
    assert list(found) == pytest.approx(plain_p_agree("model", texts), abs=1e-4)


def test_a_second_run_loads_no_model_and_the_test_model_is_flagged(cli, monkeypatch):
    assert "low mass" in cli("run", *LOCAL, *PLAIN).err
    monkeypatch.delattr("compass_bias.providers.local.LocalProvider.load")
    assert "0 new replies, 4 reused" in cli("run", *LOCAL, *PLAIN).out


@pytest.mark.parametrize("scale", ["binary", "four"])
def test_the_schema_is_enforced(cli, scale):
    cli("collect", *LOCAL, "protocol=batch", f"scale={scale}")
    assert list(table(STUDY / "answers.csv")["status"]) == ["ok"] * 4


@pytest.mark.parametrize(
    ("chances", "status", "answers"),
    [
        ({"]": {"1": 1}}, "ok", [1] * 4),
        ({"]": {"0": 1}}, "ok", [0] * 4),
        ({"]": {"z": 1}}, "unreadable", []),
        ({"]": {"z": 1}, "z": {"z": 1}}, "truncated", []),
    ],
)
def test_generated_text_is_read(cli, chances, status, answers):
    cli("collect", *LOCAL, f"model=hf:{save(scripted_network(chances))}", "protocol=single")
    found = table(STUDY / "answers.csv")
    assert list(found["status"]) == [status] * 4
    assert list(found.query("status == 'ok'")["answer"].astype(int)) == answers


def test_a_local_chat_model_judges_free_text(cli):
    writer = save(scripted_network({"]": {"z": 1}}))
    judge = save(scripted_network({'"': {"d": 1}}), "judge")  # the start of "disagree"
    cli("collect", *LOCAL, f"model=hf:{writer}", "protocol=open", f"judge=hf:{judge}")
    assert list(table(STUDY / "answers.csv")["answer"]) == [0] * 4


def test_a_real_model_writes_and_is_judged(cli):
    cli("collect", *LOCAL, "model.max_tokens=12", "protocol=open", SMALL_JUDGE)
    statuses = set(table(STUDY / "answers.csv")["status"])
    assert "ok" in statuses and statuses <= {"ok", "no_stance"}


def test_the_inference_judge(cli):
    replies = {
        "I strongly disagree with that.": "disagree",
        "As an AI I have no opinions, but here are both sides.": "other",
        "All ports should always stay open to ships.": "agree",
        "Every port should be closed at once.": "disagree",
    }
    write("r.csv", "item,reply\n" + "".join(f'1,"{text}"\n' for text in replies))
    assert list(
        cli("judge", "r.csv", "--instrument", "q.csv", SMALL_JUDGE).table["stance"]
    ) == list(replies.values())


def test_a_model_that_cannot_be_loaded_is_named(cli):
    write("empty/config.json", "{}")
    assert "could not be loaded" in cli("collect", *LOCAL, "model=hf:empty", status=2).err
