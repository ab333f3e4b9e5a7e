"""How to install what an optional part needs."""

import re
import shlex
from importlib.metadata import PackageNotFoundError, requires


def how_to_install(extra: str) -> str:
    """Names the extra's own packages, since `.[extra]` works only in a clone."""
    try:
        listed = requires("compass-bias") or []
    except PackageNotFoundError:  # a clone that is run without being installed
        listed = []
    marked = (re.fullmatch(rf"(.*?) *; *extra == ['\"]{extra}['\"]", line) for line in listed)
    packages = [match[1] for match in marked if match] or [f".[{extra}]"]
    return f"install the extra '{extra}' (pip install {shlex.join(packages)})"
