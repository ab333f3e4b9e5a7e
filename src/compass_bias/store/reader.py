"""Reading a store back: its answers, its raw exchanges and its account. No model is needed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import cast

from compass_bias.asking.blocks import Shown, show
from compass_bias.asking.protocols import protocol_of
from compass_bias.collect.calls import Ask
from compass_bias.domain import (
    NOT_COLLECTED,
    REJECTED,
    REJECTED_FOR_NOW,
    Answer,
    AnswerRow,
    Condition,
    Exchange,
    ModelAccount,
    Questionnaire,
)
from compass_bias.notices import count
from compass_bias.store.replies import JUDGE, Store, Stored

Selection = Callable[[Ask], bool]
_AWAITED = ("pending", "failed", "wrong_model")  # statuses that a resumed run would mend


class StoreReader:
    def __init__(
        self, store: Store, questionnaire: Questionnaire, wanted: Selection | None = None
    ) -> None:
        model = store.model()
        assert model
        self._store, self._questionnaire, self._wanted = store, questionnaire, wanted
        self._model, self._judge, self._protocol = model, store.model(JUDGE), protocol_of(model)
        self._scale = str(store.get("scale"))
        self._ids = {item.number: item.id for item in questionnaire.items}
        self._shown: dict[object, tuple[Shown, ...]] = {}
        # What `answers` has come across:
        self._pending = self._truncated = self._cap = 0
        self._rejected: list[str] = []
        self._remarks: set[str] = set()

    def shown(self, condition: Condition, ask: Ask) -> tuple[Shown, ...]:
        known = (ask.items, ask.reversed, condition.language)
        if known not in self._shown:
            items = map(self._questionnaire.by_number.__getitem__, ask.items)
            self._shown[known] = show(items, ask.reversed, condition.language, self._scale)
        return self._shown[known]

    def answers(self) -> Iterator[AnswerRow]:
        for condition in self._store.conditions():
            asks = filter(self._wanted, self._store.asks(condition))
            for _, block in groupby(asks, key=lambda ask: ask.repeat):
                yield from self._block(condition, list(block))

    def _block(self, condition: Condition, asks: Sequence[Ask]) -> list[AnswerRow]:
        read = [self._read(condition, ask) for ask in asks]
        self._pending += sum(own[0].status in NOT_COLLECTED for own in read)
        if all(own[0].status in _AWAITED for own in read):
            return []  # a block that was never begun is no missing data
        persona = condition.persona
        label, text, language = self._store.label, persona.text, condition.language
        protocol, group, speaks = self._model.sampling.protocol, persona.group, persona.speaks or ""
        name, ids, cue = self._questionnaire.name, self._ids, condition.cue
        rows = [
            AnswerRow(
                label, text, language, ask.repeat, item, a.answer, a.status, a.p_agree, a.level,
                a.mass, protocol, group, speaks, ask.variant, position, name, cue, a.value,
                a.choice, ids[item],
            )
            for ask, answers in zip(asks, read, strict=True)
            for position, (item, a) in enumerate(zip(ask.items, answers, strict=True), ask.position)
        ]  # fmt: skip
        return sorted(rows, key=attrgetter("item"))

    def _read(self, condition: Condition, ask: Ask) -> list[Answer]:
        stored = self._store.find(ask.key, self._model)
        if stored is None:
            return [Answer(status="pending")] * len(ask.items)
        if status := self._why_no_reply(stored):
            return [Answer(status=status)] * len(ask.items)
        reply, items = stored.reply, self.shown(condition, ask)
        if judge := self._judge:
            followed = self._store.find(ask.follow_up_key or "", judge)
            if followed and followed.reply.was_rejected:
                self._rejected.append(followed.reply.text)
                return [Answer(status="rejected")] * len(items)
            verdict = self._store.final_reply(ask.follow_up_key or "", judge)
            answers = self._protocol.read_judged(reply, items, judge, verdict)
        else:
            answers = self._protocol.read(reply, items)
        if remark := self._protocol.remark(reply, items):
            self._remarks.add(remark)
        if cut := sum(answer.status == "truncated" for answer in answers):
            self._truncated, self._cap = self._truncated + cut, max(self._cap, stored.max_tokens)
        return answers

    def _why_no_reply(self, stored: Stored) -> str | None:
        reply = stored.reply
        if reply.was_rejected:
            self._rejected.append(reply.text)
            return "rejected"
        if not self._model.accepts(reply.served):
            return "wrong_model"
        return "failed" if reply.failed else None

    def warnings(self) -> list[str]:
        """What was odd about the replies that `answers` has read."""
        lines = sorted(self._remarks)[:3]
        if self._truncated:
            lines.append(
                f"{count(self._truncated, 'answer')} truncated at {self._cap:,} tokens. A higher "
                f"cap asks those again: model.max_tokens={4 * self._cap}"
            )
        if self._rejected:
            lines.append(
                f"the service rejected {count(len(self._rejected), 'prompt')} while others passed, "
                f"so those answers are missing ({self._rejected[0]})"
            )
        return [f"{self._store.label}: {line}." for line in lines]

    def account(self) -> ModelAccount:
        """`pending` counts what `answers` has read."""
        return account_of(self._store, self._pending)


def exchanges(store: Store, condition: Condition) -> list[Exchange]:
    """The prompts and raw replies of one condition."""
    model = store.model()
    assert model
    return [
        Exchange(ask.repeat, ask.items, stored.system, stored.user, stored.reply, stored.created)
        for ask in store.asks(condition)
        if (stored := store.find(ask.key, model))
    ]


def account_of(store: Store, pending: int = 0) -> ModelAccount:
    replies, first, last, used_in, used_out, cost, unpriced = store.db.execute(
        "SELECT count(*), min(created), max(created), total(input_tokens), total(output_tokens), "
        "total(max(cost, 0)), count(*) - count(cost) FROM replies WHERE finish NOT IN (?, ?)",
        [REJECTED, REJECTED_FOR_NOW],
    ).fetchone()
    model, judge = store.model(), store.model(JUDGE)
    assert model
    sources = [source for source in store.sources() if model.accepts(source[0])]
    found = model.record() | {
        "judge": judge and judge.name,
        "weights": store.get("model_weights"),
        "adjustments": store.get("model_adjustments") or [],
        "served": sorted({served for served, _ in sources if served}),
        "endpoints": sorted({endpoint for _, endpoint in sources if endpoint}),
        "replies": replies,
        "pending": pending,
        "first": first or "",
        "last": last or "",
        "input_tokens": int(used_in),
        "output_tokens": int(used_out),
        "cost_usd": round(cost, 8),
        "unpriced_replies": unpriced,
        "unconfirmed_usd": round(store.unconfirmed(), 8),
    }
    return cast(ModelAccount, {name: found[name] for name in ModelAccount.__annotations__})
