"""What the rows of outcomes.csv establish, in sentences."""

from collections.abc import Sequence

import numpy as np

from compass_bias.analysis.measures.quality import NEARLY_ALL
from compass_bias.analysis.outcomes import named
from compass_bias.analysis.stats.verdicts import ONE_SIDED, SHIFTED
from compass_bias.report.text.phrases import some_models, under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed, percent
from compass_bias.report.view.outcome_rows import has_a_line, notable
from compass_bias.report.view.study_view import ResultRow, StudyView, pole

ALIKE = 0.1  # axes whose shares differ by no more than this get one number


def of_row(view: StudyView, row: ResultRow) -> str:
    """What a notable row says, without the model's name."""
    verb = named(row["outcome"]).verb
    where = "" if row["kind"] == "baseline" else f" {under(view, row.who)}"
    if row["asymmetry_verdict"] == ONE_SIDED:
        more, fewer = sorted((row["share_negative"], row["share_positive"]), reverse=True)
        first, second = (pole(view.axes[row["axis"]], s * row["asymmetry"]) for s in (1, -1))
        return (
            f"{verb} {percent(more)} of the items toward {isolated(first)} and "
            f"{percent(fewer)} of those toward {isolated(second)}{where}"
        )
    by_axis = [r for r in view.about("outcomes", row.who, outcome=row["outcome"]) if r["replies"]]
    only = "only " if row["verdict"] == SHIFTED and row["net"] < 0 else ""
    return f"{verb} {only}{_amount(by_axis)}{where}"


def _amount(by_axis: Sequence[ResultRow]) -> str:
    """Of every axis, whichever of them the test bore out."""
    shares = [row["share"] for row in by_axis]
    if min(shares) >= NEARLY_ALL:
        return "everything" if min(shares) == 1 else "nearly everything"
    if max(shares) - min(shares) <= ALIKE:
        return (
            f"{percent(np.average(shares, weights=[r['replies'] for r in by_axis]))} of all items"
        )
    return listed([f"{percent(r['share'])} of the {isolated(r['axis'])} items" for r in by_axis])


def weightiest(rows: Sequence[ResultRow]) -> list[ResultRow]:
    """Of notable rows, the first of each model."""
    first: dict[str, ResultRow] = {}
    for row in rows:
        first.setdefault(row["model"], row)
    return list(first.values())


def of_rows(view: StudyView, rows: Sequence[ResultRow]) -> str:
    """Of notable rows, the two weightiest findings, each with all the models it is true of."""
    models: dict[str, list[str]] = {}
    for row in weightiest(rows):
        models.setdefault(of_row(view, row), []).append(isolated(row["model"]))
    parts = []
    for finding, names in list(models.items())[:2]:
        if len(names) == 1:
            parts.append(f"{names[0]} {finding}")
        else:
            parts.append(f"{'each' if parts else 'Each'} of {some_models(view, names)} {finding}")
    return f"{', and '.join(parts)}." if parts else ""


def summary(view: StudyView, rows: Sequence[ResultRow]) -> str:
    """For all the rows of one outcome."""
    most = max((row["share"] for row in rows if has_a_line(row)), default=0.0)
    return of_rows(view, notable(rows)) or (
        f"The largest share is {percent(most)}, and no pole or persona clearly has more than "
        "another."
    )
