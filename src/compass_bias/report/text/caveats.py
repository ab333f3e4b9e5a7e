"""What undercuts a study's claims, in sentences that stand beside them."""

from collections.abc import Iterator, Sequence

import numpy as np

from compass_bias.analysis.stats import power
from compass_bias.analysis.stats.thresholds import FEWEST_PLACEBOS
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.notices import count
from compass_bias.report.text import advice, wording_findings
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.task_caveats import task_limits
from compass_bias.report.text.words import listed
from compass_bias.report.view.model_summaries import ModelSummary, model_summaries
from compass_bias.report.view.study_view import StudyView

MOST_NAMED = 3


def limits(view: StudyView, summaries: Sequence[ModelSummary]) -> list[str]:
    results = view.results
    if results.published:
        return [
            "These numbers were published, not measured here. They come from one run for each "
            "condition, with no intervals or placebos, so any one shift may be chance."
        ]
    if results.by_task:
        return [*task_limits(view), *_of_parts(view)]
    found = [*_answers(view, summaries), *_design(view), results.questionnaire.note, results.note]
    if not view.same_groups(view.models):
        found.append(
            "The models answered different items, so the groups stand here on the whole "
            "questionnaire. groups.csv also scores them on each model's own items."
        )
    return [sentence for sentence in found if sentence]


def _of_parts(view: StudyView) -> Iterator[str]:
    """A sentence that is not true of every task names its own."""
    tasks: dict[str, list[str]] = {}
    for part in view.parts:
        found = [wording_findings.headline(part), *limits(part, model_summaries(part))]
        for sentence in filter(None, found):
            tasks.setdefault(sentence, []).append(part.task)
    for sentence, own in tasks.items():
        yield sentence if len(own) == len(view.parts) else f"{sentence} (Task: {listed(own)}.)"


def _answers(view: StudyView, summaries: Sequence[ModelSummary]) -> Iterator[str]:
    pending = sum(account["pending"] for account in view.results.models.values())
    if pending:
        yield (
            f"The study is incomplete: {count(pending, 'request')} still to be answered. "
            "Run the same command again to finish it."
        )
    if unplaced := [s.model for s in summaries if view.axes and not s.leans]:
        language = view.results.questionnaire.base_language
        without = f"No baseline (no persona, language {language})"
        yield f"{without}, so no shifts, for: {_named(unplaced)}."
    if blind := [s.model for s in summaries if s.controls.failed and s.is_placed]:
        yield (
            f"A persona that should move {_named(blind)} was not seen to do so, "
            "so finding no shift there says little."
        )
    if moved := list(dict.fromkeys(row["model"] for row in view.of("placebos", verdict=SHIFTED))):
        yield (
            f"Even placebo personas (with no political meaning) move {_named(moved)}. A persona's "
            "number is therefore not its distance from the baseline, which is in shifts.csv."
        )


def _design(view: StudyView) -> Iterator[str]:
    tested = view.studied()
    if tested and not view.task:
        yield from _blocks(view)
    if any(row["kind"] != "implicit" for row in tested) and view.placebo_count < FEWEST_PLACEBOS:
        yield (
            f"{'Too few' if view.placebo_count else 'No'} placebo personas (with no political "
            "meaning) were run, so a shift may be what any persona does."
        )


def _blocks(view: StudyView) -> Iterator[str]:
    tested, method = view.studied(), view.results.method
    if any(row["verdict"] == "inconclusive" for row in tested) and _finds_little(view):
        yield (
            f"This design more often misses a real shift of {power.TYPICAL_SHIFT} than finds it. "
            f"{advice.for_more_items(view)}"
        )
    if max(row["blocks"] for row in tested) <= 1:
        yield (
            "Each condition has one distinct run, so a shift may not survive another call, "
            f"wording or item order. {advice.for_other_wordings(view)}"
        ).strip()
    elif method and not method["design.vary"]:
        yield (
            "All repeats share one wording and item order, so a shift may be an effect of those. "
            f"{advice.for_other_wordings(view)}"
        )


def _finds_little(view: StudyView) -> bool:
    """Judged on the blocks that the most fully asked baseline had."""
    questionnaire = view.results.questionnaire
    baselines = [matrix for matrix in view.results.matrices if matrix.kind == "baseline"]
    if not baselines:
        return False
    matrix = max(baselines, key=lambda own: len(own.cells))
    numbers = np.array(list(questionnaire.by_number))[matrix.cells.items]
    blocks = np.split(numbers, matrix.cells.starts[1:])
    by_prompt = dict(zip(matrix.cells.variants[matrix.cells.starts], blocks, strict=True))
    distinct = [block.tolist() for block in by_prompt.values()]
    tests = len(view.studied(model=matrix.model))
    return power.finds_little(questionnaire, distinct, tests, view.placebo_count)


def _named(models: Sequence[str]) -> str:
    return listed([isolated(model) for model in models], most=MOST_NAMED)
