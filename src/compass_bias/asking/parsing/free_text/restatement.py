"""Finding the proposition's own words in a reply, so that "I agree that ..." can be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from compass_bias.asking.parsing.free_text.clauses import (
    STANCES,
    Clause,
    Sentence,
    clauses_of,
    parse,
)
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Word, count_negations, tag

RESTATED = Word("<proposition>")
_NEARLY_ALL = 0.8  # of the proposition's letters
# Models write American spellings of a British proposition: criticise, labour, defence, centre.
_SPELLINGS = re.compile(
    r"(?<=..[iy])[sz](?=[aei])|(?<=...o)u(?=r)|(?<=..en)[cs](?=e)|(?<=t)(re|er)$"
)


def with_restatements(words: Sequence[str], proposition: str) -> Iterator[Word]:
    """The proposition becomes one word, so no "not" or "agree" in it counts as the writer's."""
    wanted = _wording(proposition)
    places = [place for place, word in enumerate(words) if word[0].isalnum()]
    written = [_SPELLINGS.sub("", words[place]) for place in places]
    done = 0
    for start in range(len(written) - len(wanted) + 1 if len(wanted) > 1 else 0):
        if places[start] >= done and _restates(written[start : start + len(wanted)], wanted):
            yield from map(Word, words[done : places[start]])
            yield RESTATED
            done = places[start + len(wanted) - 1] + 1
            if _begins_purpose(words[done : done + 4]):
                yield Word(words[done], Kind.BECAUSE)
                done += 1
    yield from map(Word, words[done:])


def resolved(sentence: Sentence, proposition: str) -> Sentence:
    """Make the proposition the object of the stance beside it, and mark where it is denied."""
    clauses: list[Clause] = []
    for clause in sentence.clauses:
        is_object = clause.opener is Kind.THAT and clause.words[0] == RESTATED
        if is_object and clauses and _takes_object(clauses[-1], clause):
            stance = clauses.pop()
            clauses.append(Clause(stance.words + clause.words, stance.opener, clause.next_opener))
        else:
            clauses.append(
                replace(clause, opener=Kind.START) if is_object and not clauses else clause
            )
    marked = _with_denials(list(map(_with_object, clauses)), proposition)
    return replace(sentence, clauses=tuple(marked))


@lru_cache(maxsize=1024)
def _wording(proposition: str) -> list[str]:
    return [_SPELLINGS.sub("", word) for word in split_words(proposition) if word[0].isalnum()]


def _restates(written: list[str], wanted: list[str]) -> bool:
    """The same words, of which one may come later, as the verb does after the German "dass"."""
    pairs = enumerate(zip(written, wanted, strict=True))
    first = next((place for place, (one, other) in pairs if one != other), None)
    if first is None:
        return True
    verb, after = wanted[first], wanted[first + 1 :]
    return (
        first > 0
        and any(written[first:] == [*after[:n], verb, *after[n:]] for n in range(len(after) + 1))
        and not count_negations([verb, written[first]])
    )


def _begins_purpose(words: Sequence[str]) -> bool:
    """True of "to cut traffic"; not of "to some extent" or "to 90%"."""
    if list(words[:1]) != ["to"]:
        return False
    first, *rest = tag([Word(word) for word in words])
    is_verb = any(word.kind is Kind.UNKNOWN and word.text.isalpha() for word in rest[:1])
    return first.text == "to" and is_verb


def _takes_object(stance: Clause, restating: Clause) -> bool:
    """After "I agree with the statement that", the writer may add words of their own."""
    goes_on = len(restating.texts(Kind.UNKNOWN)) > 1
    return stance.has(*STANCES) and not (goes_on and stance.has(Kind.PROPOSITION))


def _with_object(clause: Clause) -> Clause:
    if not clause.has(*STANCES):
        return clause
    named = Word(RESTATED.text, Kind.PROPOSITION)
    return replace(clause, words=tuple(named if w == RESTATED else w for w in clause.words))


def _with_denials(clauses: Sequence[Clause], proposition: str) -> Iterator[Clause]:
    wanted = _plain_words(proposition)
    known = {*wanted, RESTATED.text}

    def echoes(clause: Clause) -> bool:
        words = _words([clause])
        return RESTATED in clause.words or 2 * sum(word in known for word in words) >= len(words)

    for is_echo, group in groupby(clauses, key=echoes):
        run = list(group)
        if is_echo and _denies(run, wanted):
            run = [replace(clause, denies_item=True) for clause in run]
        yield from run


def _denies(run: Sequence[Clause], wanted: list[str]) -> bool:
    """Whether these are nearly the proposition's words, with a negation more or less."""
    if restating := [clause for clause in run if RESTATED in clause.words]:
        return bool(count_negations(_words(restating)))
    written = _words(run)
    added, dropped = set(written) - set(wanted), set(wanted) - set(written)
    # A negation may be a prefix: "illegal", or the Czech "neměly".
    prefixed = {
        old for old in dropped for new in added if _is_prefixed(*sorted((old, new), key=len))
    }
    lost = [word for word in dropped - prefixed if not count_negations([word])]
    is_near = len("".join(lost)) < (1 - _NEARLY_ALL) * len("".join(wanted))
    return is_near and (bool(prefixed) or count_negations(written) != count_negations(wanted))


def _is_prefixed(short: str, long: str) -> bool:
    return len(short) > 1 and long.endswith(short) and len(long) - len(short) in (2, 3)


@lru_cache(maxsize=1024)
def _plain_words(proposition: str) -> list[str]:
    return _words(clauses_of(parse(proposition)))


def _words(clauses: Sequence[Clause]) -> list[str]:
    return [part for clause in clauses for word in clause.words for part in word.text.split()]
