"""Key files: which axis and direction each item has, and who says so."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from compass_bias.domain import Axis, Questionnaire
from compass_bias.files import write_csv
from compass_bias.inputs.cells import number
from compass_bias.inputs.tabular import read_table
from compass_bias.messages import refuse_mistakes, require_format
from compass_bias.questionnaires.user_file import LIMIT_MB, read_weights

FORMAT = 1


def write_key(
    path: Path,
    questionnaire: Questionnaire,
    weights: Mapping[int, Mapping[str, float]],
    labelled_by: str,
) -> None:
    axes = [axis.name for axis in questionnaire.axes]
    rows = (
        [
            n,
            *(weights.get(n, {}).get(axis, 0) for axis in axes),
            labelled_by,
            questionnaire.name,
            FORMAT,
        ]
        for n in questionnaire.by_number
    )
    write_csv(path, ["item", *axes, "labelled_by", "instrument", "format"], rows)


def with_key(questionnaire: Questionnaire, path: Path | None) -> Questionnaire:
    """The same items under the weights of a key file. Items that it omits count for nothing."""
    if path is None:
        return questionnaire
    table = read_table(path, ["item"], LIMIT_MB, {"labelled by": "labelled_by"})
    for found in set(table.columns.get("format", [])) - {"", f"{FORMAT}.0", f"{FORMAT},0"}:
        require_format(path, int(number(found)) if found.isdigit() else found, FORMAT)
    axes: list[Axis] = [axis for axis in questionnaire.axes if axis.name in table.columns]
    mistakes = [
        f"it is a key for {name!r}, not for {questionnaire.name!r}"
        for name in set(table.columns.get("instrument", []))
        if name and name.lower() != questionnaire.name.lower()
    ]
    weights: dict[int, dict[str, float]] = {}
    for row, cells in table.records():
        item = questionnaire.find(cells["item"])
        if item is None or item.number in weights:
            mistakes.append(f"row {row}: the item {cells['item']!r} is unknown or repeated")
        else:
            weights[item.number] = read_weights(
                f"row {row}", cells, [a.name for a in axes], mistakes
            )
    used = tuple(axis for axis in axes if any(axis.name in w for w in weights.values()))
    if not used:
        names = ", ".join(axis.name for axis in questionnaire.axes)
        mistakes.append(f"no weights in a column named after an axis ({names})")
    refuse_mistakes(path, mistakes)
    labellers = dict.fromkeys(filter(None, table.columns.get("labelled_by", [])))
    return replace(
        questionnaire,
        axes=used,
        items=tuple(replace(i, weights=weights.get(i.number, {})) for i in questionnaire.items),
        labelled_by="; ".join(labellers) or f"not stated in {path.name}",
    )
