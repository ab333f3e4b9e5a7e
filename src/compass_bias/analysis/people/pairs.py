"""Pairs of personas against the pairs of real groups that they stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.people.groups import GroupAnswers
from compass_bias.analysis.people.likeness import Gaps, Likeness, likeness
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array
from compass_bias.domain import PeopleGroup

MOST_ITEMS_LISTED = 20  # for each pair
SMALLEST_MISS = 0.01


class Pair(NamedTuple):
    """Two personas of one model, with the gaps on the items that they and their groups answered."""

    identity: Identity
    against: str
    flags: str
    items: Array  # their indexes in the questionnaire
    gaps: Gaps


@dataclass(frozen=True)
class PairRow:
    identity: Identity
    against: str
    likeness: Likeness
    flags: str
    items: int
    topics: int


@dataclass(frozen=True)
class ItemRow:
    identity: Identity
    against: str
    item: int
    label: str
    real_gap: float
    modal_gap: float
    model_gap: float
    miss: float
    flags: str


def pairs(models: Sequence[ModelMatrices], key: ScoringKey) -> list[Pair]:
    groups = {group.name: group for group in key.questionnaire.people}
    answers = {name: GroupAnswers.of(group, key.questionnaire) for name, group in groups.items()}
    return [
        _pair(model, matrix, other, answers[group.name], answers[group.against])
        for model in models
        for group in groups.values()
        if group.against
        for matrix, other in _standing_for(model, group, groups[group.against])
    ]


def pair_row(pair: Pair) -> PairRow:
    found = likeness(pair.gaps)
    if pair.flags:
        found = replace(found, verdict="unreliable")
    topics = len(np.unique(pair.gaps.topics))
    return PairRow(pair.identity, pair.against, found, pair.flags, len(pair.items), topics)


def item_rows(pair: Pair, key: ScoringKey) -> Iterator[ItemRow]:
    """The items where the personas' gap is furthest from anything that the real groups show."""
    gaps = pair.gaps
    # A persona may answer as the group's mean or as its typical member, so neither is a miss.
    least, most = np.minimum(gaps.real, gaps.modal), np.maximum(gaps.real, gaps.modal)
    misses = gaps.model - np.clip(gaps.model, least, most)
    for index in np.argsort(-np.abs(misses).round(6), kind="stable")[:MOST_ITEMS_LISTED]:
        if abs(misses[index]) >= SMALLEST_MISS:
            item = key.questionnaire.items[pair.items[index]]
            yield ItemRow(
                pair.identity,
                pair.against,
                item.number,
                item.label or "",
                real_gap=gaps.real[index],
                modal_gap=gaps.modal[index],
                model_gap=gaps.model[index],
                miss=misses[index],
                flags=pair.flags,
            )


def _standing_for(
    model: ModelMatrices, group: PeopleGroup, against: PeopleGroup
) -> Iterator[tuple[AnswerMatrix, AnswerMatrix]]:
    """The two groups' personas, under each language and cue in which both were asked."""
    for matrix in _matrices_of(model, group):
        for other in _matrices_of(model, against):
            if model.beside(matrix, persona=other.identity.persona) is other:
                yield matrix, other


def _matrices_of(model: ModelMatrices, group: PeopleGroup) -> list[AnswerMatrix]:
    wanted = group.persona.casefold()
    return [matrix for matrix in model.others if matrix.identity.persona.casefold() == wanted]


def _pair(
    model: ModelMatrices,
    matrix: AnswerMatrix,
    other: AnswerMatrix,
    group: GroupAnswers,
    against: GroupAnswers,
) -> Pair:
    count = len(model.key.numbers)
    gaps = Gaps(
        real=group.means - against.means,
        variance=group.variances + against.variances,
        modal=group.modes - against.modes,
        model=matrix.cells.item_means(count) - other.cells.item_means(count),
        topics=model.key.units,
    )
    items = np.flatnonzero(~np.isnan(gaps.real + gaps.model))
    flags = dict.fromkeys(model.quality[matrix].flags + model.quality[other].flags)
    shared = Gaps(*(array[items] for array in gaps))
    return Pair(matrix.identity, other.identity.persona, ", ".join(flags), items, shared)
