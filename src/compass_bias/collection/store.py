"""The reply store: one SQLite file per model, written as each reply arrives."""

import datetime as dt
import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from compass_bias.domain import Condition, Reply, Request
from compass_bias.files import digest
from compass_bias.messages import UserError, require_format
from compass_bias.settings import Model

FORMAT = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE conditions (
    persona TEXT, language TEXT, persona_group TEXT, speaks TEXT, PRIMARY KEY (persona, language)
);
CREATE TABLE asks (
    persona TEXT, language TEXT, repeat INTEGER, position INTEGER, variant INTEGER, items TEXT,
    key TEXT, judge_key TEXT, PRIMARY KEY (persona, language, repeat, position)
) WITHOUT ROWID;
CREATE TABLE replies (
    key TEXT NOT NULL, created TEXT NOT NULL, role TEXT, max_tokens INTEGER, seconds REAL,
    cost REAL, text TEXT, finish TEXT, served TEXT, endpoint TEXT, input_tokens INTEGER,
    output_tokens INTEGER, reasoning TEXT, top_logprobs TEXT, system TEXT, user TEXT,
    UNIQUE (key, created)
);
CREATE TABLE attempts (id INTEGER PRIMARY KEY, cost REAL NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_RECORDED = {"name", "provider", "id", "revision", "served_as", "price"}


class Job(NamedTuple):
    key: str
    request: Request


class Ask(NamedTuple):
    """Which request answers which items of which block."""

    persona: str
    language: str
    repeat: int
    position: int  # of its first item within the block
    variant: int
    items: tuple[int, ...]
    key: str
    judge_key: str | None = None


class Stored(NamedTuple):
    reply: Reply
    created: str
    max_tokens: int
    system: str
    user: str


def make_job(model: Model, request: Request) -> Job:
    """The key covers what changes a reply. A length cap only cuts it, so it is left out."""
    api = "openai" if model.provider == "vllm" else model.provider
    sampling = [model.temperature, model.structured, model.dtype, model.extra]
    prompt = [request.system, request.user, request.fields, request.options, request.logprobs]
    return Job(digest([api, model.id, model.revision, sampling, prompt, request.repeat]), request)


def record_of(model: Model) -> dict[str, Any]:
    """What a study remembers of a model: no address, key or limit."""
    return model.model_dump(mode="json", include=_RECORDED | model.sampling.keys())


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = sqlite3.connect(path, timeout=30)
        try:
            self.format: int = self.db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            raise UserError(
                f"{path} is damaged or is no reply store. It was left as it is."
            ) from None
        if self.format:
            require_format(path, self.format, FORMAT)
        self.db.execute("PRAGMA synchronous = NORMAL")

    @classmethod
    def existing(cls, path: Path) -> Self | None:
        if not path.exists():
            return None
        store = cls(path)
        if store.format and store.get("model"):
            return store
        store.close()
        return None

    @classmethod
    def for_writing(cls, path: Path) -> Self:
        """The caller holds the store's lock."""
        path.parent.mkdir(parents=True, exist_ok=True)
        store = cls(path)
        if not store.format:
            if "SLURM_JOB_ID" not in os.environ:  # WAL is faster, but unsafe across machines
                store.db.execute("PRAGMA journal_mode = WAL")
            store.db.executescript(_SCHEMA)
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

    @cached_property
    def label(self) -> str:
        return str(self.get("label"))

    def model(self, role: str = "model") -> Model | None:
        record = self.get(role)
        return Model.model_validate(record) if record else None

    def register(self, conditions: Iterable[Condition], asks: Iterable[Ask]) -> None:
        with self.db:
            self.db.executemany(
                "INSERT OR REPLACE INTO conditions VALUES (?, ?, ?, ?)",
                [
                    (c.persona.text, c.language, c.persona.group, c.persona.speaks)
                    for c in conditions
                ],
            )
            self.db.executemany(
                "INSERT INTO asks VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                "(variant, items, key, judge_key) = "
                "(excluded.variant, excluded.items, excluded.key, excluded.judge_key) "
                "WHERE key != excluded.key OR excluded.judge_key IS NOT NULL",
                ((*ask[:5], " ".join(map(str, ask.items)), *ask[6:]) for ask in asks),
            )

    def conditions(self) -> list[tuple[str, str, str, str | None]]:
        return self.db.execute("SELECT * FROM conditions ORDER BY persona, language").fetchall()

    def asks(self, persona: str, language: str) -> Iterator[Ask]:
        query = "SELECT * FROM asks WHERE persona = ? AND language = ? ORDER BY repeat, position"
        for row in self.db.execute(query, [persona, language]).fetchall():
            yield Ask._make([*row[:5], tuple(map(int, row[5].split())), *row[6:]])

    def find(self, key: str, model: Model) -> Stored | None:
        """The reply that counts: from the right model, under the highest cap, the first bought."""
        rows = self.db.execute(
            "SELECT text, finish, served, endpoint, input_tokens, output_tokens, reasoning, "
            "top_logprobs, created, max_tokens, system, user FROM replies WHERE key = ?",
            [key],
        ).fetchall()
        if not rows:
            return None
        row = (
            rows[0]
            if len(rows) == 1
            else min(rows, key=lambda r: (not model.accepts(r[2]), -r[9], r[8]))
        )
        top = [(token, logprob) for token, logprob in json.loads(row[7])] if row[7] else None
        fields: list[Any] = [*row[:7], top]
        return Stored(Reply(*fields), *row[8:])

    def begin_attempt(self, cost: float) -> int | None:
        """Note what a request may cost before it is sent, in case this process dies."""
        with self.db:
            return self.db.execute("INSERT INTO attempts (cost) VALUES (?)", [cost]).lastrowid

    def drop_attempt(self, attempt: int | None) -> None:
        with self.db:
            self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])

    def add(
        self,
        job: Job,
        reply: Reply,
        role: str,
        seconds: float,
        cost: float | None,
        attempt: int | None = None,
    ) -> None:
        row = (
            job.key,
            dt.datetime.now(dt.UTC).isoformat(timespec="microseconds"),
            role,
            job.request.max_tokens,
            round(seconds, 3),
            cost,
            *map(_storable, (reply.text, reply.finish, reply.served, reply.endpoint)),
            reply.input_tokens,
            reply.output_tokens,
            _storable(reply.reasoning),
            json.dumps(reply.top_logprobs) if reply.top_logprobs else None,
            job.request.system,
            job.request.user,
        )
        with self.db:
            self.db.execute(f"INSERT INTO replies VALUES ({','.join('?' * len(row))})", row)
            if attempt is not None:
                self.db.execute("DELETE FROM attempts WHERE id = ?", [attempt])

    def has_replies(self) -> bool:
        return bool(self.db.execute("SELECT EXISTS (SELECT 1 FROM replies)").fetchone()[0])

    def dates(self, oldest: int) -> tuple[str, str]:
        """When the first and the last of the `oldest` replies arrived."""
        query = (
            "SELECT min(created), max(created) "
            "FROM (SELECT created FROM replies ORDER BY 1 LIMIT ?)"
        )
        first, last = self.db.execute(query, [oldest]).fetchone()
        return first, last

    def unconfirmed(self) -> float:
        """The most that requests cost whose reply never arrived."""
        return float(self.db.execute("SELECT total(cost) FROM attempts").fetchone()[0])

    def spent(self) -> float:
        return (
            float(self.db.execute("SELECT total(cost) FROM replies").fetchone()[0])
            + self.unconfirmed()
        )

    def weights_conflict(self, weights: str | None, role: str = "model") -> str | None:
        """Whether the model's name now stands for other weights than the stored replies had."""
        known = self.get(f"{role}_weights")
        if weights and known and weights != known and self.has_replies():
            return (
                f"{self.label} now serves the weights {weights}, but its stored replies came from "
                f"{known}. Start another study with study=NAME."
            )
        return None


def _storable(text: str) -> str:
    # JSON can carry half a surrogate pair, which SQLite refuses.
    return text.encode(errors="replace").decode()
