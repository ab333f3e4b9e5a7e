"""A store's requests with their replies, grouped into the conversations that they belong to."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from compass_bias.asking.reading import read
from compass_bias.asking.shown import Shown, show
from compass_bias.domain import Answer, Condition, Questionnaire, Reply
from compass_bias.store.asks import Ask
from compass_bias.store.replies import Store, Stored

Selection = Callable[[Ask], bool]


class Turn(NamedTuple):
    ask: Ask
    items: tuple[Shown, ...]
    stored: Stored | None
    reply: Reply | None  # what the model itself said, if anything
    answers: list[Answer]  # by the rules alone


class Conversations:
    def __init__(
        self, store: Store, questionnaire: Questionnaire, wanted: Selection | None = None
    ) -> None:
        model = store.model()
        assert model
        self._store, self._questionnaire, self._wanted = store, questionnaire, wanted
        self._model, self._scale = model, str(store.get("scale"))
        self._shown: dict[object, tuple[Shown, ...]] = {}

    def by_block(self) -> Iterator[tuple[Condition, list[list[Turn]]]]:
        for condition in self._store.conditions():
            asks = filter(self._wanted, self._store.asks(condition))
            for _, block in groupby(asks, key=lambda ask: ask.repeat):
                steps = groupby(block, key=lambda ask: ask.position)
                yield condition, [[self._turn(condition, ask) for ask in own] for _, own in steps]

    def _turn(self, condition: Condition, ask: Ask) -> Turn:
        known = (ask.items, ask.reversed, condition.language)
        if known not in self._shown:
            asked = map(self._questionnaire.by_number.__getitem__, ask.items)
            self._shown[known] = show(
                asked, ask.reversed, condition.language, self._scale, self._store.edition
            )
        items, stored = self._shown[known], self._store.find(ask.key, self._model)
        status = self._why_no_reply(stored) if stored else "pending"
        if status or not stored:
            return Turn(ask, items, stored, None, [Answer(status=status)] * len(items))
        answers = read(stored.reply, items, ask.reading, self._model.min_mass)
        return Turn(ask, items, stored, stored.reply, answers)

    def _why_no_reply(self, stored: Stored) -> str:
        if stored.reply.was_rejected:
            return "rejected"
        return stored.fault(self._model) or ("failed" if stored.reply.failed else "")
