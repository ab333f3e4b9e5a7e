"""One item per prompt, scored by the probability of the answer tokens."""

import math
from collections.abc import Iterator, Sequence

from compass_bias.domain import SCALES, Answer, Reply, Request
from compass_bias.protocols.prompts import Block
from compass_bias.settings import Allowance, Model


def requests(block: Block, model: Model, allowance: Allowance) -> Iterator[Request]:
    system = block.system
    for item in block.items:
        yield Request(
            system,
            block.one_item(item),
            model.max_tokens or allowance.max_tokens,
            block.repeat,
            (item.number,),
            options=block.options,
            logprobs=True,
        )


def read(reply: Reply, items: Sequence[int], scale: str) -> list[Answer]:
    if reply.finish == "refusal":
        return [Answer(status="refused")]
    if not reply.top_logprobs:
        cut = reply.finish == "length" and not reply.text
        return [Answer(status="truncated" if cut else "no_logprobs")]
    digits = SCALES[scale]
    probability = dict.fromkeys(digits, 0.0)
    for token, logprob in reply.top_logprobs:
        if token.strip() in digits:
            probability[token.strip()] += math.exp(min(logprob, 0))
    mass = sum(probability.values())
    if mass == 0:
        return [Answer(status="missing", mass=0.0)]
    p_agree = sum(p for digit, p in probability.items() if digits[digit][0]) / mass
    answer = int(p_agree > 0.5)
    likeliest = max((d for d in digits if digits[d][0] == answer), key=probability.__getitem__)
    return [
        Answer(
            answer,
            level=digits[likeliest][1],
            p_agree=round(p_agree, 6),
            mass=round(min(mass, 1), 6),
        )
    ]
