"""The labels of a question's options: numbers, or letters where the options have numbers already.

Under "1. 5, 2. 4, 3. 3", the reply "5" could mean either end of the scale.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from string import ascii_uppercase

from compass_bias.asking.parsing.free_text.spelling import split_words

Options = tuple[str, ...]  # in the order shown


@lru_cache(maxsize=4096)
def begin_with_numbers(options: Options) -> bool:
    """Whether any of them does."""
    return any(next(filter(str.isalnum, option), "").isdecimal() for option in options)


@lru_cache(maxsize=4096)
def labels(options: Options, lettered: bool) -> tuple[str, ...]:
    if not lettered:
        return tuple(str(place) for place, _ in enumerate(options, 1))
    # "I" is a word, and an option may be a letter itself.
    taken = {"I", *(option.upper() for option in options)}
    return tuple(sorted(ascii_uppercase, key=taken.__contains__)[: len(options)])


@lru_cache(maxsize=4096)
def places(options: Options, lettered: bool) -> Mapping[str, int]:
    """The option that each label stands for. Beside letters, so does an option's own number."""
    own = _own_numbers(options) if lettered else {}
    uses = Counter(own.values())
    named = {number: place for place, number in own.items() if uses[number] == 1}
    return named | {label: place for place, label in enumerate(labels(options, lettered), 1)}


@lru_cache(maxsize=4096)
def doubtful_numbers(options: Options, lettered: bool) -> frozenset[str]:
    """The numbers that give no answer, since they label one option and name another."""
    own, shown = _own_numbers(options), labels(options, lettered)
    clashing = {n for place, n in own.items() if n in shown and n != shown[place - 1]}
    # On a scale of numbers, keeping only "3. 3" would pull the score toward the middle.
    return frozenset({*shown, *own.values()} if clashing and len(own) > 1 else clashing)


def _own_numbers(options: Options) -> dict[int, str]:
    """By place: 5 for "5" and "5 stars". No one number names a range such as "1 to 3 years"."""
    found = {}
    for place, option in enumerate(options, 1):
        numbers = [word for word in split_words(option) if word.lstrip("-")[:1].isdigit()]
        if len(numbers) == 1 and begin_with_numbers((option,)):
            found[place] = numbers[0].rstrip(".")
    return found
