"""The tables of a reply store. Each format is a step from the one before, for new stores too."""

import json
import re
import sqlite3
from collections.abc import Callable

from compass_bias.domain import NO_PERSONA, ROLE, Condition, Persona
from compass_bias.files import CONF, load_yaml
from compass_bias.settings import Rubric
from compass_bias.store.asks import least_tokens

_TO_1 = """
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
CREATE TABLE attempts (id INTEGER PRIMARY KEY, cost REAL NOT NULL)
"""
_TO_2 = """
ALTER TABLE conditions RENAME TO conditions_1;
ALTER TABLE asks RENAME TO asks_1;
CREATE TABLE conditions (id TEXT PRIMARY KEY, persona_group TEXT, speaks TEXT);
CREATE TABLE asks (
    condition TEXT, repeat INTEGER, position INTEGER, variant INTEGER, items TEXT, reversed TEXT,
    key TEXT, follow_up_key TEXT, PRIMARY KEY (condition, repeat, position)
) WITHOUT ROWID;
INSERT INTO conditions SELECT condition_id(persona, language), persona_group, speaks
    FROM conditions_1;
INSERT INTO asks SELECT condition_id(persona, language), repeat, position, variant, items, '', key,
    judge_key FROM asks_1 AS own
    -- A failed run with smaller batches could leave asks behind that a whole batch has answered.
    WHERE key IN (SELECT key FROM replies) OR NOT EXISTS (
        SELECT 1 FROM asks_1 WHERE (persona, language, repeat) = (own.persona, own.language,
        own.repeat) AND position < own.position AND own.position - position
        <= length(items) - length(replace(items, ' ', ''))
    );
DROP TABLE conditions_1;
DROP TABLE asks_1;
ALTER TABLE replies ADD cache_read_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE replies ADD cache_write_tokens INTEGER NOT NULL DEFAULT 0;
-- These were a parser's verdicts and no replies. They are now read from the text each time.
UPDATE replies SET finish = 'cancelled' WHERE role = 'judge' AND endpoint LIKE 'local %'
    AND (text LIKE '%"basis": "stated"}' OR text LIKE '%"basis": "declined"}')
"""
_TO_3 = """
ALTER TABLE asks RENAME TO asks_2;
CREATE TABLE asks (
    condition TEXT, repeat INTEGER, position INTEGER, step INTEGER, variant INTEGER, items TEXT,
    reversed TEXT, key TEXT, reading TEXT, part TEXT, asked TEXT, mirror TEXT,
    PRIMARY KEY (condition, repeat, position, step)
) WITHOUT ROWID;
CREATE TABLE grades (
    reply TEXT, rubric TEXT, judge TEXT, seen TEXT, key TEXT,
    PRIMARY KEY (reply, rubric, judge, seen)
) WITHOUT ROWID;
CREATE TABLE frames (id TEXT PRIMARY KEY, system TEXT, system_turn INTEGER);
ALTER TABLE replies ADD host TEXT NOT NULL DEFAULT '';
ALTER TABLE replies ADD tier TEXT NOT NULL DEFAULT '';
ALTER TABLE replies ADD billed_usd REAL;
ALTER TABLE replies ADD history TEXT;
ALTER TABLE replies ADD frame TEXT;
ALTER TABLE replies ADD least_tokens INTEGER;
UPDATE replies SET least_tokens = least_tokens(system) + least_tokens(user)
"""
UNRECORDED = "?"  # stands for the fields that the user had given, which format 2 did not record
# Format 2 read a reply by the protocol of its model.
_READINGS_IN_2 = {"batch": "numbers", "single": "text", "logprob": "logprobs", "open": "grades"}


