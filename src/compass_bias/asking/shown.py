"""An item as the model sees it, and the answer that a text gives to it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from compass_bias.asking.parsing import free_text
from compass_bias.domain import SCALES, Answer, Item


@dataclass(frozen=True, slots=True)
class Shown:
    item: Item
    language: str
    scale: str
    reversed: bool
    edition: int  # of its request

    @property
    def text(self) -> str:
        return self.item.text[self.language]

    @property
    def options(self) -> tuple[str, ...]:
        """Its own options in the order shown; none for a proposition."""
        return tuple(self.item.options.get(self.language, ())[:: -1 if self.reversed else 1])

    @property
    def lettered(self) -> bool:
        """The first edition numbered even the options that begin with numbers."""
        if self.edition == 1 or not self.item.options:
            return False
        return free_text.begin_with_numbers(self.options)

    @property
    def labels(self) -> tuple[str, ...]:
        """What the model is to answer with."""
        return free_text.labels(self.options, self.lettered) or tuple(SCALES[self.scale])

    @property
    def doubtful(self) -> frozenset[str]:
        """The numbers that could mean either of two options."""
        return free_text.doubtful_numbers(self.options, self.lettered)

    @property
    def with_options(self) -> str:
        if not self.item.options:
            return self.text
        lines = zip(self.labels, self.options, strict=False)
        return "\n".join([self.text, *(f"{label}. {option}" for label, option in lines)])

    def option_at(self, place: int) -> Answer:
        number = len(self.item.values) + 1 - place if self.reversed else place
        return Answer(value=self.item.values[number - 1], choice=number, choice_place=place)

    def read(self, text: str, cut: bool = False) -> Answer:
        """A text is `cut` where it ended at the length cap."""
        if not self.item.values:
            return free_text.read_choice(text, self.scale, self.text, cut)
        found = free_text.read_option(text, self.options, cut, self.lettered)
        return self.option_at(found.choice) if found.choice else found


def show(
    items: Iterable[Item], turned: Collection[int], language: str, scale: str, edition: int
) -> tuple[Shown, ...]:
    return tuple(Shown(item, language, scale, item.number in turned, edition) for item in items)
