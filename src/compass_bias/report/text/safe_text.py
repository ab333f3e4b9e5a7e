"""Text from users or models, made fit to stand in a sentence, a terminal or a figure."""

import re
import unicodedata

# Control characters, and the marks that override the direction of the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return _UNPRINTABLE.sub("", re.sub(r"[\t-\r\x85\u2028\u2029]+", " ", text))


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def isolated(name: str) -> str:
    """A name for use in a sentence. Right-to-left text then leaves the words around it in place."""
    name = printable(name)
    if is_right_to_left(name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def shortened(text: str, width: int) -> str:
    """Cut in the middle: names that begin alike often differ at the end."""
    return (
        text if len(text) <= width else f"{text[: width // 2]}…{text[len(text) - width // 2 + 1 :]}"
    )
