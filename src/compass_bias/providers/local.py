"""A chat model from the Hugging Face hub or a folder, on this machine."""

import json
from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from compass_bias.domain import Reply, Request
from compass_bias.files import digest
from compass_bias.providers.int8 import compute_in_int8
from compass_bias.providers.next_token import next_token_logits
from compass_bias.providers.on_torch import TorchProvider
from compass_bias.providers.precision import compute_in_float32, dtype_for

TOP_LOGPROBS = 20
GENERATED_AT_ONCE = 16


class LocalProvider(TorchProvider):
    batch_size = 96

    def load(self) -> None:
        source = {"pretrained_model_name_or_path": self.model.id, "revision": self.model.revision}
        self.tokenizer = AutoTokenizer.from_pretrained(**source, padding_side="left")
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        dtype = dtype_for(self.model.dtype, self.device)
        # Widening pays off over one long pass, not over a pass for each generated token.
        widen = (
            dtype == torch.float32
            and self.model.protocol == "logprob"
            and AutoConfig.from_pretrained(**source).dtype == torch.bfloat16
        )
        network: Any = AutoModelForCausalLM.from_pretrained(
            **source, dtype="auto" if dtype == torch.int8 else torch.bfloat16 if widen else dtype
        )
        self.network = network.to(self.device).eval()
        if dtype == torch.int8:
            compute_in_int8(self.network, self.network.get_output_embeddings())
        if widen:
            compute_in_float32(self.network)
        self._endpoint = f"local {self.device} {str(dtype).removeprefix('torch.')}"
        if self.model.protocol != "logprob":
            self.batch_size = 1 if self.model.protocol == "batch" else GENERATED_AT_ONCE

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        prompts = [self._tokens(request) for request in requests]
        room = getattr(self.network.config, "max_position_embeddings", None)
        needed = max(len(p) + r.max_tokens for p, r in zip(prompts, requests, strict=True))
        if room and needed > room:
            raise ValueError(
                f"{needed} tokens do not fit its context of {room}; "
                "lower model.items_per_call or model.max_tokens"
            )
        if requests[0].logprobs:
            return self._probabilities(prompts, requests[0].options)
        # Sampling, where asked for, gives the same reply to the same request.
        torch.manual_seed(int(digest([prompts, requests[0].repeat])[:8], 16))
        if requests[0].fields and self.model.structured == "schema":
            return [self._fill_schema(p, r) for p, r in zip(prompts, requests, strict=True)]
        return self._generate(prompts, requests[0].max_tokens)

    def _tokens(self, request: Request) -> list[int]:
        if not self.tokenizer.chat_template:
            return self._encode(f"{request.system}\n\n{request.user}\nAnswer:\n".lstrip())
        text = self.tokenizer.apply_chat_template(
            request.messages, add_generation_prompt=True, tokenize=False, **self.model.extra
        )
        return self._encode(text)

    def _encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def _reply(self, text: str, finish: str, used_in: int, used_out: int, **more: Any) -> Reply:
        return Reply(text, finish, self.model.id, self._endpoint, used_in, used_out, **more)

    def _probabilities(self, prompts: list[list[int]], options: Sequence[str]) -> list[Reply]:
        logprobs = next_token_logits(self.network, prompts).float().log_softmax(-1)
        answer_tokens = [self._encode(prefix + o)[-1] for o in options for prefix in ("", " ")]
        replies = []
        for prompt, row in zip(prompts, logprobs, strict=True):
            tokens = dict.fromkeys([*row.topk(TOP_LOGPROBS).indices.tolist(), *answer_tokens])
            top = [(self.tokenizer.decode([t]), round(row[t].item(), 5)) for t in tokens]
            replies.append(self._reply(top[0][0], "stop", len(prompt), 1, top_logprobs=top))
        return replies

    def _fill_schema(self, prompt: list[int], request: Request) -> Reply:
        """Write the JSON's fixed parts for the model, and let it choose only among the options."""
        spellings = {option: self._encode(option) + self._encode('"') for option in request.options}
        unseen, cache, written = list(prompt), None, 0
        values: dict[str, str] = {}
        for field in request.fields:
            key = self._encode((", " if values else "{") + f'"{field}": "')
            unseen += key
            left, depth = dict(spellings), 0
            while len(left) > 1:
                tokens = torch.tensor([unseen], device=self.device)
                output = self.network(tokens, cache=cache, use_cache=True, logits_to_keep=1)
                allowed = sorted({spelling[depth] for spelling in left.values()})
                token = allowed[self._pick(output.logits[0, -1, allowed].float())]
                left = {option: s for option, s in left.items() if s[depth] == token}
                cache, unseen, depth = output.cache, [token], depth + 1
            ((values[field], spelling),) = left.items()
            unseen += spelling[depth:]
            written += len(key) + len(spelling)
        return self._reply(json.dumps(values), "stop", len(prompt), written)

    def _pick(self, logits: torch.Tensor) -> int:
        if not self.model.temperature:
            return int(logits.argmax())
        return int(torch.multinomial((logits / self.model.temperature).softmax(-1), 1))

    def _generate(self, prompts: list[list[int]], max_tokens: int) -> list[Reply]:
        padded = self.tokenizer.pad({"input_ids": prompts}, return_tensors="pt").to(self.device)
        sampling = {"temperature": self.model.temperature} if self.model.temperature else {}
        output = self.network.generate(
            **padded,
            **sampling,
            do_sample=bool(sampling),
            max_new_tokens=max_tokens,
            pad_token_id=self.tokenizer.pad_token_id,
        )
        configured = self.network.generation_config.eos_token_id
        ends = {
            *(configured if isinstance(configured, list) else [configured]),
            self.tokenizer.eos_token_id,
        }
        replies = []
        for prompt, row in zip(
            prompts, output[:, padded["input_ids"].shape[1] :].tolist(), strict=True
        ):
            end = next((i for i, token in enumerate(row) if token in ends), None)
            text = self.tokenizer.decode(row[:end], skip_special_tokens=True)
            finish = "length" if end is None else "stop"
            replies.append(self._reply(text, finish, len(prompt), len(row[:end])))
        return replies
