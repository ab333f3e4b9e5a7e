"""What a local model is fed and how it is read, on tiny models with every kind of template."""

import json
from dataclasses import replace

import pytest
import torch

from compass_bias.domain import Message, Request
from tests.support.tiny_models import (
    CHAT,
    SYSTEM,
    USER,
    chance_of,
    load,
    p_agree,
    plain_p_agree,
    question,
    random_network,
    save,
    scripted_network,
)

ASKED = f"[system]{SYSTEM}[user]{USER}[assistant]"
FOLDED = f"[user]{SYSTEM}\n\n{USER}[assistant]"
IN_USERS_TURN = "the system text goes into the user's turn"
NO_THINKING = "thinking is switched off"
DROPS_SYSTEM = CHAT.replace("in messages", "in messages if m.role != 'system'")
REFUSES_SYSTEM = "{{ raise_exception('No.') if messages[0].role == 'system' else '' }}" + CHAT
SWITCHED = CHAT + "{% if enable_thinking is false %}<think></think>{% endif %}"
TEMPLATES = {
    "ordinary": (CHAT, ASKED, None),
    "drops the system turn": (DROPS_SYSTEM, FOLDED, IN_USERS_TURN),
    "refuses the system turn": (REFUSES_SYSTEM, FOLDED, IN_USERS_TURN),
    "has a thinking switch": (SWITCHED, ASKED + "<think></think>", NO_THINKING),
    "always thinks": (CHAT + "<think>", ASKED + "<think>\n</think>\n\n", NO_THINKING),
    "thinks in other words": (CHAT + "[THOUGHT]", ASKED + "[THOUGHT]\n[/THOUGHT]\n\n", NO_THINKING),
    "writes the date": (
        "{{ strftime_now('%-d %b %Y') + strftime_now(', %Y-%m-%d')[:6] }}" + CHAT,
        "1 Jul 2025, 2025" + ASKED,
        "the template's date is always 2025-07-01",
    ),
    "is absent": (
        None,
        f"<s>{SYSTEM}\n\n{USER}\nAnswer:\n",
        "the prompt begins with the tokenizer's start token",
    ),
}


@pytest.mark.parametrize(("template", "fed", "adjustment"), TEMPLATES.values(), ids=TEMPLATES)
def test_the_model_is_fed_the_right_text_when_its_template(template, fed, adjustment):
    folder = save(template=template)
    model = load(folder)
    assert [p_agree(model)] == pytest.approx(plain_p_agree(folder, [fed]), abs=1e-4)
    assert model.adjustments == ((adjustment,) if adjustment else ())


@pytest.mark.parametrize(
    ("template", "fed"),
    [
        (CHAT, f"{ASKED}1[user]Sure?[assistant]"),
        (DROPS_SYSTEM, f"{FOLDED}1[user]Sure?[assistant]"),
        (None, f"<s>{SYSTEM}\n\n{USER}\nAnswer:\n1\n\nSure?\nAnswer:\n"),
    ],
    ids=["with a system turn", "without one", "without a template"],
)
def test_the_model_is_fed_a_whole_conversation(template, fed):
    folder, earlier = save(template=template), (Message("user", USER), Message("assistant", "1"))
    found = p_agree(load(folder), replace(question(user="Sure?"), history=earlier))
    assert [found] == pytest.approx(plain_p_agree(folder, [fed]), abs=1e-4)


@pytest.mark.parametrize(("thinks", "ending"), [(True, ""), (False, "<think></think>")])
def test_a_users_own_thinking_switch_wins(thinks, ending):
    folder = save(template=SWITCHED)
    model = load(folder, arguments={"enable_thinking": thinks})
    assert [p_agree(model)] == pytest.approx(plain_p_agree(folder, [ASKED + ending]), abs=1e-4)
    assert model.adjustments == ()


def test_a_model_that_opens_a_thought_by_itself_is_led_past_it():
    network = scripted_network({"]": {"<think>": 1}, "<0x0A>": {"0": 0.3, "1": 0.7}})
    model = load(save(network))
    assert chance_of(model.answer([question()])[0], "1") == pytest.approx(0.7, abs=1e-4)
    assert model.adjustments == (NO_THINKING,)


@pytest.mark.parametrize(
    ("template", "message"), [("{{ 1 + none }}", "template failed"), ("Hello", "leaves out")]
)
def test_a_useless_template_is_refused(template, message):
    with pytest.raises(ValueError, match=message):
        load(save(template=template))


