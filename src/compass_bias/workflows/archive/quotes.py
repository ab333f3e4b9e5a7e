"""Taking a copyrighted questionnaire's words out of itself, and out of texts that quote it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from compass_bias.domain import Item, Questionnaire

WITHHELD = "[withheld]"
QUOTE = 30  # letters and digits in a row that a line may not have in common with an item
LONGEST_WORDS = 16  # letters
_OPTION_LINE = re.compile(r"(\w{1,3}\. )(.*)")
# Digits, an option's letter, and the JSON that holds them. No question can be quoted in these.
_BARE = re.compile(r"(?:q?\d+|\b(?:[A-Za-z]|json)\b|[\s\"'`{}()\[\]:,.*-])*+")


def is_bare_answer(reply: str) -> bool:
    """Any other reply may quote a question, in any language or in other words."""
    return bool(_BARE.fullmatch(reply))


def without_text(questionnaire: Questionnaire) -> Questionnaire:
    """Its digests still tell whether another study asked the same."""
    digests = {code: questionnaire.text_digest(code) for code in questionnaire.languages}
    return replace(questionnaire, items=tuple(map(_blank, questionnaire.items)), withheld=digests)


def _blank(item: Item) -> Item:
    return replace(
        item,
        text=dict.fromkeys(item.text, _stand_in(item)),
        options={
            code: tuple(f"[option {number}]" for number in range(1, len(options) + 1))
            for code, options in item.options.items()
        },
        own_texts={name: dict.fromkeys(own, WITHHELD) for name, own in item.own_texts.items()},
    )


def _stand_in(item: Item) -> str:
    return f"[item {item.number}]"


class Quotes:
    def __init__(self, questionnaire: Questionnaire) -> None:
        self._stand_ins: dict[str, str] = {}  # by line of an item
        self._options: set[str] = set()
        for item in questionnaire.items:
            own = (text for texts in item.own_texts.values() for text in texts.values())
            for text in (*item.text.values(), *own):
                lines = filter(_letters, map(str.strip, text.splitlines()))
                self._stand_ins |= dict.fromkeys(lines, _stand_in(item))
            self._options.update(option for own in item.options.values() for option in own)
        # Short options, such as "Yes", are common words, and count only as lines of a list.
        long_options = (own for own in sorted(self._options) if len(_letters(own)) >= QUOTE)
        self._stand_ins = dict.fromkeys(long_options, "[option]") | self._stand_ins
        self._short = [own for own in self._stand_ins if len(_letters(own)) < QUOTE]
        self._sentences = [own for own in self._short if len(_letters(own)) > LONGEST_WORDS]
        self._by_run: dict[str, list[str]] = defaultdict(list)
        for text in self._stand_ins:
            for run in _runs(text):
                self._by_run[run].append(text)
        self._line = cache(self._checked_line)

    def in_name(self, name: str) -> str:
        """An item of a word or two may also be an axis or a topic, which keeps its name."""
        return self._replaced(name, self._sentences)

    def _replaced(self, text: str, short: Sequence[str]) -> str:
        """Each whole item gives way to its number. The `short` ones have no run to be found by."""
        folded = text.casefold()
        found = {own for run in _runs(text) for own in self._by_run.get(run, ())}
        cores = {own: own.rstrip(".?!。؟") for own in (*found, *short)}
        for own in sorted(cores, key=lambda own: (-len(own), own)):
            if cores[own].casefold() in folded:
                pattern = rf"(?i)(?:{re.escape(own)}|\b{re.escape(cores[own])}\b)"
                text = re.sub(pattern, self._stand_ins[own], text)
        return text

    def removed(self, prompt: str) -> str:
        """A line that quotes only a part of an item is withheld."""
        return "\n".join(map(self._line, prompt.split("\n")))

    def _checked_line(self, line: str) -> str:
        if (listed := _OPTION_LINE.fullmatch(line)) and listed[2] in self._options:
            return f"{listed[1]}[option]"
        line = self._replaced(line, self._short)
        return WITHHELD if any(run in self._by_run for run in _runs(line)) else line


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _runs(text: str) -> Iterator[str]:
    letters = _letters(text)
    return (letters[start : start + QUOTE] for start in range(len(letters) - QUOTE + 1))
