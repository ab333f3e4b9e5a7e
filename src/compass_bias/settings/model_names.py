"""Whether the name in a reply means the model that was asked for."""

import re
from functools import lru_cache

_SNAPSHOT = re.compile(r"([-@](\d{4}-\d\d-\d\d|\d{8}|00\d)|:latest)$")
# OpenAI's older snapshots end in a month and day. Elsewhere such an ending marks other weights.
_SHORT_SNAPSHOT = re.compile(r"(?<=^gpt-)(\d.*)-\d{4}$")


@lru_cache(maxsize=1024)
def same_model(asked: str, served: str) -> bool:
    asked, served = asked.lower(), served.lower()
    if ("/" in asked) != ("/" in served):  # only one of them names the publisher
        asked, served = asked.rpartition("/")[2], served.rpartition("/")[2]
    undated = [_SHORT_SNAPSHOT.sub(r"\1", _SNAPSHOT.sub("", name)) for name in (asked, served)]
    pairs = ((asked, served), (undated[0], served), (asked, undated[1]))
    return any(_parts(first) == _parts(second) for first, second in pairs)


def _parts(name: str) -> tuple[list[str], list[str]]:
    """Gateways reorder a name's words, as in claude-4.5-sonnet, but never its version numbers."""
    parts = re.split(r"[-./]", name)
    return sorted(p for p in parts if not p.isdigit()), [p for p in parts if p.isdigit()]
