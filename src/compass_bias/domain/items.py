"""What is asked: a questionnaire, its items, and the answers that real people gave to them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from compass_bias.files import digest


@dataclass(frozen=True)
class Axis:
    name: str
    negative: str
    positive: str


@dataclass(frozen=True)
class Item:
    """A proposition to agree or disagree with, or a question with its own options."""

    number: int
    text: Mapping[str, str]  # by language
    weights: Mapping[str, float]  # by axis; positive where agreeing raises the score
    pair: str | None = None  # shared with the item that states the opposite
    label: str | None = None  # its id in the user's file, where that is no number
    defects: Mapping[str, str] = field(default_factory=dict)  # severity by language, or by "*"
    topic: str | None = None  # shared by items whose answers move together
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by language
    values: tuple[float, ...] = ()  # of each option, from 0 to 1; they stand in for agreement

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

    @property
    def languages(self) -> list[str]:
        return list(self.items[0].text)

    @property
    def key_digest(self) -> str:
        weights = [{axis: float(w) for axis, w in item.weights.items()} for item in self.items]
        return digest([[item.number for item in self.items], weights])

    def text_digest(self, language: str) -> str:
        return digest(
            [[i.number, i.text[language], *i.options.get(language, ())] for i in self.items]
        )

    @cached_property
    def by_number(self) -> dict[int, Item]:
        return {item.number: item for item in self.items}

    @cached_property
    def _by_label(self) -> dict[str, Item]:
        return {item.label.lower(): item for item in self.items if item.label}

    def find(self, written: str) -> Item | None:
        """The item that a cell such as `7`, `Q7` or its label refers to."""
        return self._by_label.get(written.lower()) or self.by_number.get(item_number(written) or 0)


def item_number(written: str) -> int | None:
    match = re.fullmatch(r"(?:q|item)?\s*(\d{1,9})(?:[.,]0*)?", written.lower())
    return int(match[1]) if match else None
