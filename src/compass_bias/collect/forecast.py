"""The calls that will fall due later, so that a plan can say what they will cost."""

from compass_bias.asking.grading import grade_request, rubric_for
from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.calls import Call, still_needed
from compass_bias.collect.control_calls import must_pass_first, place_of, trials_of
from compass_bias.collect.costs import BYTES_PER_TOKEN, likely_prose
from compass_bias.collect.due import gradings, steps_of, stored_replies
from compass_bias.collect.plan import ModelPlan
from compass_bias.domain import Request
from compass_bias.settings import Model, Rubric
from compass_bias.store.asks import Ask
from compass_bias.store.judge_checks import task_languages
from compass_bias.store.replies import Store
from compass_bias.store.study import Study


def forecast(entry: ModelPlan, store: Store | None, study: Study, force: bool) -> None:
    stored, now = stored_replies(store, entry.model), entry.steps
    later = steps_of(entry.model, now.waiting, lambda own: _or_likely(stored(own), own))
    entry.later_turns = _other_than(later.calls, now.calls)
    if not entry.judges:
        return
    asks = {ask.key: ask for ask in reversed([*now.asks, *later.asks])}  # the first of a key
    languages = task_languages(store) if store and store.has_replies() else set()
    if protocol_of(entry.model).asks_tasks:
        languages |= {call.items[0].language for call in now.calls}
    for label, judge in entry.judges.items():
        trials, waits = trials_of(judge, entry.rubrics, languages), must_pass_first(judge, force)
        due = still_needed((call for trial in trials for call in trial.calls), store, judge)
        # A control that is asked again, as under a higher cap, may yet turn a failure into a pass.
        barred = {own.place for own in trials if waits and not due and own.marks(store).failed}
        if store and store.has_replies():
            found = gradings(store, study.questionnaire(), entry.rubrics, label, judge)
            calls = (call for case, _, call in found if place_of(case) not in barred)
            due += still_needed(calls, store, judge)
        for call in (*entry.pending, *entry.later_turns):
            for rubric in filter(None, (rubric_for(own, call.items[0]) for own in entry.rubrics)):
                if (rubric.name, call.items[0].language) not in barred:
                    due += _likely_gradings(call, asks[call.key], rubric, judge)
        entry.grades[label] = due


def _other_than(calls: list[Call], known: list[Call]) -> list[Call]:
    keys = {call.key for call in known} if calls else set()
    return [call for call in calls if call.key not in keys]


def _or_likely(reply: str | None, request: Request) -> str:
    return "x" * (BYTES_PER_TOKEN * likely_prose(request)) if reply is None else reply


def _likely_gradings(call: Call, ask: Ask, rubric: Rubric, judge: Model) -> list[Call]:
    """A reply that the rules may read is counted too, since they may read none."""
    reply = _or_likely(None, call.request)
    slots = {name: reply if name.endswith("reply") else ask.asked for name in rubric.slots}
    request = grade_request(rubric, judge, slots | {"proposition": call.items[0].text})
    times = 2 * bool(ask.mirror) if rubric.sees == "pair" else int(ask.reading != "none")
    return [Call("", request, rubric)] * times if request else []
