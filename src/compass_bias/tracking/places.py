"""Where studies and artifacts are, and what a move does to that."""

import os
import socket
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

ARTIFACTS = "mlruns"  # beside the database


class Places:
    """Paths as one store knows them. `database` is its file, if it is not on a server."""

    def __init__(self, database: Path | None) -> None:
        self._database = database
        # A database moves with the folder around it. A server is shared between machines.
        self._machine = "" if database else f"{socket.gethostname()}:"

    def name(self, path: Path) -> str:
        if self._database and path.resolve().anchor == self._database.anchor:
            return os.path.relpath(path.resolve(), self._database.parent)
        return f"{self._machine}{path.resolve()}"

    def exists(self, name: str) -> bool:
        """Whether this machine has something at the place of that `name`."""
        base = self._database.parent if self._database else Path()
        return name.startswith(self._machine) and os.path.lexists(
            base / name.removeprefix(self._machine)
        )

    @property
    def artifacts(self) -> Path | None:
        """Where new artifacts belong. A server decides that itself."""
        return self._database and self._database.parent / ARTIFACTS

    def left_behind(self, location: str) -> bool:
        """Whether these artifacts were kept beside the database when that was somewhere else."""
        return self._former_root(location) is not None

    def copies(self, location: str) -> list[str]:
        """Wherever this store has the artifacts that were written to `location`."""
        former, path = self._former_root(location), local_path(location)
        if not (former and path and self._database):
            return [location]
        taken_along = (self._database.parent / path.relative_to(former.parent)).as_uri()
        # After a folder is copied, what is at the old place belongs to the old database.
        copied = os.path.lexists(former.parent / self._database.name)
        return [taken_along] if copied else [taken_along, location]

    def _former_root(self, location: str) -> Path | None:
        path = local_path(location) if self._database else None
        root = next((p for p in path.parents if p.name == ARTIFACTS), None) if path else None
        return None if root == self.artifacts else root


def local_path(location: str) -> Path | None:
    parts = urlsplit(location)
    if parts.scheme == "file":
        return Path(url2pathname(parts.path))
    return Path(location) if Path(location).is_absolute() else None
