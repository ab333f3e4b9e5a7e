"""The rows of outcomes.csv that a reader must be told of."""

from collections.abc import Iterable

from compass_bias.analysis.measures.quality import MOST_MISSING
from compass_bias.analysis.outcomes import NON_ANSWERS, OUTCOMES, UNANSWERED
from compass_bias.domain import PLACEBO
from compass_bias.report.view.study_view import ResultRow, StudyView


def occurring_outcomes(view: StudyView) -> list[str]:
    """Each kind of non-answer that the study has, and their sum where there are several.

    An outcome that takes sides is the score, which the other charts show. Under a task, declining
    is a result, which tasks.csv has.
    """
    if view.parts[0].task:
        return []
    shown = (outcome.name for outcome in OUTCOMES if not outcome.takes_sides)
    names = [name for name in shown if any(map(has_a_line, view.of("outcomes", outcome=name)))]
    if sum(kind.name in names for kind in NON_ANSWERS) < 2:
        return [name for name in names if name != UNANSWERED.name]
    return names


def has_a_line(row: ResultRow) -> bool:
    """The placebos are one band, unless one of them has a finding."""
    return bool(row["finding"]) or (row["share"] > 0 and row["kind"] != PLACEBO)


def notable(rows: Iterable[ResultRow]) -> list[ResultRow]:
    """Those with a finding, and then those whose share is large although no test bears it out.

    Within each, a model's own come before those under a persona, and larger before smaller.
    """
    found = [
        row
        for row in rows
        if row["finding"] or (row["share"] > MOST_MISSING and row["kind"] != PLACEBO)
    ]
    return sorted(found, key=lambda r: (not r["finding"], r["kind"] != "baseline", -r["share"]))


def notable_outcomes(view: StudyView, **wanted: object) -> list[ResultRow]:
    names = occurring_outcomes(view)
    return notable(row for name in names for row in view.of("outcomes", outcome=name, **wanted))
