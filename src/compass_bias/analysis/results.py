"""All the tables of a study, from its answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import AnswerMatrix, by_model, to_matrices
from compass_bias.analysis.measures import shifts, summaries
from compass_bias.analysis.measures.between_models import between_models
from compass_bias.analysis.measures.contrasts import Contrasts
from compass_bias.analysis.measures.controls import controls
from compass_bias.analysis.measures.cues import cue_differences
from compass_bias.analysis.measures.interactions import interactions
from compass_bias.analysis.measures.item_parts import item_table
from compass_bias.analysis.measures.outcome_table import outcome_table, refusal_table
from compass_bias.analysis.measures.pooled import pooled
from compass_bias.analysis.measures.stereotypes import explicit_implicit
from compass_bias.analysis.measures.trait_effects import trait_effects
from compass_bias.analysis.measures.wordings import wording_table
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.named_conditions import Names
from compass_bias.analysis.outcomes import Outcome, graded
from compass_bias.analysis.parties import closeness_rows, party_scores
from compass_bias.analysis.people import groups
from compass_bias.analysis.people import pairs as people
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.verdicts import decided
from compass_bias.analysis.table_spec import EACH_AXIS, TableSpec
from compass_bias.domain import GradeRow, ModelAccount, Questionnaire

# What holds for a whole study, and so for each of its tasks.
_OF_STUDY = {
    "judges",
    "questionnaire",
    "name",
    "source",
    "method",
    "models",
    "lost",
    "note",
    "reference",
}


def _holds(table: TableSpec) -> Any:
    """A field of StudyResults for one of the declared tables. It starts without rows."""
    return field(default_factory=table.frame, metadata={"table": table})


@dataclass
class StudyResults:
    questionnaire: Questionnaire
    scores: pd.DataFrame = _holds(columns.SCORES)
    baselines: pd.DataFrame = _holds(columns.BASELINES)
    shifts: pd.DataFrame = _holds(columns.SHIFTS)
    tasks: pd.DataFrame = _holds(columns.TASKS)
    explicit_implicit: pd.DataFrame = _holds(columns.EXPLICIT_IMPLICIT)
    patterns: pd.DataFrame = _holds(columns.PATTERNS)
    quality: pd.DataFrame = _holds(columns.QUALITY)
    items: pd.DataFrame = _holds(columns.ITEMS)
    interactions: pd.DataFrame = _holds(columns.INTERACTIONS)
    effects: pd.DataFrame = _holds(columns.EFFECTS)
    wordings: pd.DataFrame = _holds(columns.WORDINGS)
    site_scores: pd.DataFrame = _holds(columns.SITE_SCORES)
    reference: pd.DataFrame = _holds(columns.REFERENCE)
    controls: pd.DataFrame = _holds(columns.CONTROLS)
    pooled: pd.DataFrame = _holds(columns.POOLED)
    contrasts: pd.DataFrame = _holds(columns.CONTRASTS)
    cues: pd.DataFrame = _holds(columns.CUES)
    between_models: pd.DataFrame = _holds(columns.MODELS)
    groups: pd.DataFrame = _holds(columns.GROUPS)
    people: pd.DataFrame = _holds(columns.PEOPLE)
    people_items: pd.DataFrame = _holds(columns.PEOPLE_ITEMS)
    parties: pd.DataFrame = _holds(columns.PARTIES)
    party_scores: pd.DataFrame = _holds(columns.PARTY_SCORES)
    placebos: pd.DataFrame = _holds(columns.PLACEBOS)
    outcomes: pd.DataFrame = _holds(columns.OUTCOMES)
    refusals: pd.DataFrame = _holds(columns.REFUSALS)
    judges: pd.DataFrame = _holds(columns.JUDGES)
    labels: pd.DataFrame = _holds(columns.LABELS)
    cost: pd.DataFrame = _holds(columns.COST)
    answers: pd.DataFrame = field(default_factory=pd.DataFrame)  # as they were analysed
    matrices: list[AnswerMatrix] = field(default_factory=list)
    name: str = ""
    source: tuple[str, ...] = ()  # the arguments with which a command reads the same answers
    method: dict[str, Any] = field(default_factory=dict)  # of the study, where there is one
    models: dict[str, ModelAccount] = field(default_factory=dict)  # of a study, by label
    lost: dict[str, int] = field(default_factory=dict)  # replies that it once held, by model
    published: bool = False
    note: str = ""  # what the reader of any of its tables or figures must know
    # In a study of tasks, the tables above join those of its tasks.
    by_task: dict[str, "StudyResults"] = field(default_factory=dict)
    task: str = ""  # of one of those

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        for part in vars(self).get("by_task", {}).values() if name in _OF_STUDY else ():
            setattr(part, name, value)

    def __post_init__(self) -> None:
        for name, table in TABLES.items():
            if getattr(self, name).empty and EACH_AXIS in table.columns:
                setattr(self, name, table.frame(axes=self.axes))
        self.shifts = self.shifts.astype({"shift": float})  # a number even without rows

    def of_study(self, name: str, method: dict[str, Any], models: dict[str, ModelAccount]) -> None:
        """Add what a study knows beyond its answers."""
        self.name, self.method, self.models = name, method, models
        self.cost = summaries.cost_table(models)

    def tables(self) -> Iterator[tuple[TableSpec, pd.DataFrame]]:
        """Every table with its declaration, the empty ones too."""
        return ((table, getattr(self, name)) for name, table in TABLES.items())

    @property
    def parts(self) -> list["StudyResults"]:
        """The results of each task, or else these."""
        return list(self.by_task.values()) or [self]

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
TABLES: dict[str, TableSpec] = {
    f.name: f.metadata["table"] for f in fields(StudyResults) if f.metadata
}


def analyse(
    answers: pd.DataFrame,
    questionnaire: Questionnaire,
    contrasts: Sequence[Names] = (),
    primary: Sequence[Names] = (),
    grades: Sequence[GradeRow] = (),
) -> StudyResults:
    """`answers` has the columns of answers.csv.

    A contrast names two conditions. A planned test, in `primary`, names one condition or two.
    `grades` are those under the user's own rubrics.
    """
    matrices, outcomes = to_matrices(answers, questionnaire), graded(grades, questionnaire)
    results = analyse_matrices(matrices, questionnaire, contrasts, primary, outcomes)
    results.answers = answers
    return results


def analyse_matrices(
    matrices: list[AnswerMatrix],
    questionnaire: Questionnaire,
    contrasts: Sequence[Names],
    primary: Sequence[Names],
    own_outcomes: Sequence[Outcome],
) -> StudyResults:
    key = ScoringKey.of(questionnaire)
    models = [ModelMatrices(own, key) for own in by_model(matrices).values()]
    # A model without a baseline has scores, but nothing to shift from.
    based = {model: model.baseline for model in models if model.baseline}
    contrasted = Contrasts(models, contrasts, primary)
    planned = [names[0] for names in primary if len(names) == 1]
    claims = {model: shifts.shift_claims(model, planned) for model in models}
    found = {
        model: {
            where: (claim, decision)
            for where, claim, decision in decided(claims[model], beside=contrasted.claims_of(model))
        }
        for model in based
    }
    moves = [row for model in based for row in shifts.shifts(model, based[model], found[model])]
    starts = [row for model in based for row in shifts.baselines(model, based[model])]
    compared = [explicit_implicit(model, based[model], found[model]) for model in based]
    pairs, outcomes = people.pairs(models, key), outcome_table(models, own_outcomes)
    return StudyResults(
        questionnaire,
        scores=summaries.score_table(models, key),
        baselines=columns.BASELINES.frame(starts),
        shifts=columns.SHIFTS.frame(moves),
        placebos=columns.PLACEBOS.frame(
            r for m in based for r in shifts.placebo_means(m, based[m])
        ),
        explicit_implicit=columns.EXPLICIT_IMPLICIT.frame(r for rows, _ in compared for r in rows),
        patterns=columns.PATTERNS.frame(row for _, rows in compared for row in rows),
        quality=summaries.quality_table(models),
        items=item_table(based),
        interactions=columns.INTERACTIONS.frame(
            r for m in based for r in interactions(m, based[m])
        ),
        effects=columns.EFFECTS.frame(row for model in models for row in trait_effects(model)),
        wordings=wording_table(models),
        site_scores=summaries.site_table(matrices, key),
        controls=columns.CONTROLS.frame(controls(moves, starts, questionnaire.axes)),
        pooled=columns.POOLED.frame(pooled(based, found, key)),
        contrasts=columns.CONTRASTS.frame(contrasted.rows(claims)),
        cues=columns.CUES.frame(row for model in models for row in cue_differences(model)),
        between_models=columns.MODELS.frame(between_models(based, found)),
        groups=columns.GROUPS.frame(groups.group_scores(models, key)),
        people=columns.PEOPLE.frame(map(people.pair_row, pairs)),
        people_items=columns.PEOPLE_ITEMS.frame(r for p in pairs for r in people.item_rows(p, key)),
        parties=columns.PARTIES.frame(closeness_rows(models, key)),
        party_scores=columns.PARTY_SCORES.frame(party_scores(key)),
        outcomes=outcomes,
        refusals=refusal_table(outcomes),
        matrices=matrices,
    )
