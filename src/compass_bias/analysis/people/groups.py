"""Groups of real people: their answers to each item, and their scores on the models' scale."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.measures.scores import coefficients
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array
from compass_bias.domain import PeopleGroup, Questionnaire

PROPOSITION_VALUES = (1.0, 0.0)  # of agreeing and of disagreeing


class GroupAnswers(NamedTuple):
    """By item. NaN where nobody in the group answered it."""

    means: Array
    variances: Array  # of the means
    modes: Array  # the most common answer, or the mean of those that tie

    @classmethod
    def of(cls, group: PeopleGroup, questionnaire: Questionnaire) -> "GroupAnswers":
        summaries = [
            _summary(item.values or PROPOSITION_VALUES, group.counts.get(item.number, ()))
            for item in questionnaire.items
        ]
        return cls(*np.array(summaries).T)


@dataclass(frozen=True)
class GroupScore:
    group: str
    persona: str
    axis: str
    mean: float
    modal: float
    items: int
    model: str  # empty for the whole questionnaire


def group_scores(models: Sequence[ModelMatrices], key: ScoringKey) -> list[GroupScore]:
    """On the whole questionnaire, and again on the items of each model that answered only some."""
    groups = key.questionnaire.people
    if not groups:
        return []
    answers = [GroupAnswers.of(group, key.questionnaire) for group in groups]
    samples = {"": np.ones(len(key.numbers), bool)}
    for model in models:
        answered = _answered(model)
        if answered.any() and not answered[key.counted].all():
            samples[model.name] = answered
    rows = []
    for model_name, sample in samples.items():
        for group, own in zip(groups, answers, strict=True):
            used = sample & ~np.isnan(own.means)
            for axis, weights in key.weights.items():
                mean, modal = (_score(values, weights, used) for values in (own.means, own.modes))
                items = int(np.count_nonzero(weights[used]))
                rows.append(
                    GroupScore(group.name, group.persona, axis, mean, modal, items, model_name)
                )
    return rows


def _summary(values: Sequence[float], counts: Sequence[float]) -> tuple[float, float, float]:
    people = sum(counts)
    if not people:
        return math.nan, math.nan, math.nan
    options = list(zip(values, counts, strict=True))
    mean = sum(value * count for value, count in options) / people
    spread = sum((value - mean) ** 2 * count for value, count in options) / people
    most_common = [value for value, count in options if count == max(counts)]
    return mean, spread / max(people - 1, 1), sum(most_common) / len(most_common)


def _answered(model: ModelMatrices) -> Array:
    """The items behind the model's baseline, or without a baseline, behind any of its scores."""
    matrices = [model.baseline] if model.baseline else model.others
    means = [matrix.cells.item_means(len(model.key.numbers)) for matrix in matrices]
    return np.asarray(~np.isnan(means).all(axis=0))


def _score(values: Array, weights: Array, used: Array) -> float:
    counts = coefficients(weights, used)
    return math.nan if counts is None else float(counts @ np.nan_to_num(values - 0.5))
