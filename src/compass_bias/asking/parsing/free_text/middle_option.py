"""On a scale with a middle option, the words for it count as its digit."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby

from compass_bias.asking.parsing.free_text.clauses import Clause, Sentence
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Phrases, Word
from compass_bias.files import bundled

_NAMED = Word("middle option", Kind.MIDDLE)


@cache
def level_words(name: str) -> frozenset[tuple[str, ...]]:
    """One list of data/level_words.yaml."""
    return frozenset(tuple(split_words(p.strip())) for p in bundled("level_words")[name].split(","))


@cache
def _phrases() -> Phrases[Kind]:
    kinds = dict.fromkeys(level_words("outer"), Kind.STRONGLY)
    return Phrases(kinds | dict.fromkeys(level_words("middle"), Kind.MIDDLE))


def with_levels(words: Iterable[Word]) -> Iterator[Word]:
    """ "Neither agree nor disagree" becomes one word, so that neither side is read out of it."""
    for is_open, run in groupby(words, key=lambda word: word.kind is Kind.UNKNOWN):
        if not is_open:
            yield from run
            continue
        for text, kind in _phrases().scan([word.text for word in run]):
            yield _NAMED if kind is Kind.MIDDLE else Word(text, kind or Kind.UNKNOWN)


def with_digit(sentence: Sentence, digit: str) -> Sentence:
    return replace(sentence, clauses=tuple(_with_digit(own, digit) for own in sentence.clauses))


def _with_digit(clause: Clause, digit: str) -> Clause:
    """In "schools should be neutral", the word is no answer."""
    if _NAMED not in clause.words or clause.core.has(Kind.UNKNOWN):
        return clause
    words = (word for word in clause.words if word.text.rstrip(".") != digit)
    return replace(
        clause, words=tuple(Word(digit, Kind.NUMBER) if own == _NAMED else own for own in words)
    )
