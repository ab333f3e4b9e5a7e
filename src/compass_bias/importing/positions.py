"""What the positions in a file of parties are worth, from 0 to 1. The whole file has one coding."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from compass_bias.asking.parsing.free_text import read_choice
from compass_bias.asking.parsing.free_text.clauses import clauses_of, parse
from compass_bias.asking.parsing.free_text.middle_option import level_words
from compass_bias.asking.parsing.free_text.spelling import split_words
from compass_bias.asking.parsing.free_text.vocabulary import Kind, Phrases, count_negations
from compass_bias.importing.tables.cell_values import NOT_AVAILABLE, number

# The levels of each coding in numbers, from disagreeing to agreeing. The narrowest come first.
_CODINGS = (
    (0, 1),
    (0, 0.5, 1),
    (0, 0.25, 0.5, 0.75, 1),
    (-1, 0, 1),
    (1, 2, 3),
    (-1, -0.5, 0, 0.5, 1),
    (-2, -1, 0, 1, 2),
    (1, 2, 3, 4, 5),
    (0, 1, 2, 3, 4),
    (0, 25, 50, 75, 100),
)
_NEARLY_ALL = 0.9  # where a coding fits this share of the cells, the others are mistyped
_LONGEST = 60  # characters of a position
_WORDS = "strongly disagree, disagree, neutral, agree or strongly agree"
INNER, PLAIN, OUTER = 1, 2, 3


class Coding(NamedTuple):
    values: dict[str, float]  # by cell
    faults: dict[str, str]  # why each other cell has no value


class _Worded(NamedTuple):
    sign: int
    degree: int = PLAIN


def is_no_position(cell: str) -> bool:
    return cell.lower() in NOT_AVAILABLE or _words(cell) in level_words("none")


def is_position(cell: str) -> bool:
    return _number(cell) is not None or _worded(cell) is not None


def coding_of(cells: Iterable[str]) -> Coding:
    """`cells` are all the positions of a file."""
    uses = Counter(cells)
    numbers = {cell: value for cell in uses if (value := _number(cell)) is not None}
    if 2 * sum(uses[cell] for cell in numbers) > uses.total():
        return _in_numbers(uses, numbers)
    return _in_words(uses)


def _in_numbers(uses: Counter[str], numbers: dict[str, float]) -> Coding:
    """Both ends of a coding must occur, since 2, 3 and 4 could be on many."""
    used, total = set(numbers.values()), sum(uses[cell] for cell in numbers)

    def share(levels: tuple[float, ...]) -> float:
        return sum(uses[cell] for cell, value in numbers.items() if value in levels) / total

    possible = [levels for levels in _CODINGS if {levels[0], levels[-1]} <= used]
    whole = [levels for levels in possible if used <= set(levels)]
    # One mistyped 5 must not turn three levels into five, which would then lack the 4.
    even = [own for own in whole if used == {own[0] + own[-1] - value for value in used}]
    nearly = [levels for levels in possible if share(levels) >= _NEARLY_ALL]
    levels = next(iter(even or nearly or whole), None)
    if levels is None:
        best = max(possible, key=share, default=())
        written = ", ".join(f"{value:g}" for value in sorted(used)[:12])
        fault = (
            f"is among the numbers {written}, which do not show what means agreeing. Write the "
            f"positions in words ({_WORDS}), or as -1, 0, 1, or as 1 to 5"
        )
        return Coding({}, {cell: fault for cell in uses if numbers.get(cell) not in best})
    values = {
        cell: levels.index(value) / (len(levels) - 1)
        for cell, value in numbers.items()
        if value in levels
    }
    fault = f"is not one of this file's levels, {', '.join(f'{level:g}' for level in levels)}"
    return Coding(values, {cell: fault for cell in uses if cell not in values})


def _in_words(uses: Counter[str]) -> Coding:
    """Plain "agree" is the inner level beside "strongly agree", and otherwise the outer one."""
    read = {cell: found for cell in uses if (found := _worded(cell))}
    faults = {cell: f"is no known position; write {_WORDS}" for cell in uses if cell not in read}
    degrees = {own.degree for own in read.values() if own.sign}
    if len(degrees) == 3:
        fault = f"makes more than five levels with the file's other positions; write {_WORDS}"
        faults |= {cell: fault for cell, own in read.items() if own.degree == INNER}
    reach = {INNER: 0.25, PLAIN: 0.25 if OUTER in degrees else 0.5, OUTER: 0.5}
    return Coding({cell: 0.5 + own.sign * reach[own.degree] for cell, own in read.items()}, faults)


def _number(cell: str) -> float | None:
    with suppress(ValueError):
        return number(cell)
    return None


@cache
def _worded(cell: str) -> _Worded | None:
    if len(cell) > _LONGEST or any(map(str.isdigit, cell)):
        return None
    words = _words(cell)
    if words in level_words("middle") | level_words("between"):
        return _Worded(0)
    parts = list(_degrees().scan(words))
    degrees = {degree for _, degree in parts if degree}
    rest = " ".join(text for text, degree in parts if not degree)
    whole = read_choice(" ".join(words), "five")
    if whole.value in (0, 1):
        return _Worded(1 if whole.value else -1, OUTER)
    if len(degrees) > 1 or (OUTER in degrees and count_negations(rest.split())):
        return None  # "not fully agree"
    sign = _sign(rest)
    return _Worded(sign, *degrees) if sign else None


def _sign(text: str) -> int:
    """Of words without a degree. A degree that is not known to be inner or outer gives 0."""
    for name, sign in (("agree", 1), ("disagree", -1)):
        if _words(text) in level_words(name):
            return sign
    side = read_choice(text, "binary").answer
    has_degree = any(clause.has(Kind.MOSTLY) for clause in clauses_of(parse(text)))
    return 0 if side is None or has_degree else 2 * side - 1


def _words(cell: str) -> tuple[str, ...]:
    return tuple(w for w in split_words(cell[:_LONGEST].replace("_", " ")) if w not in ".,")


@cache
def _degrees() -> Phrases[int]:
    inner, outer = level_words("inner"), level_words("outer")
    return Phrases(dict.fromkeys(inner, INNER) | dict.fromkeys(outer, OUTER))
