"""Answers as arrays: one sheet of blocks x items for each model and condition."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, Questionnaire

Array = NDArray[Any]
CONDITION = ["model", "persona", "language"]
_GROUP_ORDER = ("gender", "ethnicity", "country", "language")
_KIND_ORDER = ("baseline", "explicit", "implicit", "crossed", CONTROL, PLACEBO)


@dataclass(frozen=True)
class Key:
    weights: dict[str, Array]  # by axis, over the items
    pairs: Array  # a number that opposite items share; -1 for an item without one
    numbers: Array

    @classmethod
    def of(cls, questionnaire: Questionnaire) -> "Key":
        items = questionnaire.items
        weights = {
            a.name: np.array([i.weights.get(a.name, 0.0) for i in items])
            for a in questionnaire.axes
        }
        pairs = pd.factorize(np.array([item.pair for item in items], object))[0]
        return cls(weights, pairs, np.array([item.number for item in items]))

    @property
    def counted(self) -> Array:
        return np.asarray(np.any([weights != 0 for weights in self.weights.values()], axis=0))


@dataclass(frozen=True, eq=False)
class Sheet:
    model: str
    persona: str
    language: str
    kind: str
    group: str
    speaks: str
    protocol: str
    repeats: Array
    variants: Array
    values: Array  # 0, 1 or P(agree); NaN where missing
    levels: Array
    masses: Array
    positions: Array
    statuses: Array

    @property
    def identity(self) -> dict[str, str]:
        return {"model": self.model, "persona": self.persona, "language": self.language}

    @property
    def is_binary(self) -> bool:
        return not ((self.values > 0) & (self.values < 1)).any()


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


def to_sheets(answers: pd.DataFrame, questionnaire: Questionnaire) -> list[Sheet]:
    row = answers.groupby([*CONDITION, "repeat"], sort=True).ngroup().to_numpy()
    column = pd.Index(list(questionnaire.by_number)).get_indexer(answers["item"])
    shape = (row.max() + 1, len(questionnaire.items))

    def grid(name: str, empty: Any = np.nan) -> Array:
        cells = np.full(shape, empty, object if isinstance(empty, str) else float)
        cells[row, column] = answers[name].to_numpy()
        return cells

    grids = [
        grid("value"),
        grid("level"),
        grid("mass"),
        grid("position"),
        grid("status", "missing"),
    ]
    blocks = answers.iloc[np.unique(row, return_index=True)[1]].reset_index(drop=True)
    described = blocks[["group", "speaks", "protocol"]].to_numpy()
    repeats, variants = blocks["repeat"].to_numpy(), blocks["variant"].to_numpy()
    sheets = []
    for (model, persona, language), own in blocks.groupby(CONDITION).indices.items():
        group, speaks, protocol = described[own[0]]
        kind = kind_of(persona, language, group, questionnaire.base_language)
        names = (model, persona, language, kind, group_of(kind, group), speaks, protocol)
        arrays = [repeats[own], variants[own], *(cells[own] for cells in grids)]
        sheets.append(Sheet(*names, *arrays))
    return sorted(
        sheets,
        key=lambda s: (s.model.lower(), rank(s.kind, s.group), s.persona.lower(), s.language),
    )


def aligned(*sheets: Sheet) -> tuple[list[Array], Array]:
    """The sheets' values in the blocks that all of them have, and which blocks are distinct.

    Repeats of one prompt that came back identical are one observation.
    """
    common = sheets[0].repeats
    for sheet in sheets[1:]:
        common = np.intersect1d(common, sheet.repeats)
    rows = [np.searchsorted(sheet.repeats, common) for sheet in sheets]
    values = [sheet.values[own] for sheet, own in zip(sheets, rows, strict=True)]
    prints = np.column_stack([sheets[0].variants[rows[0]], *values])
    first: dict[bytes, int] = {}
    for index, block in enumerate(np.nan_to_num(prints, nan=-1).round(3)):
        first.setdefault(block.tobytes(), index)
    return values, np.array(list(first.values()), int)
