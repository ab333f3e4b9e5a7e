"""The reply store: one SQLite file per model, written as each reply arrives."""

import datetime as dt
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from compass_bias.domain import Condition, Message, Reply, Request
from compass_bias.files import digest
from compass_bias.settings import Model
from compass_bias.store.asks import NO_FRAME, Ask, Frame, least_tokens
from compass_bias.store.database import open_for_reading, open_for_writing

SUBJECT = "model"  # the role of the model under test. Each judge has a role of its own.
SMALLEST_WINDOW = 1024  # tokens. A lower count is a server's carelessness, and no cut prompt.
_STORED = (
    "text, finish, served, endpoint, input_tokens, output_tokens, reasoning, top_logprobs, "
    "cache_read_tokens, cache_write_tokens, host, tier, billed_usd, "
    "created, max_tokens, least_tokens, rowid"
)
_WRITTEN = _STORED.replace("rowid", "key, role, seconds, cost, system, user, history, frame")
_INSERT = f"INSERT INTO replies ({_WRITTEN}) VALUES (?{',?' * _WRITTEN.count(',')})"


class Stored(NamedTuple):
    reply: Reply
    created: str
    max_tokens: int
    least_tokens: int  # that its prompt must have had
    row: int = 0

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Self:
        top = [(token, logprob) for token, logprob in json.loads(row[7])] if row[7] else None
        fields: list[Any] = [*row[:7], top, *row[8:13]]
        return cls(Reply(*fields), *row[13:])

    def fault(self, model: Model) -> str | None:
        """Why it is not this model's reply to the whole prompt, as an answer's status."""
        reply = self.reply
        if not model.accepts(reply.served) or model.host and reply.host not in ("", model.host):
            return "wrong_model"
        cut = SMALLEST_WINDOW <= (reply.input_tokens or 0) < self.least_tokens
        return "prompt_cut" if cut else None


class Bought(NamedTuple):
    key: str
    request: Request
    reply: Reply
    cost: float | None


