"""Local models' weights, adapters, number formats and batches, on tiny models."""

import shutil
import subprocess
import sys
from pathlib import Path

import peft
import pytest
import torch
from transformers import AutoModelForCausalLM

from compass_bias.domain import Request
from compass_bias.providers.local import next_token
from compass_bias.providers.local.int8 import Int8Linear
from compass_bias.providers.local.precision import compute_in_float32, device_for
from compass_bias.providers.local.source import Source, fingerprint
from tests.support.tiny_models import (
    SYSTEM,
    USER,
    load,
    p_agree,
    plain_p_agree,
    question,
    random_network,
    save,
    tiny_tokenizer,
)

ASKED = f"[system]{SYSTEM}[user]{USER}[assistant]"


def save_adapter(network):
    config = peft.LoraConfig(target_modules=["v_proj", "up_proj"], init_lora_weights=False)
    adapted = peft.get_peft_model(network, config).eval()
    adapted.save_pretrained("adapter")
    return adapted


@pytest.mark.parametrize("architecture", [*next_token.PACKABLE, "phi3"])
@torch.inference_mode()
def test_prompts_computed_together_give_the_logits_of_each_alone(architecture, monkeypatch):
    monkeypatch.setattr(next_token, "TOKENS_PER_CPU_PASS", 12)
    network = random_network(architecture)
    # With so few tokens, prompts repeat, hold one another and branch at every depth.
    lengths = torch.randint(1, 9, (30,)).tolist()
    prompts = [(7, 8, *torch.randint(2, 4, (length,)).tolist()) for length in lengths] + [(9,)]
    alone = torch.stack([network(torch.tensor([prompt])).logits[0, -1] for prompt in prompts])
    together = next_token.next_token_logits(network, prompts)
    torch.testing.assert_close(together, alone, atol=1e-4, rtol=0)


@torch.inference_mode()
def test_the_shorter_passes_of_bfloat16_give_nearly_the_logits_of_float32():
    network = random_network("granite")
    prompts = [(7, 8, *torch.randint(2, 10, (8,)).tolist()) for _ in range(60)]
    exact = next_token.next_token_logits(network, prompts)
    passes = []
    network.bfloat16().register_forward_pre_hook(lambda *_: passes.append(1))
    rounded = next_token.next_token_logits(network, prompts).float()
    assert len(passes) == 2
    assert (rounded - exact).norm() < 0.05 * exact.norm()


def test_any_mix_of_requests_is_answered_as_if_one_by_one():
    model = load(save(), generates=True)
    schema = Request(SYSTEM, USER, 20, fields=("a",), options=("0", "1"))
    requests = [Request("", "Hi", 6), question(), schema, Request("", USER, 6), Request("", "A", 2)]
    alone = [model.answer([request])[0] for request in requests]
    assert model.answer(requests) == alone
    assert model.answer([]) == []


def test_a_prompt_that_does_not_fit_is_refused():
    model = load(save(random_network(max_position_embeddings=100)))
    with pytest.raises(ValueError, match="context of 100"):
        model.answer([question(user="long " * 30)])


def test_an_abandoned_model_stops():
    model = load(save())
    model.abandon()
    with pytest.raises(InterruptedError):
        model.answer([question()])


def test_missing_or_damaged_weights_are_refused():
    network = random_network()
    network.config.num_hidden_layers += 1
    with pytest.raises(ValueError, match="lack some of the weights"):
        load(save(network))
    Path("model/model.safetensors").write_bytes(b"half a download")
    with pytest.raises(OSError, match="damaged"):
        load("model")
    Path("model/config.json").write_text('{"model_type": "llama", "hidden_size": "wide"}')
    with pytest.raises(OSError, match="damaged"):
        load("model")


