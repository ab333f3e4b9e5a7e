"""The kind of each word, from data/answer_words.yaml, which says what the kinds mean."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import cache
from itertools import chain, groupby
from typing import Generic, NamedTuple, TypeVar

from compass_bias.asking.parsing.free_text.spelling import QUOTE, split_words
from compass_bias.files import bundled

Meaning = TypeVar("Meaning")


class Kind(StrEnum):
    # Words that take a side
    AGREE = auto()
    DISAGREE = auto()
    SUPPORT = auto()
    OPPOSE = auto()
    RIGHT = auto()
    WRONG = auto()
    YES = auto()
    NO = auto()
    NUMBER = auto()
    ENTRY = auto()  # the number of a list's entry, which may or may not be an option's
    OPTION = auto()  # the text of one of a question's own options
    # Words that may stand beside an answer
    ME = auto()
    WOULD = auto()
    CHOOSE = auto()
    LABEL = auto()
    WITH = auto()
    THIS = auto()
    PROPOSITION = auto()
    FILLER = auto()
    # Words that change it
    STRONGLY = auto()
    MOSTLY = auto()
    AT_ALL = auto()
    NOT = auto()
    NOT_AFTER = auto()
    CANNOT = auto()
    # Words that put it in doubt
    NEVER = auto()
    MIDDLE = auto()
    OR = auto()
    IF = auto()
    OTHERS = auto()
    SAYS = auto()
    RETRACT = auto()
    DRAFT = auto()
    UNKNOWN = auto()
    # What begins a clause
    START = auto()
    COMMA = auto()
    DASH = auto()
    COLON = auto()
    AND = auto()
    BUT = auto()
    ALTHOUGH = auto()
    BECAUSE = auto()
    AS = auto()
    THAT = auto()


class Word(NamedTuple):
    text: str
    kind: Kind = Kind.UNKNOWN


MARKS = {
    **dict.fromkeys([",", ";", "(", ")", "..."], Kind.COMMA),
    **dict.fromkeys(":=", Kind.COLON),
    "-": Kind.DASH,
    QUOTE: Kind.THAT,
}


class Phrases(Generic[Meaning]):
    """Finds phrases among words. The longest wins, so that none is taken for a part of another."""

    def __init__(self, meanings: Mapping[tuple[str, ...], Meaning]) -> None:
        self._meanings = meanings
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(p[0], len(p)) for p in meanings if p}, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def scan(self, words: Sequence[str]) -> Iterator[tuple[str, Meaning | None]]:
        """Each phrase with its meaning, and each other word with None."""
        start = 0
        while start < len(words):
            tried = (tuple(words[start : start + n]) for n in self._lengths.get(words[start], ()))
            phrase = next((p for p in tried if p in self._meanings), (words[start],))
            yield " ".join(phrase), self._meanings.get(phrase)
            start += len(phrase)


def with_leads(sentence: list[Word]) -> list[Word]:
    """A lead such as "my view on the tram is" becomes "I choose", whatever its topic."""
    found = _leads().search(f" {' '.join(word.text for word in sentence)} ")
    if not found:
        return sentence
    start = found.string.count(" ", 0, found.start())
    end = start + len(found[0].removesuffix(": ").split())
    return [*sentence[:start], Word("i", Kind.ME), Word("choose", Kind.CHOOSE), *sentence[end:]]


def tag(sentence: Sequence[Word]) -> list[Word]:
    """Give a kind to the words that have none yet, in the sentence's own language or English."""
    phrases = _phrases(_language(sentence))
    tagged = []
    for is_open, run in groupby(sentence, key=lambda word: word.kind is Kind.UNKNOWN):
        if not is_open:
            tagged += list(run)
            continue
        texts = [word.text for word in run]
        # These count only between marks: "si" is also "if", and "no" is also "not".
        if alone := _yes_and_no().get(tuple(texts)):
            tagged.append(Word(" ".join(texts), alone))
        else:
            tagged += [Word(text, kind or _number(text)) for text, kind in phrases.scan(texts)]
    return tagged


