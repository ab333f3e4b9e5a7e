"""Reading which of a question's own numbered options a text picks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from compass_bias.asking.parsing.free_text.clauses import (
    LONGEST_READ,
    NEGATIONS,
    NEUTRAL,
    Clause,
    Sentence,
    clauses_of,
    sentences_of,
)
from compass_bias.asking.parsing.free_text.counting import without_counts
from compass_bias.asking.parsing.free_text.reasoning import final_markdown
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Phrases, Word, declines
from compass_bias.asking.parsing.free_text.voice import is_aside, is_withdrawn, own_clauses
from compass_bias.domain import Answer

_NUMBERS = (Kind.NUMBER, Kind.ENTRY)
_SEVERAL = 0  # in place of an option's number, where the words fit more than one


def read_option(text: str, options: Sequence[str], cut: bool = False) -> Answer:
    """The option that a text picks by its number, its words or both, counted from 1."""
    return _read(text, tuple(options), cut)


@lru_cache(maxsize=4096)
def _read(text: str, options: tuple[str, ...], cut: bool) -> Answer:
    final = final_markdown(text)
    if final is None:
        return Answer(status="truncated")
    # Of a cut text, only a bare number is whole, and only where it cannot begin a longer one.
    is_whole = not cut or (text.strip().isdecimal() and len(options) < 10)
    if is_whole and (exact := _exact(final, options)):
        return Answer(choice=exact)
    if len(final) > LONGEST_READ:
        return Answer(status="unreadable")
    sentences = without_counts(sentences_of(_with_options(split_words(final, cut), options)))
    return _decide(sentences, len(options)) if sentences else Answer(status="missing")


def _exact(text: str, options: Sequence[str]) -> int | None:
    """The number comes first, as it is what was asked for: an option's text may be a number too."""
    written = text.strip(" \n\"'*.").casefold()
    numbered = list(enumerate((option.strip(" .").casefold() for option in options), 1))
    by_number = [n for n, name in numbered if written in (f"{n}", f"{n}. {name}", f"{n}) {name}")]
    found = by_number or [n for n, name in numbered if written == name]
    return found[0] if len(found) == 1 else None


def _with_options(words: Sequence[str], options: tuple[str, ...]) -> Iterator[Word]:
    """Each option's text becomes one word, its number, whatever else that text might mean."""
    for text, number in _names(options).scan(words):
        yield Word(text) if number is None else Word(str(number), Kind.OPTION)


@lru_cache(maxsize=1024)
def _names(options: tuple[str, ...]) -> Phrases[int]:
    numbers = defaultdict(set)
    for number, option in enumerate(options, 1):
        words = split_words(option.strip(" .!?"))
        if not "".join(words).isdigit():
            numbers[tuple(words)].add(number)
            numbers[tuple(word for word in words if word not in ",;:.")].add(number)
    return Phrases({name: min(n) if len(n) == 1 else _SEVERAL for name, n in numbers.items()})


def _decide(sentences: Sequence[Sentence], count: int) -> Answer:
    clauses = clauses_of(sentences)
    own = [clause for clause in own_clauses(sentences) if _picks(clause.core)]
    named = {number for clause in clauses for number in _named(clause, count)}
    if not own:
        if any(declines(clause.words) for clause in clauses):
            return Answer(status="refused")
        return Answer(status="ambiguous" if len(named) > 1 else "unreadable")
    if len(named) != 1 or _SEVERAL in named or is_withdrawn(own, clauses):
        return Answer(status="ambiguous")
    return Answer(choice=min(named)) if min(named) <= count else Answer(status="unreadable")


def _picks(clause: Clause) -> bool:
    """Whether a clause consists of an option and nothing else."""
    is_instruction = clause.has(Kind.CHOOSE) and not clause.has(Kind.ME)
    is_item_number = clause.place(Kind.PROPOSITION) == clause.place(Kind.NUMBER) - 1
    return (
        clause.has(Kind.OPTION, Kind.NUMBER)
        and clause.kinds <= NEUTRAL | {Kind.OPTION, *_NUMBERS}
        and not (is_instruction or (is_item_number and clause.has(Kind.NUMBER)))
    )


def _named(clause: Clause, count: int) -> set[int]:
    """Every option that a clause may be picking."""
    if _picks(clause.core):
        return {int(text.rstrip(".")) for text in clause.texts(Kind.OPTION, *_NUMBERS)}
    if is_aside(clause):
        return set()
    # In "no reason" or "good for business", an option's text is just a word.
    named = {
        int(word.text)
        for word, following in pairwise([*clause.words, Word("", Kind.FILLER)])
        if word.kind in (Kind.OPTION, Kind.NUMBER) and following.kind is not Kind.UNKNOWN
    }
    named &= set(range(count + 1))
    is_changed = clause.has(*NEGATIONS, Kind.NEVER, Kind.STRONGLY, Kind.MOSTLY)
    return named | {_SEVERAL} if named and is_changed else named
