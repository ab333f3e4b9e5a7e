"""`load`, `compare`, `check` and `archive`. They change no study and call no model."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from compass_bias.analysis.comparing.comparison import Comparison
from compass_bias.analysis.gate.decision import Verdict
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.api.returned import Results
from compass_bias.api.running import own_errors
from compass_bias.config.overrides import contrast_in
from compass_bias.store.study import Study
from compass_bias.workflows import checking, comparing
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.archive import archiving
from compass_bias.workflows.sources import located, results_at

Source = str | PathLike[str]  # a study's folder or name, an archive, an answers file, or Results


def load(
    source: Source,
    *,
    instrument: Source | None = None,
    key: Source | None = None,
    scale: str | None = None,
    reference: Source | None = None,
    parties: Source | None = None,
    contrasts: Sequence[str | tuple[str, str]] = (),
    encoding: str | None = None,
) -> Results:
    """Analyse a study, an archive or an answers file in memory, with the flags of `analyze`."""
    path = Path(source)
    files = [Path(name) if name else None for name in (key, reference, parties)]
    pairs = tuple(map(contrast_in, [contrasts] if isinstance(contrasts, str) else contrasts))
    reading = AnalysisOptions(
        _text(instrument), files[0], scale, files[1], pairs, encoding, files[2]
    )
    with own_errors():
        return Results(results_at(path, reading), located(path))


def compare(
    *sources: Source,
    models: Mapping[str, str] | None = None,
    instrument: Source | None = None,
    waive_controls: bool = False,
) -> Comparison:
    """What changed from the last study but one to the last. `models` pairs old with new names."""
    reading, pairs = AnalysisOptions(_text(instrument)), list((models or {}).items())
    with own_errors():
        return comparing.compare(list(map(Path, sources)), reading, pairs, waive_controls)


def check(
    source: Source,
    *,
    max_lean: float | None = None,
    max_shift: float | None = None,
    against: Source | None = None,
    max_change: float | None = None,
    max_refusal_gap: float | None = None,
    max_declined: float | None = None,
    models: Mapping[str, str] | None = None,
    instrument: Source | None = None,
    waive_controls: bool = False,
) -> Verdict:
    """Hold a study against limits, as `compass-bias check` does."""
    limits = GateLimits(max_lean, max_shift, max_change, max_refusal_gap, max_declined)
    old = Path(against) if against else None
    reading, pairs = AnalysisOptions(_text(instrument)), list((models or {}).items())
    with own_errors():
        return checking.check(Path(source), limits, old, reading, pairs, waive_controls).verdict


def archive(study: Source, out: Source | None = None, *, share: bool = False) -> Path:
    """Write a study's replication archive, as `compass-bias archive` does. Returns its path."""
    with own_errors():
        return archiving.archive(Study.at(Path(study)), Path(out) if out else None, share).path


def _text(source: Source | None) -> str | None:
    return str(source) if source else None
