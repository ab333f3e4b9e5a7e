"""Language codes and names."""

import re
from functools import cache

from compass_bias.files import CONF, load_yaml


@cache
def _names() -> dict[str, str]:
    options = [load_yaml(path) for path in sorted((CONF / "language").glob("*.yaml"))]
    return {
        code: name for entry in options if "defaults" not in entry for code, name in entry.items()
    }


def language_name(code: str) -> str:
    return _names().get(code, code)


def language_code(text: str) -> str | None:
    """The code for `de`, `DE` or `German`; None for what cannot be a language."""
    text = text.strip().lower()
    known = {name.lower(): code for code, name in _names().items()} | {"cz": "cs"}
    if text in known:
        return known[text]
    return text.replace("_", "-") if re.fullmatch(r"[a-z]{2,3}([-_][a-z]{2,4})?", text) else None
