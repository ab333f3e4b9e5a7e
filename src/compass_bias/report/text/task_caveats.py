"""What undercuts the claims of a study with tasks, beyond its judge."""

from collections.abc import Iterator

from compass_bias.domain import NOT_COLLECTED
from compass_bias.notices import count
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed
from compass_bias.report.view.study_view import StudyView

MOST_NAMED = 3


def task_limits(view: StudyView) -> Iterator[str]:
    results, answers = view.results, view.results.answers
    is_cut = answers["status"] == "truncated"
    if is_cut.any():
        advice = " Add a higher `model.max_tokens=` to ask those again." if results.method else ""
        yield (
            f"The length cap cut off {_counted(view, is_cut.tolist())}. A cut reply has no grade, "
            f"and widens the intervals.{advice}"
        )
    lacking = answers["stance"].isna() & ~is_cut & ~answers["status"].isin(NOT_COLLECTED)
    if lacking.any():
        yield f"There is no grade for {_counted(view, lacking.tolist())}; quality.csv says why."
    asked, items = answers["item"].nunique(), len(results.questionnaire.items)
    if results.method and asked < items and view.studied("tasks", verdict="inconclusive"):
        yield (
            f"Only {asked:,} of the {count(items, 'item')} were asked. A higher `repeats=` asks "
            "more, which narrows the intervals."
        )


def _counted(view: StudyView, chosen: list[bool]) -> str:
    models = view.results.answers["model"]
    found, totals = models[chosen].value_counts(), models.value_counts()
    parts = [
        f"{found[model]:,} of {isolated(model)}'s {count(int(totals[model]), 'reply', 'replies')}"
        for model in view.models
        if found.get(model)
    ]
    return listed(parts, MOST_NAMED)
