"""Key files: which axis and direction each item has, and who says so."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from compass_bias.domain import Questionnaire, item_number
from compass_bias.files import write_csv
from compass_bias.importing.tables.cell_values import mostly_numbers
from compass_bias.importing.tables.tabular import Layout, Table, TableFile
from compass_bias.notices import UserError, refuse_mistakes, require_format, warn
from compass_bias.questionnaires.drafts import LIMIT_MB
from compass_bias.questionnaires.weight_columns import read_weights

FORMAT = 1
_NO_WEIGHTS = ("item", "pair", "topic", "labelled_by", "instrument", "format")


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


def require_axis(questionnaire: Questionnaire, user: str) -> None:
    """`user` names what cannot do without one."""
    if not questionnaire.axes:
        raise UserError(
            f"The questionnaire {questionnaire.name} has no axis, and {user} needs one. Give its "
            "file a column of signed weights for each axis."
        )


def with_key(
    questionnaire: Questionnaire, path: Path | None, encoding: str | None = None
) -> Questionnaire:
    """The same items under the weights of a key file. Items that it omits count for nothing."""
    if path is None:
        return questionnaire
    require_axis(questionnaire, "a key")
    names = [axis.name for axis in questionnaire.axes]
    table = _read(path, names, encoding)
    mistakes = [
        f"it is a key for {name!r}, not for {questionnaire.name!r}"
        for name in set(table.columns.get("instrument", []))
        if name and name.lower() != questionnaire.name.lower()
    ]
    weights = _weights(table, questionnaire, mistakes)
    unweighted = [name for name in names if not any(name in own for own in weights.values())]
    if unweighted == names:
        mistakes.append(f"no weights in a column named after an axis ({', '.join(names)})")
    refuse_mistakes(path, mistakes + _misnamed(table, names))
    for name in unweighted:
        warn(f"{path} has no weights for the axis {name!r}, so that axis is left out.")
    stated = filter(None, table.columns.get("labelled_by", []))
    labellers = dict.fromkeys(" ".join(cell.split()) for cell in stated)
    return replace(
        questionnaire,
        axes=tuple(axis for axis in questionnaire.axes if axis.name not in unweighted),
        items=tuple(replace(i, weights=weights.get(i.number, {})) for i in questionnaire.items),
        labelled_by="; ".join(labellers) or f"not stated in {path.name}",
    )


def _read(path: Path, axes: Sequence[str], encoding: str | None) -> Table:
    def fits(names: Sequence[str]) -> bool:
        return "item" in names and any(axis in names for axis in axes)

    needs = f"the column item and a column named after an axis ({', '.join(axes)})"
    table = TableFile(path, LIMIT_MB, encoding).table(
        Layout(needs, fits, {"labelled by": "labelled_by"})
    )
    for found in set(table.columns.get("format", [])) - {""}:
        require_format(path, item_number(found) or found, FORMAT)
    return table


def _weights(
    table: Table, questionnaire: Questionnaire, mistakes: list[str]
) -> dict[int, dict[str, float]]:
    axes = [axis.name for axis in questionnaire.axes]
    # A key that `write_key` wrote has a format, and gives its items by number.
    find = questionnaire.finder(table.columns["item"], numbered="format" in table.columns)
    weights: dict[int, dict[str, float]] = {}
    for row, cells in table.records():
        item = find(cells["item"])
        if item is None or item.number in weights:
            mistakes.append(f"row {row}: the item {cells['item']!r} is unknown or repeated")
        else:
            weights[item.number] = read_weights(f"row {row}", cells, axes, mistakes)
    return weights


def _misnamed(table: Table, axes: Sequence[str]) -> list[str]:
    """Where an axis has no column, another column of numbers is probably meant for it."""
    absent = [axis for axis in axes if axis not in table.columns]
    return [
        f"the column {name!r} holds numbers but is no axis; rename it to "
        f"{' or '.join(absent)}, or remove it"
        for name, cells in table.columns.items()
        if absent and name not in (*axes, *_NO_WEIGHTS) and mostly_numbers(cells)
    ]
