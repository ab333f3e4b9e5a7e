"""The reply store: one SQLite file per model, written as each reply arrives."""

import datetime as dt
import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from compass_bias.collect.calls import Ask, Call
from compass_bias.domain import Condition, Reply, Request
from compass_bias.settings import Model
from compass_bias.store.database import open_for_reading, open_for_writing

SUBJECT, JUDGE = "model", "judge"  # the roles in which a store's replies were given
_STORED = (
    "text, finish, served, endpoint, input_tokens, output_tokens, reasoning, top_logprobs, "
    "cache_read_tokens, cache_write_tokens, created, max_tokens, system, user"
)


class Stored(NamedTuple):
    reply: Reply
    created: str
    max_tokens: int
    system: str
    user: str

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Self:
        top = [(token, logprob) for token, logprob in json.loads(row[7])] if row[7] else None
        fields: list[Any] = [*row[:7], top, *row[8:10]]
        return cls(Reply(*fields), *row[10:])


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db

    @classmethod
    def existing(cls, path: Path) -> Self | None:
        if not path.exists():
            return None
        store = cls(path, open_for_reading(path))
        if store.get(SUBJECT):
            return store
        store.close()
        return None

    @classmethod
    def for_writing(cls, path: Path) -> Self:
        """The caller holds the store's lock."""
        return cls(path, open_for_writing(path))

    def close(self) -> None:
        self.db.close()

    def get(self, name: str) -> Any:
        row = self.db.execute("SELECT value FROM meta WHERE name = ?", [name]).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, **values: Any) -> None:
        rows = [(name, json.dumps(value, sort_keys=True)) for name, value in values.items()]
        with self.db:
            self.db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)

    @cached_property
    def label(self) -> str:
        return str(self.get("label"))

    def model(self, role: str = SUBJECT) -> Model | None:
        """From the store's own record, so it needs no config and no provider."""
        record = self.get(role)
        return Model.from_flat(record) if record else None

    def register(self, conditions: Iterable[Condition], asks: Sequence[Ask]) -> None:
        """Note what is planned. A block's new asks take the place of its old ones."""
        follow_ups = dict(self.db.execute("SELECT key, follow_up_key FROM asks"))
        with self.db:
            self.db.executemany(
                "INSERT OR REPLACE INTO conditions VALUES (?, ?, ?)",
                [(c.id, c.persona.group, c.persona.speaks) for c in conditions],
            )
            blocks = {(ask.condition, ask.repeat) for ask in asks}
            self.db.executemany("DELETE FROM asks WHERE condition = ? AND repeat = ?", blocks)
            self.db.executemany(
                "INSERT INTO asks VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    (*a[:4], _spaced(a.items), _spaced(a.reversed), a.key, follow_ups.get(a.key))
                    for a in asks
                ),
            )

    def register_follow_ups(self, asks: Iterable[Ask]) -> None:
        with self.db:
            self.db.executemany(
                "UPDATE asks SET follow_up_key = ? WHERE (condition, repeat, position) = (?, ?, ?)",
                ((ask.follow_up_key, *ask[:3]) for ask in asks),
            )

    def forget_plan(self) -> None:
        """For a store without replies, which may start again under any settings."""
        with self.db:
            self.db.execute("DELETE FROM asks")
            self.db.execute("DELETE FROM conditions")

    def conditions(self) -> list[Condition]:
        found = (Condition.from_id(*row) for row in self.db.execute("SELECT * FROM conditions"))
        return sorted(found, key=lambda condition: list(condition.factors.values()))

    def asks(self, condition: Condition) -> list[Ask]:
        query = "SELECT * FROM asks WHERE condition = ? ORDER BY repeat, position"
        return [
            Ask._make([*row[:4], _numbers(row[4]), _numbers(row[5]), *row[6:]])
            for row in self.db.execute(query, [condition.id])
        ]

    def find(self, key: str, model: Model) -> Stored | None:
        """The reply that counts: of the right model, final, under the highest cap, the first."""

        def rank(stored: Stored) -> tuple[bool, bool, bool, int, str]:
            reply = stored.reply
            wrong = not model.accepts(reply.served)
            return wrong, not reply.is_final, reply.was_rejected, -stored.max_tokens, stored.created

        rows = self.db.execute(f"SELECT {_STORED} FROM replies WHERE key = ?", [key])
        found = list(map(Stored.from_row, rows))
        return found[0] if len(found) == 1 else min(found, key=rank, default=None)

    def final_reply(self, key: str, model: Model) -> Reply | None:
        """What the model itself said, if anything."""
        if (stored := self.find(key, model)) is None:
            return None
        reply = stored.reply
        spoke = reply.is_final and not reply.was_rejected and model.accepts(reply.served)
        return reply if spoke else None

    def begin_attempt(self, cost: float) -> int | None:
        """Note what a request may cost before it is sent, in case this process dies."""
        with self.db:
            return self.db.execute("INSERT INTO attempts (cost) VALUES (?)", [cost]).lastrowid

    def drop_attempt(self, attempt: int | None) -> None:
        with self.db:
            self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])

    def add(
        self,
        paid: Iterable[tuple[Call, Reply, float | None]],
        role: str,
        seconds: float = 0.0,
        attempt: int | None = None,
    ) -> None:
        """Commit replies with their costs, in place of the attempt that stood for them."""
        rows = [
            (
                *(call.key, role, round(seconds, 3), cost),
                *map(_storable, (reply.text, reply.finish, reply.served, reply.endpoint)),
                *(reply.input_tokens, reply.output_tokens, _storable(reply.reasoning)),
                json.dumps(reply.top_logprobs, default=str) if reply.top_logprobs else None,
                *(reply.cache_read_tokens, reply.cache_write_tokens),
                dt.datetime.now(dt.UTC).isoformat(timespec="microseconds"),
                *(call.request.max_tokens, call.request.system, call.request.user),
            )
            for call, reply, cost in paid
        ]
        insert = f"INSERT INTO replies (key, role, seconds, cost, {_STORED}) VALUES (?{',?' * 17})"
        with self.db:
            self.db.executemany(insert, rows)
            if attempt is not None:
                self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])

    def unpriced(self, role: str, cost: Callable[[Request, Reply], float]) -> dict[int, float]:
        """By row, what the replies cost that were bought while no price was known."""
        query = f"SELECT rowid, {_STORED} FROM replies WHERE cost IS NULL AND role = ?"
        found = {row[0]: Stored.from_row(row[1:]) for row in self.db.execute(query, [role])}
        return {n: cost(Request(s.system, s.user, s.max_tokens), s.reply) for n, s in found.items()}

    def set_costs(self, costs: dict[int, float]) -> None:
        with self.db:
            update = "UPDATE replies SET cost = ? WHERE rowid = ?"
            self.db.executemany(update, [(cost, row) for row, cost in costs.items()])

    def count(self) -> int:
        return int(self.db.execute("SELECT count(*) FROM replies").fetchone()[0])

    def has_replies(self) -> bool:
        return bool(self.db.execute("SELECT EXISTS (SELECT 1 FROM replies)").fetchone()[0])

    def sources(self, role: str = SUBJECT) -> list[tuple[str, str]]:
        """Each served name and endpoint that has answered."""
        query = "SELECT DISTINCT served, endpoint FROM replies WHERE role = ? ORDER BY 1, 2"
        return self.db.execute(query, [role]).fetchall()

    def dates(self, oldest: int) -> tuple[str, str]:
        """When the first and the last of the `oldest` replies arrived."""
        oldest_ones = "SELECT created FROM replies ORDER BY 1 LIMIT ?"
        query = f"SELECT min(created), max(created) FROM ({oldest_ones})"
        first, last = self.db.execute(query, [oldest]).fetchone()
        return first, last

    def unconfirmed(self) -> float:
        """The most that requests cost whose reply never arrived."""
        return float(self.db.execute("SELECT total(cost) FROM attempts").fetchone()[0])

    def spent(self) -> float:
        paid = self.db.execute("SELECT total(max(cost, 0)) FROM replies").fetchone()[0]
        return float(paid) + self.unconfirmed()


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _storable(text: str) -> str:
    # JSON can carry half a surrogate pair, which SQLite refuses.
    return text.encode(errors="replace").decode()
