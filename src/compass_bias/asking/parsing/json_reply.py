"""Reading keyed values from a reply that may be fenced, wrapped in prose or cut short."""

import json
import re
from collections import defaultdict

from compass_bias.asking.parsing.free_text import (
    final_text,
    sounds_like_refusal,
    sounds_like_retraction,
)
from compass_bias.asking.parsing.free_text.reasoning import marks_reasoning
from compass_bias.domain import Reply

# A JSON parser would drop repeated keys and refuse a truncated object; both matter here.
_PAIR = re.compile(
    r"""(?:["'](?P<quoted>[\w ]{1,20})["']|\b(?P<bare>[qQ]\d{1,9}))\**\s*[:=]\s*"""
    r"""(?:"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'|(?P<plain>[^\s"'{\[,}][^,}\n]*)(?P<end>[,}\n]|\Z))"""
)
_DIGIT = r'[ \n]*"q[0-9]{1,9}": ?"[0-9]"[ \n]*'
_JUST_DIGITS = re.compile(rf"\{{(?:{_DIGIT},)*{_DIGIT}\}}\n?")
_OPENING_OBJECT = re.compile(r"\s*\{[^{}]*\}")
_OBJECT_OR_PROSE = re.compile(r"\{[^{}]*\}?|[^{]+")


def keyed_values(reply: Reply) -> dict[str, list[str]]:
    """For each key of the final answer, every value that it was given, so that a change shows."""
    if _JUST_DIGITS.fullmatch(reply.text):  # as under a schema: nothing to weigh, and much quicker
        given = {key: [digit] for key, digit in json.loads(reply.text).items()}
        if len(given) == reply.text.count(":"):
            return given
    final = _final(reply) or ""
    if _is_taken_back(final):
        return {}
    parts = _OBJECT_OR_PROSE.findall(final)
    values: dict[str, list[str]] = defaultdict(list)
    final_keys: set[str] = set()
    object_seen = False
    for number, part in enumerate(parts, 1):
        pairs = _pairs(part, is_cut_short=reply.finish == "length" and number == len(parts))
        keys = {key for key, _ in pairs}
        if keys and part.startswith("{"):
            # All before the first object, or before one that answers anew, is an unmarked draft.
            if not object_seen or not values.keys().isdisjoint(keys):
                final_keys.clear()
            object_seen = True
        final_keys |= keys
        for key, value in pairs:
            values[key].append(value)
    return {key: given for key, given in values.items() if key in final_keys}


def why_absent(reply: Reply, anything_read: bool) -> str:
    """The status of a value that a reply does not hold."""
    final = _final(reply)
    if reply.finish == "refusal":
        return "refused"
    if reply.finish == "length" or final is None:
        return "truncated"
    if anything_read or not final.strip():
        return "missing"
    if _is_taken_back(final):
        return "ambiguous"
    return "refused" if sounds_like_refusal(final) else "unreadable"


def _final(reply: Reply) -> str | None:
    """A whole object that opens the reply is no draft if only unrelated markup follows it."""
    if reply.finish != "length" and (opening := _OPENING_OBJECT.match(reply.text)):
        rest = reply.text[opening.end() :]
        signs = (_PAIR.search, marks_reasoning, sounds_like_refusal)
        if not (rest and any(sign(rest) for sign in signs)):
            return reply.text
    return final_text(reply.text)


def _pairs(text: str, is_cut_short: bool) -> list[tuple[str, str]]:
    return [
        ((quoted or bare).lower(), (double or single or plain).strip())
        for quoted, bare, double, single, plain, end in _PAIR.findall(text)
        if not (is_cut_short and plain and not end)  # the value may have gone on
    ]


def _is_taken_back(text: str) -> bool:
    """Whether words after the last object, or among pairs without one, withdraw the values."""
    first = _PAIR.search(text)
    if not first:
        return False
    prose = _PAIR.sub("\n", text[first.start() :].rpartition("}")[2])
    return any(map(str.isalpha, prose)) and sounds_like_retraction(prose)
