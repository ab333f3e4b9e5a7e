"""Taking secrets out of what a server sends back, in whatever way it has escaped them."""

import re
from collections.abc import Iterable
from html.entities import html5

SHORTEST_IN_ERRORS = 6
SHORTEST_IN_REPLIES = 8  # replacing a dummy API key such as "none" would garble the replies


class Redactor:
    def __init__(self, secrets: Iterable[str], shortest: int = SHORTEST_IN_ERRORS) -> None:
        long_first = sorted({one for one in secrets if len(one) >= shortest}, key=len, reverse=True)
        patterns = ("".join(map(_spellings, secret)) for secret in long_first)
        self._pattern = re.compile("|".join(patterns) or "(?!)")

    def __call__(self, text: str) -> str:
        return self._pattern.sub("[key]", text)


def _spellings(character: str) -> str:
    """As it is, and as JSON, Python, URLs or HTML write it, even one within another."""
    code = ord(character)
    escapes = [rf"\\{{1,8}}(?:u{code:04x}|x{code:02x})", f"%(?:25)*{code:02x}"]
    entities = [f"#0*{code};", f"#x0*{code:x};"]
    if not character.isalnum():
        escapes.append(rf"\\{{1,8}}{re.escape(character)}")
        entities += [name for name, text in html5.items() if text == character and ";" in name]
    if character == " ":
        escapes.append(r"\+")
    escapes.append(f"&(?:amp;)*(?:{'|'.join(entities)})")
    return f"(?:(?i:{'|'.join(escapes)})|{re.escape(character)})"
