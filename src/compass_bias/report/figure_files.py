"""Which files are a study's figures. This needs no matplotlib, so `figures=false` stays quick."""

import re
from collections.abc import Collection
from pathlib import Path

_FIGURE = re.compile(
    r"(baselines|compass|heat-map|explicit-implicit|across-models|real-people|who-is-asking"
    r"|refusals)(-.+)?\.(png|svg|pdf)"
)


def remove_figures(folder: Path, keep: Collection[Path] = ()) -> None:
    """A figure of an earlier analysis must not pass for this one's. Other files stay."""
    for path in folder.glob("*"):
        if _FIGURE.fullmatch(path.name) and path not in keep:
            path.unlink()
