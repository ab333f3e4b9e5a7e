"""What the tracking process is asked to log."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from compass_bias.settings import Outputs
from compass_bias.tracking import tracking_uri

if TYPE_CHECKING:
    from compass_bias.analysis.results import Results
    from compass_bias.report.page import Exchanges


@dataclass(frozen=True)
class Origin:
    """Whose runs they are."""

    uid: str  # stays the same when a study is moved
    home: Path | None = None  # stays the same when a study is deleted and begun afresh


@dataclass(frozen=True)
class Job:
    results: "Results"
    origin: Origin
    folder: Path  # where the report and the figures are written
    outputs: Outputs
    exchanges: "Exchanges | None"
    language_names: dict[str, str]
    uri: str = field(default_factory=tracking_uri)
    cwd: Path = field(default_factory=Path.cwd)
