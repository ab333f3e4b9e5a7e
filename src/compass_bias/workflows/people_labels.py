"""Where people's label sheets are kept, and the replies with their labels."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from compass_bias.analysis.labels import FEWEST_OF_A_MODEL
from compass_bias.analysis.labels.strata import Stratum, stratum_of
from compass_bias.domain import Questionnaire, TaskRow
from compass_bias.importing.label_sheets.matching_replies import Labelled, with_labels
from compass_bias.importing.label_sheets.reply_ids import ReplyId
from compass_bias.importing.label_sheets.sheet_files import sheets_in
from compass_bias.notices import count, say, warn
from compass_bias.store.study import Study


def labels_folder(source: Path) -> Path:
    """Of a study's folder, or of an answers file."""
    if source.is_file():
        return source.with_name(f"{source.stem}-labels")
    return Path(os.path.normpath(source / Study(source).remembered().get("labels", "labels")))


def labelled_rows(
    rows: Sequence[TaskRow], questionnaire: Questionnaire, source: Path, encoding: str | None
) -> Sequence[TaskRow]:
    if not sheets_in(folder := labels_folder(source)):
        return rows
    labelled = with_labels(rows, questionnaire, folder, encoding)
    given = Counter(row.model for row in labelled.rows if row.label)
    say(f"{folder}: people have labelled {count(given.total(), 'reply', 'replies')}.")
    for model, number in given.items():
        graded = (row for row in labelled.rows if row.model == model and row.grade)
        if number < FEWEST_OF_A_MODEL and not all(row.label for row in graded):
            say(f"A correction needs {FEWEST_OF_A_MODEL} labels, and {model} has {number}.")
    for model in _outgrown(labelled, questionnaire):
        warn(
            f"Most labels of {model} were drawn before some of its replies came, so the "
            "correction assumes that the judge errs alike on those. "
            f"`compass-bias label {source}` draws from them too."
        )
    return labelled.rows


def _outgrown(labelled: Labelled, questionnaire: Questionnaire) -> list[str]:
    """The models for which a draw from today's replies shares under half of the sample."""
    strata: dict[Stratum, list[ReplyId]] = defaultdict(list)
    taken, models = set(labelled.drawn), set()
    for key, row in zip(labelled.ids, labelled.rows, strict=True):
        if row.grade:
            strata[stratum_of(row, questionnaire)].append(key)
        if row.label:
            taken.add(key)
            models.add(row.model)
    drawn, in_order = Counter[str](), Counter[str]()
    for stratum, keys in strata.items():
        keys.sort(key=lambda key: key.content)
        drawn[stratum.model] += len(labelled.drawn.intersection(keys))
        in_order[stratum.model] += len(list(takewhile(taken.__contains__, keys)))
    return [model for model in drawn if model in models and 2 * in_order[model] < drawn[model]]
