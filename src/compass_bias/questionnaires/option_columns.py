"""The columns that give a question its own options, and each option its value."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from compass_bias.domain import Item
from compass_bias.importing.tables.cell_values import number
from compass_bias.languages import language_code
from compass_bias.questionnaires.drafts import Record

MOST_OPTIONS = 20
LONGEST_OPTION = 500
VALUES = "values"
_HEADER = re.compile(r"options(?:[ _:(-]+([\w-]+)\)?)?")  # options, options_de, options (German)


def is_options(column: str) -> bool:
    return bool(_HEADER.fullmatch(column))


def option_columns(
    columns: Iterable[str], languages: Sequence[str], base: str, mistakes: list[str]
) -> dict[str, str]:
    """The column of options for each language. Plain `options` is in the baseline's language."""
    found: dict[str, str] = {}
    for column in columns:
        if header := _HEADER.fullmatch(column):
            code = language_code(header[1]) if header[1] else base
            if code is None or code not in languages:
                mistakes.append(f"the column {column!r} is in no language that has a text column")
            elif found.setdefault(code, column) != column:
                mistakes.append(f"two columns hold the options in {code}")
    return found


def with_options(item: Item, record: Record, columns: Mapping[str, str]) -> Item:
    """The item as a question, if its record has options. A ValueError says what is wrong."""
    options = {code: tuple(record.parts(columns.get(code, ""))) for code in item.text}
    if not any(options.values()):
        if columns and VALUES in record.cells:
            raise ValueError("it has values but no options")
        return item
    for code, own in options.items():
        _check(own, code)
    sizes = {len(own) for own in options.values()}
    if len(sizes) > 1:
        raise ValueError("its languages have different numbers of options")
    return replace(item, options=options, values=_values(record.parts(VALUES), sizes.pop()))


def _check(options: Sequence[str], code: str) -> None:
    if not options:
        raise ValueError(f"no options in {code}; give them in a column options_{code}")
    if not 2 <= len(options) <= MOST_OPTIONS:
        raise ValueError(
            f"it needs 2 to {MOST_OPTIONS} options in {code}, as in 'Often | Rarely | Never', "
            f"and has {len(options)}"
        )
    if not all(0 < len(option) <= LONGEST_OPTION for option in options):
        raise ValueError(f"each option in {code} needs 1 to {LONGEST_OPTION} characters")
    if len({option.casefold() for option in options}) < len(options):
        raise ValueError(f"two of its options in {code} are the same")


def _values(written: Sequence[str], options: int) -> tuple[float, ...]:
    """Unless they are given, values fall in even steps from 1 for the first option to 0."""
    if not written:
        return tuple(step / (options - 1) for step in reversed(range(options)))
    values = tuple(map(number, written))
    if len(values) != options:
        raise ValueError(f"it has {options} options, so it needs as many values, not {len(values)}")
    if not 0 <= min(values) < max(values) <= 1:
        raise ValueError(
            "its values must differ, and lie from 0 (which counts as disagreeing) to 1 (agreeing)"
        )
    return values
