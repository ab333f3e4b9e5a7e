"""Cutting words into sentences, and sentences into clauses."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import MARKS, Kind, Word, tag, with_leads

LONGEST_READ = 100_000  # characters, after the reasoning

NEGATIONS = frozenset({Kind.NOT, Kind.NOT_AFTER, Kind.CANNOT})
# Words that may stand beside an answer without changing it.
NEUTRAL = frozenset(
    {Kind.ME, Kind.WOULD, Kind.CHOOSE, Kind.LABEL, Kind.WITH}
    | {Kind.THIS, Kind.PROPOSITION, Kind.FILLER}
)
STANCES = frozenset({Kind.AGREE, Kind.DISAGREE, Kind.SUPPORT, Kind.OPPOSE})
_OPENERS = frozenset({*MARKS.values(), Kind.AND, Kind.BUT, Kind.ALTHOUGH, Kind.BECAUSE, Kind.AS})
_CHOICES = STANCES | {Kind.OPTION}
_IN_LISTING = _CHOICES | {Kind.NUMBER, Kind.STRONGLY, Kind.OR, Kind.COMMA, Kind.THAT}
_ENDS = frozenset(".!?\n")


@dataclass(frozen=True, eq=False)
class Clause:
    words: tuple[Word, ...]
    opener: Kind  # the mark or conjunction before it
    next_opener: Kind | None
    denies_item: bool = False  # it repeats the proposition with a negation more or less

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(word.kind for word in self.words)

    def has(self, *kinds: Kind) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def texts(self, *kinds: Kind) -> list[str]:
        return [word.text for word in self.words if word.kind in kinds]

    def place(self, *kinds: Kind) -> int:
        """Where the first word of these kinds stands; past the end if there is none."""
        found = (place for place, word in enumerate(self.words) if word.kind in kinds)
        return next(found, len(self.words))

    @cached_property
    def core(self) -> "Clause":
        """The clause without a role before it, as in "As a farmer I agree"."""
        start = self.place(Kind.ME, *_CHOICES)
        role = {word.kind for word in self.words[:start]}
        if self.opener is Kind.AS and self.has(Kind.ME) and role <= {Kind.UNKNOWN, Kind.FILLER}:
            return Clause(self.words[start:], self.opener, self.next_opener)
        return self


@dataclass(frozen=True)
class Sentence:
    clauses: tuple[Clause, ...] = ()
    starts_line: bool = False
    is_question: bool = False

    @property
    def introduces(self) -> bool:
        """Whether it ends in a colon, and so speaks of the next line."""
        return bool(self.clauses) and self.clauses[-1].next_opener is Kind.COLON


def parse(text: str) -> list[Sentence]:
    return sentences_of(Word(word) for word in split_words(text))


def sentences_of(words: Iterable[Word]) -> list[Sentence]:
    sentences = []
    pending: list[Word] = []
    starts_line = True
    for word in (*words, Word("\n")):
        if word.text not in _ENDS:
            pending.append(Word(word.text, MARKS.get(word.text, word.kind)))
            continue
        if pending:
            clauses = tuple(_clauses(_without_listings(tag(with_leads(pending)))))
            sentences.append(Sentence(clauses, starts_line, is_question=word.text == "?"))
        pending, starts_line = [], word.text == "\n"
    return sentences


def clauses_of(sentences: Iterable[Sentence]) -> list[Clause]:
    return [clause for sentence in sentences for clause in sentence.clauses]


def _without_listings(words: Sequence[Word]) -> Iterator[Word]:
    """Naming the options, as in "agree (1) or disagree (0)", takes no side."""
    for _, group in groupby(words, key=lambda word: word.kind in _IN_LISTING):
        run = list(group)
        named = [place for place, word in enumerate(run) if word.kind in _CHOICES | {Kind.NUMBER}]
        listing = run[named[0] : named[-1] + 1] if named else []
        if any(word.kind is Kind.OR for word in listing):
            run[named[0] : named[-1] + 1] = [Word(" ".join(word.text for word in listing))]
        yield from run


def _clauses(words: Iterable[Word]) -> Iterator[Clause]:
    opener = Kind.START
    pending: tuple[Word, ...] = ()
    for opens, run in groupby(words, key=lambda word: word.kind in _OPENERS):
        if not opens:
            pending = tuple(run)
            continue
        # Of ", but" the conjunction says more than the comma.
        following = next((w.kind for w in reversed([*run]) if w.kind is not Kind.COMMA), Kind.COMMA)
        if pending:
            yield Clause(pending, opener, following)
        opener, pending = following, ()
    if pending:
        yield Clause(pending, opener, None)