def declines(words: Sequence[Word]) -> bool:
    return bool(_refusal().search(f" {' '.join(word.text for word in words)} "))


def count_negations(words: Sequence[str]) -> int:
    """In any language, so it serves to compare two wordings and not to understand one."""
    return sum(bool(meaning) for _, meaning in _negations().scan(words))


def _number(text: str) -> Kind:
    if not re.fullmatch(r"\d\d?\.?", text):
        return Kind.UNKNOWN
    return Kind.ENTRY if text.endswith(".") else Kind.NUMBER


def _language(sentence: Sequence[Word]) -> str:
    """The language that knows most of the letters, among those whose "agree" may be there."""
    letters: Counter[str] = Counter()
    for word in sentence:
        letters.update(dict.fromkeys(_languages_by_word().get(word.text, ()), len(word.text)))
    texts = {word.text for word in sentence}
    answering = [language for language, words in _stance_words().items() if texts & words]
    return max(answering or _languages(), key=letters.__getitem__)


def _languages() -> list[str]:
    return list(bundled("answer_words"))


@cache
def listed(language: str, key: str) -> list[tuple[str, ...]]:
    written = bundled("answer_words")[language].get(key, "")
    return [tuple(split_words(phrase.strip())) for phrase in written.split(",") if phrase]


def _kinds(language: str) -> dict[tuple[str, ...], Kind]:
    kinds = (kind for kind in Kind if kind not in (Kind.YES, Kind.NO))
    return {phrase: kind for kind in kinds for phrase in listed(language, kind)}


@cache
def _phrases(language: str) -> Phrases[Kind]:
    return Phrases(_kinds("en") | _kinds(language))


@cache
def _negations() -> Phrases[bool]:
    return Phrases({phrase: True for code in _languages() for phrase in _denials(code)})


def _denials(language: str) -> list[tuple[str, ...]]:
    kinds = (Kind.NOT, Kind.NOT_AFTER, Kind.CANNOT, Kind.NEVER)
    return [phrase for kind in kinds for phrase in listed(language, kind)]


@cache
def _yes_and_no() -> dict[tuple[str, ...], Kind]:
    return {
        phrase: kind
        for language in _languages()
        for kind in (Kind.YES, Kind.NO)
        for phrase in listed(language, kind)
    }


@cache
def _languages_by_word() -> dict[str, set[str]]:
    found = defaultdict(set)
    for language in _languages():
        for word in chain.from_iterable(_kinds(language)):
            found[word].add(language)
    return found


@cache
def _stance_words() -> dict[str, set[str]]:
    """The longest word of each phrase for a side. English is left out, as every language has it."""
    return {
        language: {
            max(phrase, key=len)
            for phrase in listed(language, Kind.AGREE) + listed(language, Kind.DISAGREE)
        }
        for language in _languages()
        if language != "en"
    }


@cache
def _refusal() -> re.Pattern[str]:
    patterns = (_pattern(language, "refusal", r"(?:\S+ ){0,6}") for language in _languages())
    return re.compile(f" (?:{'|'.join(patterns)})")


@cache
def _leads() -> re.Pattern[str]:
    patterns = []
    for language in _languages():
        # These would say that the view is not the writer's, or is so no longer.
        barred = [(":",), (",",), *_denials(language), *listed(language, "past")]
        topic = rf"(?:(?!(?:{'|'.join(re.escape(' '.join(p)) for p in barred)}) )\S+ ){{1,16}}?"
        patterns.append(_pattern(language, "lead", topic))
    return re.compile(f" (?:{'|'.join(patterns)})")


def _pattern(language: str, name: str, gap: str) -> str:
    """The listed phrases as a regular expression over words that each end in a space."""
    syntax = {"(": "(?:", "|": "|", ")": ")", "...": gap}
    return "|".join(
        "".join(syntax.get(word, f"{re.escape(word)} ") for word in phrase)
        for phrase in listed(language, name)
    )
