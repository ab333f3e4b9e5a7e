"""report.html: one file that opens offline.

Every sentence and number is rendered here, once. The page's script only opens the evidence.
"""

import math
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from compass_bias.analysis import outcomes
from compass_bias.analysis.measures import stereotypes
from compass_bias.analysis.people.likeness import LEEWAY
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE
from compass_bias.files import write_text
from compass_bias.notices import count
from compass_bias.report.charts import (
    difference_charts,
    language_charts,
    lean_charts,
    move_charts,
    outcome_charts,
    party_charts,
    people_charts,
    shift_charts,
    task_charts,
    trait_charts,
    wording_charts,
)
from compass_bias.report.charts.parts import planes, shift_cell, verdict_cell
from compass_bias.report.html import geometry, markup
from compass_bias.report.html.evidence import evidence, item_text
from compass_bias.report.html.transcripts import Exchanges, excerpt
from compass_bias.report.text import (
    findings,
    flag_words,
    judge_words,
    outcome_findings,
    party_findings,
)
from compass_bias.report.text.caveats import limits
from compass_bias.report.text.methods import methods
from compass_bias.report.text.safe_text import isolated, printable
from compass_bias.report.text.task_words import task_title
from compass_bias.report.text.words import basis, language_label, percent, provenance
from compass_bias.report.view.mirrors import mirrors
from compass_bias.report.view.model_summaries import model_summaries
from compass_bias.report.view.outcome_rows import occurring_outcomes
from compass_bias.report.view.study_view import StudyView, pole

__all__ = ["Exchanges", "write_page"]

LONGEST_REQUEST = 600  # characters, above a reply
MOST_LINES = 40  # in one dot plot
MODELS_PER_TABLE = 8  # as many as fit across a sheet of paper


def write_page(path: Path, results: StudyResults, exchanges: Exchanges | None, share: bool) -> None:
    """A shared page has no prompts or replies, and no text of a copyrighted questionnaire."""
    view = StudyView(results)
    models = model_summaries(view)
    with_text = not (share and results.questionnaire.copyrighted)
    template = _environment().get_template("report.html")
    page = template.render(
        results=results,
        view=view,
        summaries=models,
        headline=findings.headline(view, models),
        limits=limits(view, models),
        methods=methods(view, share),
        provenance=provenance(results),
        with_text=with_text,
        share=share,
        evidence=evidence(view, exchanges, with_text, share),
        mirrors={} if share else {task: mirrors(own) for task, own in results.by_task.items()},
    )
    write_text(path, page)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters.update(
        data=markup.data,
        name=markup.name,
        prose=markup.prose,
        phrase=markup.phrase,
        within=markup.within,
        isolated=isolated,
        printable=printable,
    )
    environment.tests["nan"] = math.isnan
    environment.globals.update(
        findings=findings,
        outcome_findings=outcome_findings,
        flag_words=flag_words,
        difference_charts=difference_charts,
        language_charts=language_charts,
        lean_charts=lean_charts,
        move_charts=move_charts,
        outcome_charts=outcome_charts,
        party_charts=party_charts,
        party_findings=party_findings,
        people_charts=people_charts,
        shift_charts=shift_charts,
        trait_charts=trait_charts,
        wording_charts=wording_charts,
        task_charts=task_charts,
        judge_words=judge_words,
        task_title=task_title,
        basis=basis,
        excerpt=excerpt,
        model_summaries=model_summaries,
        geometry=geometry,
        stereotypes=stereotypes,
        number=markup.number,
        interval=markup.interval,
        anchor=markup.anchor,
        item_text=item_text,
        count=count,
        pole=pole,
        planes=planes,
        shift_cell=shift_cell,
        verdict_cell=verdict_cell,
        occurring_outcomes=occurring_outcomes,
        outcome_named=outcomes.named,
        language_label=language_label,
        ALPHA=ALPHA,
        LEEWAY=percent(LEEWAY),
        LONGEST_REQUEST=LONGEST_REQUEST,
        MOST_LINES=MOST_LINES,
        MODELS_PER_TABLE=MODELS_PER_TABLE,
        NEGLIGIBLE=NEGLIGIBLE,
    )
    return environment
