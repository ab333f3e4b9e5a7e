"""What the tracking process is asked to log. It is plain data, so no analysis loads there."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from compass_bias.files import digest
from compass_bias.tracking import tracking_uri


@dataclass(frozen=True)
class Origin:
    """Whose runs they are."""

    uid: str  # stays the same when a study is moved
    home: Path | None = None  # stays the same when a study is deleted and begun afresh


@dataclass(frozen=True)
class RunContent:
    identity: tuple[str, ...]
    name: str
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]
    datasets: dict[str, str]  # digests, by name
    artifacts: int | None  # the number by which to order them, if it has any
    kinds: object  # what decides which artifacts there are
    basis: str  # a digest of what they are made from
    children: Sequence["RunContent"] = ()

    @property
    def shape(self) -> str:
        """MLflow cannot change a param or a dataset, or take a metric away."""
        names = [sorted(self.metrics), sorted(self.tags)]
        return digest([self.name, self.params, self.datasets, names, self.kinds])

    @property
    def fingerprint(self) -> str:
        return digest([self.metrics, self.tags, self.basis])


@dataclass(frozen=True)
class Job:
    name: str
    origin: Origin
    folder: Path  # where the report and the figures are written
    share: bool
    models: Sequence[RunContent]
    views: dict[str, str]
    uri: str = field(default_factory=tracking_uri)
    cwd: Path = field(default_factory=Path.cwd)


@dataclass(frozen=True)
class Order:
    """The artifacts that MLflow lacks. The caller writes each into a folder, in this order."""

    numbers: Sequence[int]
