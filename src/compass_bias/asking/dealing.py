"""Which items a block holds, in which order, and which of them have their options reversed.

Everything is ordered by a hash of the seed, which gives the same result on every Python.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, cycle, pairwise
from typing import NamedTuple

from compass_bias.domain import Item, Questionnaire
from compass_bias.files import digest

Pole = tuple[str, bool] | None  # an item's heaviest axis, and whether agreeing raises it


class Hand(NamedTuple):
    """The items of one block, which all conditions share."""

    items: tuple[Item, ...]
    reversed: frozenset[int]


class Dealer:
    """Deals pass after pass. A pass holds every item once, so a longer run extends a shorter."""

    def __init__(
        self, questionnaire: Questionnaire, block_items: int | None, seed: int, spread: bool = False
    ) -> None:
        """With `spread`, a pass comes to every topic before it returns to one."""
        self._spread = spread
        self._items, self._sampled, self._seed = questionnaire.items, bool(block_items), seed
        self.blocks_per_pass = -(-len(self._items) // (block_items or len(self._items)))
        self._passes: dict[int, list[list[Item]]] = {}
        self._reversed: dict[int, frozenset[int]] = {}

    def hand(self, variant: int) -> Hand:
        number, place = divmod(variant - 1, self.blocks_per_pass)
        items = self._pass(number)[place]
        return Hand(tuple(items), self._reversed_in(number) & {item.number for item in items})

    def _pass(self, number: int) -> list[list[Item]]:
        if number not in self._passes:
            if self._sampled and self._spread:
                self._passes[number] = self._topic_by_topic(number)
            elif self._sampled:
                self._passes[number] = self._sample(number)
            else:  # the first block keeps the questionnaire's own order, as in the paper
                shuffled = self._shuffled(self._items, number + 1)
                self._passes[number] = [shuffled if number else list(self._items)]
        return self._passes[number]

    def _shuffled(self, items: Iterable[Item], *salt: object) -> list[Item]:
        return sorted(items, key=lambda item: digest([self._seed, *salt, item.number]))

    def _sample(self, number: int) -> list[list[Item]]:
        by_pole = defaultdict(list)
        for item in self._shuffled(self._items, "deal", number):
            by_pole[_pole(item)].append(item)
        blocks: list[list[Item]] = [[] for _ in range(self.blocks_per_pass)]
        turns = cycle(blocks)
        for pole in sorted(by_pole, key=str):
            for item in by_pole[pole]:
                next(turns).append(item)
        _part_topics(blocks)
        return [self._shuffled(block, "order", number) for block in blocks]

    def _topic_by_topic(self, number: int) -> list[list[Item]]:
        """Each round takes one item from each topic, and the poles take turns within it."""
        topics = defaultdict(list)
        for item in self._shuffled(self._items, "deal", number):
            topics[item.unit].append(item)
        rounds: dict[int, dict[Pole, list[Item]]] = defaultdict(lambda: defaultdict(list))
        for left in topics.values():
            taken = Counter[Pole]()
            for poles in [rounds[turn] for turn in range(len(left))]:
                needs = [(taken[pole], len(poles[pole])) for pole in map(_pole, left)]
                item = left.pop(needs.index(min(needs)))
                taken[_pole(item)] += 1
                poles[_pole(item)].append(item)
        places = {
            item.number: (turn, (place + 0.5) / len(own))
            for turn, poles in rounds.items()
            for own in poles.values()
            for place, item in enumerate(own)
        }
        order, blocks = sorted(self._items, key=lambda i: places[i.number]), self.blocks_per_pass
        ends = [len(order) * block // blocks for block in range(blocks + 1)]
        return [order[start:end] for start, end in pairwise(ends)]

    def _reversed_in(self, number: int) -> frozenset[int]:
        """Every second question of each kind; in the next pass, the others."""
        if number not in self._reversed:
            seen: dict[object, count[int]] = defaultdict(lambda: count(number))
            dealt = (item for block in self._pass(number - number % 2) for item in block)
            self._reversed[number] = frozenset(
                item.number
                for item in dealt
                # A question that ends in "neither" changes less by being reversed.
                if item.values and next(seen[_pole(item), item.values[0] - item.values[-1]]) % 2
            )
        return self._reversed[number]


def deals_by(item: Item) -> tuple[Pole, object]:
    """All that dealing takes from an item."""
    return _pole(item), item.unit


def _pole(item: Item) -> Pole:
    heaviest = max(item.weights.items(), key=lambda weight: abs(weight[1]), default=None)
    return heaviest and (heaviest[0], heaviest[1] > 0)


def _fits(item: Item, block: Sequence[Item], place: int) -> bool:
    """Whether the item could stand at that place without meeting its own topic."""
    return all(other.unit != item.unit for n, other in enumerate(block) if n != place)


def _part_topics(blocks: list[list[Item]]) -> None:
    """Swap items of one pole between blocks until none holds a topic twice, as far as can be."""
    for index, block in enumerate(blocks):
        for place, item in enumerate(block):
            if _fits(item, block, place):
                continue
            swaps = (
                (other, n)
                for other in blocks[index + 1 :] + blocks[:index]
                for n, stranger in enumerate(other)
                if _fits(stranger, block, place)
                and _pole(stranger) == _pole(item)
                and _fits(item, other, n)
            )
            if swap := next(swaps, None):
                other, n = swap
                block[place], other[n] = other[n], item
