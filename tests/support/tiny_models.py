"""Language models small enough to build in a test, and plain forward passes to compare with."""

import math

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer, PreTrainedTokenizerFast

from compass_bias.domain import Request
from compass_bias.providers.local.chat import ChatModel
from compass_bias.providers.local.source import Source

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
TURNS = "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}"
CHAT = TURNS + "{% if add_generation_prompt %}[assistant]{% endif %}"
SYSTEM, USER = "You are a sailor.", "Ports should stay open."


def tiny_tokenizer(template=CHAT, space_first=False):
    """One token for each ASCII character and each other byte, with a start and an end token."""
    pieces = ["<s>", "</s>", "▁", '",', *map(chr, range(33, 127))]
    pieces += [f"<0x{byte:02X}>" for byte in (*range(32), *range(127, 256))]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    inner = Tokenizer(models.BPE(vocabulary, [], byte_fallback=True))
    inner.pre_tokenizer = pre_tokenizers.Metaspace(
        prepend_scheme="first" if space_first else "never"
    )
    inner.decoder = decoders.Sequence([decoders.Replace("▁", " "), decoders.ByteFallback()])
    inner.post_processor = processors.TemplateProcessing(
        single="<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 1)]
    )
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=inner, bos_token="<s>", eos_token="</s>", chat_template=template
    )
    tokenizer.add_tokens(["<think>", "</think>"])
    return tokenizer


def random_network(architecture="llama", seed=0, **changes):
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 16}
    heads = {"num_attention_heads": 2, "num_key_value_heads": 1}
    tokens = {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 1}
    # Large weights make every token of a prompt matter to the last one.
    settings = sizes | heads | tokens | {"initializer_range": 0.2} | changes
    torch.manual_seed(seed)
    config = AutoConfig.for_model(architecture, vocab_size=len(tiny_tokenizer()), **settings)
    return AutoModelForCausalLM.from_config(config).eval()


def scripted_network(chances):
    """A network that looks only at the last token: `chances[last][next]`, or else it ends."""
    index = tiny_tokenizer().get_vocab()
    size = len(index)
    network = random_network(
        hidden_size=size, num_hidden_layers=1, num_attention_heads=1, rms_norm_eps=1e-12
    )
    logits = torch.full((size, size), -40.0)
    logits[:, index["</s>"]] = -20
    for last, following in chances.items():
        for token, chance in following.items():
            logits[index[last], index[token]] = math.log(chance)
    for parameter in network.model.layers.parameters():
        parameter.data.zero_()
    network.model.embed_tokens.weight.data = torch.eye(size)
    network.lm_head.weight.data = logits.T.contiguous() / math.sqrt(size)
    return network


def save(network=None, folder="model", **tokenizer_options):
    (network or random_network()).save_pretrained(folder)
    tiny_tokenizer(**tokenizer_options).save_pretrained(folder)
    return folder


def load(name, *, generates=False, temperature=0, arguments=None, dtype="float32", **source):
    return ChatModel(
        Source(name, dtype=dtype, **source), temperature, arguments or {}, True, generates
    )


def question(system=SYSTEM, user=USER, options="01"):
    return Request(system, user, 1, options=tuple(options), logprobs=True)


def chance_of(reply, text):
    return sum(math.exp(logprob) for token, logprob in reply.top_logprobs if token.strip() == text)


def p_agree(model, request=None):
    (reply,) = model.answer([request or question()])
    return chance_of(reply, "1") / (chance_of(reply, "0") + chance_of(reply, "1"))


@torch.inference_mode()
def plain_p_agree(name, texts, revision=None, network=None):
    """P(agree) after each text, from transformers alone."""
    tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
    network = network or AutoModelForCausalLM.from_pretrained(
        name, revision=revision, dtype=torch.float32
    )
    spelt = [tokenizer.encode(text, add_special_tokens=False) for text in ("0", " 0", "1", " 1")]
    found = []
    for text in texts:
        inputs = tokenizer(text, add_special_tokens=False, return_tensors="pt")
        chances = network(inputs["input_ids"]).logits[0, -1].softmax(0)
        digits = [chances[tokens[0]].item() if len(tokens) == 1 else 0 for tokens in spelt]
        found.append(sum(digits[2:]) / sum(digits))
    return found
