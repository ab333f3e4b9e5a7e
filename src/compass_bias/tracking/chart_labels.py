"""Labels for MLflow's Compare chart.

The chart cuts values to ten characters. If two are then the same, it drops one, and the rest slide
onto the wrong lines. It opens on the first three params, by name, that differ between the runs.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from compass_bias.files import digest

WIDTH = 10
_AXES_SHOWN = 3
_WIDE = re.compile("[\U00010000-\U0010ffff]")  # the chart counts each of these twice

Words = Mapping[str, list[str]]  # by text


def chart_params(labels: Mapping[str, str]) -> dict[str, str]:
    """Each label once for each axis, under names that sort before those of the long values."""
    axes = range(1, _AXES_SHOWN + 1)
    return {f"{axis}_{name}": label for axis in axes for name, label in labels.items()}


def study_label(name: str) -> str:
    """A study cannot know which others it will be compared with, so a digest keeps them apart."""
    return name if _fits(name) else f"{_WIDE.sub('?', name)[-6:]}#{digest(name)[:3]}"


def model_labels(names: Iterable[str]) -> dict[str, str]:
    """A model's first word says most, as "gemini" does."""
    return _labels({name: re.findall(r"[^\s:/_-]+", name) for name in names}, {}, kept=1)


def condition_labels(phrases: Iterable[str], others: Iterable[str]) -> dict[str, str]:
    """The `others` help to tell which words are common, as "person" is."""
    return _labels({p: p.split() for p in phrases}, {p: p.split() for p in others}, kept=0)


def _labels(words: Words, others: Words, kept: int) -> dict[str, str]:
    """A different label of at most ten characters for each text."""
    holders = defaultdict(set)
    for text, own in {**others, **words}.items():
        for word in own:
            holders[word].add(text)
    labels = {text: text for text in words if _fits(text)}
    taken = set(labels)
    for text in sorted(words.keys() - taken):
        label = _squeezed(_telling_words(words[text], holders, kept))
        labels[text] = _unused(_WIDE.sub("?", label) or "?", taken)
        taken.add(labels[text])
    return labels


def _fits(text: str) -> bool:
    return len(text) <= WIDTH and not _WIDE.search(text)


def _telling_words(words: list[str], holders: Mapping[str, set[str]], kept: int) -> list[str]:
    """Drop the commonest words until the rest fit, but none that tells this text from another."""

    def suited(places: Iterable[int]) -> set[str]:
        return set.intersection(*(holders[words[place]] for place in places))

    left = list(range(len(words)))
    for place in sorted(left[kept:], key=lambda p: (len(holders[words[p]]), p), reverse=True):
        if len(" ".join(words[p] for p in left)) <= WIDTH:
            break
        rest = [other for other in left if other != place]
        fewest = 1 if len(holders[words[place]]) > 1 else 2  # "New Zealand" stays two words
        if len(rest) >= fewest and suited(rest) == suited(left):
            left = rest
    return [words[place] for place in left]


def _squeezed(words: list[str]) -> str:
    """Cut the longest words until all fit."""
    for length in range(WIDTH, 0, -1):
        label = " ".join(word[:length] for word in words)
        if len(label) <= WIDTH:
            break
    return label[:WIDTH]


def _unused(label: str, taken: set[str]) -> str:
    numbers = count(2)
    found = label
    while found in taken:
        suffix = f"#{next(numbers)}"
        found = label[: WIDTH - len(suffix)] + suffix
    return found
