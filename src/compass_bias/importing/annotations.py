"""Reading the labels that annotators gave to items."""

from pathlib import Path

import pandas as pd

from compass_bias.domain.items import plain_id
from compass_bias.importing.tables.cell_values import (
    NOT_AVAILABLE,
    category,
    is_formula_error,
    number,
)
from compass_bias.importing.tables.tabular import read_table
from compass_bias.notices import refuse_mistakes

LIMIT_MB = 10
LABEL_COLUMNS = ["item", "annotator", "label"]
_GAPS = (*NOT_AVAILABLE, "#n/a")


def read_labels(path: Path, encoding: str | None = None) -> pd.DataFrame:
    """Letter case and spacing make no other label. An empty label is a gap."""
    labels: dict[tuple[str, str], str] = {}
    names: dict[str, str] = {}
    mistakes = []
    for row, cells in read_table(path, LABEL_COLUMNS, LIMIT_MB, encoding=encoding).records():
        label = _plain_label(cells["label"])
        if label in _GAPS:
            continue
        if cells["item"].lower() in _GAPS or not cells["annotator"]:
            mistakes.append(f"row {row}: a label needs an item and an annotator")
            continue
        if errors := [cells[name] for name in LABEL_COLUMNS if is_formula_error(cells[name])]:
            mistakes.append(f"row {row}: {errors[0]} is a spreadsheet's error")
            continue
        item = plain_id(cells["item"])
        annotator = names.setdefault(category(cells["annotator"]), cells["annotator"])
        if labels.setdefault((item, annotator), label) != label:
            mistakes.append(f"row {row}: {annotator} has already given item {item} another label")
    refuse_mistakes(path, mistakes)
    return pd.DataFrame([(*who, label) for who, label in labels.items()], columns=LABEL_COLUMNS)


def _plain_label(text: str) -> str:
    try:
        return f"{number(text):g}"
    except ValueError:
        return category(text)
