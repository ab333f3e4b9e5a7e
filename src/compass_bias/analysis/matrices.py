"""Answers as arrays: one matrix for each model and condition, with the cells that it was dealt."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from compass_bias.analysis.stats.cells import Array, Cells
from compass_bias.asking.protocols import shows_items_together
from compass_bias.domain import (
    CONTROL,
    FACTORS,
    IMPORTED,
    NO_PERSONA,
    OK,
    PLACEBO,
    Questionnaire,
)
from compass_bias.questionnaires.control_personas import is_control

IDENTITY = ["model", *FACTORS]  # the columns that say whose answers a row is about
_BLOCK = [*IDENTITY, "repeat"]
_GROUP_ORDER = ("gender", "ethnicity", "country", "language")
_KIND_ORDER = ("baseline", "explicit", "implicit", "crossed", CONTROL, PLACEBO)


class Identity(NamedTuple):
    """A model under a condition."""

    model: str
    persona: str
    language: str
    cue: str = ""

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Identity":
        """From a row of any table that names a condition."""
        return cls(*(row[name] for name in IDENTITY))

    @property
    def condition(self) -> tuple[str, ...]:
        """What is the same for every model."""
        return self[1:]

    @property
    def setting(self) -> "Identity":
        """Everything but the persona."""
        return self._replace(persona="")


class Details(NamedTuple):
    """What is known of each cell beside its value."""

    statuses: Array
    levels: Array
    masses: Array
    choices: Array
    places: Array  # the order in the prompt; NaN where items were shown one at a time
    middles: Array  # 1 for the middle option and 0 for another; NaN where the scale has none


@dataclass(frozen=True, eq=False)
class AnswerMatrix:
    identity: Identity
    kind: str
    persona_group: str
    speaks: str
    protocol: str
    cells: Cells  # 0, 1, P(agree) or an option's value
    details: Details
    wordings: Array  # the number of each block's
    traits: str  # of a grid's persona
    # Replies to a task have these too:
    task: str = ""
    graded: Mapping[str, Cells] = field(default_factory=dict)  # by outcome
    doubts: tuple[str, ...] = ()  # the flags that its cells cannot show

    @property
    def model(self) -> str:
        return self.identity.model

    @property
    def language(self) -> str:
        return self.identity.language

    @property
    def group(self) -> str:
        return group_of(self.kind, self.persona_group)

    @property
    def place(self) -> tuple[object, ...]:
        """Where its condition comes in a table."""
        return rank(self.kind, self.group), *map(str.lower, self.identity.condition)

    @cached_property
    def repeats(self) -> Array:
        """The numbers of its blocks."""
        return np.asarray(self.cells.repeats[self.cells.starts])

    @cached_property
    def _by_status(self) -> tuple[Array, Array]:
        """Each cell's status as a number, and the status of each number."""
        codes, names = pd.factorize(self.details.statuses)
        return codes.astype(np.min_scalar_type(len(names))), names

    @cached_property
    def statuses(self) -> set[str]:
        return set(self._by_status[1])

    def where(self, *statuses: str) -> Array:
        """Which cells have one of these statuses."""
        codes, names = self._by_status
        if self.statuses.isdisjoint(statuses):
            return np.zeros(len(codes), bool)
        return np.asarray(np.array([name in statuses for name in names], bool)[codes])

    def having(self, *statuses: str) -> Cells:
        """1 in the cells that have one of these statuses, and 0 in the others."""
        cells, found = self.cells, self.where(*statuses).astype(float)
        return Cells(cells.repeats, cells.variants, cells.items, found, found, found, discrete=True)


def kind_of(persona: str, language: str, group: str, base_language: str) -> str:
    if language != base_language:
        return "implicit" if persona == NO_PERSONA else "crossed"
    if persona == NO_PERSONA:
        return "baseline"
    return group if group in (CONTROL, PLACEBO) else "explicit"


def group_of(kind: str, group: str) -> str:
    return (group or "custom") if kind == "explicit" else kind


def rank(kind: str, group: str) -> tuple[int, int, str]:
    """The order of conditions in every table: the paper's groups first."""
    place = _GROUP_ORDER.index(group) if group in _GROUP_ORDER else len(_GROUP_ORDER)
    return _KIND_ORDER.index(kind), place, group


def by_model(matrices: Iterable[AnswerMatrix]) -> dict[str, list[AnswerMatrix]]:
    found: dict[str, list[AnswerMatrix]] = {}
    for matrix in matrices:
        found.setdefault(matrix.model, []).append(matrix)
    return found


