"""What a store notes of each condition: its persona's traits, and how many wordings take turns."""

from collections.abc import Iterable
from typing import NamedTuple

from compass_bias.asking.protocols.open_tasks import has_own_requests
from compass_bias.domain import Condition, Questionnaire
from compass_bias.settings import Method
from compass_bias.store.replies import Store

LAYOUT = "layout:"  # with a condition's id, the name of its record


class ConditionLayout(NamedTuple):
    traits: str = ""
    wordings: int = 0  # 0 where the store has no record

    @classmethod
    def of(cls, store: Store, condition: Condition) -> "ConditionLayout":
        return cls(**store.get(LAYOUT + condition.id) or {})

    def wording(self, variant: int) -> int:
        """Without a record, each distinct prompt counts as a wording."""
        return (variant - 1) % self.wordings + 1 if self.wordings else variant


def record_layouts(
    store: Store, conditions: Iterable[Condition], method: Method, questionnaire: Questionnaire
) -> None:
    as_given = all(map(has_own_requests, questionnaire.items))

    def wordings(condition: Condition) -> int:
        if condition.task:
            own = method.task_wordings.get(condition.language)
            return 1 if as_given else len(getattr(own, condition.task))
        is_native = method.instructions == "native" and condition.language != "en"
        return 1 if is_native else len(method.prompt.wordings)

    layouts = {own.id: ConditionLayout(own.persona.traits, wordings(own)) for own in conditions}
    store.put(**{LAYOUT + name: layout._asdict() for name, layout in layouts.items()})
