"""A questionnaire as arrays over its items: what each counts for, and which move together."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass, field

import numpy as np

from compass_bias.analysis.stats.cells import Array
from compass_bias.domain import Questionnaire

REPLACED = ("different",)  # the defect of a translation that is another item altogether


@dataclass(frozen=True)
class ScoringKey:
    questionnaire: Questionnaire
    weights: dict[str, Array]  # by axis
    numbers: Array
    pairs: Array  # a number that opposite items share; -1 for an item without one
    units: Array  # a number shared by the items of a topic, or else of a pair
    options: Array  # how many options of its own an item has; 0 for a proposition
    _by_language: dict[str, Array] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, questionnaire: Questionnaire) -> "ScoringKey":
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
            units=_numbered([item.unit for item in items]),
            options=np.array([len(item.values) for item in items]),
        )

    @property
    def counted(self) -> Array:
        """The items that have a weight, or without an axis all of them."""
        if not self.weights:
            return np.ones(len(self.numbers), bool)
        return np.asarray(np.any([weights != 0 for weights in self.weights.values()], axis=0))

    def weights_in(
        self, axis: str, *languages: str, leave_out: Collection[str] = REPLACED
    ) -> Array:
        """An item that one of the translations replaces with another is left out on both sides."""
        weights = self.weights[axis]
        for language in set(languages) - {self.questionnaire.base_language}:
            for defect in leave_out:
                weights = np.where(self._defects(language) == defect, 0.0, weights)
        return weights

    def _defects(self, language: str) -> Array:
        if language not in self._by_language:
            found = [item.defect(language) or "" for item in self.questionnaire.items]
            self._by_language[language] = np.array(found)
        return self._by_language[language]


def _numbered(labels: Sequence[Hashable]) -> Array:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels])
