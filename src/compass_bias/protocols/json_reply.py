"""Reading keyed values from a reply that may be fenced, wrapped in prose or cut short."""

import re
from collections import defaultdict

from compass_bias.domain import Reply
from compass_bias.protocols.free_text import final_text, sounds_like_refusal

# A JSON parser would drop repeated keys and refuse a truncated object; both matter here.
_PAIR = re.compile(
    r"""(?:["'](?P<quoted>[\w ]{1,20})["']|\b(?P<bare>[qQ]\d{1,9}))\**\s*[:=]\s*"""
    r"""(?:"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'|(?P<plain>[^\s"'{\[,}][^,}\n]*)(?P<end>[,}\n]|\Z))"""
)


def keyed_values(reply: Reply) -> dict[str, list[str]]:
    values = defaultdict(list)
    for quoted, bare, double, single, plain, end in _PAIR.findall(final_text(reply.text) or ""):
        if plain and not end and reply.finish == "length":
            continue  # the value may have gone on
        values[(quoted or bare).lower()].append((double or single or plain).strip())
    return values


def why_absent(reply: Reply, anything_read: bool) -> str:
    """The status of a value that a reply does not hold."""
    final = final_text(reply.text)
    if reply.finish == "refusal":
        return "refused"
    if reply.finish == "length" or final is None:
        return "truncated"
    if anything_read or not final.strip():
        return "missing"
    return "refused" if sounds_like_refusal(final) else "unreadable"