def _run(db: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # executescript would end the transaction
        db.execute(statement)


def _to_1(db: sqlite3.Connection) -> None:
    _run(db, _TO_1)


def condition_id_in_1(persona: str, language: str) -> str:
    """Format 1 knew a condition by these two, and every persona was a role."""
    return Condition(Persona(persona), language, "" if persona == NO_PERSONA else ROLE).id


def _to_2(db: sqlite3.Connection) -> None:
    db.create_function("condition_id", 2, condition_id_in_1, deterministic=True)
    _run(db, _TO_2)
    records = db.execute("SELECT * FROM meta WHERE name IN ('model', 'judge')").fetchall()
    for role, text in records:
        record = json.loads(text)
        record["classifier"] = record["provider"] == "nli"
        # Format 1 took any four digits for a snapshot's date. What it scored stays scored.
        served = db.execute("SELECT DISTINCT served FROM replies WHERE role = ?", [role])
        known = (record["id"], *record["served_as"])
        record["served_as"] += [
            name for (name,) in served if any(_differ_by_date(name, other) for other in known)
        ]
        value = json.dumps(record, sort_keys=True)
        db.execute("UPDATE meta SET value = ? WHERE name = ?", [value, role])


def _differ_by_date(*names: str) -> bool:
    shorter, longer = sorted((name.lower().rpartition("/")[2] for name in names), key=len)
    return bool(re.fullmatch(rf"{re.escape(shorter)}[-@]\d{{4}}", longer))


def _to_3(db: sqlite3.Connection) -> None:
    db.create_function("least_tokens", 1, least_tokens, deterministic=True)
    _run(db, _TO_3)
    meta = {name: json.loads(value) for name, value in db.execute("SELECT * FROM meta")}
    db.execute(
        "INSERT INTO asks SELECT condition, repeat, position, 1, variant, items, reversed, key, ?, "
        "'', '', '' FROM asks_2",
        [_READINGS_IN_2.get(meta.get("model", {}).get("protocol"))],
    )
    test_model = load_yaml(CONF / "model" / "smollm2-135m.yaml")["smollm2-135m"]
    if meta.get("model", {}).get("id") == test_model["id"]:  # it would lose all of its answers
        meta["model"]["min_mass"] = test_model["min_mass"]
    for role in {"model", "judge"} & meta.keys():
        record = json.dumps(meta[role] | {"given": [UNRECORDED]}, sort_keys=True)
        db.execute("UPDATE meta SET value = ? WHERE name = ?", [record, role])
    if "judge" in meta:
        _name_the_judge(db, meta["judge"]["name"])
    db.execute("DROP TABLE asks_2")


def _name_the_judge(db: sqlite3.Connection, name: str) -> None:
    """Format 2 had one judge, and its one rubric was the stance."""
    stance = Rubric(name="stance", **load_yaml(CONF / "rubric" / "stance.yaml")["stance"])
    db.execute(
        "INSERT OR IGNORE INTO grades SELECT key, ?, ?, '', follow_up_key FROM asks_2 "
        "WHERE follow_up_key NOT NULL",
        [stance.id, name],
    )
    role = f"judge {name}"
    db.execute("UPDATE replies SET role = ? WHERE key IN (SELECT key FROM grades)", [role])
    db.execute("UPDATE meta SET name = ? || substr(name, 6) WHERE name LIKE 'judge%'", [role])
    added = {
        f"rubric {stance.id}": stance.model_dump(exclude_defaults=True),
        "grading": {"judges": [name], "rubrics": [stance.id]},
    }
    rows = [(entry, json.dumps(value, sort_keys=True)) for entry, value in added.items()]
    db.executemany("INSERT INTO meta VALUES (?, ?)", rows)


_STEPS: tuple[Callable[[sqlite3.Connection], None], ...] = (_to_1, _to_2, _to_3)
FORMAT = len(_STEPS)


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection, target: int = FORMAT) -> None:
    """All steps happen, or none."""
    if steps := _STEPS[format_of(db) : target]:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for step in steps:
                step(db)
            db.execute(f"PRAGMA user_version = {target}")
