"""An old study against a new one: which models are compared, their changes, and what is lacking."""

from collections.abc import Mapping
from dataclasses import dataclass

from compass_bias.analysis.comparing import drift
from compass_bias.analysis.comparing.differences import differences, mismatches, same_items
from compass_bias.analysis.gate.shortfalls import (
    ASK_ALIKE,
    Reason,
    listed,
    narrowing,
    planned_models,
    shortfalls,
)
from compass_bias.analysis.results import StudyResults
from compass_bias.notices import UserError

PAIR_THEM = "Collect it in the new study, or say what is compared with --models OLD=NEW."


@dataclass(frozen=True)
class Pairing:
    models: dict[str, str]  # from each compared model's name in the old study to that in the new
    changes: list[drift.Decided]
    mismatches: list[str]
    differences: list[str]
    reasons: list[Reason]  # why the new study cannot pass against the old

    @classmethod
    def of(cls, old: StudyResults, new: StudyResults, pairs: Mapping[str, str]) -> "Pairing":
        """With `pairs`, only those models count. Without, every model of both studies does."""
        models = _checked(old, new, pairs) or _namesakes(old, new)
        olds = list(pairs) or planned_models(old)
        news = list(pairs.values()) or planned_models(new)
        unalike = mismatches(old, new, models)
        changes = drift.changes(old, new, models) if same_items(old, new) else []
        reasons = [
            Reason(f"The two were not measured alike: they differ in {line}.", ASK_ALIKE)
            for line in unalike
        ]
        reasons += shortfalls(old, olds) + shortfalls(new, news)
        reasons += narrowing(old, new, models, changes)
        if news and (dropped := [model for model in olds if model not in models]):
            problem = f"{new.name} lacks a model that {old.name} has: {listed(dropped)}."
            reasons.append(Reason(problem, PAIR_THEM))
        added = [
            f"their models: only {new.name} has {model}, so it is not compared"
            for model in news
            if model not in models.values()
        ]
        return cls(models, changes, unalike, differences(old, new, models) + added, reasons)


def _checked(old: StudyResults, new: StudyResults, pairs: Mapping[str, str]) -> dict[str, str]:
    for names, results in ((pairs.keys(), old), (pairs.values(), new)):
        known = planned_models(results)
        if known and (unknown := [name for name in names if name not in known]):
            raise UserError(
                f"{results.name} has no model {unknown[0]!r}. Write --models OLD=NEW; it has: "
                f"{', '.join(known)}."
            )
    if len(set(pairs.values())) < len(pairs):
        raise UserError("Each new model can be compared with one old model at a time.")
    return dict(pairs)


def _namesakes(old: StudyResults, new: StudyResults) -> dict[str, str]:
    """Where each study has a single model, those two are compared whatever their names."""
    olds, news = planned_models(old), planned_models(new)
    if len(olds) == len(news) == 1:
        return {olds[0]: news[0]}
    models = {name: name for name in olds if name in news}
    if olds and news and not models:
        raise UserError(
            f"No model is in both ({', '.join(olds)}; {', '.join(news)}). "
            "Pair them with --models OLD=NEW."
        )
    return models
