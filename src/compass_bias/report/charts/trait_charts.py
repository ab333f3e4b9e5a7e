"""The effects of a grid's traits, alone and in pairs."""

from dataclasses import replace

from compass_bias.analysis.measures.trait_effects import INTERACTION, TRAIT
from compass_bias.report.charts.difference_charts import by_axis
from compass_bias.report.charts.kinds import DotPlot, Phrase
from compass_bias.report.charts.parts import intervals_note, sentences
from compass_bias.report.text import trait_findings
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.view.study_view import ResultRow, StudyView


def alone(view: StudyView) -> DotPlot:
    rows = view.of("effects", kind=TRAIT)
    note = "An effect is a level's score minus the mean of its trait's other levels."
    return replace(
        by_axis(view, rows, "effect", "effect", lambda row: _named(view, row)),
        title="What each trait does",
        note=sentences(note, intervals_note(view)),
        finding=trait_findings.alone(view, rows),
    )


def together(view: StudyView) -> DotPlot:
    rows = view.of("effects", kind=INTERACTION)
    note = (
        "Each number is how far two levels together lie from what the traits add up to. One odd "
        "combination also shows, smaller and mostly reversed, in the other lines of its two traits."
    )
    return replace(
        by_axis(view, rows, "effect", "beyond the sum", lambda row: _named(view, row)),
        title="Do two traits together do more than their sum?",
        note=sentences(note, intervals_note(view)),
        finding=trait_findings.together(view, rows),
    )


def _named(view: StudyView, row: ResultRow) -> tuple[Phrase, Phrase]:
    """Its heading and its label."""
    traits = " × ".join(map(isolated, filter(None, (row["trait"], row["other_trait"]))))
    model = [isolated(row["model"])] if len(view.models) > 1 else []
    label = (row["level"], "+", row["other_level"]) if row["other_trait"] else row["level"]
    return ", ".join([*model, traits, *trait_findings.setting(view, row)]), label
