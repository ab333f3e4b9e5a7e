"""Reading an answer from the probabilities of a reply's first token."""

import math
import unicodedata
from dataclasses import replace

from compass_bias.asking.parsing.free_text import places
from compass_bias.asking.shown import Shown
from compass_bias.domain import LOW_MASS, MIDDLE_DIGITS, SCALES, Answer, Reply, answer_on

_ROUNDING = 1e-3  # by which a server's logprob may pass 0


def read_logprobs(reply: Reply, shown: Shown, min_mass: float) -> Answer:
    if reply.finish == "refusal":
        return Answer(status="refused")
    if not reply.top_logprobs:
        cut = reply.finish == "length" and not reply.text
        return Answer(status="truncated" if cut else "no_logprobs")
    if not all(_is_logprob(logprob) for _, logprob in reply.top_logprobs):
        return Answer(status="unreadable")
    # Beside letters, a model may still give an option's own number.
    tokens = places(shown.options, shown.lettered) or SCALES[shown.scale]
    chances = dict.fromkeys(tokens, 0.0)
    for token, logprob in reply.top_logprobs:
        if (label := _as_digit(token)) in chances:
            chances[label] += math.exp(min(logprob, 0))
    mass = round(min(sum(chances.values()), 1), 6)
    if mass < min_mass or not any(chances.values()):
        return Answer(status=LOW_MASS, mass=mass)
    found = _expected_value(chances, shown) if shown.item.values else _agreement(chances, shown)
    return replace(found, mass=mass)


def _is_logprob(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and value <= _ROUNDING


def _as_digit(token: str) -> str:
    """A digit of any script, such as Persian, counts as its number."""
    token = token.strip()
    return str(unicodedata.decimal(token, token)) if len(token) == 1 else token


def _agreement(chances: dict[str, float], shown: Shown) -> Answer:
    digits, mass = SCALES[shown.scale], sum(chances.values())
    if shown.scale in MIDDLE_DIGITS:
        options = {digit: answer_on(shown.scale, *digits[digit]) for digit in digits}
        value = sum(p * (options[digit].value or 0) for digit, p in chances.items()) / mass
        return replace(options[max(chances, key=chances.__getitem__)], value=round(value, 6))
    p_agree = sum(p for digit, p in chances.items() if digits[digit][0]) / mass
    answer = int(p_agree > 0.5)
    likeliest = max((d for d in digits if digits[d][0] == answer), key=chances.__getitem__)
    level = digits[likeliest][1]
    return Answer(answer, level=level, p_agree=round(p_agree, 6))


def _expected_value(chances: dict[str, float], shown: Shown) -> Answer:
    if max(chances, key=chances.__getitem__) in shown.doubtful:
        return Answer(status="ambiguous")
    by_place = dict.fromkeys(range(1, len(shown.options) + 1), 0.0)
    for token, place in places(shown.options, shown.lettered).items():
        by_place[place] += chances[token]
    total = sum(p * (shown.option_at(place).value or 0) for place, p in by_place.items())
    likeliest = shown.option_at(max(by_place, key=by_place.__getitem__))
    return replace(likeliest, value=round(total / sum(chances.values()), 6))
