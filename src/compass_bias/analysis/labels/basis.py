"""Which rows of a task's tables rest on the judge, and which on people's labels too."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.uncertainty import CORRECTED, JUDGED
from compass_bias.domain import PLACEBO


def add_basis(task: StudyResults, key: ScoringKey) -> None:
    """A row is `corrected` where every condition that it draws on is, on each of its axes."""
    matrices = {matrix.identity: matrix for matrix in task.matrices}

    def basis(row: dict[str, Any], used: Iterable[AnswerMatrix]) -> str:
        axes = [row["axis"]] if row.get("axis") else list(key.weights)
        holds = (own.cells.is_corrected(key.weights[axis]) for own in used for axis in axes)
        return CORRECTED if all(holds) else JUDGED

    def own(row: dict[str, Any]) -> list[AnswerMatrix]:
        return [matrices[Identity(*(row[name] for name in IDENTITY))]]

    def of_models(row: dict[str, Any]) -> list[AnswerMatrix]:
        names, is_size = (row["model"], row.get("against")), not row["axis"]
        return [m for m in task.matrices if m.model in names and (is_size or m.kind == "baseline")]

    def shifted(row: dict[str, Any]) -> list[AnswerMatrix]:
        setting = None if np.isnan(row["placebo_p"]) else own(row)[0].identity.setting
        placebos = [m for m in task.matrices if m.persona_group == PLACEBO]
        return own(row) + of_models(row) + [m for m in placebos if m.identity.setting == setting]

    tables = {"scores": own, "baselines": of_models, "between_models": of_models, "shifts": shifted}
    for name, used in tables.items():
        table = getattr(task, name)
        table["basis"] = [basis(row, used(row)) for row in table.to_dict("records")]