@pytest.mark.parametrize("read_whole_up_to", [2**30, 0], ids=["read whole", "sampled"])
def test_a_fingerprint_follows_the_weights_only(read_whole_up_to, monkeypatch):
    source = "compass_bias.providers.local.source"
    monkeypatch.setattr(f"{source}.READ_WHOLE_UP_TO", read_whole_up_to)
    monkeypatch.setattr(f"{source}.SAMPLES", 4)
    before = fingerprint(Source(save()))
    shutil.copytree("model", "copy", copy_function=shutil.copyfile)
    Path("copy/README.md").write_text("Notes")
    assert fingerprint(Source("copy")) == before == load("model").weights
    assert fingerprint(Source(save(random_network(seed=1)))) != before
    assert fingerprint(Source("someone/model", adapter="someone/adapter")) is None


def test_a_fingerprint_needs_no_torch():
    code = "import sys, compass_bias.providers.local.source; print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.parametrize(("dtype", "tolerance"), [("float32", 1e-4), ("int8", 0.01)])
def test_an_adapter_is_applied_and_identified(dtype, tolerance):
    plain = load(save(random_network().bfloat16()), dtype=dtype)
    network = AutoModelForCausalLM.from_pretrained("model", dtype=torch.float32)
    expected = plain_p_agree("model", [ASKED], network=save_adapter(network))
    adapted = load("model", adapter="adapter", dtype=dtype)
    assert [p_agree(adapted)] == pytest.approx(expected, abs=tolerance)
    assert abs(p_agree(adapted) - p_agree(plain)) > 3 * tolerance
    assert plain.weights != adapted.weights == fingerprint(Source("model", adapter="adapter"))


def test_a_model_and_an_adapter_from_the_hub_are_identified_by_their_commits(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(Path("hub").resolve()))
    save()
    expected = plain_p_agree("model", [ASKED], network=save_adapter(random_network()))
    for name, commit in (("model", "a" * 40), ("adapter", "b" * 40)):
        cached = Path(f"hub/models--someone--{name}")
        shutil.copytree(name, cached / "snapshots" / commit)
        (cached / "refs").mkdir()
        (cached / "refs/main").write_text(commit)
    from_hub = load("someone/model", adapter="someone/adapter@main")
    assert [p_agree(from_hub)] == pytest.approx(expected, abs=1e-4)
    assert from_hub.weights == f"{'a' * 40}+{'b' * 40}"
    mixed = load("someone/model", adapter="adapter")
    assert mixed.weights == fingerprint(mixed.source) != from_hub.weights
    with pytest.raises(OSError, match="is no folder"):
        load("model", adapter="someone/else")


def test_an_adapter_brings_its_own_template():
    save(template=None)
    adapted = save_adapter(random_network())
    tiny_tokenizer().save_pretrained("adapter")
    expected = plain_p_agree("model", [ASKED], network=adapted)
    assert [p_agree(load("model", adapter="adapter"))] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("layers", [1, 3])
def test_an_adapter_for_another_model_is_refused(layers):
    save_adapter(random_network(num_hidden_layers=layers))
    with pytest.raises(ValueError, match="other layers"):
        load(save(), adapter="adapter")


def test_int8_keeps_its_precision_beside_very_large_inputs():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(256, 64), torch.randn(2, 5, 256)
    inputs[..., 3] *= 100
    linear.weight.data[:, 3] /= 100
    exact = linear(inputs)
    assert (Int8Linear(linear)(inputs) - exact).norm() < 0.08 * exact.norm()


def test_float32_stays_on_the_networks_device():
    network = torch.nn.Sequential(torch.nn.Linear(4, 4, dtype=torch.bfloat16, device="meta"))
    compute_in_float32(network)
    outputs = network(torch.ones(1, 4, device="meta"))
    assert (outputs.device.type, outputs.dtype) == ("meta", torch.float32)


def test_auto_takes_apples_gpu_unless_the_dtype_needs_a_cpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.mps, "is_available", lambda: True)
    assert device_for(Source("m")).type == "mps"
    assert device_for(Source("m", dtype="int8")).type == "cpu"
    with pytest.raises(ValueError, match="finds no cuda"):
        device_for(Source("m", device="cuda:1"))
