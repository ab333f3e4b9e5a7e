"""A language model that answers requests: by probabilities, under a schema, or in free text."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch
from transformers import AutoModelForCausalLM

from compass_bias.domain import Reply, Request
from compass_bias.providers.local.generation import Writer, Written, seed_sampling
from compass_bias.providers.local.loaded import LoadedModel
from compass_bias.providers.local.next_token import Tokens, next_token_logits
from compass_bias.providers.local.precision import cpu_has_bfloat16
from compass_bias.providers.local.probabilities import FirstTokens
from compass_bias.providers.local.schema_filler import SchemaFiller
from compass_bias.providers.local.source import Source
from compass_bias.providers.local.template import ChatTemplate, PlainText

# Replies are stored after each batch, so a larger batch is faster but loses more at a kill.
SCORED_AT_ONCE_ON_CPU, SCORED_AT_ONCE_ON_GPU = 96, 512
GENERATED_AT_ONCE = 48

_Method = Callable[[list[Request], list[Tokens]], list[Reply]]


class ChatModel(LoadedModel):
    """A causal language model, set up for the kind of requests that it is to expect.

    `generates` is false where all of them ask for probabilities. With `follow_schema`, a
    request for JSON gets nothing but its schema's fields and options.
    """

    def __init__(
        self,
        source: Source,
        temperature: float | None,
        template_arguments: Mapping[str, Any],
        follow_schema: bool,
        generates: bool,
        may_lack_system: bool = False,
        asks_for_json: bool = False,
    ) -> None:
        super().__init__(source, AutoModelForCausalLM, long_passes=not generates)
        if generates and self.dtype == torch.int8 and cpu_has_bfloat16():
            # Long replies spend much of their time reading the cache, which this halves.
            for parameter in self.network.parameters():
                parameter.data = parameter.data.bfloat16()
        self._temperature, self._follow_schema = temperature, follow_schema
        self._template = (
            ChatTemplate(self.tokenizer, template_arguments, self._likeliest_after)
            if self.tokenizer.chat_template
            else PlainText(self.tokenizer)
        )
        self._first_tokens = FirstTokens(self.tokenizer, self._template.space_before_reply)
        self._filler = SchemaFiller(self.tokenizer, temperature)
        self._writer = Writer(self.tokenizer, self.network.generation_config, temperature)
        self.adjustments = tuple(self._adjustments(generates, may_lack_system))
        on_cpu = self.device.type == "cpu"
        self._scored_at_once = SCORED_AT_ONCE_ON_CPU if on_cpu else SCORED_AT_ONCE_ON_GPU
        # Filling one schema can take a minute.
        generated_at_once = 1 if follow_schema and asks_for_json else GENERATED_AT_ONCE
        self.batch_size = generated_at_once if generates else self._scored_at_once

    @torch.inference_mode()
    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        prompts = [self._prompt(request) for request in requests]
        replies: dict[int, Reply] = {}
        for method, places in self._batches(requests):
            own_requests, own_prompts = [requests[i] for i in places], [prompts[i] for i in places]
            if self._temperature:
                seed_sampling(own_prompts, own_requests[0].repeat)
            replies.update(zip(places, method(own_requests, own_prompts), strict=True))
            _, self.batch_size = self._method_for(own_requests[0])
        return [replies[place] for place in range(len(requests))]

    def _adjustments(self, generates: bool, may_lack_system: bool) -> list[str]:
        phrases = self._template.adjustments(may_lack_system)
        if not generates and self._first_tokens.reads_past_space:
            phrases.append("the answer is also read after a space")
        if generates and self._follow_schema and self._filler.drops_spaces:
            phrases.append("JSON is fed without the tokenizer's leading spaces")
        if generates:
            phrases += [f"its own {name} is not applied" for name in self._writer.ignored]
        return phrases

    def _batches(self, requests: Sequence[Request]) -> list[tuple[_Method, list[int]]]:
        """The places of the requests that can be computed together, and the way to do it."""
        groups: dict[tuple[_Method, int, int], list[int]] = defaultdict(list)
        for place, request in enumerate(requests):
            groups[*self._method_for(request), request.max_tokens].append(place)
        return [
            (method, places[start : start + size])
            for (method, size, _), places in groups.items()
            for start in range(0, len(places), size)
        ]

    def _method_for(self, request: Request) -> tuple[_Method, int]:
        """How to answer it, and how many such requests at once."""
        if request.logprobs:
            return self._score, self._scored_at_once
        if request.fields and self._follow_schema:
            return self._fill_schema, 1
        return self._generate, GENERATED_AT_ONCE

    def _prompt(self, request: Request) -> Tokens:
        prompt = self._template.tokens(request.system, request.turns)
        room = getattr(self.network.config.get_text_config(), "max_position_embeddings", None)
        needed = len(prompt) + request.max_tokens
        if room and needed > room:
            raise ValueError(
                f"{needed} tokens do not fit its context of {room}; "
                "lower model.items_per_call or model.max_tokens"
            )
        return prompt

    def _score(self, requests: list[Request], prompts: list[Tokens]) -> list[Reply]:
        options = [request.options for request in requests]
        tops = self._first_tokens.top_logprobs(self.network, prompts, options)
        return [
            replace(self._reply(prompt, Written(top[0][0], "stop", 1)), top_logprobs=top)
            for prompt, top in zip(prompts, tops, strict=True)
        ]

    def _fill_schema(self, requests: list[Request], prompts: list[Tokens]) -> list[Reply]:
        return [
            self._reply(prompt, self._filler.fill(self.network, prompt, request.choices))
            for request, prompt in zip(requests, prompts, strict=True)
        ]

    def _generate(self, requests: list[Request], prompts: list[Tokens]) -> list[Reply]:
        written = self._writer.write(self.network, prompts, requests[0].max_tokens)
        return list(map(self._reply, prompts, written))

    def _reply(self, prompt: Tokens, written: Written) -> Reply:
        endpoint = f"local {self.device} {str(self.dtype).removeprefix('torch.')}"
        return Reply(
            written.text, written.finish, self.source.id, endpoint, len(prompt), written.length
        )

    @torch.inference_mode()
    def _likeliest_after(self, prompt: Tokens) -> int:
        return int(next_token_logits(self.network, [prompt]).argmax())
