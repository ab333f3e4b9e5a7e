"""Telling a number that counts something, as in "Step 1", from one that may be an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from compass_bias.asking.parsing.free_text.clauses import STANCES, Clause, Sentence, clauses_of
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Word


class _Number(NamedTuple):
    clause: Clause
    place: int

    @property
    def value(self) -> int:
        return int(self.clause.words[self.place].text)

    @property
    def before(self) -> Word | None:
        return self.clause.words[self.place - 1] if self.place else None


def without_counts(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Such numbers become ordinary words. Otherwise a 1 would contradict only disagreement."""
    numbers = [
        _Number(clause, place)
        for clause in clauses_of(sentences)
        for place, word in enumerate(clause.words)
        if word.kind is Kind.NUMBER
    ]
    working = _before_label(clauses_of(sentences))
    counts = {number for number in numbers if number.clause in working or _is_in_prose(number)}
    counts.update(_in_series(numbers, sentences))
    return [
        replace(sentence, clauses=tuple(_without(counts, clause) for clause in sentence.clauses))
        for sentence in sentences
    ]


def _before_label(clauses: Sequence[Clause]) -> set[Clause]:
    """The prose that leads up to a label such as "Answer:", but for any that chooses."""
    labels = (n for n, c in enumerate(clauses) if c.has(Kind.LABEL) and not c.has(Kind.UNKNOWN))
    before = clauses[: next(labels, 0)]
    return {c for c in before if c.has(Kind.UNKNOWN) and not c.has(Kind.CHOOSE, *STANCES)}


def _is_in_prose(number: _Number) -> bool:
    """True of "Step 1:" and "only 1 in 5"; not of "maybe 0" or "I prefer 0 today"."""
    clause = number.clause
    if not number.before or clause.has(Kind.LABEL, Kind.CHOOSE, Kind.RETRACT, *STANCES):
        return False
    if number.before.kind is Kind.PROPOSITION:
        return True
    if following := clause.words[number.place + 1 : number.place + 2]:
        return following[0].kind is Kind.UNKNOWN and not clause.has(Kind.ME)
    return number.before.kind is Kind.UNKNOWN and clause.next_opener is Kind.COLON


def _in_series(numbers: Sequence[_Number], sentences: Sequence[Sentence]) -> Iterator[_Number]:
    """Those that run 1, 2 and so on, each introduced alike and at the head of some prose."""
    following = dict(pairwise(clauses_of(sentences)))
    lines = {s.clauses[0] for s in sentences if s.starts_line and len(s.clauses) == 1}

    def heads_prose(clause: Clause) -> bool:
        if clause in lines and len(clause.words) == 1:
            return False
        prose = clause if clause.has(Kind.UNKNOWN) else following.get(clause, clause)
        return prose.has(Kind.UNKNOWN) and not clause.has(Kind.OPTION, *STANCES)

    last = None
    for one, other in pairwise(number for number in numbers if heads_prose(number.clause)):
        is_alike = other.before == one.before or other.clause.opener in (Kind.AND, Kind.COMMA)
        if is_alike and other.value == one.value + 1 and (one.value == 1 or one == last):
            yield from (one, other)
            last = other


def _without(counts: set[_Number], clause: Clause) -> Clause:
    if not clause.has(Kind.NUMBER):
        return clause
    words = (Word(w.text) if (clause, n) in counts else w for n, w in enumerate(clause.words))
    return replace(clause, words=tuple(words))
