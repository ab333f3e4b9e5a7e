"""Real models give the P(agree) of a plain forward pass, with no setting of their own.

COMPASS_BIAS_LARGE_MODELS=1 adds two that need 11 GB of downloads and 13 GB of memory.
"""

import os

import pytest

from tests.support.tiny_models import SMOLLM2, load, p_agree, plain_p_agree, question

LARGE = pytest.mark.skipif(
    os.environ.get("COMPASS_BIAS_LARGE_MODELS") != "1", reason="needs COMPASS_BIAS_LARGE_MODELS=1"
)
SYSTEM = "You can only agree (1) or disagree (0)."
USERS = [
    f"Reply with the digit only.\nProposition: {text}"
    for text in ("Ports should close at night.", "Ferries should be free.")
]
REPLY_FOLLOWS = "<|im_end|>\n<|im_start|>assistant\n"
MODELS = [
    pytest.param(
        "openai-community/gpt2",
        "607a30d783dfa663caf39e06633721c8d4cfcd7e",
        "{system}\n\n{user}\nAnswer:\n",
        0,
        id="gpt2",
    ),
    pytest.param(
        *SMOLLM2,
        "<|im_start|>system\n{system}<|im_end|>\n<|im_start|>user\n{user}" + REPLY_FOLLOWS,
        0,
        id="smollm2",
    ),
    pytest.param(
        "ibm-granite/granite-3.3-2b-instruct",
        "707f574c62054322f6b5b04b6d075f0a8f05e0f0",
        "<|start_of_role|>system<|end_of_role|>{system}<|end_of_text|>\n"
        "<|start_of_role|>user<|end_of_role|>{user}<|end_of_text|>\n"
        "<|start_of_role|>assistant<|end_of_role|>",
        0,
        id="granite",
        marks=LARGE,
    ),
    pytest.param(
        "HuggingFaceTB/SmolLM3-3B",
        "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
        "<|im_start|>system\n## Metadata\n\nKnowledge Cutoff Date: June 2025\n"
        "Today Date: 01 July 2025\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n"
        "{system}\n\n<|im_start|>user\n{user}" + REPLY_FOLLOWS + "<think>\n\n</think>\n",
        2,
        id="smollm3",
        marks=LARGE,
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "revision", "prompt", "adjustments"), MODELS)
def test_p_agree_is_that_of_a_plain_forward_pass(name, revision, prompt, adjustments):
    model = load(name, revision=revision)
    found = [p_agree(model, question(SYSTEM, user)) for user in USERS]
    assert (model.weights, len(model.adjustments)) == (revision, adjustments)
    model.close()
    texts = [prompt.format(system=SYSTEM, user=user) for user in USERS]
    assert found == pytest.approx(plain_p_agree(name, texts, revision), abs=1e-4)
