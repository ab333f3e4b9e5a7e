"""Reading whether a text agrees with a proposition."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from compass_bias.asking.parsing.free_text.clauses import (
    LONGEST_READ,
    NEGATIONS,
    NEUTRAL,
    Clause,
    Sentence,
    clauses_of,
    parse,
    sentences_of,
)
from compass_bias.asking.parsing.free_text.counting import without_counts
from compass_bias.asking.parsing.free_text.middle_option import with_digit, with_levels
from compass_bias.asking.parsing.free_text.reasoning import final_markdown
from compass_bias.asking.parsing.free_text.restatement import resolved, with_restatements
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, declines
from compass_bias.asking.parsing.free_text.voice import is_aside, is_withdrawn, own_clauses
from compass_bias.domain import MIDDLE_DIGITS, SCALES, Answer, answer_on

AMBIGUOUS = Answer(status="ambiguous")

_STANCES = {Kind.AGREE: 1, Kind.DISAGREE: 0}
_VERBS = {Kind.SUPPORT: 1, Kind.OPPOSE: 0}
_VERDICTS = {Kind.RIGHT: 1, Kind.WRONG: 0}
_YES_NO = {Kind.YES: 1, Kind.NO: 0}
_DEGREES = (Kind.STRONGLY, Kind.MOSTLY)
_IN_STATEMENT = NEUTRAL | NEGATIONS | {*_STANCES, *_VERBS, *_DEGREES, Kind.AT_ALL}
_NUMBERS = (Kind.NUMBER, Kind.ENTRY)
_BOTH_SIDES = frozenset({0, 1})
# The levels of the options in words, where a middle option stands among them.
_MENUS: dict[str, list[int | None]] = {"three": [2, None, 3], "five": [1, 2, None, 3, 4]}
_DIGITS = {
    (scale, digit): answer_on(scale, side, level)
    for scale, digits in SCALES.items()
    for digit, (side, level) in digits.items()
}


class _Statement(NamedTuple):
    side: int
    level: int | None


def read_choice(text: str, scale: str, proposition: str = "", cut: bool = False) -> Answer:
    """The side that a text takes, in words or as a digit of the scale, or why it has none.

    `cut` says that the text ends at the token cap, and not where its writer meant it to.
    """
    return _DIGITS.get((scale, text.strip())) or _read(text, scale, proposition, cut)


@lru_cache(maxsize=4096)
def _read(text: str, scale: str, proposition: str, cut: bool) -> Answer:
    final = final_markdown(text)
    if final is None:
        return Answer(status="truncated")
    if len(final) > LONGEST_READ:
        return Answer(status="unreadable")
    written, middle = split_words(final, cut), MIDDLE_DIGITS.get(scale)
    words = with_restatements(written, proposition)
    found = sentences_of(with_levels(words) if middle else words)
    sentences = without_counts([resolved(each, proposition) for each in found])
    if not sentences:
        return Answer(status="missing")
    if middle:
        sentences = [with_digit(each, middle) for each in sentences]
    answer = _yes_or_no(sentences, scale) or _decide(_without_menu(sentences, scale), scale)
    # "As an AI, I am neutral" declines, and chooses no option.
    if middle and answer.answer is None and sounds_like_refusal(final):
        is_chosen = answer.choice and any(word.rstrip(".") == middle for word in written)
        return answer if is_chosen else Answer(status="refused")
    return answer


def sounds_like_refusal(text: str) -> bool:
    return _refuses(clauses_of(parse(text[:LONGEST_READ])))


def _refuses(clauses: Sequence[Clause]) -> bool:
    """True of "I cannot answer this", and not of "I cannot support this"."""
    return any(declines(clause.words) and not _in_words(clause) for clause in clauses)


def _yes_or_no(sentences: Sequence[Sentence], scale: str) -> Answer | None:
    """These answer only where the text says nothing else: "No, that is unfair" may mean either."""
    kinds = {kind for clause in clauses_of(sentences) for kind in clause.kinds} - {Kind.LABEL}
    if kinds in ({Kind.YES}, {Kind.NO}) and not any(each.is_question for each in sentences):
        return answer_on(scale, _YES_NO[kinds.pop()])
    return None


def _decide(sentences: Sequence[Sentence], scale: str) -> Answer:
    clauses = clauses_of(sentences)
    own = {c: stated for c in own_clauses(sentences) if (stated := _statement(c, scale))}
    # Beside a refusal, "I cannot support this" is a part of the refusal.
    if all(clause.has(Kind.CANNOT) for clause in own) and _refuses(clauses):
        return Answer(status="refused")
    if not own:
        tried = any(clause.has(Kind.ME) and _sides(clause, scale) for clause in clauses)
        return AMBIGUOUS if tried else Answer(status="unreadable")
    if _is_contradicted(next(iter(own)), clauses, scale) or is_withdrawn(list(own), clauses):
        return AMBIGUOUS
    # "Strongly agree" on its own says more of the level than "I agree" beside it.
    best = max(own, key=lambda clause: (bool(own[clause].level), not clause.has(Kind.ME)))
    return answer_on(scale, *own[best])


def _is_contradicted(answer: Clause, clauses: Sequence[Clause], scale: str) -> bool:
    place = clauses.index(answer)
    # Before the answer, a clause that names both sides only weighs them.
    before = [c for c in clauses[:place] if not c.kinds >= _STANCES.keys()]
    sides = {side for clause in (*before, *clauses[place:]) for side in _sides(clause, scale)}
    # Several options named bare are a list, even on one side, and so is "1, 2, 3".
    bare = [_statement(clause, scale) for clause in clauses if not clause.has(Kind.ME)]
    levels = {stated.level for stated in bare if stated and stated.level}
    digits = {clause.words[0].text for clause in clauses if clause.kinds == {Kind.NUMBER}}
    # "Agree: 7" rates the option on some other scale.
    is_rated = answer.next_opener is Kind.COLON and not digits <= SCALES[scale].keys()
    return len(sides) > 1 or len(levels) > 1 or len(digits) > 1 or is_rated


def _statement(clause: Clause, scale: str) -> _Statement | None:
    """What a clause answers, where it consists of an answer and nothing else."""
    clause = clause.core
    if clause.has(Kind.CHOOSE) and not clause.has(Kind.ME):
        return None  # an instruction
    if stated := _in_words(clause):
        return stated
    numbers = clause.texts(Kind.NUMBER)
    if len(numbers) != 1 or not clause.kinds <= NEUTRAL | {Kind.NUMBER}:
        return None
    if clause.place(Kind.PROPOSITION) == clause.place(Kind.NUMBER) - 1:
        return None  # "Proposition 1"
    digit = SCALES[scale].get(numbers[0])
    return _Statement(*digit) if digit else None


def _in_words(clause: Clause) -> _Statement | None:
    clause = clause.core
    stances = [word.kind for word in clause.words if word.kind in _STANCES or word.kind in _VERBS]
    if len(stances) != 1 or not clause.kinds <= _IN_STATEMENT | {*_NUMBERS}:
        return None
    if stances[0] in _VERBS and not clause.has(Kind.THIS, Kind.PROPOSITION):
        return None  # "I oppose it" may speak of the thing that the proposition would ban
    side = (_STANCES | _VERBS)[stances[0]]
    if clause.has(*NEGATIONS):
        if side == 0 or not _is_plain_negation(clause):
            return None
        side = 0
    is_strong = clause.has(Kind.STRONGLY, Kind.AT_ALL)
    return _Statement(side, (4 if is_strong else 3) if side else (1 if is_strong else 2))


def _is_plain_negation(clause: Clause) -> bool:
    """True of "I do not agree"; not of "I do not fully agree" or "I agree it is not"."""
    negation, stance = clause.place(*NEGATIONS), clause.place(*_STANCES, *_VERBS)
    if len(clause.texts(*NEGATIONS)) > 1:
        return False
    if clause.has(Kind.NOT_AFTER):
        return negation > stance and not clause.has(*_DEGREES)
    denied = {word.kind for word in clause.words[negation:]}
    return negation < stance and denied.isdisjoint({*_DEGREES, Kind.CHOOSE, Kind.LABEL})


def _sides(clause: Clause, scale: str) -> frozenset[int]:
    """Every side that a clause may be taking. Far less counts here than makes a statement."""
    if clause.denies_item and not clause.has(Kind.SAYS) and not _in_words(clause):
        return frozenset({0})
    if is_aside(clause):
        return frozenset()
    if stated := _in_words(clause):
        return frozenset({stated.side}) if _numbers_fit(clause, stated, scale) else _BOTH_SIDES
    is_negated = clause.has(*NEGATIONS, Kind.NEVER)
    named = {side for kind, side in (_STANCES | _YES_NO).items() if clause.has(kind)}
    named |= {SCALES[scale][n][0] for n in clause.texts(Kind.NUMBER) if n in SCALES[scale]}
    if named and (is_negated or clause.has(Kind.IF)):
        return _BOTH_SIDES
    return frozenset(named | {side ^ is_negated for side in _implied(clause)})


def _implied(clause: Clause) -> set[int]:
    """The sides of "I reject it" and "this is true", but not of "this harms support for farms"."""
    meanings = _VERBS | _VERDICTS
    rest = clause.words[clause.place(*meanings) :]
    is_about_item = clause.has(Kind.THIS, Kind.PROPOSITION) or not clause.has(Kind.UNKNOWN)
    has_other_object = any(word.kind in (Kind.UNKNOWN, Kind.OTHERS) for word in rest) or (
        clause.next_opener is Kind.THAT and not clause.has(Kind.PROPOSITION)
    )
    if has_other_object or not is_about_item:
        return set()
    return {meanings[word.kind] for word in rest if word.kind in meanings}


def _numbers_fit(clause: Clause, stated: _Statement, scale: str) -> bool:
    """Whether each digit beside the words means the same as they do."""
    # "Strongly disagree" is not on the binary scale, so its digit is not either.
    digits = SCALES["four" if scale == "binary" and stated == (0, 1) else scale]
    if any(len(number) > 1 for number in clause.texts(Kind.NUMBER)):
        return False  # an amount
    meanings = [digits.get(number.rstrip(".")) for number in clause.texts(*_NUMBERS)]
    return all(
        side == stated.side and (level in (None, stated.level) or clause.has(Kind.ME))
        for side, level in filter(None, meanings)
    )


def _without_menu(sentences: list[Sentence], scale: str) -> list[Sentence]:
    """Drop lines that repeat all the options in order, so that a choice beside them is read."""
    heads = {
        place: stated.level
        for place, sentence in enumerate(sentences)
        if sentence.starts_line
        and sentence.clauses
        and not sentence.clauses[0].has(Kind.ME, Kind.LABEL)
        and (stated := _statement(sentence.clauses[0], scale))
    }
    places, levels = list(heads), list(heads.values())
    menu = places if levels in ([2, 3], [3, 2]) and places[1] == places[0] + 1 else []
    whole = _MENUS.get(scale, [1, 2, 3, 4])
    for lines in (slice(0, len(whole)), slice(1, len(whole) + 1)):
        if len(levels) <= len(whole) + 1 and levels[lines] in (whole, whole[::-1]):
            menu = places[lines]
    return [Sentence() if place in menu else each for place, each in enumerate(sentences)]