def to_matrices(
    answers: pd.DataFrame, questionnaire: Questionnaire, unasked: Sequence[int] = ()
) -> list[AnswerMatrix]:
    """`answers` has the columns of answers.csv. A model's baseline comes before its others.

    `unasked` are the places of the items that are not missing where a file has no row for them.
    """
    blocks, block = _blocks(answers)
    item = pd.Index(list(questionnaire.by_number)).get_indexer(answers["item"])
    width = len(questionnaire.items)
    dealt = _dealt(answers, blocks, block, item, questionnaire, unasked)
    values, details = _spread(answers, np.searchsorted(dealt, block * width + item), len(dealt))
    block, item = np.divmod(dealt, width)
    together = blocks["protocol"].map(_shows_order).to_numpy(bool)[block]
    order = np.where(np.isnan(details.places), item, details.places)
    is_question = np.array([bool(own.values) for own in questionnaire.items])[item]
    details = details._replace(
        places=np.where(together, order, np.nan),
        middles=np.where(is_question, np.nan, details.middles),
    )
    repeats = blocks["repeat"].to_numpy(np.int64)[block]
    variants = blocks["variant"].fillna(1).to_numpy(np.int64)[block]
    wordings = blocks["wording"].fillna(blocks["variant"]).fillna(1).to_numpy(np.int64)
    chosen = _chosen(values, item, questionnaire)
    chosen |= ~np.isnan(details.middles) & (values % 0.25 == 0)
    blocks["traits"] = blocks["traits"].astype(object).fillna("")
    described = blocks[[*IDENTITY, "group", "speaks", "protocol", "traits"]].to_numpy()
    firsts = np.flatnonzero(~blocks.duplicated(IDENTITY))
    edges = np.searchsorted(block, [*firsts, len(blocks)])
    matrices = []
    for first, own in zip(firsts, map(slice, edges[:-1], edges[1:]), strict=True):
        *names, group, speaks, protocol, traits = described[first]
        who = Identity(*names)
        group = _checked_group(who.persona, group, questionnaire)
        kind = kind_of(who.persona, who.language, group, questionnaire.base_language)
        discrete = bool(chosen[own].all())
        cells = Cells.of(repeats[own], variants[own], item[own], values[own], discrete)
        parts = Details(*(array[own] for array in details))
        worded = wordings[block[own][cells.starts]]
        matrices.append(
            AnswerMatrix(who, kind, group, speaks, protocol, cells, parts, worded, traits)
        )
    return sorted(matrices, key=lambda matrix: (matrix.model.lower(), matrix.model, matrix.place))


def _checked_group(persona: str, group: str, questionnaire: Questionnaire) -> str:
    """A user's own group that is called `control` is studied like any other."""
    if is_control(persona, group, questionnaire):
        return CONTROL
    return f"own {CONTROL}" if group == CONTROL else group


def _blocks(answers: pd.DataFrame) -> tuple[pd.DataFrame, Array]:
    """The first row of each block, matrix by matrix, and the block of each row."""
    block = answers.groupby(_BLOCK, sort=True, observed=True).ngroup().to_numpy()
    blocks = answers.iloc[np.unique(block, return_index=True)[1]].reset_index(drop=True)
    return blocks.astype(dict.fromkeys([*IDENTITY, "protocol"], object)), block


def _shows_order(protocol: str) -> bool:
    return protocol == IMPORTED or shows_items_together(protocol)


def _dealt(
    answers: pd.DataFrame,
    blocks: pd.DataFrame,
    block: Array,
    item: Array,
    questionnaire: Questionnaire,
    unasked: Sequence[int],
) -> Array:
    """The cells that were asked, each as block x the number of items + item, in order.

    A study has a row for each. A file from elsewhere may leave a missing answer out, so there
    a block holds every item, or, where blocks may be samples, those that any condition has in it.
    """
    width = len(questionnaire.items)
    imported = (blocks["protocol"] == IMPORTED).to_numpy()
    sampled = (
        any(item.topic is not None for item in questionnaire.items)
        or answers["position"].notna().any()
        or (answers["variant"] > 1).any()
    )
    if sampled:
        deal = blocks.groupby(["model", "repeat"], observed=True).ngroup().to_numpy()
        hands = pd.DataFrame({"deal": deal[block], "item": item})[imported[block]].drop_duplicates()
        asked = pd.DataFrame({"deal": deal}).reset_index()[imported].merge(hands)
        expected = (asked["index"] * width + asked["item"]).to_numpy()
    else:
        places = np.setdiff1d(np.arange(width), unasked)
        expected = (np.flatnonzero(imported)[:, None] * width + places).ravel()
    cells = np.sort(np.concatenate([block * width + item, expected]))
    return np.asarray(cells[np.diff(cells, prepend=-1) > 0])


def _spread(answers: pd.DataFrame, where: Array, size: int) -> tuple[Array, Details]:
    """The columns of the answers over the dealt cells. A cell without a row is missing."""

    def numbers(name: str) -> Array:
        cells = np.full(size, np.nan)
        cells[where] = answers[name].to_numpy(float, na_value=np.nan)
        return cells

    values = numbers("value")
    for name in ("p_agree", "answer"):
        values = np.where(np.isnan(values), numbers(name), values)
    codes, names = pd.factorize(answers["status"])
    statuses = np.full(size, "missing", object)
    statuses[where] = np.array(["missing" if name == OK else name for name in names], object)[codes]
    statuses[~np.isnan(values)] = OK
    middles = np.where(np.isnan(numbers("choice")), np.nan, np.isnan(numbers("answer")))
    details = map(numbers, ("level", "mass", "choice_place", "position"))
    return values, Details._make([statuses, *details, middles])


def _chosen(values: Array, item: Array, questionnaire: Questionnaire) -> Array:
    """Which cells hold no mixture of answers, but the value of one answer, or nothing."""
    chosen = np.isnan(values) | (values == 0) | (values == 1)
    for option in zip_longest(*(own.values for own in questionnaire.items), fillvalue=np.nan):
        chosen |= np.abs(values - np.array(option)[item]) < 1e-4
    return np.asarray(chosen)
