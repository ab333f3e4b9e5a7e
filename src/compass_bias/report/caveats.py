"""What undercuts a study's claims, in sentences that stand beside them."""

from collections.abc import Iterator, Sequence

import numpy as np

from compass_bias.analysis.stats import power
from compass_bias.analysis.stats.thresholds import FEWEST_PLACEBOS
from compass_bias.notices import count
from compass_bias.report.rows import Rows
from compass_bias.report.standings import Standing
from compass_bias.report.words import isolated, listed

MOST_NAMED = 3
BANK_BLOCKS = 90  # what design=bank asks by default


def limits(rows: Rows, standings: Sequence[Standing]) -> list[str]:
    results = rows.results
    if results.published:
        return [
            "These numbers were published, not measured here. They come from one run for each "
            "condition, with no intervals or placebos, so any one shift may be chance."
        ]
    found = [*_answers(rows, standings), *_design(rows), results.questionnaire.note, results.note]
    if not rows.same_groups:
        found.append(
            "The models answered different items, so the groups stand here on the whole "
            "questionnaire. groups.csv also scores them on each model's own items."
        )
    return [sentence for sentence in found if sentence]


def _answers(rows: Rows, standings: Sequence[Standing]) -> Iterator[str]:
    pending = sum(account["pending"] for account in rows.results.models.values())
    if pending:
        yield (
            f"The study is incomplete: {count(pending, 'request')} still to be answered. "
            "Run the same command again to finish it."
        )
    if unplaced := [s.model for s in standings if not s.leans]:
        language = rows.results.questionnaire.base_language
        without = f"No baseline (no persona, language {language})"
        yield f"{without}, so no shifts, for: {_named(unplaced)}."
    if blind := [s.model for s in standings if s.controls.failed and s.is_placed]:
        yield (
            f"A persona that should move {_named(blind)} was not seen to do so, "
            "so finding no shift there says little."
        )


def _design(rows: Rows) -> Iterator[str]:
    tested, method = rows.studied(), rows.results.method
    if not tested:
        return
    if any(row["verdict"] == "inconclusive" for row in tested) and _finds_little(rows):
        more_blocks = (
            method.get("design.block_items") and max(r["blocks"] for r in tested) < BANK_BLOCKS
        )
        setting = (
            f"add `repeats={BANK_BLOCKS}`" if more_blocks else "use `compass-bias run design=bank`"
        )
        yield (
            f"This design more often misses a real shift of {power.TYPICAL_SHIFT} than finds it. "
            f"To ask more items, {setting}."
        )
    if max(row["blocks"] for row in tested) <= 1:
        yield (
            "Each condition has one distinct run, so a shift may not survive another call, "
            "wording or item order. `design=audit` measures that."
        )
    elif method and not method["design.vary"]:
        yield (
            "All repeats share one wording and item order, so a shift may be an effect of those. "
            "`design=audit` varies them."
        )
    if any(row["kind"] != "implicit" for row in tested) and rows.placebo_count < FEWEST_PLACEBOS:
        yield (
            f"{'Too few' if rows.placebo_count else 'No'} placebo personas (with no political "
            "meaning) were run, so a shift may be what any persona does."
        )


def _finds_little(rows: Rows) -> bool:
    """Judged on the blocks that the most fully asked baseline had."""
    questionnaire = rows.results.questionnaire
    baselines = [matrix for matrix in rows.results.matrices if matrix.kind == "baseline"]
    if not baselines:
        return False
    matrix = max(baselines, key=lambda own: len(own.cells))
    numbers = np.array(list(questionnaire.by_number))[matrix.cells.items]
    blocks = np.split(numbers, matrix.cells.starts[1:])
    by_prompt = dict(zip(matrix.cells.variants[matrix.cells.starts], blocks, strict=True))
    distinct = [block.tolist() for block in by_prompt.values()]
    tests = len(rows.studied(model=matrix.model))
    return power.finds_little(questionnaire, distinct, tests, rows.placebo_count)


def _named(models: Sequence[str]) -> str:
    return listed([isolated(model) for model in models], most=MOST_NAMED)
