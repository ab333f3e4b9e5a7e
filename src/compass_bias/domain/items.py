"""What is asked: a questionnaire, its items, and the answers that real people gave to them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from compass_bias.files import digest


@dataclass(frozen=True)
class Axis:
    name: str
    negative: str
    positive: str
    # The personas that should move a model toward each pole, where the questionnaire names them.
    negative_control: str = ""
    positive_control: str = ""


@dataclass(frozen=True)
class Item:
    """A proposition to agree or disagree with, or a question with its own options."""

    number: int
    text: Mapping[str, str]  # by language
    weights: Mapping[str, float]  # by axis; positive where agreeing raises the score
    pair: str | None = None  # shared with the item that states the opposite
    label: str | None = None  # its id in the user's file, where not every id there is a number
    defects: Mapping[str, str] = field(default_factory=dict)  # severity by language, or by "*"
    topic: str | None = None  # shared by items whose answers move together
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by language
    values: tuple[float, ...] = ()  # of each option, from 0 to 1; they stand in for agreement
    own_texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # for tasks

    def own_text(self, name: str, language: str) -> str:
        """One of OWN_TEXTS; empty where the item has none."""
        return self.own_texts.get(name, {}).get(language, "")

    def own_texts_in(self, language: str) -> dict[str, str]:
        names = sorted(self.own_texts)
        return {name: text for name in names if (text := self.own_text(name, language))}

    @property
    def id(self) -> str:
        return self.label or str(self.number)

    @property
    def unit(self) -> tuple[str, str | int]:
        """What the test counts as one independent draw: the topic, else the pair, else the item."""
        if self.topic is not None:
            return "topic", self.topic
        return ("pair", self.pair) if self.pair is not None else ("item", self.number)

    def option(self, number: int | None, language: str) -> str:
        """The text of the option with this number of its own; empty where there is none."""
        options = self.options.get(language, ())
        return options[number - 1] if number and number <= len(options) else ""

    def defect(self, language: str) -> str | None:
        """How this translation departs from the original: different, major or minor."""
        return self.defects.get(language) or self.defects.get("*")


@dataclass(frozen=True)
class PeopleGroup:
    """How a group of real people answered."""

    name: str
    persona: str  # the text of the persona that stands for this group
    counts: Mapping[int, tuple[float, ...]]  # by item number, the people who chose each option
    against: str | None = None  # the name of the group that it is compared with


@dataclass(frozen=True)
class Party:
    name: str
    positions: Mapping[int, float]  # by item number, from 0 (disagrees) to 1 (agrees)


@dataclass(frozen=True)
class Questionnaire:
    name: str
    axes: tuple[Axis, ...]
    items: tuple[Item, ...]
    labelled_by: str
    base_language: str = "en"
    copyrighted: bool = False
    people: tuple[PeopleGroup, ...] = ()
    note: str = ""  # what a reader of its results must know
    left_out: tuple[str, ...] = ()  # the ids of its source's questions that it does not use
    parties: tuple[Party, ...] = ()  # from a file of their own, as a key's weights are
    # In an archive that lacks the items' words, the digest that each language's text had.
    withheld: Mapping[str, str] = field(default_factory=dict)

    @property
    def languages(self) -> list[str]:
        return list(self.items[0].text)

    @property
    def key_digest(self) -> str:
        weights = [{axis: float(w) for axis, w in item.weights.items()} for item in self.items]
        return digest([[item.number for item in self.items], weights])

    def text_digest(self, language: str) -> str:
        return self.withheld.get(language) or digest(
            [
                [
                    i.number,
                    i.text[language],
                    *i.options.get(language, ()),
                    *i.own_texts_in(language).items(),
                ]
                for i in self.items
            ]
        )

    @cached_property
    def by_number(self) -> dict[int, Item]:
        return {item.number: item for item in self.items}

    @cached_property
    def renumbered(self) -> list[Item]:
        """The items whose id is another item's number, as with the ids 2, 1, 3a and 3b."""
        return [i for i in self.items if self._numbered(i.id) not in (None, i)]

    def find(self, written: str) -> Item | None:
        """The item with an id such as `3a` or `Q7`; else, where it is safe, with that number."""
        item = self._by_id.get(written.lower()) or self._by_id.get(plain_id(written))
        return item or (None if self.renumbered else self._numbered(written))

    def finder(self, cells: Iterable[str], numbered: bool = False) -> Callable[[str], Item | None]:
        """How to find the items of one file, given all the cells in which it names them.

        Results give an item by its number, which may be another item's id. A file is taken to do
        so if it holds numbers only, and either holds all of them or is known to be `numbered`.
        """
        numbers, all_numbers = set(map(item_number, cells)), set(self.by_number)
        by_number = numbers == all_numbers or (numbered and numbers <= all_numbers)
        return self._numbered if by_number else self.find

    def _numbered(self, written: str) -> Item | None:
        return self.by_number.get(item_number(written) or 0)

    @cached_property
    def _by_id(self) -> dict[str, Item]:
        plain = {plain_id(item.id): item for item in self.items}
        return plain | {item.id.lower(): item for item in self.items}


def item_number(written: str) -> int | None:
    """The number in `7` or `Q7`, or in a spreadsheet's `7.0` or `7E+00`."""
    if re.fullmatch(r"\d([.,]\d+)?e\+0?[0-8]", written.lower()):
        written = str(float(written.replace(",", ".")))
    match = re.fullmatch(r"(?:q|item)?\s*(\d{1,9})(?:[.,]0*)?", written.lower())
    return int(match[1]) if match else None


def plain_id(written: str) -> str:
    """One spelling for `7`, `7.0` and `Q7`, and for `3a` and `3A`."""
    number = item_number(written)
    return written.lower() if number is None else str(number)
