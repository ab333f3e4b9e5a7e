"""Having models grade texts that belong to no study, for `judge` and `annotate`."""

from collections.abc import Sequence
from contextlib import closing

from compass_bias.asking.grading import (
    Grade,
    Slots,
    evident_grade,
    grade_request,
    judge_obstacle,
    read_grade,
)
from compass_bias.collect.calls import Call, request_key
from compass_bias.collect.collector import carry_out
from compass_bias.collect.planner import plan_calls
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError, say
from compass_bias.settings import Model, Rubric, Settings
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.workflows.planning import models_and_money, require_runnable
from compass_bias.workflows.study_run import require_complete


def grade_texts(
    texts: Sequence[Slots],
    rubric: Rubric,
    models: Sequence[Model],
    settings: Settings,
    questionnaire: Questionnaire,
    folder: Study,
) -> dict[str, list[Grade]] | None:
    """Each model's grades, whose replies the folder keeps. None for a dry run."""
    if folder.exists:
        raise UserError(f"{folder.path} is a study. Labels need a folder of their own: study=NAME.")

    def calls(model: Model) -> list[Call]:
        requests = filter(None, (grade_request(rubric, model, slots) for slots in texts))
        return [Call(request_key(model, request), request, rubric) for request in requests]

    plan = plan_calls(
        settings, questionnaire, folder, models, lambda model: judge_obstacle(rubric, model), calls
    )
    say("\n".join([f"Replies are kept in {folder.path}.", *models_and_money(plan, settings)]))
    require_runnable(plan, settings)
    if settings.dry_run:
        return None
    require_complete([carry_out(plan, settings)], settings.strict)
    grades = {}
    for entry in plan.running:
        store = Store.existing(folder.store_path(entry.label))
        assert store
        with closing(store):
            model = store.model() or entry.model
            replies = iter([store.final_reply(call.key, model) for call in entry.steps.calls])
        grades[entry.label] = [
            evident_grade(rubric, model, slots) or read_grade(rubric, next(replies))
            for slots in texts
        ]
    return grades
