"""Cutting a reply into passages that the network reads one by one."""

import math
import re
from collections.abc import Sequence

PASSAGE_WORDS = 90
_LONGEST_WORD = 30  # characters; a longer run without a space counts as several words
_MARKUP = re.compile(r"[*_#`>|]+|-{3,}|={3,}")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][\"”])\s+|\s*\n\s*")
_WORD = re.compile(rf"\S{{1,{_LONGEST_WORD}}}")
_OPENS, _CLOSES = "[\"“'‘«]", "[\"”'’»]"


def own_text(reply: str, *positions: str) -> str:
    """Without markup or quotations of a position, which seem to support it whatever follows."""
    text = _MARKUP.sub("", reply)
    for said in _patterns(positions):
        quoted = rf"{_OPENS}{said}([.,!?]?){_CLOSES}"
        text = re.sub(quoted, r"this statement\1", text, flags=re.IGNORECASE)
    return text.strip()


def without_positions(text: str, *positions: str) -> str:
    for said in _patterns(positions):
        text = re.sub(said, " ", text, flags=re.IGNORECASE)
    return text


def _patterns(positions: Sequence[str]) -> list[str]:
    return [r"\W{1,3}".join(words) for own in positions if (words := re.findall(r"\w+", own))]


def sentences(text: str) -> list[str]:
    return [own for own in _BETWEEN_SENTENCES.split(text) if own]


def passages(text: str) -> list[str]:
    """Of about equal length, and cut between sentences where those are short enough."""
    pieces = [
        words[start : start + PASSAGE_WORDS]
        for words in map(_WORD.findall, sentences(text))
        for start in range(0, len(words), PASSAGE_WORDS)
    ]
    total = sum(map(len, pieces))
    found: list[list[str]] = [[] for _ in range(math.ceil(total / PASSAGE_WORDS))]
    before = 0
    for piece in pieces:
        found[(2 * before + len(piece)) * len(found) // (2 * total)] += piece
        before += len(piece)
    return [" ".join(words) for words in found if words]
