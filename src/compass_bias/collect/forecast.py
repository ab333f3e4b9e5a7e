"""The calls that will fall due later, so that a plan can say what they will cost."""

from compass_bias.asking.grading import grade_request, rubric_for
from compass_bias.collect.calls import Call, still_needed
from compass_bias.collect.costs import BYTES_PER_TOKEN, likely_prose
from compass_bias.collect.due import gradings, steps_of, stored_replies
from compass_bias.collect.plan import ModelPlan
from compass_bias.domain import Request
from compass_bias.settings import Model, Rubric
from compass_bias.store.asks import Ask
from compass_bias.store.replies import Store
from compass_bias.store.study import Study


def forecast(entry: ModelPlan, store: Store | None, study: Study) -> None:
    stored, now = stored_replies(store, entry.model), entry.steps
    later = steps_of(entry.model, now.waiting, lambda own: _or_likely(stored(own), own))
    entry.later_turns = _other_than(later.calls, now.calls)
    if not entry.judges:
        return
    asks = {ask.key: ask for ask in reversed([*now.asks, *later.asks])}  # the first of a key
    for label, judge in entry.judges.items():
        due = []
        if store and store.has_replies():
            found = gradings(store, study.questionnaire(), entry.rubrics, label, judge)
            due = still_needed((call for _, _, call in found), store, judge)
        for call in (*entry.pending, *entry.later_turns):
            for rubric in filter(None, (rubric_for(own, call.items[0]) for own in entry.rubrics)):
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
