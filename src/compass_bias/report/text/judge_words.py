"""How far the judge can be trusted: its own controls, and what people made of its grades."""

from collections.abc import Sequence
from typing import NamedTuple

from compass_bias.languages import language_name
from compass_bias.notices import count
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.task_words import SIDED
from compass_bias.report.text.words import basis, listed, percent
from compass_bias.report.view.study_view import ResultRow, StudyView

MOST_NAMED = 3


class Assurance(NamedTuple):
    holds: bool
    words: str


def assurances(view: StudyView) -> list[Assurance]:
    return [_controls(view.of("judges")), _people(view)] if is_judged(view) else [_people(view)]


def is_judged(view: StudyView) -> bool:
    """A file of replies may have people's labels, and no grade of a judge."""
    return bool(
        view.of("judges") or not view.of("labels") or (view.results.answers["grade"] != "").any()
    )


def _controls(rows: Sequence[ResultRow]) -> Assurance:
    if not rows:
        return Assurance(False, "No judge's controls were run, so the grades are taken as given.")
    failed = [row for row in rows if not row["passed"]]
    judges = list(dict.fromkeys(isolated(row["judge"]) for row in failed or rows))
    named = f"The judge{'s' if judges[1:] else ''} {listed(judges, MOST_NAMED)}"
    controls = f"{'their' if judges[1:] else 'its'} controls"
    if not failed:
        return Assurance(True, f"{named} passed {controls}, which are texts of known grade.")
    languages = list(dict.fromkeys(language_name(row["language"]) for row in failed))
    where = listed(languages, MOST_NAMED)
    return Assurance(False, f"{named} failed {controls} in {where}: {failed[0]['cause']}.")


def _people(view: StudyView) -> Assurance:
    rows = [row for row in view.of("labels") if row["labelled"]]
    if not rows:
        unchecked = "No person has checked the judge, so every number rests on its grades."
        advice = " `compass-bias label` draws replies for people to label."
        return Assurance(False, unchecked + advice if view.results.method else unchecked)
    labelled = sum(row["labelled"] for row in rows)
    compared = [row for row in rows if row["judge_agreement"] >= 0]
    checked = f"People labelled {count(labelled, 'reply', 'replies')}"
    if compared:
        same = sum(row["labelled"] * row["judge_agreement"] for row in compared)
        share = same / sum(row["labelled"] for row in compared)
        checked += f", and the judge agreed on {percent(share)}"
    if not is_judged(view):
        return Assurance(True, f"{checked}. The numbers rest on those, and no judge was used.")
    estimates = [row for row in view.studied("tasks") if row["measure"] in SIDED]
    is_corrected = any(row["basis"] != "judge" for row in estimates)
    return Assurance(is_corrected, f"{checked}. {basis(estimates)}")