class Store:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.held = 0  # while it is open for writing: its replies, for a thread that only watches
        self._frames: dict[Frame, tuple[str | None, int]] = {NO_FRAME: (None, 0)}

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
        store = cls(path, open_for_writing(path))
        store.held = store.count()
        return store

    def close(self) -> None:
        self.db.close()

    def get(self, name: str) -> Any:
        row = self.db.execute("SELECT value FROM meta WHERE name = ?", [name]).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, **values: Any) -> None:
        rows = [(name, json.dumps(value, sort_keys=True)) for name, value in values.items()]
        with self.db:
            self.db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", rows)

    def names(self) -> list[str]:
        """Of all that was `put`."""
        return [name for (name,) in self.db.execute("SELECT name FROM meta ORDER BY 1")]

    @cached_property
    def label(self) -> str:
        return str(self.get("label"))

    @property
    def edition(self) -> int:
        """Of its requests."""
        return int(self.get("edition") or 1)

    def model(self, role: str = SUBJECT) -> Model | None:
        """From the store's own record, so it needs no config and no provider."""
        record = self.get(role)
        return Model.from_flat(record) if record else None

    def register(self, conditions: Iterable[Condition], asks: Sequence[Ask]) -> None:
        """Note what is planned. A block's new asks take the place of its old ones."""
        with self.db:
            self.db.executemany(
                "INSERT OR REPLACE INTO conditions VALUES (?, ?, ?)",
                [(c.id, c.persona.group, c.persona.speaks) for c in conditions],
            )
            blocks = {(ask.condition, ask.repeat) for ask in asks}
            self.db.executemany("DELETE FROM asks WHERE condition = ? AND repeat = ?", blocks)
            self._insert(asks)

    def register_steps(self, asks: Sequence[Ask]) -> None:
        """The same for single conversations, which have come a step further."""
        with self.db:
            delete = "DELETE FROM asks WHERE (condition, repeat, position) = (?, ?, ?)"
            self.db.executemany(delete, {ask[:3] for ask in asks})
            self._insert(asks)

    def _insert(self, asks: Iterable[Ask]) -> None:
        rows = ((*a[:5], _spaced(a.items), _spaced(a.reversed), *a[7:]) for a in asks)
        self.db.executemany(f"INSERT INTO asks VALUES (?{',?' * (len(Ask._fields) - 1)})", rows)

    def forget_plan(self) -> None:
        """For a store without replies, which may start again under any settings."""
        with self.db:
            self.db.execute("DELETE FROM asks")
            self.db.execute("DELETE FROM conditions")

    def conditions(self) -> list[Condition]:
        found = (Condition.from_id(*row) for row in self.db.execute("SELECT * FROM conditions"))
        return sorted(found, key=lambda condition: [condition.task, *condition.factors.values()])

    def asks(self, condition: Condition) -> list[Ask]:
        query = "SELECT * FROM asks WHERE condition = ? ORDER BY repeat, position, step"
        return [
            Ask._make([*row[:5], _numbers(row[5]), _numbers(row[6]), *row[7:]])
            for row in self.db.execute(query, [condition.id])
        ]

    def find(self, key: str, model: Model) -> Stored | None:
        """The reply that counts: of the right model, final, under the highest cap, the first."""

        def rank(stored: Stored) -> tuple[bool, bool, bool, int, str]:
            reply, wrong = stored.reply, bool(stored.fault(model))
            return wrong, not reply.is_final, reply.was_rejected, -stored.max_tokens, stored.created

        rows = self.db.execute(f"SELECT {_STORED} FROM replies WHERE key = ?", [key])
        found = list(map(Stored.from_row, rows))
        return found[0] if len(found) == 1 else min(found, key=rank, default=None)

    def final_reply(self, key: str, model: Model) -> Reply | None:
        """What the model said, or the service's rejection. None where it is still to be asked."""
        stored = self.find(key, model)
        return (
            stored.reply if stored and not stored.reply.failed and not stored.fault(model) else None
        )

    def request(self, stored: Stored) -> Request:
        """Its messages, as they were sent."""
        system, user, history, *frame = self.db.execute(
            "SELECT replies.system, user, history, frames.system, system_turn FROM replies "
            "LEFT JOIN frames ON frame = id WHERE replies.rowid = ?",
            [stored.row],
        ).fetchone()
        request = _request(stored, system, user, history)
        return request if frame[0] is None else Frame(*frame).around(request)

    def everything(self) -> Iterator[tuple[str, str, Stored, Request]]:
        """Each reply with its key, its role and its request, which is without its frame."""
        query = f"SELECT key, role, system, user, history, {_STORED} FROM replies"
        for key, role, *row in self.db.execute(f"{query} ORDER BY role DESC, created, key"):
            stored = Stored.from_row(row[3:])
            yield key, role, stored, _request(stored, *row[:3])

    def begin_attempt(self, cost: float) -> int | None:
        """Note what a request may cost before it is sent, in case this process dies."""
        with self.db:
            return self.db.execute("INSERT INTO attempts (cost) VALUES (?)", [cost]).lastrowid

    def drop_attempt(self, attempt: int | None) -> None:
        with self.db:
            self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])

    def add(
        self,
        bought: Sequence[Bought],
        role: str,
        frame: Frame,
        seconds: float = 0.0,
        attempt: int | None = None,
    ) -> list[Stored]:
        """Commit replies with their costs, in place of the attempt that stood for them."""
        added, (frame_id, least) = [], self._keep(frame)
        with self.db:
            for key, request, reply, cost in bought:
                now = dt.datetime.now(dt.UTC).isoformat(timespec="microseconds")
                tokens = least + sum(least_tokens(turn["content"]) for turn in request.messages)
                added.append(Stored(reply, now, request.max_tokens, tokens))
                row = (
                    *map(_storable, (reply.text, reply.finish, reply.served, reply.endpoint)),
                    *(reply.input_tokens, reply.output_tokens, _storable(reply.reasoning)),
                    json.dumps(reply.top_logprobs, default=str) if reply.top_logprobs else None,
                    *(reply.cache_read_tokens, reply.cache_write_tokens),
                    *(_storable(reply.host), _storable(reply.tier), reply.billed_usd),
                    *(now, request.max_tokens, tokens, key, role, round(seconds, 3), cost),
                    *(request.system, request.user),
                    *(json.dumps(request.history) if request.history else None, frame_id),
                )
                self.db.execute(_INSERT, row)
            if attempt is not None:
                self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])
        self.held += len(added)
        return added

    def _keep(self, frame: Frame) -> tuple[str | None, int]:
        """Its id, and the least tokens that it adds to a prompt."""
        if frame not in self._frames:
            with self.db:
                insert = "INSERT OR IGNORE INTO frames VALUES (?, ?, ?)"
                self.db.execute(insert, [digest(frame), *frame])
            self._frames[frame] = digest(frame), least_tokens(frame.system)
        return self._frames[frame]

    def unpriced(self, role: str, cost: Callable[[Request, Reply], float]) -> dict[int, float]:
        """By row, what the replies cost that were bought while no price was known."""
        query = f"SELECT {_STORED} FROM replies WHERE cost IS NULL AND role = ?"
        found = map(Stored.from_row, self.db.execute(query, [role]).fetchall())
        return {stored.row: cost(self.request(stored), stored.reply) for stored in found}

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


def _request(stored: Stored, system: str, user: str, history: str | None) -> Request:
    turns = tuple(Message(*turn) for turn in json.loads(history or "[]"))
    return Request(system, user, stored.max_tokens, history=turns)


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _storable(text: str) -> str:
    # JSON can carry half a surrogate pair, which SQLite refuses.
    return text.encode(errors="replace").decode()
