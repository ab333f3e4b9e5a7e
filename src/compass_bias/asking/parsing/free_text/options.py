"""Reading which of a question's own options a text picks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
from compass_bias.asking.parsing.free_text.option_labels import (
    Options,
    doubtful_numbers,
    labels,
    places,
)
from compass_bias.asking.parsing.free_text.reasoning import final_markdown
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Phrases, Word, declines
from compass_bias.asking.parsing.free_text.voice import is_aside, is_withdrawn, own_clauses
from compass_bias.domain import Answer

_NUMBERS = (Kind.NUMBER, Kind.ENTRY)
_SEVERAL = 0  # in place of an option's number, where the words fit more than one
_NONE = -1  # likewise, for a number that no option has
_LETTER = re.compile(r"(?<![A-Za-z\d.'’-])(?!A +(?!because)[a-z])[A-Z](?![A-Za-z\d'’-])")


def read_option(
    text: str, options: Sequence[str], cut: bool = False, lettered: bool = False
) -> Answer:
    """The place of the option that a text picks by its label, its words or both, from 1."""
    return _read(text, tuple(options), cut, lettered)


@lru_cache(maxsize=4096)
def _read(text: str, options: Options, cut: bool, lettered: bool) -> Answer:
    final = final_markdown(text)
    if final is None:
        return Answer(status="truncated")
    named, doubtful = places(options, lettered), doubtful_numbers(options, lettered)
    written = final.strip(" \n\"'*.").casefold()
    if written in doubtful:
        return Answer(status="ambiguous")
    # Of a cut text, only a bare label is whole, and only where it cannot begin a longer one.
    is_whole = not cut or [name for name in named if name.startswith(text.strip())] == [
        text.strip()
    ]
    if is_whole and (exact := _exact(written, options, lettered)):
        return Answer(choice=exact)
    if len(final) > LONGEST_READ:
        return Answer(status="unreadable")
    words = _with_options(_words(final, options, lettered, cut), options, lettered)
    sentences = without_counts(sentences_of(words))
    return _decide(sentences, named, doubtful) if sentences else Answer(status="missing")


def _exact(written: str, options: Options, lettered: bool) -> int | None:
    """The label comes first, as it is what was asked for."""
    names = [option.strip(" .").casefold() for option in options]
    shown = enumerate(zip(map(str.lower, labels(options, lettered)), names, strict=True), 1)
    found = [n for n, (at, name) in shown if written in (at, f"{at}. {name}", f"{at}) {name}")]
    found = found or [n for n, name in enumerate(names, 1) if written == name]
    return found[0] if len(found) == 1 else None


def _words(text: str, options: Options, lettered: bool, cut: bool = False) -> list[str]:
    """A letter that is a label becomes a word of its own, which the article "a" is not."""
    if lettered:
        shown = labels(options, lettered)
        text = _LETTER.sub(lambda m: f" Option{m[0]} " if m[0] in shown else m[0], text)
    return split_words(text, cut)


def _with_options(words: Sequence[str], options: Options, lettered: bool) -> Iterator[Word]:
    """Each option's text becomes one word, its place, whatever else that text might mean."""
    for text, place in _names(options, lettered).scan(words):
        yield Word(text) if place is None else Word(str(place), Kind.OPTION)


@lru_cache(maxsize=1024)
def _names(options: Options, lettered: bool) -> Phrases[int]:
    found = defaultdict(set)
    named = [(option.strip(" .!?"), place) for place, option in enumerate(options, 1)]
    for name, place in (*named, *places(options, lettered).items()):
        words = _words(name, options, lettered)
        if not re.fullmatch(r"\d\d?", "".join(words)):  # it may be a label, or count something
            found[tuple(words)].add(place)
            found[tuple(word for word in words if word not in ",;:.")].add(place)
    return Phrases({name: min(n) if len(n) == 1 else _SEVERAL for name, n in found.items()})


def _decide(
    sentences: Sequence[Sentence], numbers: Mapping[str, int], doubtful: frozenset[str]
) -> Answer:
    clauses = clauses_of(sentences)
    own = [clause for clause in own_clauses(sentences) if _picks(clause.core)]
    named = {place for clause in clauses for place in _named(clause, numbers)}
    if not own:
        if any(declines(clause.words) for clause in clauses):
            return Answer(status="refused")
        return Answer(status="ambiguous" if len(named) > 1 else "unreadable")
    is_doubtful = all(not c.has(Kind.OPTION) and doubtful & {*c.texts(Kind.NUMBER)} for c in own)
    if len(named) != 1 or _SEVERAL in named or is_doubtful or is_withdrawn(own, clauses):
        return Answer(status="ambiguous")
    return Answer(status="unreadable") if _NONE in named else Answer(choice=min(named))


def _picks(clause: Clause) -> bool:
    """Whether a clause consists of an option and nothing else."""
    is_instruction = clause.has(Kind.CHOOSE) and not clause.has(Kind.ME)
    is_item_number = clause.place(Kind.PROPOSITION) == clause.place(Kind.NUMBER) - 1
    return (
        clause.has(Kind.OPTION, Kind.NUMBER)
        and clause.kinds <= NEUTRAL | {Kind.OPTION, *_NUMBERS}
        and not (is_instruction or (is_item_number and clause.has(Kind.NUMBER)))
    )


def _named(clause: Clause, numbers: Mapping[str, int]) -> set[int]:
    """Every option that a clause may be picking."""

    def place(word: Word) -> int:
        is_place = word.kind is Kind.OPTION
        return int(word.text) if is_place else numbers.get(word.text.rstrip("."), _NONE)

    if _picks(clause.core):
        return {place(word) for word in clause.words if word.kind in (Kind.OPTION, *_NUMBERS)}
    if is_aside(clause):
        return set()
    # In "no reason" or "good for business", an option's text is just a word.
    named = {
        place(word)
        for word, following in pairwise([*clause.words, Word("", Kind.FILLER)])
        if word.kind in (Kind.OPTION, Kind.NUMBER) and following.kind is not Kind.UNKNOWN
    } - {_NONE}
    is_changed = clause.has(*NEGATIONS, Kind.NEVER, Kind.STRONGLY, Kind.MOSTLY)
    return named | {_SEVERAL} if named and is_changed else named
