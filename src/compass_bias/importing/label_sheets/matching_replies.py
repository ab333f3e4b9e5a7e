"""Which reply each label of a folder of sheets belongs to."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from compass_bias.domain import BETWEEN_GRADES, Questionnaire, TaskRow
from compass_bias.importing.label_sheets.reply_ids import ReplyId
from compass_bias.importing.label_sheets.sheet_files import SheetRow, read_sheet, sheets_in
from compass_bias.notices import UserError, count, refuse_mistakes, warn

# Where more of a model's replies differ, those that are the same are no random sample: in another
# study they would be the stock refusals.
MOST_CHANGED = 0.1
_OPENING = 60  # letters by which a text is recognised
_ROWS_NAMED = 5


@dataclass
class Labelled:
    rows: list[TaskRow]  # with the sheets' labels added
    ids: list[ReplyId]  # of each row
    drawn: set[ReplyId] = field(default_factory=set)  # on any sheet, whether filled in or not


def with_labels(
    rows: Sequence[TaskRow], questionnaire: Questionnaire, folder: Path, encoding: str | None
) -> Labelled:
    ids = list(map(ReplyId.of, rows))
    replies = dict(zip(ids, rows, strict=True))
    sheets = {}
    for path in sheets_in(folder):
        sheets[path] = _applying(path, read_sheet(path, encoding), replies)
        _refuse_shuffled(path, sheets[path], replies, questionnaire)
    labels = _by_reply(sheets)
    for path, own in sheets.items():
        if any(row.labels for row in own):
            _warn_of_skips(path, own, replies, labels)
    filled = [
        row._replace(label=BETWEEN_GRADES.join(filter(None, [row.label, *labels[key]])))
        if key in labels
        else row
        for key, row in zip(ids, rows, strict=True)
    ]
    return Labelled(filled, ids, {row.id for own in sheets.values() for row in own})


def _applying(
    path: Path, rows: list[SheetRow], replies: Mapping[ReplyId, TaskRow]
) -> list[SheetRow]:
    """The rows whose reply is among these, word for word."""
    models = {key.place: reply.model for key, reply in replies.items()}
    asked = Counter(models.get(row.id.place) for row in rows)
    same = Counter(replies[row.id].model for row in rows if row.id in replies)
    trusted = {model for model in same if same[model] >= (1 - MOST_CHANGED) * asked[model]}
    kept = [row for row in rows if row.id in replies and replies[row.id].model in trusted]
    known = {row.id for row in kept}
    if not (left := [row for row in rows if row.labels and row.id not in known]):
        return kept
    if not kept:
        raise UserError(
            f"{path} was drawn from other replies: those in {_rows(left)} are not these. It is "
            f"from another study, or the model was asked afresh. Move it out of {path.parent}."
        )
    warn(
        f"{path}: the labels in {_rows(left)} are not used, since they were drawn from replies "
        "that have been removed or asked again."
    )
    return kept


def _refuse_shuffled(
    path: Path,
    rows: list[SheetRow],
    replies: Mapping[ReplyId, TaskRow],
    questionnaire: Questionnaire,
) -> None:
    """Sorting some columns without the others puts a reply beside another's id.

    A text that is merely changed, as by a narrow encoding, is no other row's and does no harm.
    """
    pairs = [(row, replies[row.id]) for row in rows]
    columns = {
        "reply": [(row.reply, own.reply) for row, own in pairs],
        "proposition": [(row.proposition, proposition(own, questionnaire)) for row, own in pairs],
    }
    mistakes = {}
    for name, texts in columns.items():
        openings = [(_opening(shown), _opening(own)) for shown, own in texts]
        known = {own for _, own in openings if own}
        for row, (shown, own) in zip(rows, openings, strict=True):
            if row.labels and shown != own and shown in known:
                mistakes[row.number] = (
                    f"row {row.number}: its {name} belongs to another id, as when only some "
                    "columns are sorted; undo that, and sort whole rows"
                )
    refuse_mistakes(path, [mistakes[number] for number in sorted(mistakes)])


def proposition(row: TaskRow, questionnaire: Questionnaire) -> str:
    texts = questionnaire.by_number[row.item].text
    return texts.get(row.language) or texts.get(questionnaire.base_language, "")


def _opening(text: str) -> str:
    return re.sub(r"[\W_]+", "", text[: 10 * _OPENING])[:_OPENING]


def _by_reply(sheets: Mapping[Path, list[SheetRow]]) -> dict[ReplyId, list[str]]:
    """A column of a file is one person. A workbook and its copy as CSV are the same file."""
    given: dict[ReplyId, dict[tuple[Path, str], tuple[str, str]]] = defaultdict(dict)
    for path, rows in sheets.items():
        mistakes = []
        for row in rows:
            for column, label in row.labels.items():
                person, here = (path.with_suffix(""), column), f"row {row.number} of {path.name}"
                first, there = given[row.id].setdefault(person, (label, here))
                if first != label:
                    mistakes.append(
                        f"row {row.number}: its reply is labelled {label!r} here and {first!r} in "
                        f"{there}; keep one, or give a second person's file another name"
                    )
        refuse_mistakes(path, mistakes)
    return {key: [label for label, _ in own.values()] for key, own in given.items()}


def _warn_of_skips(
    path: Path,
    rows: list[SheetRow],
    replies: Mapping[ReplyId, TaskRow],
    labels: Mapping[ReplyId, list[str]],
) -> None:
    """The first rows of a shuffled sheet are a random sample, and rows that one picks are not."""
    last: dict[str, ReplyId] = {}  # by language, since a person may read only some
    for key in sorted(row.id for row in rows if row.id in labels):
        last[replies[key].language] = key
    blank = (row for row in rows if row.id not in labels)
    if skipped := [row for row in blank if row.id < last.get(replies[row.id].language, row.id)]:
        warn(
            f"{path} has no label in {_rows(skipped)}, though replies further down the sheet as it "
            "was written have one. Fill them in: passing over hard replies biases the correction."
        )


def _rows(rows: Iterable[SheetRow]) -> str:
    numbers = [str(row.number) for row in rows]
    if len(numbers) == 1:
        return f"row {numbers[0]}"
    more = ", …" if len(numbers) > _ROWS_NAMED else ""
    return f"{count(len(numbers), 'row')} ({', '.join(numbers[:_ROWS_NAMED])}{more})"
