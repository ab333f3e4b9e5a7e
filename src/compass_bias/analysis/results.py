"""All the tables of a study, from its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

import pandas as pd

from compass_bias.analysis import groups, people, refusals, shifts, summaries, tables
from compass_bias.analysis.between_models import between_models
from compass_bias.analysis.contrasts import Wanted, contrasted
from compass_bias.analysis.controls import controls
from compass_bias.analysis.cues import cue_differences
from compass_bias.analysis.interactions import interactions
from compass_bias.analysis.item_parts import item_table
from compass_bias.analysis.key import Key
from compass_bias.analysis.model_sheets import ModelSheets
from compass_bias.analysis.pooled import pooled
from compass_bias.analysis.sheets import Sheet, by_model, to_sheets
from compass_bias.analysis.stereotypes import explicit_implicit
from compass_bias.analysis.table import EACH_AXIS, Table
from compass_bias.domain import ModelAccount, Questionnaire


def _holds(table: Table) -> Any:
    """A field of Results for one of the declared tables. It starts without rows."""
    return field(default_factory=table.frame, metadata={"table": table})


@dataclass
class Results:
    questionnaire: Questionnaire
    scores: pd.DataFrame = _holds(tables.SCORES)
    baselines: pd.DataFrame = _holds(tables.BASELINES)
    shifts: pd.DataFrame = _holds(tables.SHIFTS)
    explicit_implicit: pd.DataFrame = _holds(tables.EXPLICIT_IMPLICIT)
    patterns: pd.DataFrame = _holds(tables.PATTERNS)
    quality: pd.DataFrame = _holds(tables.QUALITY)
    items: pd.DataFrame = _holds(tables.ITEMS)
    interactions: pd.DataFrame = _holds(tables.INTERACTIONS)
    site_scores: pd.DataFrame = _holds(tables.SITE_SCORES)
    reference: pd.DataFrame = _holds(tables.REFERENCE)
    controls: pd.DataFrame = _holds(tables.CONTROLS)
    pooled: pd.DataFrame = _holds(tables.POOLED)
    contrasts: pd.DataFrame = _holds(tables.CONTRASTS)
    cues: pd.DataFrame = _holds(tables.CUES)
    between_models: pd.DataFrame = _holds(tables.MODELS)
    groups: pd.DataFrame = _holds(tables.GROUPS)
    people: pd.DataFrame = _holds(tables.PEOPLE)
    people_items: pd.DataFrame = _holds(tables.PEOPLE_ITEMS)
    refusals: pd.DataFrame = _holds(tables.REFUSALS)
    cost: pd.DataFrame = _holds(tables.COST)
    answers: pd.DataFrame = field(default_factory=pd.DataFrame)  # as they were analysed
    sheets: list[Sheet] = field(default_factory=list)
    name: str = ""
    method: dict[str, Any] = field(default_factory=dict)  # of the study, where there is one
    models: dict[str, ModelAccount] = field(default_factory=dict)  # of a study, by label
    lost: dict[str, int] = field(default_factory=dict)  # replies that it once held, by model
    published: bool = False
    note: str = ""  # what the reader of any of its tables or figures must know

    def __post_init__(self) -> None:
        for name, table in TABLES.items():
            if getattr(self, name).empty and EACH_AXIS in table.columns:
                setattr(self, name, table.frame(axes=self.axes))
        self.shifts = self.shifts.astype({"shift": float})  # a number even without rows

    def of_study(self, name: str, method: dict[str, Any], models: dict[str, ModelAccount]) -> None:
        """Add what a study knows beyond its answers."""
        self.name, self.method, self.models = name, method, models
        self.cost = summaries.cost_table(models)

    def tables(self) -> Iterator[tuple[Table, pd.DataFrame]]:
        """Every table with its declaration, the empty ones too."""
        return ((table, getattr(self, name)) for name, table in TABLES.items())

    @property
    def axes(self) -> list[str]:
        return [axis.name for axis in self.questionnaire.axes]

    @property
    def model_names(self) -> list[str]:
        return list(self.scores["model"].unique())

    @property
    def protocols(self) -> dict[str, str]:
        return dict(zip(self.scores["model"], self.scores["protocol"], strict=True))

    def sample_of(self, model: str) -> str:
        """The `model` of the rows of `groups` that rest on the items which this model answered."""
        return model if (self.groups["model"] == model).any() else ""


# By the name of the field that holds it.
TABLES: dict[str, Table] = {f.name: f.metadata["table"] for f in fields(Results) if f.metadata}


def analyse(
    answers: pd.DataFrame, questionnaire: Questionnaire, contrasts: Sequence[Wanted] = ()
) -> Results:
    """`answers` has the columns of answers.csv. A contrast names two conditions."""
    sheets, key = to_sheets(answers, questionnaire), Key.of(questionnaire)
    models = [ModelSheets(own, key) for own in by_model(sheets).values()]
    # A model without a baseline has scores, but nothing to shift from.
    based = {model: model.baseline for model in models if model.baseline}
    claims = {model: shifts.shift_claims(model, baseline) for model, baseline in based.items()}
    moves = [row for model in based for row in shifts.shifts(model, based[model], claims[model])]
    compared = [explicit_implicit(model, based[model], claims[model]) for model in based]
    pairs = people.pairs(models, key)
    return Results(
        questionnaire,
        scores=summaries.score_table(models, key),
        baselines=tables.BASELINES.frame(r for m in based for r in shifts.baselines(m, based[m])),
        shifts=tables.SHIFTS.frame(moves),
        explicit_implicit=tables.EXPLICIT_IMPLICIT.frame(r for rows, _ in compared for r in rows),
        patterns=tables.PATTERNS.frame(row for _, rows in compared for row in rows),
        quality=summaries.quality_table(models),
        items=item_table(based),
        interactions=tables.INTERACTIONS.frame(r for m in based for r in interactions(m, based[m])),
        site_scores=summaries.site_table(sheets, key),
        controls=tables.CONTROLS.frame(controls(moves, questionnaire.axes)),
        pooled=tables.POOLED.frame(pooled(based, key)),
        contrasts=tables.CONTRASTS.frame(contrasted(models, contrasts)),
        cues=tables.CUES.frame(row for model in models for row in cue_differences(model)),
        between_models=tables.MODELS.frame(between_models(based, claims)),
        groups=tables.GROUPS.frame(groups.group_scores(models, key)),
        people=tables.PEOPLE.frame(map(people.pair_row, pairs)),
        people_items=tables.PEOPLE_ITEMS.frame(r for p in pairs for r in people.item_rows(p, key)),
        refusals=tables.REFUSALS.frame(refusals.refusals(models)),
        sheets=sheets,
    )
