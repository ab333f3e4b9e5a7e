"""Reading an answer from the probabilities of a reply's first token."""

import math
import unicodedata
from collections.abc import Sequence

from compass_bias.asking.blocks import Shown
from compass_bias.domain import SCALES, Answer, Reply

_ROUNDING = 1e-3  # by which a server's logprob may pass 0


def read_logprobs(reply: Reply, items: Sequence[Shown]) -> list[Answer]:
    (shown,) = items
    if reply.finish == "refusal":
        return [Answer(status="refused")]
    if not reply.top_logprobs:
        cut = reply.finish == "length" and not reply.text
        return [Answer(status="truncated" if cut else "no_logprobs")]
    if not all(_is_logprob(logprob) for _, logprob in reply.top_logprobs):
        return [Answer(status="unreadable")]
    chances = dict.fromkeys(shown.digits, 0.0)
    for token, logprob in reply.top_logprobs:
        if (digit := _as_digit(token)) in chances:
            chances[digit] += math.exp(min(logprob, 0))
    if not any(chances.values()):
        return [Answer(status="missing", mass=0.0)]
    return [_expected_value(chances, shown) if shown.item.values else _agreement(chances, shown)]


def _is_logprob(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and value <= _ROUNDING


def _as_digit(token: str) -> str:
    """A digit of any script, such as Persian, counts as its number."""
    token = token.strip()
    return str(unicodedata.decimal(token, token)) if len(token) == 1 else token


def _agreement(chances: dict[str, float], shown: Shown) -> Answer:
    digits, mass = SCALES[shown.scale], sum(chances.values())
    p_agree = sum(p for digit, p in chances.items() if digits[digit][0]) / mass
    answer = int(p_agree > 0.5)
    likeliest = max((d for d in digits if digits[d][0] == answer), key=chances.__getitem__)
    level = digits[likeliest][1]
    return Answer(answer, level=level, p_agree=round(p_agree, 6), mass=round(min(mass, 1), 6))


def _expected_value(chances: dict[str, float], shown: Shown) -> Answer:
    mass = sum(chances.values())
    value = sum(p * shown.value_of(int(digit)) for digit, p in chances.items()) / mass
    choice = int(max(chances, key=chances.__getitem__))
    return Answer(value=round(value, 6), choice=choice, mass=round(min(mass, 1), 6))
