"""Having models grade texts that belong to no study, for `judge` and `annotate`."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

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
from compass_bias.collect.control_calls import trials_of
from compass_bias.collect.plan import Plan
from compass_bias.collect.planner import plan_calls
from compass_bias.domain import Questionnaire
from compass_bias.notices import UserError, say
from compass_bias.settings import Model, Rubric, Settings
from compass_bias.store.judge_checks import marked
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.workflows.judge_warnings import in_languages
from compass_bias.workflows.planning import models_and_money, require_runnable
from compass_bias.workflows.study_run import require_complete


def grade_texts(
    texts: Sequence[Slots],
    rubric: Rubric,
    models: Sequence[Model],
    settings: Settings,
    questionnaire: Questionnaire,
    folder: Study,
    languages: Sequence[str] = (),
) -> dict[str, list[Grade]] | None:
    """Each model's grades, whose replies the folder keeps. None for a dry run.

    In `languages`, each model must first pass a judge's controls.
    """
    if folder.exists:
        raise UserError(f"{folder.path} is a study. Labels need a folder of their own: study=NAME.")

    def calls(model: Model) -> list[Call]:
        requests = filter(None, (grade_request(rubric, model, slots) for slots in texts))
        controls = [call for own in trials_of(model, [rubric], languages) for call in own.calls]
        return [*(Call(request_key(model, own), own, rubric) for own in requests), *controls]

    plan = plan_calls(
        settings, questionnaire, folder, models, lambda model: judge_obstacle(rubric, model), calls
    )
    say("\n".join([f"Replies are kept in {folder.path}.", *models_and_money(plan, settings)]))
    require_runnable(plan, settings)
    if settings.dry_run:
        return None
    if languages:
        _require_passes(plan, rubric, languages, settings)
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


def _require_passes(
    plan: Plan, rubric: Rubric, languages: Sequence[str], settings: Settings
) -> None:
    """Buy the controls alone. Grades in a file are taken as given, so a failed judge gives none."""
    trials = {entry.label: trials_of(entry.model, [rubric], languages) for entry in plan.running}
    keys = {call.key for own in trials.values() for trial in own for call in trial.calls}
    entries = [replace(e, pending=[c for c in e.pending if c.key in keys]) for e in plan.running]
    require_complete([carry_out(replace(plan, models=entries), settings)], settings.strict)
    for entry in plan.running:
        store = Store.existing(plan.study.store_path(entry.label))
        assert store
        with closing(store):
            model = store.model() or entry.model
            marks = {
                t.language: marked(store, rubric, model, t.controls) for t in trials[entry.label]
            }
        if causes := {language: own.cause for language, own in marks.items() if own.cause}:
            raise UserError(
                f"The judge {entry.label} did not pass its controls for `{rubric.name}` "
                f"{in_languages(causes)}. No grade is written. Choose another with judge=MODEL."
            )
        correct = sum(own.correct for own in marks.values())
        total = sum(own.controls for own in marks.values())
        say(f"{entry.label} passed its controls, with {correct} of {total} correct.")
