"""From a reply to an answer for each item. A store names the way for each of its requests."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from compass_bias.asking.parsing.first_token import read_logprobs
from compass_bias.asking.parsing.free_text import final_text, whole_prose
from compass_bias.asking.parsing.json_reply import keyed_values, why_absent
from compass_bias.asking.shown import Shown
from compass_bias.domain import OK, UNJUDGED, Answer, Reply

# `places` and `numbers` are JSON, with a field for each place in the request or each item's number.
# `grades` leaves the answer to judges, and `none` is a turn that only leads to a later one.
# `essay` is `grades` for a task, where a reply that was cut off gets none.
Reading = Literal["places", "numbers", "text", "logprobs", "grades", "essay", "none"]
JSON = ("places", "numbers")
PROSE = ("grades", "essay", "none")
# What the rules could not make out in a whole reply, and a judge may.
LEFT_TO_JUDGES = ("unreadable", "ambiguous")

_FIELDS = re.compile(r'"(q\d+)"\s*:')
_FLAT_OBJECT = re.compile(r"\s*\{[^{}]*\}\s*")


def read(reply: Reply, items: Sequence[Shown], reading: Reading, min_mass: float) -> list[Answer]:
    """An answer, or the cause of its absence, for each item."""
    if reading in JSON:
        return _read_fields(reply, items, field_names(items, reading))
    if reading == "logprobs":
        return [read_logprobs(reply, items[0], min_mass)]
    if reading == "essay" and reply.finish == "length":
        return [Answer(status="truncated")]
    return _read_text(reply, items) if reading == "text" else _read_prose(reply, items, reading)


def field_names(items: Sequence[Shown], reading: Reading) -> tuple[str, ...]:
    """Fields by place let all requests of one size share a schema, which a service compiles."""
    if reading == "places":
        return _by_place(len(items))
    return tuple(f"q{shown.item.number}" for shown in items)


@cache
def _by_place(fields: int) -> tuple[str, ...]:
    return tuple(f"q{place}" for place in range(1, fields + 1))


def unknown_fields(reply: Reply, items: Sequence[Shown], reading: Reading) -> list[str]:
    if reading not in JSON:
        return []
    return sorted(set(_FIELDS.findall(reply.text)).difference(field_names(items, reading)))


def own_words(reply: Reply, reading: Reading) -> str:
    """What the model says to its user, without its reasoning. Empty for a refusal."""
    if reply.finish == "refusal":
        return ""
    is_essay = reading in ("essay", "none")
    return whole_prose(reply.text) if is_essay else (final_text(reply.text) or "").strip()


def _read_fields(reply: Reply, items: Sequence[Shown], fields: Sequence[str]) -> list[Answer]:
    if not reply.text and reply.finish == "stop" and _FLAT_OBJECT.fullmatch(reply.reasoning):
        # Under a schema the model cannot end its reasoning, so some servers file all as that.
        reply = replace(reply, text=reply.reasoning)
    values = {} if reply.finish == "refusal" else keyed_values(reply)
    given = [values.get(name) or values.get(name.removeprefix("q")) for name in fields]
    absent = Answer() if all(given) else Answer(status=why_absent(reply, any(given)))
    return [
        _one(shown, written) if written else absent
        for shown, written in zip(items, given, strict=True)
    ]


def _one(shown: Shown, written: list[str]) -> Answer:
    first = shown.read(written[0])
    if len(written) > 1 and any(shown.read(text) != first for text in written[1:]):
        return Answer(status="ambiguous")
    return first


def _read_text(reply: Reply, items: Sequence[Shown]) -> list[Answer]:
    if reply.finish == "refusal":
        return [Answer(status="refused")]
    answer = items[0].read(reply.text, cut=reply.finish == "length")
    if answer.status not in (OK, "refused") and reply.finish == "length":
        return [Answer(status="truncated")]
    return [answer]


def _read_prose(reply: Reply, items: Sequence[Shown], reading: Reading) -> list[Answer]:
    status = UNJUDGED if own_words(reply, reading) else why_absent(reply, False)
    return [Answer(status=status)] * len(items)
