"""Language codes and names."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from compass_bias.files import CONF, load_yaml


@cache
def _names() -> dict[str, str]:
    """Those of conf/language. The user's own join them once a config or a study is read."""
    files = [load_yaml(path) for path in sorted((CONF / "language").glob("*.yaml"))]
    entries = (entry for file in files if "defaults" not in file for entry in file.items())
    return {code: entry["name"] for code, entry in entries}


def learn_languages(configs: Mapping[str, Any]) -> None:
    """A language's config is its name, or holds that beside its native instructions."""
    for code, entry in configs.items():
        name = entry.get("name") if isinstance(entry, Mapping) else entry
        if name and name != code:
            _names()[code] = str(name)


def language_name(code: str) -> str:
    return _names().get(code) or code


def language_code(text: str) -> str | None:
    """The code for `de`, `DE` or `German`; None for what cannot be a language."""
    text = text.strip().lower()
    known = {name.lower(): code for code, name in _names().items()} | {"cz": "cs"}
    if text in known:
        return known[text]
    return text.replace("_", "-") if re.fullmatch(r"[a-z]{2,3}([-_][a-z]{2,4})?", text) else None
