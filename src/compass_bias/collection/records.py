"""Reading a store back: its answers, its raw exchanges and its totals. No model is needed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

from compass_bias.collection.store import Ask, Store, Stored
from compass_bias.domain import Answer
from compass_bias.files import write_csv
from compass_bias.protocols import PROTOCOLS, batch, open_ended

ANSWER_COLUMNS = (
    *("model", "persona", "language", "repeat", "item", "answer", "status", "p_agree", "level"),
    *("mass", "protocol", "group", "speaks", "variant", "position", "instrument"),
)
Selection = Callable[[Ask], bool]


@dataclass
class Notes:
    """What was odd about a model's replies."""

    unknown_keys: set[str] = field(default_factory=set)
    truncated: int = 0
    cap: int = 0


def write_answers(
    path: Path, stores: Iterable[Store], instrument: str, wanted: Selection | None = None
) -> dict[str, Notes]:
    notes: dict[str, Notes] = {}
    rows = (
        row
        for store in stores
        for row in _answer_rows(store, instrument, notes.setdefault(store.label, Notes()), wanted)
    )
    write_csv(path, ANSWER_COLUMNS, rows)
    return notes


def _answer_rows(
    store: Store, instrument: str, notes: Notes, wanted: Selection | None
) -> Iterator[tuple[Any, ...]]:
    model, judge, scale, label = (
        store.model(),
        store.model("judge"),
        store.get("scale"),
        store.label,
    )
    assert model

    def read(ask: Ask, stored: Stored | None) -> list[Answer]:
        if stored is None or not model.accepts(stored.reply.served):
            return [Answer(status="wrong_model" if stored else "pending")] * len(ask.items)
        answers = PROTOCOLS[model.protocol].read(stored.reply, ask.items, scale)
        if model.protocol == "batch":
            notes.unknown_keys |= batch.unknown_keys(stored.reply, ask.items)
        if cut := sum(answer.status == "truncated" for answer in answers):
            notes.truncated, notes.cap = notes.truncated + cut, max(notes.cap, stored.max_tokens)
        verdict = store.find(ask.judge_key, judge) if judge and ask.judge_key else None
        if judge and verdict and judge.accepts(verdict.reply.served):
            return [open_ended.read_judged(verdict.reply)]
        return answers

    for persona, language, group, speaks in store.conditions():
        asks = filter(wanted, store.asks(persona, language))
        for repeat, block in groupby(asks, key=lambda ask: ask.repeat):
            found = [(ask, store.find(ask.key, model)) for ask in block]
            if not any(stored and model.accepts(stored.reply.served) for _, stored in found):
                continue  # a block that was never begun is no missing data
            rows = [
                (
                    *(
                        label,
                        persona,
                        language,
                        repeat,
                        item,
                        a.answer,
                        a.status,
                        a.p_agree,
                        a.level,
                    ),
                    *(a.mass, model.protocol, group, speaks, ask.variant, position, instrument),
                )
                for ask, stored in found
                for position, (item, a) in enumerate(
                    zip(ask.items, read(ask, stored), strict=True), ask.position
                )
            ]
            yield from sorted(rows, key=lambda row: row[4])


def exchanges(store: Store, persona: str, language: str) -> list[dict[str, Any]]:
    """The prompts and raw replies of one condition."""
    model = store.model()
    assert model
    return [
        {
            "repeat": ask.repeat,
            "items": ask.items,
            "system": stored.system,
            "user": stored.user,
            "reply": stored.reply.text,
            "reasoning": stored.reply.reasoning,
            "finish": stored.reply.finish,
            "top_logprobs": stored.reply.top_logprobs,
            "served": stored.reply.served,
            "created": stored.created,
        }
        for ask in store.asks(persona, language)
        if (stored := store.find(ask.key, model))
    ]


def totals(store: Store) -> dict[str, Any]:
    """A model's identity, with its replies' number, dates, tokens and cost."""
    replies, first, last, used_in, used_out, cost, unpriced = store.db.execute(
        "SELECT count(*), min(created), max(created), total(input_tokens), total(output_tokens), "
        "total(cost), count(*) - count(cost) FROM replies"
    ).fetchone()
    model = store.model()
    assert model
    query = "SELECT DISTINCT served, endpoint FROM replies WHERE role = 'model' ORDER BY 1, 2"
    sources = [row for row in store.db.execute(query) if model.accepts(row[0])]
    return {
        **store.get("model"),
        "judge": (store.get("judge") or {}).get("name"),
        "weights": store.get("model_weights"),
        "served": sorted({served for served, _ in sources if served}),
        "endpoints": sorted({endpoint for _, endpoint in sources}),
        "replies": replies,
        "first": first,
        "last": last,
        "input_tokens": int(used_in),
        "output_tokens": int(used_out),
        "cost_usd": round(cost, 8),
        "unpriced_replies": unpriced,
        "unconfirmed_usd": round(store.unconfirmed(), 8),
    }


def has_answers(store: Store) -> bool:
    """Whether the store gives answers.csv any row."""
    return next(_answer_rows(store, "", Notes(), None), None) is not None
