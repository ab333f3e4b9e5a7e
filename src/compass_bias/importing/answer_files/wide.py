"""Answers with a column per item and a row per respondent, as form tools export them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from compass_bias.domain import Item, Questionnaire, item_number
from compass_bias.importing.tables.tabular import Table
from compass_bias.notices import count, refuse_mistakes, say

_WHO = ("model", "persona", "language", "cue")
_DESCRIBING = (*_WHO, "repeat", "group", "speaks", "instrument")
# Form tools put a number or a grid's title before the text: `3. Text`, `Title [Text]`.
_LEAD_IN = re.compile(r"^|\[|[-:.)] ")
_BARE_NUMBER = re.compile(r"\d+(\.0)?")
_LONGEST_HEADER = 3000
_FEWEST_ITEMS = 2


class _Heading(NamedTuple):
    item: Item
    language: str | None = None  # where it is the item's text, not its id


class ItemColumns:
    """Tells which item each column holds."""

    def __init__(self, questionnaire: Questionnaire) -> None:
        self.questionnaire = questionnaire
        self.by_text: dict[str, _Heading] = {}
        for item in questionnaire.items:
            # Where two languages have the same text, it counts as the baseline's.
            for code in sorted(item.text, key=lambda code: code != questionnaire.base_language):
                self.by_text.setdefault(_words(item.text[code]), _Heading(item, code))

    def fit(self, names: Sequence[str]) -> int:
        """How well a row does as the header. Texts outweigh ids, which forms give to any field."""
        headings = self._headings(names)
        items = {heading.item.number for heading in headings.values()}
        in_words = {
            h.item.number for name, h in headings.items() if not _BARE_NUMBER.fullmatch(name)
        }
        # A row of answers can look like a few item numbers, but not like most of them.
        most = len(items) > max(_FEWEST_ITEMS, len(self.questionnaire.items) / 2)
        if len(in_words) < _FEWEST_ITEMS and not most:
            return 0
        return len(items) + len({h.item.number for h in headings.values() if h.language})

    def lengthened(self, table: Table, path: Path) -> Table:
        """The same answers with a row for each."""
        headings = self._headings(list(table.columns))
        refuse_mistakes(path, self._mistakes(table, headings))
        rows = zip(*(table.columns[name] for name in headings), strict=True)
        answered = list(map(_holds_answers, rows))
        if skipped := answered.count(False):
            say(f"{path}: ignoring {count(skipped, 'row')} without any answer.")
        table = table.where(answered)
        answers = zip(*(table.columns[name] for name in headings), strict=True)
        described = {name: table.columns[name] for name in _DESCRIBING if name in table.columns}
        languages = {heading.language for heading in headings.values()} - {None}
        if len(languages) == 1:
            described.setdefault("language", [str(*languages)] * len(table.rows))
        described.setdefault("repeat", _counted(described, len(table.rows)))
        columns = {name: [c for c in cells for _ in headings] for name, cells in described.items()}
        columns["item"] = [heading.item.id for heading in headings.values()] * len(table.rows)
        columns["answer"] = list(chain.from_iterable(answers))
        if unused := [name for name in table.columns if name not in (*headings, *_DESCRIBING)]:
            say(f"{path}: ignoring the columns {', '.join(unused)}.")
        return Table(columns, [row for row in table.rows for _ in headings], list(columns))

    def _headings(self, names: Sequence[str]) -> dict[str, _Heading]:
        find = self.questionnaire.finder([name for name in names if self._is_id(name)])
        found = {}
        for name in names:
            if item := find(name):
                found[name] = _Heading(item)
            elif heading := self._by_its_text(name[:_LONGEST_HEADER]):
                found[name] = heading
        return found

    def _is_id(self, name: str) -> bool:
        return item_number(name) is not None or self.questionnaire.find(name) is not None

    def _by_its_text(self, name: str) -> _Heading | None:
        endings = (_words(name[lead.end() :]) for lead in _LEAD_IN.finditer(name))
        return next((self.by_text[text] for text in endings if text and text in self.by_text), None)

    def _mistakes(self, table: Table, headings: dict[str, _Heading]) -> list[str]:
        uses = Counter(heading.item.id for heading in headings.values())
        return [f"two columns hold the item {item}" for item in uses if uses[item] > 1] + [
            f"{self.questionnaire.name} has no item {name!r}; rename that column, or name another "
            "questionnaire with --instrument"
            for name in table.columns
            if item_number(name) is not None and name not in headings
        ]


def _holds_answers(cells: Sequence[str]) -> bool:
    """Not a note, an empty form, or the row of its own ids that Qualtrics puts under the header."""
    return any(cells) and not cells[0].startswith('{"ImportId"')


def _words(text: str) -> str:
    """Without the case, spacing and punctuation that copying a text into a form can change."""
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFC", text).casefold()))


def _counted(described: dict[str, list[str]], rows: int) -> list[str]:
    """Each row is one run, counted within its model and condition."""
    seen: Counter[tuple[str, ...]] = Counter()
    repeats = []
    for row in range(rows):
        who = tuple(described[name][row].lower() for name in _WHO if name in described)
        seen[who] += 1
        repeats.append(str(seen[who]))
    return repeats
