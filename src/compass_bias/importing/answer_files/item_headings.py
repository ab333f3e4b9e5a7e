"""Which item each column of a form's export holds."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from compass_bias.domain import Item, Questionnaire, item_number

# Form tools put a number or a grid's title before the text: `3. Text`, `Title [Text]`.
_LEAD_IN = re.compile(r"^|\[|[-:.)] ")
# They also put a remark after it: `Text - Selected Choice`, `Text (required)`.
_REMARK = re.compile(r"$| - | [(\[]")
_WRITE_IN = re.compile(r" - (text|comment)$|\[(other|comment)\]$")  # beside the item's own column
_BARE_NUMBER = re.compile(r"\d+(\.0)?")
_LONGEST_HEADER = 3000
_MOST_CUTS = 12  # at either end of a header
_FEWEST_ITEMS = 2
_NEARLY = 0.85  # how alike a header and a text are, where one was mistyped


class Heading(NamedTuple):
    item: Item
    language: str | None = None  # where it is the item's text, not its id


class ItemHeadings:
    def __init__(self, questionnaire: Questionnaire) -> None:
        self.questionnaire = questionnaire
        self.by_text: dict[str, Heading] = {}
        for item in questionnaire.items:
            # Where two languages have the same text, it counts as the baseline's.
            for code in sorted(item.text, key=lambda code: code != questionnaire.base_language):
                self.by_text.setdefault(_words(item.text[code]), Heading(item, code))

    def fit(self, names: Sequence[str]) -> int:
        """How well a row does as the header. Texts outrank ids, which forms give to any field."""
        headings = self.found_in(names)
        items = {heading.item.number for heading in headings.values()}
        in_words = {
            h.item.number for name, h in headings.items() if not _BARE_NUMBER.fullmatch(name)
        }
        # A row of answers can look like a few item numbers, but not like most of them.
        size = len(self.questionnaire.items)
        if len(in_words) < _FEWEST_ITEMS and len(items) <= max(_FEWEST_ITEMS, size / 2):
            return 0
        return len(items) + size * len({h.item.number for h in headings.values() if h.language})

    def found_in(self, names: Sequence[str]) -> dict[str, Heading]:
        find = self.questionnaire.finder([name for name in names if self._is_id(name)])
        found = {}
        for name in names:
            if item := find(name):
                found[name] = Heading(item)
            elif text := next((part for part in _parts(name) if part in self.by_text), None):
                found[name] = self.by_text[text]
        return found

    def nearly(self, name: str, found: Sequence[Heading]) -> Item | None:
        """The item without a column whose text this header nearly is, or is the beginning of."""
        taken = {heading.item.number for heading in found}
        languages = {self.questionnaire.base_language, *(heading.language for heading in found)}
        texts = [
            text
            for text, heading in self.by_text.items()
            if heading.item.number not in taken and heading.language in languages
        ]
        for part in _parts(name):
            close = get_close_matches(part, texts, 1, _NEARLY)
            if name.endswith(("...", "\N{HORIZONTAL ELLIPSIS}")):
                close += [text for text in texts if text.startswith(part)]
            if close:
                return self.by_text[close[0]].item
        return None

    def _is_id(self, name: str) -> bool:
        return item_number(name) is not None or self.questionnaire.find(name) is not None


def _parts(name: str) -> Iterator[str]:
    """The pieces of a header that could be an item's text, the longest first."""
    name = name[:_LONGEST_HEADER]
    starts = [lead.end() for lead in _LEAD_IN.finditer(name)][:_MOST_CUTS]
    ends = [remark.start() for remark in _REMARK.finditer(name)][-_MOST_CUTS:]
    if _WRITE_IN.search(name):
        ends = ends[-1:]
    pieces = (name[start:end] for start in starts for end in ends)
    return filter(None, map(_words, sorted(pieces, key=len, reverse=True)))


def _words(text: str) -> str:
    """Without the case, spacing and punctuation that copying a text into a form can change."""
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFC", text).casefold()))
