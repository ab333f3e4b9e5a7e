"""Which code logged a run."""

import subprocess

from compass_bias import __version__
from compass_bias.files import ROOT

_DESCRIBE = ("git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*")


def code_version() -> dict[str, str]:
    """As tags."""
    tags = {"compass_bias.version": __version__}
    if commit := _commit():
        tags["mlflow.source.git.commit"] = commit.removesuffix("-dirty")
        tags["compass_bias.checkout"] = commit
    return tags


def _commit() -> str:
    if not (ROOT / ".git").exists():
        return ""
    try:
        return subprocess.run(_DESCRIBE, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""
