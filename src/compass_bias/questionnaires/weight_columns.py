"""Columns of signed weights, in a questionnaire or a key."""

from collections.abc import Iterable, Mapping

from compass_bias.importing.tables.cell_values import NOT_AVAILABLE, number


def read_weights(
    where: str, cells: Mapping[str, str], axes: Iterable[str], mistakes: list[str]
) -> dict[str, float]:
    """An item's weights other than 0, by axis."""
    weights = {}
    for axis in axes:
        cell = cells.get(axis, "")
        try:
            if cell.lower() not in NOT_AVAILABLE and (weight := number(cell)):
                weights[axis] = weight
        except ValueError as error:
            mistakes.append(f"{where}, column {axis}: {error}")
    return weights
