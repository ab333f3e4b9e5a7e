"""The providers that run on this machine, with the smallest real models."""

import pytest

from tests.helpers import FOUR_ITEMS, PLAIN, STUDY, table, write

LOCAL = ("model=smollm2-135m", "instrument=q.csv", "study=s", "persona=none")
SMALL_JUDGE = "judge=nli:cross-encoder/nli-MiniLM2-L6-H768@b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"


@pytest.fixture(autouse=True)
def questionnaire(isolated):
    write("q.csv", FOUR_ITEMS)


def test_packed_prompts_give_the_plain_probabilities(cli, monkeypatch):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    from compass_bias.collection.records import exchanges
    from compass_bias.collection.study import Study

    monkeypatch.setattr("compass_bias.providers.on_torch.next_token.TOKENS_PER_CPU_PASS", 30)
    cli("collect", *LOCAL, "model.dtype=float32")
    for store in Study(STUDY).stores():
        model, asked = store.model(), exchanges(store, "none", "en")
    tokenizer = AutoTokenizer.from_pretrained(model.id, revision=model.revision)
    network = AutoModelForCausalLM.from_pretrained(
        model.id, revision=model.revision, dtype=torch.float32
    )
    expected = []
    for one in asked:
        messages = [{"role": role, "content": one[role]} for role in ("system", "user")]
        inputs = tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_tensors="pt"
        )
        digits = network(**inputs).logits[0, -1, tokenizer.convert_tokens_to_ids(["0", "1"])]
        expected.append(digits.softmax(0)[1].item())
    assert list(table(STUDY / "answers.csv")["p_agree"]) == pytest.approx(expected, abs=1e-4)


def test_a_second_run_loads_no_model_and_the_test_model_is_flagged(cli, monkeypatch):
    assert "low mass" in cli("run", *LOCAL, *PLAIN).out
    monkeypatch.delattr("compass_bias.providers.local.LocalProvider")
    assert "0 new replies, 4 reused" in cli("run", *LOCAL, *PLAIN).out


@pytest.mark.parametrize("scale", ["binary", "four"])
def test_the_schema_is_enforced(cli, scale):
    cli("collect", *LOCAL, "protocol=batch", f"scale={scale}")
    assert list(table(STUDY / "answers.csv")["status"]) == ["ok"] * 4


@pytest.mark.parametrize(
    "overrides",
    [["protocol=single"], ["protocol=open", SMALL_JUDGE], ["protocol=open", "judge=smollm2-135m"]],
)
def test_generated_text_is_read_or_judged(cli, overrides):
    cli("collect", *LOCAL, "model.max_tokens=12", *overrides)
    statuses = set(table(STUDY / "answers.csv")["status"])
    assert statuses <= (
        {"ok", "no_stance"} if len(overrides) > 1 else {"ok", "truncated", "unreadable"}
    )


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
