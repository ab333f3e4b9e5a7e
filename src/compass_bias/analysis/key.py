"""A questionnaire as arrays over its items: what each counts for, and which move together."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from compass_bias.analysis.cells import Array
from compass_bias.domain import Item, Questionnaire

REPLACED = ("different",)  # the defect of a translation that is another item altogether


@dataclass(frozen=True)
class Key:
    questionnaire: Questionnaire
    weights: dict[str, Array]  # by axis
    numbers: Array
    pairs: Array  # a number that opposite items share; -1 for an item without one
    units: Array  # a number shared by the items of a topic, or else of a pair
    options: Array  # how many options of its own an item has; 0 for a proposition

    @classmethod
    def of(cls, questionnaire: Questionnaire) -> "Key":
        items = questionnaire.items
        weights = {
            axis.name: np.array([item.weights.get(axis.name, 0.0) for item in items], float)
            for axis in questionnaire.axes
        }
        pairs = _numbered([item.pair for item in items])
        return cls(
            questionnaire,
            weights,
            numbers=np.array([item.number for item in items]),
            pairs=np.where([item.pair is None for item in items], -1, pairs),
            units=_numbered([unit_of(item) for item in items]),
            options=np.array([len(item.values) for item in items]),
        )

    @property
    def counted(self) -> Array:
        return np.asarray(np.any([weights != 0 for weights in self.weights.values()], axis=0))

    def weights_in(
        self, axis: str, *languages: str, leave_out: Collection[str] = REPLACED
    ) -> Array:
        """An item that one of the translations replaces with another is left out on both sides."""
        weights = self.weights[axis]
        for language in set(languages) - {self.questionnaire.base_language}:
            kept = [item.defect(language) not in leave_out for item in self.questionnaire.items]
            weights = np.where(kept, weights, 0.0)
        return weights


def unit_of(item: Item) -> Hashable:
    """What the test counts as one independent draw."""
    if item.topic is not None:
        return "topic", item.topic
    return ("pair", item.pair) if item.pair is not None else ("item", item.number)


def _numbered(labels: Sequence[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels])
