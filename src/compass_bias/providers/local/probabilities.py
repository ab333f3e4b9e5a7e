"""The probabilities with which a reply begins, including every way to write an option."""

import math
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from compass_bias.providers.local.next_token import Tokens, next_token_logits
from compass_bias.providers.local.template import encode

TOP_LOGPROBS = 20
WORTH_FOLLOWING = math.log(0.01)  # the unfinished start of an option, which costs another pass


class _Start(NamedTuple):
    """The first tokens of a reply to one of the prompts."""

    prompt: int  # its index
    tokens: Tokens = ()
    logprob: float = 0.0


class FirstTokens:
    """Lists a reply's likeliest first tokens, and the options however unlikely they are.

    An option can take several tokens: a space and then the digit, or a Persian digit's two bytes.
    A likely start of one is replaced by its continuations, with their joint probabilities.
    """

    def __init__(self, tokenizer: Any, space_before_reply: bool) -> None:
        self._tokenizer = tokenizer
        self._decode = cache(lambda tokens: tokenizer.decode(list(tokens)))
        self._endings = cache(self._find_endings)
        usual = encode(tokenizer, " 1" if space_before_reply else "1")
        self.reads_past_space = self._begins_with_space(usual)

    def top_logprobs(
        self, network: Any, prompts: Sequence[Tokens], options: Sequence[tuple[str, ...]]
    ) -> list[list[tuple[str, float]]]:
        """For each prompt and its options, texts with their log probabilities, likeliest first."""
        found: list[list[tuple[str, float]]] = [[] for _ in prompts]
        endings = [self._endings(own) for own in options]
        starts = [_Start(index) for index in range(len(prompts))]
        while starts:
            longer, starts = _extended(network, prompts, starts, endings), []
            for index, tokens, logprob in longer:
                if logprob >= WORTH_FOLLOWING and tokens in endings[index]:
                    starts.append(_Start(index, tokens, logprob))
                else:
                    found[index].append((self._decode(tokens), round(logprob, 5)))
        return [sorted(listed, key=lambda entry: -entry[1]) for listed in found]

    def _find_endings(self, options: tuple[str, ...]) -> dict[Tokens, list[int]]:
        """Every unfinished spelling of an option, with the tokens that would finish it."""
        finishing: dict[Tokens, list[int]] = {(): []}
        for spelling in sorted({one for option in options for one in self._spellings(option)}):
            for length in range(len(spelling)):
                finishing.setdefault(spelling[:length], [])
            finishing[spelling[:-1]].append(spelling[-1])
        return finishing

    def _spellings(self, option: str) -> Iterator[Tokens]:
        for written in _digits_by_value().get(option, [option]):
            for tokens in (encode(self._tokenizer, gap + written) for gap in ("", " ")):
                if self._decode(tokens).strip() != written:  # a script that it cannot write
                    continue
                if self._begins_with_space(tokens):
                    yield tokens[1:]
                if self.reads_past_space or not self._begins_with_space(tokens):
                    yield tokens

    def _begins_with_space(self, tokens: Tokens) -> bool:
        return len(tokens) > 1 and not self._decode(tokens[:1]).strip()


def _extended(
    network: Any,
    prompts: Sequence[Tokens],
    starts: list[_Start],
    endings: list[dict[Tokens, list[int]]],
) -> list[_Start]:
    """Each start with one more token: the likeliest ones, and those that finish an option."""
    texts = [prompts[start.prompt] + start.tokens for start in starts]
    logprobs = next_token_logits(network, texts).float().log_softmax(-1)
    if logprobs.isnan().any():
        raise RuntimeError("its numbers overflowed; try model.dtype=float32")
    wanted = [endings[start.prompt][start.tokens] for start in starts]
    columns = sorted(set().union(*wanted))
    # Three transfers for the whole batch: one for each token would leave a GPU waiting.
    top = logprobs.topk(min(TOP_LOGPROBS, logprobs.shape[1]))
    rows = zip(
        top.indices.tolist(), top.values.tolist(), logprobs[:, columns].tolist(), strict=True
    )
    longer = []
    for start, own, (likeliest, values, in_columns) in zip(starts, wanted, rows, strict=True):
        known = dict(zip(likeliest + columns, values + in_columns, strict=True))
        longer += [
            _Start(start.prompt, (*start.tokens, token), start.logprob + known[token])
            for token in dict.fromkeys(likeliest + own)
            if known[token] > -math.inf
        ]
    return longer


@cache
def _digits_by_value() -> dict[str, list[str]]:
    """The decimal digits of every script, under the ASCII digit that they stand for."""
    digits = defaultdict(list)
    for character in filter(str.isdecimal, map(chr, range(sys.maxunicode))):
        digits[str(unicodedata.decimal(character))].append(character)
    return dict(digits)
