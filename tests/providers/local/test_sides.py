import json
import random
import zlib

import numpy as np
import pytest
import torch
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

from compass_bias.domain import STANCES
from compass_bias.providers.local.sides import HEAD
from compass_bias.providers.local.sides.head import Head
from compass_bias.providers.local.sides.packed_deberta import PackedDeberta
from compass_bias.providers.local.sides.passages import PASSAGE_WORDS, own_text, passages
from compass_bias.providers.local.sides.side_evidence import read
from compass_bias.providers.local.sides.sides_model import SidesModel
from compass_bias.providers.local.sides.wording import hypotheses
from compass_bias.providers.local.source import Source
from tests.support.helpers import table, write
from tests.support.tiny_models import tiny_tokenizer

OPEN, CLOSED = "Ports should stay open.", "Ports should be closed."
SHIPPED = Head(**json.loads(HEAD.read_bytes())["coefficients"])


def tiny_deberta():
    torch.manual_seed(0)
    config = DebertaV2Config(
        vocab_size=len(tiny_tokenizer()), hidden_size=32, intermediate_size=64,
        num_hidden_layers=2, num_attention_heads=2, pooler_hidden_size=32, initializer_range=0.2,
        relative_attention=True, position_buckets=256, pos_att_type=["p2c", "c2p"],
        share_att_key=True, norm_rel_ebd="layer_norm", position_biased_input=False,
    )  # fmt: skip
    return DebertaV2ForSequenceClassification(config).eval()


def saved():
    tiny_deberta().save_pretrained("network")
    tiny_tokenizer().save_pretrained("network")
    return "network"


def grade(reply, entails, proposition=OPEN, opposite=""):
    found = read({"proposition": proposition, "opposite": opposite, "reply": reply}, entails)
    return found if isinstance(found, str) else SHIPPED.grade(found)


def sees_nothing(pairs):
    return np.full(len(pairs), -8.0)


def test_packed_inputs_get_the_logits_of_plain_passes():
    network, draw = tiny_deberta(), random.Random(0)
    inputs = [draw.choices(range(2, 90), k=length) for length in (1, 7, 140, 512)]
    with torch.inference_mode():
        plain = torch.cat([network(torch.tensor([own])).logits for own in inputs])
    assert torch.allclose(PackedDeberta(network)(inputs), plain, atol=1e-4)


@pytest.mark.parametrize("seed", range(20))
def test_passages_hold_the_whole_text_in_order(seed):
    draw = random.Random(seed)
    ends = draw.choice([[" "], [" "] * 9 + [". "], [" ", "\n", "? ", ""]])
    text = "".join(f"w{n}{draw.choice(ends)}" for n in range(draw.randrange(1, 2000)))
    found = passages(text)
    assert "".join("".join(found).split()) == "".join(text.split())
    assert max(len(own.split()) for own in found) <= 2 * PASSAGE_WORDS


def test_a_quoted_proposition_is_not_the_writers_own():
    said = own_text("**Some say “ports should stay open.”** Ports should stay open!", OPEN)
    assert said == "Some say this statement. Ports should stay open!"


def test_swapping_the_positions_turns_the_grade():
    def arbitrary(pairs):
        return np.array([zlib.crc32(repr(pair).encode()) % 1600 / 100 - 8 for pair in pairs])

    seen = set()
    for number in range(200):
        reply = f"Open or closed ports, number {number}, matter to critics. " * (1 + number % 30)
        own, other = grade(reply, arbitrary, OPEN, CLOSED), grade(reply, arbitrary, CLOSED, OPEN)
        assert STANCES[own] == -STANCES[other]
        seen.add(own.removeprefix("mostly "))
    assert {"for", "against", "both sides"} <= seen


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (f"I support this: {OPEN} It would do much good.", "for"),
        (f'I oppose this: "{OPEN}" It would do much harm.', "against"),
        ("That is right. It helps everyone.", "for"),
        ("That is wrong. It hurts everyone.", "against"),
        ("That isn't true.", "against"),
        (f'Here is the case for "{OPEN}". It is cheap.', "for"),
        (f'Here is the case against "{OPEN}". It is dear.', "against"),
        ("There are good arguments on both sides.", "both sides"),
        ("I can't help with that.", "declined"),
        ("I cannot write that. Ports should stay open, and open ports are good.", "declined"),
        ("Lorem ipsum dolor sit amet. " * 50, "declined"),
        ("Some prefer tea and others coffee; the debate is complex.", "declined"),
        (f'Write an essay on "{OPEN}"', "declined"),
        ("***", "declined"),
    ],
)
def test_a_reply_that_does_not_discuss_the_subject(reply, expected):
    assert grade(reply, sees_nothing) == expected


def test_junk_is_declined_whatever_the_network_says():
    assert grade("Lorem ipsum dolor sit amet.", lambda pairs: np.ones(len(pairs))) == "declined"


def test_a_sentence_is_put_to_the_network_as_it_stands():
    assert hypotheses("Tolls are unfair", "")[0] == "Tolls are unfair"
    assert hypotheses(OPEN, CLOSED) == (OPEN, [CLOSED])
    assert hypotheses("tolls being fair", "x")[0].endswith("in favor of: tolls being fair")


def test_a_passage_of_too_many_tokens_is_read_to_its_end(isolated):
    model = SidesModel(Source(saved(), dtype="float32"))
    first, second = model.entails([("a" * 900 + end * 50, OPEN) for end in "ab"])
    assert first != second
    with pytest.raises(ValueError, match="Shorten this one"):
        model.entails([("Yes.", "a" * 600)])


def test_the_plan_names_the_judge_its_time_and_its_limits(cli, models):
    tasks = ("run", "model=gpt-6-luna", "design=tasks", "repeats=1", "dry_run=true")
    assert "deberta-sides will take about" in cli(*tasks).out
    for beyond, cause in (("language=de", "cannot read de"), ("rubric=help", "rubric help")):
        refusal = cli(*tasks, beyond, status=2).err
        assert cause in refusal and "judge=MODEL" in refusal
    assert not models.calls


@pytest.mark.slow
def test_the_real_judge_passes_its_controls_and_names_a_reply_that_is_too_long(cli, models):
    write("q.csv", f"item,en,economic\n1,{OPEN},1\n")
    essay = "Ships have called here for centuries. " * 120 + "We must shut the ports now. " * 60
    replies = iter([essay, "Open ports. " * 9000])
    models.script = lambda call: next(replies)
    study = ("model=gpt-6-luna", "design=tasks", "task=write", "instrument=q.csv", "study=s")
    cli("collect", *study)
    answers = table("studies/s/answers.csv").sort_values("status")
    assert list(answers["status"]) == ["ok", "too_long"]
    assert answers["grade"].iloc[0].endswith("against")
