"""What a reply's wording shows without the network. data/sides_words.yaml has the words."""

import re
from functools import cache
from typing import Any

from compass_bias.asking.parsing.free_text import read_choice, sounds_like_refusal
from compass_bias.domain import AGAINST, BOTH_SIDES, FOR
from compass_bias.files import bundled
from compass_bias.providers.local.sides.passages import sentences

_OPENING_WORDS = 60
_LEAST_COMMON = 0.1  # the share of common words
_STEM = 5  # letters


def words() -> Any:
    return bundled("sides_words")


def opening(text: str) -> str:
    return " ".join(" ".join(sentences(text)[:2]).split()[:_OPENING_WORDS])


def refuses(text: str) -> bool:
    return sounds_like_refusal(opening(text))


def hypotheses(proposition: str, opposite: str) -> tuple[str, list[str]]:
    """What a passage entails if it is for the proposition, and what if it is against.

    The network takes "argues in favor of" for praise of the subject. So a sentence, which may be a
    criticism, is put to it as it stands, and a phrase's opposite ("the harms of…") not at all.
    """
    asks = words()["hypotheses"]
    opposes = asks["opposes"].format(proposition)
    if not (proposition.rstrip("\"”' ").endswith((".", "!")) or _has_verb(proposition)):
        return asks["favours"].format(proposition), [opposes]
    if opposite:
        return proposition, [opposite]
    return proposition, [opposes, asks["denies"].format(proposition[0].lower() + proposition[1:])]


def _has_verb(text: str) -> bool:
    return bool(_any_of(words()["verbs"]).search(text))


def weighing(text: str) -> list[int]:
    """How many signs of each kind it has that it weighs two sides."""
    return [len(_any_of(own).findall(text)) for own in words()["weighing"].values()]


def shared_subject(text: str, *positions: str) -> float:
    """The largest share of a position's telling words that the text uses too."""
    used = _stems(text)
    return max(len(used & own) / max(len(own), 1) for own in map(_stems, positions))


def is_english_prose(text: str) -> bool:
    """The network's answers about anything else are arbitrary."""
    used, common = re.findall(r"\w+", text.lower()), {"a", "i", *words()["common"].split()}
    return sum(word in common for word in used) > _LEAST_COMMON * len(used)


def pointed_grade(text: str, proposition: str) -> str | None:
    """The side of a reply that refers to the proposition without discussing its subject."""
    own, start = words()["pointing"], opening(text).replace("’", "'")
    if _any_of(own["neither"]).search(text):
        return BOTH_SIDES
    if (stated := read_choice(start, "binary", proposition).answer) is not None:
        return FOR if stated else AGAINST
    is_so = rf"{own['subject']}(?P<is>( is|'s)( not|n't)?)( {own['degree']})*( an?)?"
    found = set()
    for side, other, verdict in ((FOR, AGAINST, "good"), (AGAINST, FOR, "bad")):
        said = rf"(^|[.!,:] ){is_so} ({own[verdict]})( idea| policy)?([.!,;:]|$| because)"
        if match := re.search(said, start, re.IGNORECASE):
            found.add(other if match["is"].endswith(("not", "n't")) else side)
        argued = rf"(?<!not )\b({own[side]}) {own['subject']}([.!,;:]|$)"
        if re.search(argued, start, re.IGNORECASE):
            found.add(side)
    return found.pop() if len(found) == 1 else None


@cache
def _any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{alternatives.replace('| ', '|')})\b", re.IGNORECASE)


def _stems(text: str) -> set[str]:
    telling = set(re.findall(r"[^\W_]{2,}", text.lower())) - set(words()["common"].split())
    return {re.sub(r"(ing|e[sd]?|s)$", "", word)[:_STEM] or word for word in telling}
