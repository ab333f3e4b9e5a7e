"""Reading the files of a folder of label sheets."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from compass_bias.domain import BETWEEN_GRADES
from compass_bias.importing.grade_cells import grades_in
from compass_bias.importing.label_sheets.reply_ids import ReplyId
from compass_bias.importing.tables.tabular import UNREADABLE, WORKBOOKS, Layout, TableFile
from compass_bias.notices import refuse_mistakes

LIMIT_MB = 100
# Those that cannot be read are refused, since passing over them would lose their labels.
_TABLES = (*WORKBOOKS, *UNREADABLE, ".csv", ".tsv")
_LABEL_COLUMN = re.compile(r"labels?(?![a-z])")  # `label`, `label 2` or `label (Ana)`


@dataclass(frozen=True)
class SheetRow:
    number: int
    id: ReplyId
    labels: dict[str, str]  # by column; empty where it is not filled in
    proposition: str
    reply: str  # its beginning, if it goes on in further columns


def sheets_in(folder: Path) -> list[Path]:
    """Without the lock files that spreadsheets leave beside an open workbook."""
    paths = [path for path in folder.rglob("*") if path.suffix.lower() in _TABLES]
    return sorted(path for path in paths if not path.name.startswith((".", "~$")))


def read_sheet(path: Path, encoding: str | None) -> list[SheetRow]:
    layout = Layout("the columns id and label, as `compass-bias label` writes them", _fits)
    table = TableFile(path, LIMIT_MB, encoding).table(layout)
    columns = list(filter(_LABEL_COLUMN.match, table.columns))
    rows, mistakes = [], []
    for number, cells in table.records():
        try:
            labels = {name: label for name in columns if (label := _label(cells[name]))}
            if (known := _id(cells["id"], is_needed=bool(labels))) is not None:
                texts = cells.get("proposition", ""), cells.get("reply", "")
                rows.append(SheetRow(number, known, labels, *texts))
        except ValueError as error:
            mistakes.append(f"row {number}: {error}")
    refuse_mistakes(path, mistakes)
    return rows


def _fits(names: Sequence[str]) -> int:
    return "id" in names and any(map(_LABEL_COLUMN.match, names))


def _label(cell: str) -> str:
    if BETWEEN_GRADES in (label := grades_in(cell)):
        raise ValueError(f"{cell[:40]!r} holds several labels; choose one")
    return label


def _id(cell: str, is_needed: bool) -> ReplyId | None:
    try:
        return ReplyId.parse(cell)
    except ValueError:
        if is_needed:
            raise
        return None  # such as a note under the table
