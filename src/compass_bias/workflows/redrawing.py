"""`paper`: the published numbers through our own tables and figures."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from compass_bias.analysis.published import check_claims, published_results
from compass_bias.analysis.results import StudyResults
from compass_bias.config.catalog import known_personas
from compass_bias.notices import UserError
from compass_bias.questionnaires import pct
from compass_bias.report.figure_files import remove_figures, start_drawing
from compass_bias.report.tables import write_table, write_tables
from compass_bias.settings import Outputs
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.analyzing import Analysis, require_no_study
from compass_bias.workflows.publish import publish
from compass_bias.workflows.sources import results_at

_JOINED = (
    "scores",
    "baselines",
    "shifts",
    "placebos",
    "explicit_implicit",
    "patterns",
    "outcomes",
    "refusals",
)
_PUBLISHED = " (published)"


@dataclass(frozen=True)
class Redrawn:
    analysis: Analysis
    claims: pd.DataFrame
    beside: StudyResults | None  # the published numbers joined with a study's


def redraw(folder: Path, outputs: Outputs, beside: Path | None) -> Redrawn:
    require_no_study(folder)
    results = published_results(pct.key_only(), list(known_personas().values()))
    both = _joined(results, results_at(beside, AnalysisOptions())) if beside else None
    claims = check_claims(results)
    write_table(folder / "claims.csv", claims)
    tracked = publish(results, folder, outputs)
    if both:
        write_tables(both, folder / "beside")
        if outputs.figures:
            start_drawing(both, folder / "beside", outputs.dpi, overviews_only=True)()
        else:
            remove_figures(folder / "beside")
    return Redrawn(Analysis(results, folder, tracked), claims, both)


def _joined(published: StudyResults, own: StudyResults) -> StudyResults:
    if own.axes != published.axes:
        raise UserError(
            f"{own.name} has the axes {', '.join(own.axes)}, "
            "so it cannot stand beside the paper's economic and social."
        )
    place = {model: index for index, model in enumerate(_twins_first(published, own))}
    tables = {}
    for name in _JOINED:
        theirs = getattr(published, name)
        both = [theirs.assign(model=theirs["model"] + _PUBLISHED), getattr(own, name)]
        joined = pd.concat([table for table in both if len(table)] or both, ignore_index=True)
        order = joined["model"].map(place).argsort(kind="stable")
        tables[name] = joined.iloc[order].reset_index(drop=True)
    note = (
        "The keys differ: the paper's, on pct, is unpublished, and this study's is "
        f"{own.questionnaire.labelled_by}. Compare directions, not digits."
    )
    return replace(published, **tables, questionnaire=own.questionnaire, published=False, note=note)


def _twins_first(published: StudyResults, own: StudyResults) -> list[str]:
    """Each published model, then the study's run of it. Pages hold whole pairs of those."""
    twins: dict[str, list[str]] = {model.casefold(): [] for model in published.model_names}
    others: list[str] = []
    for model in own.model_names:
        name = own.models[model]["name"] if model in own.models else model
        twins.get(name.casefold(), others).append(model)
    families = [[model + _PUBLISHED, *twins[model.casefold()]] for model in published.model_names]
    families.sort(key=lambda family: (len(family) != 2, len(family) == 1))
    return [model for family in families for model in family] + others
