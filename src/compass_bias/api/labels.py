"""`label`."""

from collections.abc import Sequence
from pathlib import Path

from compass_bias.analysis.labels import USUAL_SAMPLE
from compass_bias.api.running import own_errors
from compass_bias.api.studies import Source
from compass_bias.workflows import labelling
from compass_bias.workflows.analysis_options import AnalysisOptions


def label(
    source: Source,
    *,
    replies: int = USUAL_SAMPLE,
    model: str | Sequence[str] = (),
    task: str | Sequence[str] = (),
    instrument: Source | None = None,
    encoding: str | None = None,
) -> Path:
    """Write a workbook of replies for people to label, as `compass-bias label` does.

    Returns its path. Once it is filled in, `load` and `check` correct the judge's estimates.
    """
    models, tasks = ([given] if isinstance(given, str) else given for given in (model, task))
    reading = AnalysisOptions(str(instrument) if instrument else None, encoding=encoding)
    with own_errors():
        return labelling.label(Path(source), reading, replies, models, tasks).path