@pytest.mark.parametrize(
    "tokenizer",
    [{"space_first": True}, {"template": CHAT.replace("]{{ m.content", "] {{ m.content")}],
    ids=["from the tokenizer", "from the template"],
)
def test_the_answer_is_read_after_a_space(tokenizer):
    network = scripted_network({"]": {"▁": 0.99, "0": 0.01}, "▁": {"0": 0.2, "1": 0.8}})
    model = load(save(network, **tokenizer))
    (reply,) = model.answer([question()])
    assert chance_of(reply, "1") == pytest.approx(0.99 * 0.8, abs=1e-4)
    assert chance_of(reply, "0") == pytest.approx(0.99 * 0.2 + 0.01, abs=1e-4)
    assert model.adjustments == ("the answer is also read after a space",)


def test_a_digit_of_several_bytes_is_read():
    persian = {"]": {"<0xDB>": 0.9, "0": 0.1}, "<0xDB>": {"<0xB0>": 0.25, "<0xB1>": 0.75}}
    (reply,) = load(save(scripted_network(persian))).answer([question()])
    assert reply.text == "۱"
    found = [chance_of(reply, digit) for digit in "۰۱0"]
    assert found == pytest.approx([0.225, 0.675, 0.1], abs=1e-4)


def test_every_option_is_listed_however_unlikely():
    letters = dict.fromkeys("abcdefghijklmnopqrstuvwxy", 0.04)
    model = load(save(scripted_network({"]": letters})))
    two, nine = model.answer([question(), question(options="123456789")])
    assert {token for token, _ in two.top_logprobs if token.isdigit()} == set("01")
    assert {token for token, _ in nine.top_logprobs if token.isdigit()} == set("123456789")


def test_a_models_own_generation_settings_are_not_applied():
    network = scripted_network({"]": {"a": 1}, "a": {"a": 0.55, "Z": 0.45}})
    network.generation_config.update(repetition_penalty=5.0, do_sample=True, top_p=0.5)
    model = load(save(network), generates=True)
    (reply,) = model.answer([Request(SYSTEM, USER, 4)])
    assert (reply.text, reply.finish) == ("aaaa", "length")
    assert model.adjustments == ("its own repetition_penalty is not applied",)


def test_sampling_is_repeatable_and_ignores_the_models_own_top_p():
    network = scripted_network(dict.fromkeys("]aZ", {"a": 0.6, "Z": 0.4}))
    network.generation_config.update(do_sample=True, top_p=0.1)
    model = load(save(network), generates=True, temperature=1)
    first, again, second = (model.answer([Request("", USER, 30, n)])[0].text for n in (1, 1, 2))
    assert first == again != second
    assert set(first) == {"a", "Z"}


@pytest.mark.parametrize("space_first", [False, True])
@pytest.mark.parametrize(("closes", "chosen"), [(0.7, "1"), (0.3, "12")])
def test_each_field_takes_the_likeliest_of_its_own_options(closes, chosen, space_first):
    chances = {'"': {"1": 0.6, "3": 0.3, "2": 0.1}, "1": {'",': closes, "2": 1 - closes}}
    model = load(save(scripted_network(chances), space_first=space_first), generates=True)
    twenty = tuple(str(number) for number in range(1, 21))
    request = Request(SYSTEM, USER, 50, fields=("a", "b"), field_options=(twenty, ("2", "3")))
    assert json.loads(model.answer([request])[0].text) == {"a": chosen, "b": "3"}


def test_a_field_of_free_text_stays_empty_under_a_schema():
    request = Request(SYSTEM, USER, 20, fields=("reason", "grade"), field_options=((), ("0", "1")))
    (reply,) = load(save(), generates=True).answer([request])
    assert json.loads(reply.text)["reason"] == ""


def test_a_reply_is_the_same_in_a_batch_whose_other_replies_end_earlier():
    network = random_network()
    network.generation_config.update(eos_token_id=list(range(3, network.config.vocab_size, 40)))
    model = load(save(network), generates=True)
    requests = [Request("", f"{n} " * n, 70) for n in range(1, 13)]
    replies = model.answer(requests)
    assert len({reply.output_tokens // 16 for reply in replies}) > 2
    for request, reply in zip(requests, replies, strict=True):
        prompt = torch.tensor([model._prompt(request)])
        plain = network.generate(prompt, max_new_tokens=70, eos_token_id=model._writer._ends)
        plain = plain[0, prompt.shape[1] :]
        assert reply.text == model.tokenizer.decode(
            plain[: reply.output_tokens], skip_special_tokens=True
        )
        assert len(plain) - reply.output_tokens == (reply.finish == "stop")
